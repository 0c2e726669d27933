"""`runaway play`."""

from argparse import Namespace

from game import loop
from game.commands.round_options import setup_from
from game.match.cup import Cup
from game.match.setup import fresh_seed
from game.screens.app import App
from game.screens.cup import CupFlow
from game.screens.party import seat_party
from game.screens.title import TitleScreen
from game.window import open_window


def run(options: Namespace) -> None:
    setup = setup_from(options, default_seed=fresh_seed())
    app = App(open_window())
    app.push(TitleScreen(app))
    party = seat_party(setup.seats, app.devices)
    CupFlow(app, Cup(setup, [setup.ground], wins_needed=None), party).begin()
    loop.run(app)

"""`runaway play`."""

from argparse import Namespace

from game import loop
from game.commands.round_options import setup_from
from game.errors import BadInputError
from game.match.cup import Cup
from game.match.setup import Setup, fresh_seed
from game.screens.app import App
from game.screens.cup import CupFlow
from game.screens.party import seat_party
from game.screens.title import TitleScreen
from game.screens.watch import WatchingApp
from game.window import open_window


def run(options: Namespace) -> None:
    loop.run(watching_app(options) if options.watch else _plain_app(options))


def watching_app(options: Namespace) -> App:
    if not options.map:
        raise BadInputError("--watch: it needs a map to watch; add --map FILE")
    if not options.map.is_file():
        raise BadInputError(f"{options.map}: no such file")
    # One seed throughout, so that only the author's edits differ from try to try.
    seed = fresh_seed()
    return WatchingApp(
        open_window(), options.map, lambda app: _begin(app, setup_from(options, seed))
    )


def _plain_app(options: Namespace) -> App:
    setup = setup_from(options, default_seed=fresh_seed())
    app = App(open_window())
    app.push(TitleScreen(app))
    _begin(app, setup)
    return app


def _begin(app: App, setup: Setup) -> None:
    party = seat_party(setup.seats, app.devices)
    CupFlow(app, Cup(setup, [setup.ground], wins_needed=None), party).begin()

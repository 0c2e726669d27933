"""Turns what was chosen in the lobby and the picker into a cup."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import sample

from game.match.cup import Cup
from game.match.setup import Setup, fresh_seed
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.lobby.line_up import LineUp
from game.screens.lobby.variant_choices import in_force
from game.screens.results.cup import CupFlow
from game.screens.seating.entrant import Entrant, bot
from game.screens.seating.keyboard_sharing import share_out_keyboard
from game.screens.seating.party import Party
from game.tiled.library import duel_ring
from game.view.cast import CAST


def start_cup(app: App, humans: Mapping[int, Entrant], grounds: Sequence[Ground]) -> None:
    choices, line_up = app.settings.value.cup, LineUp(app)
    taken = [entrant.character for entrant in humans.values()]
    spare = sample([one for one in CAST if one not in taken], MOST_RUNNERS - len(humans))
    playing = line_up.seats(humans)
    entrants = [humans.get(seat) or bot(spare.pop(), choices.bots) for seat in playing]
    share_out_keyboard(entrants, app.devices)
    seats = [entrant.seat() for entrant in entrants]
    if line_up.teams(playing):
        sides = map(line_up.side, playing)
        seats = [replace(seat, team=side) for seat, side in zip(seats, sides, strict=True)]
    first = Setup(
        load_rules(in_force(choices)), grounds[0], duel_ring(), tuple(seats), fresh_seed()
    )
    CupFlow(app, Cup(first, grounds, choices.wins), Party(entrants, app.devices)).begin()

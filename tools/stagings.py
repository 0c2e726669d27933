"""Short scenes in which every press is written down, for moves that bots seldom make on cue."""

from dataclasses import dataclass, replace

from game.core.command import CONVERT, LEFT, RIGHT, SHOVE, Command
from game.core.world import World
from game.match.round import Round
from game.rules.figures import Rules
from game.rules.grid import TILE, Cell
from game.rules.outcome import Tie
from game.rules.weapons import Item
from game.screens.rounds.round import RoundScreen
from game.screens.rounds.show import Show
from game.screens.seating.command_line import seat_party
from tools.couch import FRAME, Couch, setup_of

STAR, RIVAL = 0, 1
"""The camera is on the first seat, and the second stands to its right."""
PLACES: tuple[Cell, ...] = ((1, 0), (2, 0), (0, 1), (3, 1))
ARENA_ROW = 3


@dataclass(frozen=True, slots=True)
class Cue:
    tick: int
    seat: int
    command: Command
    held: int = 1


@dataclass(frozen=True, slots=True)
class Staging:
    cues: tuple[Cue, ...]
    moment: int
    """The tick on which there is most to see."""
    armed: bool = False


def stagings(rules: Rules) -> dict[str, Staging]:
    start, turn, parry = 2, rules.timing.turn, rules.parry
    lands = start + rules.combat.shove_wind_up
    shove, hop = Cue(start, RIVAL, SHOVE | LEFT), rules.runner.hop + 1
    hops = [Cue(start + hop * number, STAR, way) for number, way in enumerate((LEFT, RIGHT, LEFT))]
    return {
        "shove_coming": Staging((shove,), lands - parry.window),
        "parried": Staging((shove, Cue(lands - parry.window // 2, STAR, CONVERT)), lands),
        "feinted": Staging(
            (Cue(start, STAR, SHOVE), Cue(parry.feint, STAR, CONVERT)), moment=parry.feint
        ),
        "lost_balance": Staging((Cue(start, STAR, CONVERT),), start + parry.window),
        "converting": Staging(
            (Cue(start, STAR, CONVERT, held=turn),), start + parry.convert_hold // 2, armed=True
        ),
        "glanced_off": Staging(
            (shove, Cue(lands + hop, RIVAL, LEFT), replace(shove, tick=start + turn)), lands + turn
        ),
        "refused": Staging(tuple(hops), hops[-1].tick),
    }


class Stage:
    """A round with two humans, no countdown and no truce."""

    def __init__(self, couch: Couch, mode: str, staging: Staging) -> None:
        setup = setup_of(mode, "human,human,idle,idle")
        rules = replace(setup.rules, timing=replace(setup.rules.timing, truce=0))
        self._couch, self._staging = couch, staging
        game = Round(replace(setup, rules=rules))
        _line_up(game.world)
        if staging.armed:
            game.world.items[STAR] = Item.new(rules.weapons[0])
        party = seat_party(setup.seats, couch.app.devices)
        self.show = Show(couch.app, game, [one.identity() for one in party.entrants])

    def run_to(self, tick: int) -> None:
        """And leave its picture on the App's surface."""
        while self.show.scene.age < tick:
            # Effects are placed by where the camera last looked.
            self.show.scene.camera.aim(1, (0, 0))
            self.show.advance(FRAME, self._commands)
        self.show.draw(self._couch.app.surface)

    def _commands(self) -> dict[int, Command]:
        coming = self.show.game.world.tick + 1
        cues = self._staging.cues
        return {cue.seat: cue.command for cue in cues if 0 <= coming - cue.tick < cue.held}


def _line_up(world: World) -> None:
    first_row = world.footing[STAR].cell[1] if world.is_race else ARENA_ROW
    for seat, (column, row) in enumerate(PLACES):
        body = world.bodies[seat]
        body.x, body.y = column * TILE, (first_row + row) * TILE
        world.footing[seat].cell = column, first_row + row


def start_a_duel(couch: Couch, screen: RoundScreen) -> None:
    """As after a dead heat. The countdown is over, and the wheel is waiting."""
    world = screen.game.world
    world.outcome = Tie(tuple(world.in_play), pick_weapons=True)
    couch.until(lambda: screen.show.held)
    couch.until(lambda: not screen.show.held)

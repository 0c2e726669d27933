"""The daily challenge: an endless run whose twist, world and course all follow from the date."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.levels.level import Level
from game.match.endless import rows_run
from game.match.round import Round
from game.match.setup import HUMAN, Seat, Setup
from game.match.twists import WORLDS, Twist, load_twists
from game.modes.mode import Ground
from game.rules.dice import Dice

if TYPE_CHECKING:
    # Dates are only handed in, since nothing in this layer may read a clock.
    from datetime import date

GOLD, SILVER, BRONZE = PLACES = 1, 2, 3
GHOSTS_SKILL = "hard"
COURSES_A_DAY = 100


@dataclass(frozen=True, slots=True)
class Challenge:
    day: "date"
    twist_name: str
    world: str

    @property
    def twist(self) -> Twist:
        return load_twists()[self.twist_name]

    @property
    def mode(self) -> str:
        return WORLDS[self.world]

    @property
    def goals(self) -> dict[int, int]:
        """The rows for each place, from bronze up. Bronze counts the day for the streak."""
        return dict(zip(reversed(PLACES), self.twist.goals[self.mode], strict=True))

    def place_for(self, rows: int) -> int | None:
        return min((place for place, goal in self.goals.items() if rows >= goal), default=None)

    def next_goal(self, rows: int) -> int | None:
        """The place that is next to be reached."""
        return next((place for place, goal in self.goals.items() if rows < goal), None)

    def setup(self, ground: Ground, ring: Level) -> Setup:
        """Its course is the day's first on which standing idle gets nowhere near a medal."""
        first = int(f"{self.day:%Y%m%d}") * COURSES_A_DAY
        seats = Seat(HUMAN), *[Seat(GHOSTS_SKILL, ghost=True)] * self.twist.ghosts
        rules = self.twist.rules(self.mode)
        for seed in range(first, first + COURSES_A_DAY):
            setup = Setup(rules, ground, ring, seats, seed)
            if not _can_be_coasted(setup, self.goals[BRONZE] // 2):
                break
        return setup


def _can_be_coasted(setup: Setup, rows: int) -> bool:
    game = Round(setup)
    while not game.result and rows_run(game.world) < rows:
        game.step()
    return not game.result


def challenge_of(day: "date") -> Challenge:
    """Twists are dealt like a pack of cards, so each comes once before any comes again."""
    pack, place = divmod(day.toordinal(), len(load_twists()))
    name = _dealt(pack)[place]
    worlds = load_twists()[name].suited_worlds()
    # Each twist goes round its worlds in turn, starting from a different one than its neighbour.
    turn = pack + list(load_twists()).index(name)
    return Challenge(day, name, worlds[turn % len(worlds)])


def _dealt(pack: int) -> list[str]:
    names = _shuffled(pack)
    if names[0] == _shuffled(pack - 1)[-1]:
        names[0], names[1] = names[1], names[0]
    return names


def _shuffled(pack: int) -> list[str]:
    return Dice(pack).shuffled(list(load_twists()))

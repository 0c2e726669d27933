"""A round as data: all that it takes to play it again on another machine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.levels.level import Level, Tile
from game.match.recording import Recording
from game.match.result import Result
from game.match.round import Round
from game.match.setup import HUMAN, IDLE, Seat, Setup
from game.modes.map_rules import without_rules
from game.rules.figures import Rules
from game.rules.schema import Checked

NEVER_REACHED = 10_000_000
"""The finish row that stands in for an endless course's lack of one."""
ROWS_IN_VIEW = 16
ONCE_A_BOT = "once a bot"
"""A player that is waited for and never haunts, like a bot, but has no skill to build one by."""


@dataclass(frozen=True, slots=True)
class PackedLevel:
    """Each different tile once, and rows of numbers that name them."""

    level: Level
    tiles: tuple[Tile, ...]
    rows: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, level: Level) -> "PackedLevel":
        numbers: dict[Tile, int] = {}
        rows = tuple(
            tuple(numbers.setdefault(tile, len(numbers)) for tile in row) for row in level.rows
        )
        return cls(replace(level, rows=()), tuple(numbers), rows)

    def unpacked(self) -> Level:
        return replace(
            self.level, rows=tuple(tuple(self.tiles[n] for n in row) for row in self.rows)
        )


@dataclass(frozen=True, slots=True)
class RecordedSeat(Checked):
    """What a round needs to know of a Seat when all its commands are on record."""

    haunts: bool
    """Whether it does once it is out, if the rules allow."""
    awaited: bool
    """Whether a turn of Orders mode waits for it."""
    handicap: int
    weapon: str | None
    team: int | None
    ghost: bool

    @classmethod
    def of(cls, seat: Seat) -> "RecordedSeat":
        haunts, awaited = seat.player == HUMAN, seat.player != IDLE
        return cls(haunts, awaited, seat.handicap, seat.weapon, seat.team, seat.ghost)

    def seat(self) -> Seat:
        if self.haunts:
            player = HUMAN
        elif self.awaited:
            player = ONCE_A_BOT
        else:
            player = IDLE
        return Seat(
            player, handicap=self.handicap, weapon=self.weapon, team=self.team, ghost=self.ghost
        )


@dataclass(frozen=True, slots=True)
class Credit(Checked):
    name: str
    runner: str


@dataclass(frozen=True, slots=True)
class Replay:
    rules: Rules
    ground: PackedLevel
    ring: PackedLevel
    seats: tuple[RecordedSeat, ...]
    seed: int
    recording: Recording
    result: Result
    """How things stood at the last step, whether or not the round was over."""
    credits: tuple[Credit, ...]

    @classmethod
    def of(cls, game: Round, credits: Sequence[Credit] = ()) -> "Replay":
        assert game.recorder, "the round was not recorded"
        return cls(
            rules=game.chase.rules,
            ground=PackedLevel.of(_ground_seen(game)),
            ring=PackedLevel.of(game.setup.ring),
            seats=tuple(map(RecordedSeat.of, game.setup.seats)),
            seed=game.setup.seed,
            recording=game.recorder.recording,
            result=game.standing(),
            credits=tuple(credits),
        )

    def setup(self) -> Setup:
        """It has no bots."""
        seats = tuple(one.seat() for one in self.seats)
        return Setup(self.rules, self.ground.unpacked(), self.ring.unpacked(), seats, self.seed)


def _ground_seen(game: Round) -> Level:
    """A random course is stored as the rows that it made, so no later change to chunks matters."""
    ground = game.setup.ground
    if isinstance(ground, Level) and ground.finish_row is None:
        return without_rules(ground)
    course = Round(game.setup).chase.course
    rows = tuple(map(course.row, range(game.chase.stocked_rows + ROWS_IN_VIEW)))
    finish_row, size = course.finish_row or NEVER_REACHED, course.tile_size
    level = Level(ground.name, ground.mode, rows, course.starts, finish_row, tile_size=size)
    parallax = ground.parallax if isinstance(ground, Level) else ()
    return replace(level, parallax=parallax, scenery=ground.scenery)

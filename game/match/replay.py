"""A round as data: all that it takes to play it again on another machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from game.levels.level import Level, Tile
from game.match.recording import Recording
from game.match.result import Result
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.rules.figures import Rules
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Count

NEVER_REACHED = 10_000_000
"""The finish row that stands in for an endless course's lack of one."""
ROWS_IN_VIEW = 16


@dataclass(frozen=True, slots=True)
class PackedLevel(Checked):
    """Each different tile once, and rows of numbers that name them."""

    level: Level
    tiles: tuple[Tile, ...]
    rows: tuple[tuple[Count, ...], ...]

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

    def with_tiles(self, change: Callable[[Tile], Tile]) -> "PackedLevel":
        return replace(self, tiles=tuple(map(change, self.tiles)))


@dataclass(frozen=True, slots=True)
class Credit(Checked):
    name: str
    runner: str


@dataclass(frozen=True, slots=True)
class Replay(Checked):
    rules: Rules
    ground: PackedLevel
    ring: PackedLevel
    seats: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=MOST_RUNNERS)]
    seed: int
    recording: Recording
    result: Result
    """How things stood at the last step, whether or not the round was over."""
    credits: tuple[Credit, ...] = ()

    @classmethod
    def of(cls, game: Round, credits: Sequence[Credit] = ()) -> "Replay":
        assert game.recorder, "the round was not recorded"
        setup, ground, ring = (
            game.setup,
            PackedLevel.of(_ground_seen(game)),
            PackedLevel.of(game.setup.ring),
        )
        recording = game.recorder.recording
        return cls(
            setup.rules,
            ground,
            ring,
            setup.seats,
            setup.seed,
            recording,
            game.standing(),
            tuple(credits),
        )

    def setup(self) -> Setup:
        return Setup(
            self.rules, self.ground.unpacked(), self.ring.unpacked(), self.seats, self.seed
        )


def _ground_seen(game: Round) -> Level:
    """A random course is stored as the rows that it made, so no later change to chunks matters."""
    ground = game.setup.ground
    if isinstance(ground, Level) and ground.finish_row is None:
        return ground
    course = Round(game.setup).chase.course
    rows = tuple(map(course.row, range(game.chase.stocked_rows + ROWS_IN_VIEW)))
    return Level(ground.name, ground.mode, rows, course.starts, course.finish_row or NEVER_REACHED)

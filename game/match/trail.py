"""Where a lone runner was at every step: all that a ghost and the splits need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.command import NOTHING
from game.core.world import World
from game.match.recording import Change
from game.match.round import Round
from game.match.trials import RUNNER
from game.rules.grid import TILE

STRETCHES = 4
"""A course is timed in so many equal parts."""
STEPS_AT_A_TIME = 60


class Footprint(NamedTuple):
    x: int
    y: int
    is_riding: bool


class Trail:
    def __init__(self, finish_row: int) -> None:
        self.marks = [finish_row * part // STRETCHES for part in range(1, STRETCHES)]
        """The rows at which splits are taken."""
        self.footprints: list[Footprint] = []
        self.splits: list[int] = []
        """The step at which it first reached each mark, and then the finish."""

    @property
    def time(self) -> int | None:
        """Nothing, unless it has finished."""
        return self.splits[-1] if len(self.splits) == STRETCHES else None

    def note(self, world: World) -> None:
        """Call before each step."""
        body = world.bodies[RUNNER]
        for mark in self.marks[len(self.splits) :]:
            if body.y >= mark * TILE:
                self.splits.append(len(self.footprints))
        self.footprints.append(Footprint(body.x, body.y, RUNNER in world.rides))

    def close(self, game: Round) -> None:
        """Call after the last step."""
        if game.winners():
            self.splits += [game.steps] * (STRETCHES - len(self.splits))

    def at(self, step: int) -> Footprint:
        return self.footprints[max(0, min(step, len(self.footprints) - 1))]

    def trace(self, game: Round, changes: Sequence[Change], steps: int) -> Iterator[None]:
        """Plays a recorded run, a little at a time so that no frame waits for it."""
        commands, held = {change.step: change.command for change in changes}, NOTHING
        while game.steps < steps and not game.result:
            self.note(game.world)
            held = commands.get(game.steps, held)
            game.step({RUNNER: held})
            if game.steps % STEPS_AT_A_TIME == 0:
                yield
        self.close(game)

    def gaps_to(self, other: "Trail") -> list[int]:
        """The ticks by which it was behind at each split that both have. Ahead is negative."""
        return [ours - theirs for ours, theirs in zip(self.splits, other.splits, strict=False)]


def play_through(game: Round, changes: Sequence[Change], steps: int) -> Trail:
    trail = Trail(game.world.course.finish_row or 0)
    for _ in trail.trace(game, changes, steps):
        pass
    return trail

"""A chase as the presses so far, and running them again to get back to where it stopped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pydantic import BaseModel, Field

from game.core.command import EVERYTHING, Command
from game.core.events import Event
from game.match.recording import Change, Recorder
from game.match.round import Handover, Round
from game.match.setup import HUMAN, Setup
from game.rules.grid import TICKS_PER_SECOND

LONGEST_CHASE = 60 * 60 * TICKS_PER_SECOND


class Leg(BaseModel):
    """What was played from the end of the leg before, up to a step."""

    end: int = Field(gt=0, le=LONGEST_CHASE)
    changes: list[Change]
    handovers: list[Handover]
    checksum: str


def leg_of(game: Round, since: int) -> Leg:
    assert game.recorder
    steps = range(since, game.steps)
    return Leg(
        end=game.steps,
        changes=[one for one in game.recorder.recording.changes if one.step in steps],
        handovers=[one for one in game.handovers if one.step in steps],
        checksum=game.world.checksum(),
    )


def with_humans(setup: Setup, humans: Sequence[int]) -> Setup:
    seats = tuple(
        replace(seat, player=HUMAN) if number in humans else seat
        for number, seat in enumerate(setup.seats)
    )
    return replace(setup, seats=seats)


class Rerun:
    """The bots think it all through again, so that they go on with the plans that they had."""

    def __init__(self, setup: Setup, legs: Sequence[Leg], is_over: Callable[[Round], bool]) -> None:
        self.game = Round(setup, Recorder())
        self.end = legs[-1].end
        self.events: list[Event] = []
        self.finished = False
        self.came_out_the_same = False
        """It may not, in a version of the game with other figures, maps or bots."""
        self._is_over = is_over
        self._steps = self._play(legs)

    def advance(self, most_steps: int) -> None:
        for _ in range(most_steps):
            if not next(self._steps, False):
                self.finished = True
                return

    def _play(self, legs: Sequence[Leg]) -> Iterator[bool]:
        game = self.game
        held: dict[int, Command] = {}
        for leg in legs:
            changes = {step: list(group) for step, group in groupby(leg.changes, _step_of)}
            while game.steps < leg.end:
                if game.result or self._is_over(game):
                    return
                for step, seat, player in leg.handovers:
                    if step == game.steps and seat < len(game.setup.seats):
                        game.hand_over(seat, player)
                for _, seat, command in changes.get(game.steps, ()):
                    held[seat] = command & EVERYTHING
                self.events += game.step(held)
                yield True
            if game.world.checksum() != leg.checksum:
                return
        self.came_out_the_same = True


def _step_of(change: Change) -> int:
    return change.step

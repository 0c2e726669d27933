"""Plays a replay through the ordinary round runner, checking it against the record."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import deepcopy
from operator import attrgetter

from game.core.command import NOTHING, Command
from game.match.recording import CHECK_EVERY, Change
from game.match.replay import Replay
from game.match.round import Round
from game.modes import ALL_MODES
from game.rules.grid import TICKS_PER_SECOND

KEYFRAME_EVERY = 2 * CHECK_EVERY
STEPS_AT_A_TIME = 48
_STEP = attrgetter("step")


class DivergenceError(Exception):
    """The round does not go as recorded. The message says where."""


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.steps = replay, replay.recording.steps
        self._setup = replay.setup()
        self._changes = [[Change(0, seat, NOTHING)] for seat in range(len(replay.seats))]
        """For each seat, in order."""
        for change in replay.recording.changes:
            self._changes[change.seat].append(change)
        self._keyframes = [Round(self._setup)]

    def commands(self, game: Round) -> dict[int, Command]:
        """For the round's next step."""
        return {
            seat: changes[bisect_right(changes, game.steps, key=_STEP) - 1].command
            for seat, changes in enumerate(self._changes)
        }

    def checked_commands(self, game: Round) -> dict[int, Command]:
        """The same, as long as the round has gone as recorded so far."""
        checksums = self.replay.recording.checksums
        due = game.steps % CHECK_EVERY == 0
        if game.result or (due and game.world.checksum() != checksums[game.steps // CHECK_EVERY]):
            raise DivergenceError(f"by {game.steps / TICKS_PER_SECOND:.0f} s")
        return self.commands(game)

    def at(self, step: int) -> Round:
        """A round of the caller's own, so many steps in."""
        step = max(0, min(step, self.steps))
        game = self._copy(self._keyframes[min(step // KEYFRAME_EVERY, len(self._keyframes) - 1)])
        while game.steps < step:
            self._step(game)
        return game

    def approach(self, step: int) -> Iterator[None]:
        """Make a distant step quick to reach, a little at a time."""
        game = self._copy(self._keyframes[-1])
        while len(self._keyframes) * KEYFRAME_EVERY < min(step, self.steps):
            if game.steps % STEPS_AT_A_TIME == 0:
                yield
            self._step(game)

    def verify(self) -> Round:
        """Play it all, which also leaves every moment quick to reach."""
        game = self.at(self.steps)
        if game.standing() != self.replay.result:
            raise DivergenceError("at the end")
        return game

    def _step(self, game: Round) -> None:
        if game.steps == len(self._keyframes) * KEYFRAME_EVERY:
            self._keyframes.append(self._copy(game))
        game.step(self.checked_commands(game))

    def _copy(self, game: Round) -> Round:
        setup = self._setup
        unchanging = (setup, setup.rules, setup.ground, setup.ring, *ALL_MODES.values())
        return deepcopy(game, {id(part): part for part in unchanging})

"""Reads a trial as it is played: whether it is over, how far the runner got, and who did best."""

from typing import NamedTuple

from game.campaigns.lastday.terms import ALL_THE_WAY
from game.campaigns.lastday.trials import RUNNER, Trial
from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND, TILE


class Credit(NamedTuple):
    seat: int
    deed: str
    """It follows their name."""


class Judge(NamedTuple):
    trial: Trial
    margin: int

    def is_over(self, game: Round) -> bool:
        """Asked before each step, so a dead heat never goes on to a duel."""
        world = game.chase
        return RUNNER in world.fates or bool(world.outcome) or self.passed(game)

    def passed(self, game: Round) -> bool:
        world = game.chase
        if RUNNER in world.fates:
            return False
        if self.trial.timed:
            return not self.seconds_left(game)
        return RUNNER in world.finished_at or RUNNER in game.winners()

    def seconds_left(self, game: Round) -> int:
        return max(0, self._length - game.chase.tick // TICKS_PER_SECOND)

    def covered(self, game: Round) -> int:
        """The percentage of the way, or of the time. Only a pass covers it all."""
        if self.passed(game):
            return ALL_THE_WAY
        world = game.chase
        if self.trial.timed:
            done, whole = world.tick, self._length * TICKS_PER_SECOND
        else:
            assert world.course.finish_row
            done, whole = world.bodies[RUNNER].y, world.course.finish_row * TILE
        return min(max(ALL_THE_WAY * done // whole, 0), ALL_THE_WAY - 1)

    def best(self, game: Round) -> Credit | None:
        """A runner who passes, or else whoever did most to stop them, if anyone did anything."""
        if self.passed(game):
            return Credit(RUNNER, "got through")
        world = game.chase
        if RUNNER not in world.fates and world.finished_at:
            return Credit(next(iter(world.finished_at)), "got there first")
        fate = world.fates.get(RUNNER)
        if fate and fate.culprit is not None:
            return Credit(fate.culprit, "made the catch")
        shoves = {seat: deeds["shoves"] for seat, deeds in enumerate(game.deeds) if seat != RUNNER}
        roughest = max(shoves, key=lambda seat: shoves[seat])
        return Credit(roughest, "shoved the most") if shoves[roughest] else None

    @property
    def _length(self) -> int:
        return self.trial.margins[self.margin].length

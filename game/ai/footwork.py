"""How a bot runs on tricky ground: it plans the best way in sight, and follows it to the tick."""

from collections import deque
from collections.abc import Iterator

from game.ai.foresight import Leg
from game.ai.mind import Mind, Threat
from game.ai.moves import RUN, WAIT, Gait, buttons_for
from game.ai.outlook import Outlook
from game.ai.reading import Reading
from game.ai.ways import best_legs
from game.core.command import DIRECTIONS, DOWN, NOTHING, Command
from game.core.queries import cell_of, is_grounded
from game.core.world import World

LEGS_A_BLOW = 2
"""It starts no fight if its next so many moves need care."""


class Footwork:
    """It plans once a row, at a glance, so that four bots seldom do so in the same frame."""

    def __init__(self, mind: Mind, world: World, reading: Reading) -> None:
        self._mind, self._world = mind, world
        self._outlook = Outlook(mind, world, reading)
        self._plan: deque[Leg] = deque()
        self._planned_in: int | None = None
        """The row."""
        for tick in mind.presses:
            mind.presses[tick] &= ~DIRECTIONS
        mind.feet = self._steps()

    def steer(self, threat: Threat | None) -> None:
        if self._outlook.notice(threat):
            self._planned_in = None
        if self._is_on_foot() and self._planned_in != cell_of(self._world, self._mind.seat)[1]:
            self._make_plan()

    def _is_on_foot(self) -> bool:
        world, seat = self._world, self._mind.seat
        return seat in world.in_play and is_grounded(world, seat) and seat not in world.rides

    def _make_plan(self) -> None:
        self._plan = deque(best_legs(self._outlook.refreshed()))
        self._planned_in = cell_of(self._world, self._mind.seat)[1]

    def _steps(self) -> Iterator[Command]:
        world, mind = self._world, self._mind
        while mind.seat in world.in_play:
            began_at = world.tick
            if self._is_on_foot():
                if not self._plan or self._plan[0].start != cell_of(world, mind.seat):
                    self._make_plan()
                yield from self._follow(self._plan)
            if world.tick == began_at:
                yield NOTHING

    def _follow(self, plan: deque[Leg]) -> Iterator[Command]:
        """For one leg, or until there is a newer plan."""
        mind = self._mind
        moves = [leg.move for leg in plan][:LEGS_A_BLOW]
        is_tight = any(move.gait in (Gait.CUT, Gait.WAIT) for move in moves)
        mind.has_its_hands_full = is_tight or all(move.side for move in moves)
        for command in self._buttons(plan.popleft()):
            yield command
            if plan is not self._plan or mind.seat not in self._world.in_play:
                break
        mind.has_its_hands_full = False

    def _buttons(self, leg: Leg) -> Iterator[Command]:
        world, mind, move = self._world, self._mind, leg.move
        if move.side and mind.lapses(world):
            # It dithers.
            yield from [DOWN] * mind.dice.between(0, mind.skill.fumble // 2)
        if move == WAIT:
            move = RUN
            while world.tick < leg.ends_at - 1 and self._is_at(leg):
                yield from buttons_for(world, mind.seat, WAIT, mind.skill.slack)
        if self._is_at(leg):
            yield from buttons_for(world, mind.seat, move, mind.skill.slack)

    def _is_at(self, leg: Leg) -> bool:
        return self._is_on_foot() and cell_of(self._world, self._mind.seat) == leg.start

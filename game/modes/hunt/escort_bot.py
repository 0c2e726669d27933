"""How a bot runs from the Hunter: a Target goes for marks, and a Protector drops back to shoot."""

from dataclasses import replace

from game.ai.lane_picking import LanePicker
from game.ai.mind import Mind, Threat
from game.ai.racing import RaceNavigator
from game.ai.reading import Reading
from game.core.command import DOWN
from game.core.queries import chaser_lead, running_pace, weapon_of
from game.core.world import World
from game.modes.hunt.hunter import targets_in_play, the_hunter
from game.modes.hunt.marks import marks_in
from game.rules.grid import TILE, Cell

PROTECTORS_GREED = 2.5
TARGET_IN_DANGER = 6 * TILE
TOO_FAST_TO_FACE = 1.5
"""A Hunter this many times a runner's pace can be escaped only by riding, so nobody waits."""
PAUSE_TICKS = 5
MARK = -1.5
"""As a cost in HP."""


class TargetsReading(Reading):
    def temptations(self, cell: Cell) -> dict[Cell, float]:
        hunter = the_hunter(self._world)
        extras = super().temptations(cell)
        if hunter.marks_taken < hunter.figures.marks:
            extras |= {mark.cell: MARK for mark in marks_in(self._world)}
        return extras


class EscortNavigator(RaceNavigator):
    def __init__(self, mind: Mind, world: World) -> None:
        greed = 0 if mind.seat in world.unarmed else PROTECTORS_GREED
        mind.personality = replace(mind.personality, greed=greed, attacking=1)
        super().__init__(mind, world)
        if mind.seat in targets_in_play(world):
            self._reading = TargetsReading(mind, world)
            self._steering = LanePicker(mind, world, self._reading)

    def steer(self, threat: Threat | None) -> None:
        super().steer(threat)
        if self._should_hang_back():
            for later in range(PAUSE_TICKS):
                self._mind.press(self._world.tick + later, DOWN)

    def _should_hang_back(self) -> bool:
        world, seat = self._world, self._mind.seat
        hunter, weapon, targets = the_hunter(world), weapon_of(world, seat), targets_in_play(world)
        if not weapon or seat in targets or world.tick < hunter.foe.staggered_until:
            return False
        return (
            world.chasers[hunter.entity].pace < TOO_FAST_TO_FACE * running_pace(world, seat)
            and (chaser_lead(world, seat) or 0) > weapon.reach * TILE
            and any((chaser_lead(world, target) or 0) < TARGET_IN_DANGER for target in targets)
        )

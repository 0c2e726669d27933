"""How a bot runs from the Hunter: a Protector goes for weapons, and drops back to use them."""

from dataclasses import replace

from game.ai.mind import Mind, Threat
from game.ai.racing import RaceNavigator
from game.core.command import DOWN
from game.core.queries import chaser_lead, running_pace, weapon_of
from game.core.world import World
from game.modes.hunt.hunter import targets_in_play, the_hunter
from game.rules.grid import TILE

PROTECTORS_GREED = 2.5
TARGET_IN_DANGER = 6 * TILE
TOO_FAST_TO_FACE = 1.5
"""A Hunter this many times a runner's pace can be escaped only by riding, so nobody waits."""
PAUSE_TICKS = 5


class EscortNavigator(RaceNavigator):
    def __init__(self, mind: Mind, world: World) -> None:
        greed = 0 if mind.seat in world.unarmed else PROTECTORS_GREED
        mind.personality = replace(mind.personality, greed=greed, attacking=1)
        super().__init__(mind, world)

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

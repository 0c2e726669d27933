"""Orders mode: a bot remembers who shoves. It answers shove for shove, and is then quits.

An attack that slows counts as a shove, since it costs ground in the same way.
"""

from collections import Counter

from game.core.events import Happening
from game.core.store import Entity
from game.core.world import World


class Feuds:
    def __init__(self, seat: Entity) -> None:
        self._seat = seat
        self.shovers: set[Entity] = set()
        """Those who have been seen to shove anyone."""
        self._shoves_owed: Counter[Entity] = Counter()

    def watch(self, world: World) -> None:
        """Call on every step, so that no shove goes unseen."""
        for event in world.events:
            if event.kind is Happening.WOUND_UP and event.runner in world.wind_ups:
                wind_up = world.wind_ups[event.runner]
                is_foul = not wind_up.weapon or wind_up.weapon.effects.slow
                if is_foul and wind_up.target is not None:
                    self._note(event.runner, wind_up.target)

    def owes_a_shove(self, rival: Entity) -> bool:
        return self._shoves_owed[rival] > 0

    def _note(self, shover: Entity, victim: Entity) -> None:
        self.shovers.add(shover)
        if victim == self._seat:
            self._shoves_owed[shover] += 1
        elif shover == self._seat:
            self._shoves_owed[victim] -= 1

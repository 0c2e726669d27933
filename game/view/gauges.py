"""A human's hops and action, under their runner's feet, where their eyes already are."""

from functools import lru_cache
from math import ceil

from game.core.store import Entity
from game.core.world import World
from game.view.refusal import Refusal
from game.view.sprites import Animation, joined, sheet

# In pixels from the runner's feet.
PLATE = -11, 5
GAUGES_DOWN = 14
"""To their lower edge."""
BOLT = 5, 6
LAST_HOP_LEFT, HOP_TOP, HOP_SPACING = -2, 7, 7


def gauges(world: World, seat: Entity, refusal: Refusal | None) -> Animation:
    """What has just refused a press is red."""
    stamina, bolt = world.stamina[seat], sheet("marks")["action"]
    full = len(bolt.frames) - 1
    ticks_to_wait = max(0, stamina.action_at - world.tick)
    charge = max(0, full - ceil(full * ticks_to_wait / world.rules.timing.turn))
    spent_hop = "hop_refused" if refusal and refusal.hop else "hop_spent"
    if refusal and not refusal.hop:
        bolt = sheet("marks")["action_refused"]
    hops = tuple(["hop" if world.tick >= at else spent_hop for at in stamina.hops_at])
    return _picture(bolt, charge, hops)


@lru_cache(maxsize=64)
def _picture(bolt: Animation, charge: int, hops: tuple[str, ...]) -> Animation:
    marks = sheet("marks")
    parts = [marks["gauge_plate"].at(*PLATE), bolt.frame_at(*BOLT, charge)]
    for number, hop in enumerate(reversed(hops)):
        parts.append(marks[hop].at(LAST_HOP_LEFT - number * HOP_SPACING, HOP_TOP))
    return joined(*parts)

"""The Hunter in a race: it follows the hindmost Target, and may surge or shoot."""

from game.core.components import Strike
from game.core.events import Happening
from game.core.queries import cell_of, running_pace
from game.core.world import World
from game.modes.hunt.hunter import targets_in_play, the_hunter
from game.rules.grid import cell_at
from game.rules.outcome import Cause

SIDESTEP = 8
"""Position units a tick."""
SURGE_PERCENT, DAWDLE_PERCENT = 170, 30
SHOT_ROWS = (-1, 0, 1)


def give_chase(world: World) -> None:
    """It keeps to the lane of the hindmost Target, but catches anyone whom it draws level with."""
    hunter = the_hunter(world)
    if world.tick < hunter.foe.staggered_until:
        return
    body, pace = world.bodies[hunter.entity], world.chasers[hunter.entity].pace
    if hunter.figures.surge:
        pace = pace * (SURGE_PERCENT if hunter.is_surging(world.tick) else DAWDLE_PERCENT) // 100
    body.y += pace
    targets = (world.bodies[seat] for seat in targets_in_play(world))
    hindmost = min(targets, key=lambda target: target.y, default=body)
    body.x += max(-SIDESTEP, min(SIDESTEP, hindmost.x - body.x))


def shoot_ahead(world: World) -> None:
    """At where a Target will be if they keep to their lane. They take turns to be shot at."""
    hunter = the_hunter(world)
    figures = hunter.figures
    if not figures.reload or world.tick < hunter.fired_at + figures.reload:
        return
    # Someone on a ride could not dodge.
    on_foot = [seat for seat in targets_in_play(world) if seat not in world.rides]
    if not on_foot or world.tick < hunter.foe.staggered_until:
        return
    target = on_foot[hunter.volleys % len(on_foot)]
    body, lands_at = world.bodies[target], world.tick + figures.warning
    lane, row = cell_at(body.x, body.y + running_pace(world, target) * figures.warning)
    for ahead in SHOT_ROWS:
        strike = Strike(
            (lane, row + ahead), figures.damage, Cause.HUNTER, None, world.tick, lands_at
        )
        world.strikes[world.spawn()] = strike
    hunter.fired_at, hunter.volleys = world.tick, hunter.volleys + 1
    world.tell_at(Happening.FOE_AIMED, cell_of(world, hunter.entity))

"""Hops: lane changes in a race, and every step in an arena."""

from game.core.command import Command, direction_of
from game.core.components import NEVER, Hop, Intent
from game.core.events import Happening
from game.core.harm import dismount
from game.core.queries import cell_of, is_rooted
from game.core.store import Entity
from game.core.terrain import is_blocked, within_walls
from game.core.world import World
from game.rules.grid import HERE, TILE

LONG_RIDE = 4
"""Tiles. A ride with this many left will outlast any press."""


def steer(world: World) -> None:
    now, allowed = world.tick, world.movement.hops
    for runner, intent in world.intents.items():
        if steering := intent.steering & allowed:
            if steering & intent.pressed and _bend_hop(world, runner, steering):
                continue
            if steering & intent.pressed:
                _remember_hop(world, runner, steering)
            elif now >= intent.repeat_at:
                intent.hop = steering
                if world.rules.runner.holding_forgets or not intent.hop_owed:
                    intent.hop_until = now
        if now <= intent.hop_until and _can_hop(world, runner):
            _hop(world, runner, intent)
        elif intent.hop_owed and _is_too_early(world, runner):
            forget_hop(world, runner, refused=True)


def forget_hop(world: World, runner: Entity, *, refused: bool) -> None:
    intent = world.intents[runner]
    if intent.hop_owed and refused:
        world.tell(Happening.REFUSED, runner, cells=(direction_of(intent.hop),))
    intent.hop_until, intent.hop_owed = NEVER, False


def advance_hops(world: World) -> None:
    if not world.hops:
        return
    for runner, hop in list(world.hops.items()):
        hop.elapsed += 1
        _place(world, runner, hop)
        if hop.elapsed == hop.ticks:
            del world.hops[runner]
            if not hop.carried:
                world.tell(Happening.LANDED, runner)


def take_back_hop(world: World, runner: Entity) -> None:
    """Undo a hop that has barely begun: the direction was meant to go with a button."""
    hop = world.hops.get(runner)
    if hop and not hop.carried and hop.elapsed <= world.rules.timing.chord:
        hop.elapsed = 0
        _place(world, runner, hop)
        del world.hops[runner]
        hops_at = world.stamina[runner].hops_at
        hops_at[:] = [world.tick, *hops_at[:-1]]


def _remember_hop(world: World, runner: Entity, steering: Command) -> None:
    intent = world.intents[runner]
    # A second key may only be making the remembered hop a diagonal.
    forget_hop(world, runner, refused=not intent.hop & steering & ~intent.pressed)
    intent.hop, intent.hop_until = steering, world.tick + world.rules.runner.hop_memory
    intent.hop_owed, intent.repeat_at = True, NEVER


def _can_hop(world: World, runner: Entity) -> bool:
    return (
        world.tick >= world.stamina[runner].hops_at[0]
        and runner not in world.hops
        and not is_rooted(world, runner)
        and not _is_strapped_in(world, runner)
        and not _is_walled_off(world, runner)
    )


def _is_too_early(world: World, runner: Entity) -> bool:
    """Whether the remembered hop cannot be made in time, which its player should learn at once."""
    until = world.intents[runner].hop_until
    if world.tick >= until or world.stamina[runner].hops_at[0] > until:
        return True
    if _is_walled_off(world, runner):
        is_still = runner in world.stopped or world.intents[runner].steering & world.movement.brake
        return bool(is_still) or _is_walled_off(world, runner, rows_ahead=1)
    return _is_strapped_in(world, runner) and len(world.rides[runner].track) >= LONG_RIDE


def _is_walled_off(world: World, runner: Entity, rows_ahead: int = 0) -> bool:
    """In a race the wall beside you may be about to end, so the hop waits instead of bumping."""
    if not (world.course.has_machines and world.is_race) or runner in world.hops:
        return False
    column, row = cell_of(world, runner)
    across = direction_of(world.intents[runner].hop)[0]
    return is_blocked(world, (column + across, row + rows_ahead))


def _is_strapped_in(world: World, runner: Entity) -> bool:
    ride = world.rides.get(runner)
    return ride is not None and world.rules.vehicles[ride.vehicle].trick != "hop_off"


def _hop(world: World, runner: Entity, intent: Intent) -> None:
    rules, body, start = world.rules, world.bodies[runner], cell_of(world, runner)
    forget_hop(world, runner, refused=False)
    intent.repeat_at = world.tick + rules.runner.hop_repeat
    offset = within_walls(world, start, direction_of(intent.hop))
    if offset == HERE:
        world.tell(Happening.BUMPED, runner)
        return
    dismount(world, runner)
    ticks = rules.runner.hop
    if runner in world.slowed:
        ticks *= world.movement.slowed_hop_factor
    world.hops[runner] = Hop(start, offset, ticks)
    body.facing = offset
    stamina = world.stamina[runner]
    stamina.hops_at = [*stamina.hops_at[1:], world.tick + rules.timing.turn]
    world.tell(Happening.HOPPED, runner)


def _bend_hop(world: World, runner: Entity, steering: Command) -> bool:
    """Two keys never go down on quite the same tick, so the second one makes a diagonal."""
    hop = world.hops.get(runner)
    if not hop or hop.carried or hop.elapsed > world.rules.timing.chord:
        return False
    across, along = direction_of(steering)
    if not (across and along and hop.offset in ((across, 0), (0, along))):
        return False
    bent = within_walls(world, hop.start, (across, along))
    if bent == HERE:
        world.tell(Happening.BUMPED, runner)
    else:
        hop.offset = world.bodies[runner].facing = bent
    return True


def _place(world: World, runner: Entity, hop: Hop) -> None:
    body, travelled = world.bodies[runner], TILE * hop.elapsed // hop.ticks
    body.x = hop.start[0] * TILE + hop.offset[0] * travelled
    if hop.offset[1]:
        body.y = hop.start[1] * TILE + hop.offset[1] * travelled

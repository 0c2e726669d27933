"""Questions about the world that systems, bots and the view all ask. None changes it."""

import sys
from itertools import permutations

from game.core.components import Cart
from game.core.store import Entity
from game.core.world import World
from game.rules import abilities
from game.rules.abilities import Ability, Standing
from game.rules.combat import Defender
from game.rules.grid import HALF_TILE, TILE, Cell, cell_at
from game.rules.outcome import MOST_RUNNERS
from game.rules.weapons import Weapon

_SEAT_ORDERS = list(permutations(range(MOST_RUNNERS)))


def cell_of(world: World, entity: Entity) -> Cell:
    body = world.bodies[entity]
    return cell_at(body.x, body.y)


def rivals(world: World, runner: Entity) -> list[Entity]:
    """Those in play on other teams. The order varies, or ties would pick on one seat."""
    teams, found = world.teams, []
    for other in _SEAT_ORDERS[world.tick % len(_SEAT_ORDERS)]:
        if other in world.in_play and teams[other] != teams[runner]:
            found.append(other)
    return found


def rivals_within(world: World, runner: Entity, tiles: int) -> list[tuple[Entity, Cell]]:
    """Those who are at most so many steps away, each with its offset from the runner."""
    own, limit, found = world.bodies[runner], tiles * TILE + HALF_TILE, []
    for rival in rivals(world, runner):
        body = world.bodies[rival]
        if abs(body.y - own.y) < limit and abs(body.x - own.x) < limit:
            found.append((rival, offset_between(world, runner, rival)))
    return found


def offset_between(world: World, one: Entity, other: Entity) -> Cell:
    """In tiles. Rounding the distance, not each position, keeps it steady while both run."""
    start, end = world.bodies[one], world.bodies[other]
    return _rounded(end.x - start.x), _rounded(end.y - start.y)


def _rounded(distance: int) -> int:
    """Halves round away from zero, so that two runners agree on how far apart they are."""
    return (distance + HALF_TILE) // TILE if distance > 0 else -((HALF_TILE - distance) // TILE)


def is_sheltered(world: World, runner: Entity) -> bool:
    return _is_sanctuary(world, cell_of(world, runner))


def _is_sanctuary(world: World, cell: Cell) -> bool:
    return world.course.contains(cell) and world.course.tile(cell).sanctuary


def as_defender(
    world: World, runner: Entity, ticks_ahead: int = 0, cell: Cell | None = None
) -> Defender:
    """How a blow would find the runner, now, or after so many ticks and on another tile."""
    immune = world.immune.get(runner, 0) > ticks_ahead
    stance = world.stances.get(runner)
    return Defender(
        item=world.items.get(runner),
        immune=immune,
        sheltered=_is_sanctuary(world, cell or cell_of(world, runner)),
        parrying=stance is not None and stance.elapsed + ticks_ahead < world.rules.parry.window,
        helpless=is_helpless(world, runner),
    )


def weapon_of(world: World, runner: Entity) -> Weapon | None:
    item = world.items.get(runner)
    return item.as_weapon if item else None


def is_helpless(world: World, runner: Entity) -> bool:
    return runner in world.flights or runner in world.stumbling


def is_grounded(world: World, runner: Entity) -> bool:
    """Whether the tile under it can touch it."""
    return runner not in world.hops and runner not in world.flights


def lanes_of(world: World, runner: Entity) -> list[int]:
    """The column that it is in, and any that it is hopping to."""
    lanes = [cell_of(world, runner)[0]]
    if hop := world.hops.get(runner):
        lanes.append(hop.start[0] + hop.offset[0])
    return lanes


def is_rooted(world: World, runner: Entity) -> bool:
    """Whether it cannot hop. In a race, being off balance slows its running instead."""
    return is_helpless(world, runner) or (runner in world.off_balance and not world.is_race)


def chaser_lead(world: World, runner: Entity) -> int | None:
    """Position units between the chaser and a runner, if there is a chaser."""
    for chaser in world.chasers:
        return world.bodies[runner].y - world.bodies[chaser].y
    return None


def leader_y(world: World) -> int:
    """How far the foremost runner has got, counting everyone once nobody is left in play."""
    furthest = -sys.maxsize
    for runner in world.in_play or world.health:
        if (y := world.bodies[runner].y) > furthest:
            furthest = y
    return furthest


def progress_of(world: World, runner: Entity) -> int:
    """How far it has got. In an arena nobody is ahead."""
    return world.bodies[runner].y if world.is_race else 0


def is_last(world: World, runner: Entity) -> bool:
    bodies = world.bodies
    return abilities.is_last(bodies[runner].y, [bodies[other].y for other in world.in_play])


def abilities_on_offer(world: World, runner: Entity) -> list[Ability]:
    lead = chaser_lead(world, runner)
    if lead is None or world.tick < world.stamina[runner].ability_at:
        return []
    standing = Standing(is_last(world, runner), leader_y(world) - world.bodies[runner].y, lead)
    hp = world.health[runner].hp
    return abilities.on_offer(world.rules, standing, hp, empty_handed=runner not in world.items)


def under_conditions(world: World) -> set[Entity]:
    """Those whose pace may differ from the usual. Most ticks there is nobody."""
    return set().union(*world.pace_changes)


def running_pace(world: World, runner: Entity) -> int:
    """Position units a tick, on foot."""
    pace = world.plain_pace
    is_rushed = runner in world.rushing or runner in world.super_rushing or runner in world.winded
    if is_rushed or runner in world.bursting or runner in world.boosted:
        pace = world.rules.pace(_speed(world, runner))
    return slowed_pace(world, runner, pace + stride_pace(world, runner))


def _speed(world: World, runner: Entity) -> float:
    """In tiles a turn."""
    rules = world.rules
    speed: float = abilities.moves_a_turn(
        rules,
        rushing=runner in world.rushing,
        super_rushing=runner in world.super_rushing,
        winded=runner in world.winded,
    )
    if runner in world.bursting:
        speed += rules.slipstream.extra_speed
    if runner in world.boosted:
        speed += rules.machines.boost_speed
    return speed


def stride_pace(world: World, runner: Entity) -> int:
    """It adds nothing in mid-hop, so the straightest line is the fastest."""
    return 0 if runner in world.hops else world.striding.get(runner, 0)


def slowed_pace(world: World, runner: Entity, pace: int) -> int:
    if runner in world.slowed or runner in world.off_balance:
        return pace * world.rules.combat.slowed_percent // 100
    return pace


def carts_by_turn(
    world: World, turns: int, *, ticks_ahead: int = 0, seen_by: int | None = None
) -> list[set[Cell]]:
    """The tiles that carts are on, and will be on after each further tile of their travel."""
    tiles: list[set[Cell]] = [set() for _ in range(turns)]
    for cart in world.carts.values():
        if seen_by is None or cart.announced_at <= seen_by:
            first_turn, cells = _way_ahead(cart, turns, ticks_ahead)
            for turn, cell in enumerate(cells, first_turn):
                tiles[turn].add(cell)
    return tiles


def is_cart_due(world: World, cell: Cell, turns: int, ticks_ahead: int = 0) -> bool:
    """Whether the tile is anywhere in `carts_by_turn`."""
    for cart in world.carts.values():
        if cell in cart.route and cell in _way_ahead(cart, turns, ticks_ahead)[1]:
            return True
    return False


def _way_ahead(cart: Cart, turns: int, ticks_ahead: int) -> tuple[int, tuple[Cell, ...]]:
    """The turns that it still has to wait in its tunnel, and its tiles in the rest of them."""
    now = (cart.progress + ticks_ahead * cart.pace + HALF_TILE) // TILE
    if now >= 0:
        return 0, cart.route[now : now + turns]
    return -now, cart.route[: max(0, now + turns)]

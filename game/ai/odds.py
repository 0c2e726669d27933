"""What a bot expects to gain by a blow, in HP, once it has allowed for missing."""

from game.ai.mind import Mind
from game.core.queries import cell_of, chaser_lead, is_cart_due, running_pace
from game.core.store import Entity
from game.core.targeting import FATAL, LOST_ROW, SLOWED_TICK, Opening
from game.core.terrain import gates_of, ticks_open
from game.core.world import World
from game.rules.figures import Rules
from game.rules.grid import HALF_TILE, TILE, Cell, cell_at, steps
from game.rules.weapons import Weapon, area

STEADY = 0.85
"""The chance that a blow lands when neither runner has a reason to move."""
ABOUT_TO_MOVE = 0.35
"""What is left of it for each of them who has."""
PARRIED = 0.6
"""The chance of that, by someone who is ready and has been seen to parry."""
BEHIND, AHEAD_LATE = 0.4, 2.5
"""What racecraft makes of a rival who trails, and of one who leads on the home straight."""
HOME_STRAIGHT = 12
"""Rows."""
CLOSE_TO_THE_CHASER = 2 * TILE
LOST_STRIDE = 0.4
CART_TURNS = 4
SURE_THING = 1.5
"""A weapon that can be seen from afar draws more than a stash does."""
ROOTED = 0.5
ROOTED_BEFORE_A_CART = 8.0


def expected_gain(world: World, mind: Mind, weapon: Weapon | None, opening: Opening) -> float:
    if opening.target in world.foes:
        return opening.harm
    wind_up = weapon.wind_up if weapon else world.rules.combat.shove_wind_up
    ticks = mind.skill.reaction + wind_up
    chance = _chance_to_land(world, mind.seat, weapon, opening, ticks)
    if not weapon and might_parry(world, mind, opening.target):
        chance *= 1 - PARRIED
    taste = mind.personality.attacking if weapon else mind.personality.shoving
    if mind.skill.racecraft:
        taste = (1 + taste) / 2 * _stake(world, mind.seat, opening.target)
    gain = chance * min(opening.harm, FATAL) * taste - (1 - chance) * _miss_price(world, mind.seat)
    return gain - LOST_STRIDE if mind.seat in world.striding else gain


def might_parry(world: World, mind: Mind, rival: Entity) -> bool:
    lands_at = world.tick + mind.skill.reaction + world.rules.combat.shove_wind_up
    return rival in mind.parriers and world.stamina[rival].action_at <= lands_at


def stash_worth(rules: Rules, name: str | None) -> float:
    """Of one that holds a set weapon, where one that could hold anything is worth 1."""
    if name is None:
        return 1.0
    harms = {
        weapon.name: weapon.effects.damage + weapon.effects.slow * SLOWED_TICK
        for weapon in rules.weapons
    }
    usual = sum(harms.values()) / len(harms)
    return SURE_THING * harms.get(name, usual) / usual


def is_worth_pressing(world: World, plate: Cell) -> bool:
    """In a race: whether a gate ahead would otherwise be shut, and was not only just opened."""
    switch, rules = world.course.tile(plate).switch, world.rules
    if not switch:
        return False
    for gate in gates_of(world, plate):
        turns_away = (gate[1] - plate[1]) / rules.runner.moves + 1
        needed = min(turns_away, switch.turns - 1) * rules.timing.turn
        if gate[1] >= plate[1] and ticks_open(world, gate) <= needed:
            return True
    return False


def is_before_a_cart(world: World, runner: Entity) -> bool:
    return is_cart_due(world, cell_of(world, runner), CART_TURNS)


def _stake(world: World, seat: Entity, rival: Entity) -> float:
    """How much it matters to harm this rival, beside any other."""
    if not world.is_race or len(world.in_play) == 2:
        return 1.0
    is_ahead = world.bodies[rival].y > world.bodies[seat].y - HALF_TILE
    if not is_ahead:
        return BEHIND
    finish = world.course.finish_row
    is_late = finish is not None and cell_of(world, rival)[1] > finish - HOME_STRAIGHT
    return AHEAD_LATE if is_late else 1.0


def _chance_to_land(
    world: World, seat: Entity, weapon: Weapon | None, opening: Opening, ticks: int
) -> float:
    if world.is_race and not _will_be_in_reach(world, seat, weapon, opening, ticks):
        return 0.0
    # Whoever gets there first will leave the target safe from this blow.
    if any(other.target == opening.target for other in world.wind_ups.values()):
        return ABOUT_TO_MOVE * STEADY
    chance = STEADY
    for runner in (seat, opening.target):
        if _is_about_to_move(world, runner, ticks):
            chance *= ABOUT_TO_MOVE
    return chance


def _will_be_in_reach(
    world: World, seat: Entity, weapon: Weapon | None, opening: Opening, ticks: int
) -> bool:
    """If both keep to their lanes and their speeds."""
    own, theirs = world.bodies[seat], world.bodies[opening.target]
    drift = (_pace(world, opening.target) - _pace(world, seat)) * ticks
    offset = cell_at(theirs.x - own.x, theirs.y - own.y + drift)
    if weapon:
        return offset in area(weapon.shape, weapon.reach, opening.aim)
    return steps(offset) <= 1


def _pace(world: World, runner: Entity) -> int:
    if ride := world.rides.get(runner):
        return world.rules.pace(world.rules.vehicles[ride.vehicle].speed)
    return running_pace(world, runner)


def _is_about_to_move(world: World, runner: Entity, ticks: int) -> bool:
    column, row = cell_of(world, runner)
    if runner in world.hops or runner in world.flights:
        return True
    if not world.is_race:
        return is_cart_due(world, (column, row), 2, ticks)
    last_row = (world.bodies[runner].y + _pace(world, runner) * ticks + HALF_TILE) // TILE
    ahead = (world.course.tile((column, one)) for one in range(row + 1, last_row + 2))
    is_in_the_way = any(tile.obstacle or tile.wall or tile.pit for tile in ahead)
    return is_in_the_way and runner not in world.rides


def _miss_price(world: World, seat: Entity) -> float:
    misses = world.rules.misses
    if not world.is_race:
        if not misses.in_arena:
            return 0.0
        return ROOTED_BEFORE_A_CART if is_before_a_cart(world, seat) else ROOTED
    kept = world.rules.combat.slowed_percent / 100
    price = LOST_ROW * misses.in_race * (1 - kept) * _pace(world, seat) / TILE
    return 3 * price if (chaser_lead(world, seat) or 0) < CLOSE_TO_THE_CHASER else price

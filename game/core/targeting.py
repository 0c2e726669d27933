"""Whom a shove or an attack goes for. Bots judge their chances with the same answers."""

from dataclasses import dataclass

from game.core.harm import landing_offset
from game.core.queries import (
    as_defender,
    carts_by_turn,
    offset_between,
    rivals_within,
    running_pace,
)
from game.core.store import Entity
from game.core.terrain import belt_step, can_see, ticks_until_on
from game.core.world import World
from game.levels.level import Tile
from game.rules.combat import Blow, Landing, resolve, resolve_shove
from game.rules.grid import COMPASS, HERE, Cell, cell_at, shifted, steps
from game.rules.hazards import fall_damage
from game.rules.weapons import Weapon, can_reach

# Harm is judged in HP.
FATAL = 12.0
LOST_ROW = 2.0
SPRUNG_TRAP = 1.0
CART_COMING = 3.0
SLOWED_TICK = 0.04
FOE_HIT = 4.0
WASTED = -1.0
"""A blow that could do nothing but spend the action."""
STUMBLED_ROWS = 0.3
CARRIED_ON = 0.3
"""The chance that a runner shoved onto a belt is too slow to leave it."""
STUMBLING_ON = 0.7
"""The chance that a shoved runner cannot dodge the tile ahead of where they land."""


@dataclass(slots=True)
class Opening:
    target: Entity
    aim: Cell
    harm: float


def tile_harm(tile: Tile) -> float:
    """A timed hazard counts for the share of the time that it is on."""
    if tile.pit:
        return FATAL
    if timed := tile.timed:
        return timed.damage * timed.on / (timed.on + timed.off)
    if tile.obstacle:
        return tile.obstacle.damage + tile.obstacle.knockback * LOST_ROW
    return SPRUNG_TRAP if tile.trap else 0.0


def blow_options(
    world: World, runner: Entity, weapon: Weapon | None, delay: int = 0
) -> list[Opening]:
    """For an attack with the weapon, or for a shove if there is none."""
    if weapon:
        return attack_options(world, runner, weapon, delay)
    return shove_options(world, runner, delay)


def shove_options(world: World, shover: Entity, delay: int = 0) -> list[Opening]:
    """Judged where the victim will be when a shove, begun after the delay, lands."""
    options = []
    ticks = delay + world.rules.combat.shove_wind_up
    for rival, offset in rivals_within(world, shover, 1):
        if can_see(world, shover, rival):
            for direction in COMPASS[::2] if offset == HERE else (offset,):
                harm = _shove_harm(world, rival, direction, ticks)
                options.append(Opening(rival, direction, harm))
    return options


def attack_options(world: World, attacker: Entity, weapon: Weapon, delay: int = 0) -> list[Opening]:
    options = []
    for rival, offset in rivals_within(world, attacker, weapon.reach):
        if can_reach(weapon, offset) and can_see(world, attacker, rival):
            options.append(Opening(rival, offset, _attack_harm(world, weapon, rival, delay)))
    for entity, foe in world.foes.items():
        offset = offset_between(world, attacker, entity)
        if can_reach(weapon, offset) and can_see(world, attacker, entity):
            still_staggered = world.tick + delay + weapon.wind_up < foe.staggered_until
            options.append(Opening(entity, offset, 0.0 if still_staggered else FOE_HIT))
    return options


def choose(options: list[Opening], stick: Cell) -> Opening | None:
    """The option nearest to where the stick points, and the most harmful among equals."""
    if len(options) < 2:
        return options[0] if options else None

    def merit(option: Opening) -> tuple[float, ...]:
        across, along = option.aim
        dot = across * stick[0] + along * stick[1]
        alignment = dot * dot / (across * across + along * along) if dot > 0 else 0
        return alignment, option.harm, -steps(option.aim)

    return max(options, key=merit)


def points_at(stick: Cell, aim: Cell) -> bool:
    """Within an eighth of a turn."""
    dot = aim[0] * stick[0] + aim[1] * stick[1]
    return dot > 0 and 2 * dot**2 >= (aim[0] ** 2 + aim[1] ** 2) * (stick[0] ** 2 + stick[1] ** 2)


def _attack_harm(world: World, weapon: Weapon, victim: Entity, delay: int) -> float:
    defender = as_defender(world, victim, ticks_ahead=delay + weapon.wind_up)
    impact = resolve(Blow(weapon), defender, world.rules.combat)
    if impact.landing is Landing.BLOCKED:
        return WASTED
    if impact.effects.damage >= world.health[victim].hp:
        return FATAL
    return impact.effects.damage + impact.effects.slow * SLOWED_TICK


def _shove_harm(world: World, victim: Entity, direction: Cell, ticks: int) -> float:
    course, body = world.course, world.bodies[victim]
    run = ticks * running_pace(world, victim) if world.is_race and not world.turn else 0
    cell = cell_at(body.x, body.y + run)
    defender = as_defender(world, victim, ticks, cell)
    if resolve_shove(defender, world.rules.combat) is not Landing.PLAIN:
        return WASTED
    offset = landing_offset(world, cell, direction)
    landing = shifted(cell, offset)
    if offset == HERE:
        return 0.0
    if not course.contains(landing):
        return FATAL
    tile = course.tile(landing)
    harm = _landing_harm(world, landing, ticks) + fall_damage(
        course.tile(cell).elevation, tile.elevation
    )
    if world.is_race:
        stumbles_into = course.tile((landing[0], landing[1] + 1))
        harm += (STUMBLED_ROWS - offset[1]) * LOST_ROW + tile_harm(stumbles_into) * STUMBLING_ON
        harm += _lost_ride(world, victim, tile)
    if world.carts:
        harm += _cart_harm(world, landing, ticks + world.rules.combat.stumble)
    return harm


def _landing_harm(world: World, cell: Cell, ticks: int) -> float:
    """A timed hazard counts only if it will be on, and a belt for where it leads."""
    tile = world.course.tile(cell)
    if tile.timed:
        combat = world.rules.combat
        lands_in, reels_for = ticks + combat.shove_flight, combat.stumble
        if world.turn:
            lands_in = reels_for = 0
        is_live = ticks_until_on(world, tile.timed, lands_in) <= reels_for
        return tile.timed.damage if is_live else 0.0
    if tile.conveyor:
        carried_to = world.course.tile(shifted(cell, belt_step(world, cell)))
        return tile_harm(tile) + tile_harm(carried_to) * CARRIED_ON
    return tile_harm(tile)


def _lost_ride(world: World, victim: Entity, landing: Tile) -> float:
    """A shove unseats a rider, but one onto a vehicle is a favour."""
    harm = LOST_ROW if victim in world.rides else 0
    return harm - 2 * LOST_ROW if landing.pad else harm


def _cart_harm(world: World, cell: Cell, ticks_ahead: int) -> float:
    now, next_turn = carts_by_turn(world, 2, ticks_ahead=ticks_ahead)
    harm = FATAL if cell in now else 0
    return harm + CART_COMING if cell in next_turn else harm

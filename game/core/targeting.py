"""Whom a shove or an attack goes for. Bots judge their chances with the same answers."""

from dataclasses import dataclass

from game.core.harm import landing_offset
from game.core.queries import (
    carts_by_turn,
    is_helpless,
    is_sheltered,
    offset_between,
    rivals,
    running_pace,
)
from game.core.store import Entity
from game.core.world import World
from game.levels.level import Tile
from game.rules.combat import multiplier_against
from game.rules.grid import COMPASS, HERE, Cell, cell_at, shifted, steps
from game.rules.hazards import fall_damage
from game.rules.weapons import Weapon, can_reach

# Harm is judged in HP.
FATAL = 12.0
LOST_ROW = 2.0
SPRUNG_TRAP = 1.0
CART_COMING = 3.0
SLOWED_TICK = 0.04
HUNTER_HIT = 4.0


@dataclass(frozen=True, slots=True)
class Opening:
    target: Entity
    aim: Cell
    harm: float


def tile_harm(tile: Tile) -> float:
    if tile.obstacle:
        return tile.obstacle.damage + tile.obstacle.knockback * LOST_ROW
    return SPRUNG_TRAP if tile.trap else 0.0


def shove_options(world: World, shover: Entity, delay: int = 0) -> list[Opening]:
    """Judged where the victim will be when a shove, begun after the delay, lands."""
    options = []
    ticks = delay + world.rules.combat.shove_wind_up
    for rival in rivals(world, shover):
        offset = offset_between(world, shover, rival)
        if steps(offset) <= 1:
            for direction in COMPASS[::2] if offset == HERE else (offset,):
                harm = _shove_harm(world, rival, direction, ticks)
                options.append(Opening(rival, direction, harm))
    return options


def attack_options(world: World, attacker: Entity, weapon: Weapon) -> list[Opening]:
    options = []
    for rival in rivals(world, attacker):
        offset = offset_between(world, attacker, rival)
        if can_reach(weapon, offset):
            options.append(Opening(rival, offset, _attack_harm(world, weapon, rival)))
    for entity, hunter in world.hunters.items():
        offset = offset_between(world, attacker, entity)
        if can_reach(weapon, offset):
            reeling = world.tick + weapon.wind_up < hunter.staggered_until
            options.append(Opening(entity, offset, 0.0 if reeling else HUNTER_HIT))
    return options


def choose(options: list[Opening], stick: Cell) -> Opening | None:
    """The option nearest to where the stick points, and the most harmful among equals."""

    def merit(option: Opening) -> tuple[float, float, int]:
        across, along = option.aim
        dot = across * stick[0] + along * stick[1]
        alignment = dot * dot / (across * across + along * along) if dot > 0 else 0
        return alignment, option.harm, -steps(option.aim)

    return max(options, key=merit, default=None)


def _attack_harm(world: World, weapon: Weapon, victim: Entity) -> float:
    if is_sheltered(world, victim) or world.immune.get(victim, 0) > weapon.wind_up:
        return 0.0
    factor = multiplier_against(weapon.kind, world.items.get(victim))
    if weapon.damage * factor >= world.health[victim].hp:
        return FATAL
    return factor * (weapon.damage + weapon.slow * SLOWED_TICK) if factor else -1.0


def _shove_harm(world: World, victim: Entity, direction: Cell, ticks: int) -> float:
    course, body = world.course, world.bodies[victim]
    run = ticks * running_pace(world, victim) if world.is_race and not world.turn else 0
    cell = cell_at(body.x, body.y + run)
    if is_helpless(world, victim) or course.tile(cell).sanctuary:
        return -1.0
    offset = landing_offset(world, cell, direction)
    landing = shifted(cell, offset)
    if offset == HERE:
        return 0.0
    if not course.contains(landing):
        return FATAL
    tile = course.tile(landing)
    harm = tile_harm(tile) + fall_damage(course.tile(cell).elevation, tile.elevation)
    if world.is_race:
        stumbles_into = course.tile((landing[0], landing[1] + 1))
        harm += (0.3 - offset[1]) * LOST_ROW + tile_harm(stumbles_into) * 0.7
        harm += LOST_ROW * ((victim in world.rides) - 2 * bool(tile.pad))
    if world.carts:
        now, next_turn = carts_by_turn(world, 2, ticks_ahead=ticks + world.rules.combat.stumble)
        harm += FATAL * (landing in now) + CART_COMING * (landing in next_turn)
    return harm

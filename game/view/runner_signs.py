"""The signs around a runner that show its condition: fast, slow, dazed, guarding or safe."""

from game.core.store import Entity
from game.core.world import World
from game.view.badge import meter
from game.view.layers import Layers
from game.view.runner_pose import HEAD
from game.view.sprites import Blit, sheet
from game.view.style import ICE, WHITE

# In pixels from the runner's feet.
SUPER_BURST_UP, BURST_UP, SLOWED_UP = 6, 4, -1
STARS_UP = HEAD - 4
ALARM_UP, PERIL_UP = HEAD + 17, 3
ADRENALINE_DOWN = SLIPSTREAM_DOWN = 2
MIDDLE_UP = 14
STRIDE_DOWN = 2

METER_LENGTH = 16
CONVERTING_LENGTH, CONVERTING_HEIGHT = 24, 4
BUBBLE_THINS_AT = 36
"""Ticks of safety left."""
FLICKER_TICKS = 4


def is_safe(world: World, seat: Entity, ticks_ahead: int = 0) -> bool:
    """Under rules with no safety from shoves, immunity is too brief to be worth showing."""
    return world.immune.get(seat, 0) > ticks_ahead and world.rules.combat.shove_immunity > 0


def draw_signs(
    layers: Layers, world: World, seat: Entity, x: int, y: int, age: int, in_peril: bool
) -> None:
    effects = sheet("effects")
    if seat in world.super_rushing or seat in world.boosted:
        layers.ground.append(effects["super_burst"].at(x, y - SUPER_BURST_UP, age))
    elif seat in world.bursting or seat in world.rushing or seat in world.rides:
        layers.ground.append(effects["burst"].at(x, y - BURST_UP, age))
    elif seat in world.striding:
        layers.ground.append(effects["stride"].at(x, y + STRIDE_DOWN, age))
    if seat in world.slowed or seat in world.winded:
        layers.labels.append(effects["slowed"].at(x, y - SLOWED_UP, age))
    if seat in world.stumbling:
        layers.above.append(effects["stars"].at(x, y - STARS_UP, age))
    if seat in world.stances and world.stances[seat].elapsed < world.rules.parry.window:
        shield = effects["stance"]
        frame = len(shield.frames) * world.stances[seat].elapsed // world.rules.parry.window
        layers.effects.append(shield.frame_at(x, y - MIDDLE_UP, frame))
    if seat in world.wind_ups and world.wind_ups[seat].frenzied:
        layers.effects.append(effects["adrenaline"].at(x, y + ADRENALINE_DOWN, age))
    if world.stamina[seat].draft:
        layers.effects.append(effects["wind"].at(x, y + SLIPSTREAM_DOWN, age))
    if in_peril:
        layers.effects.append(effects["peril"].at(x, y - PERIL_UP, age))
        layers.labels.append(effects["alarm"].at(x, y - ALARM_UP, age))


def draw_meter(layers: Layers, world: World, seat: Entity, x: int, top: int) -> None:
    """How near it is to making a guard, or else to a slipstream's burst."""
    stance, draft = world.stances.get(seat), world.stamina[seat].draft
    if stance and stance.converting:
        filled = CONVERTING_LENGTH * stance.elapsed // world.rules.parry.convert_hold
        bar = meter(filled, CONVERTING_LENGTH, ICE, CONVERTING_HEIGHT)
    elif draft:
        bar = meter(METER_LENGTH * draft // world.rules.slipstream.charge, METER_LENGTH, WHITE)
    else:
        return
    layers.labels.append((bar, (x - bar.width // 2, top)))


def bubble(world: World, seat: Entity, x: int, y: int, age: int, *, flashes: bool) -> list[Blit]:
    """Round a runner who is safe from blows. It wears thin before it goes."""
    if not is_safe(world, seat):
        return []
    left = world.immune[seat]
    flickers_on = flashes and left // FLICKER_TICKS % 2 == 1
    name = "bubble" if left > BUBBLE_THINS_AT or flickers_on else "bubble_thin"
    return [sheet("effects")[name].at(x, y - MIDDLE_UP, age)]

"""The signs around a runner that show its condition: fast, slow, dazed or in peril."""

from game.core.store import Entity
from game.core.world import World
from game.view.badge import meter
from game.view.layers import Layers
from game.view.runner_pose import HEAD
from game.view.sprites import sheet
from game.view.style import WHITE

# In pixels from the runner's feet.
SUPER_BURST_UP, BURST_UP, SLOWED_UP = 6, 4, 1
STARS_UP = HEAD - 4
ALARM_LEFT, ALARM_UP = 13, HEAD - 6
ADRENALINE_DOWN = SLIPSTREAM_DOWN = 2
METER_LEFT, METER_DOWN = 9, 6

METER_LENGTH = 16


def draw_signs(
    layers: Layers, world: World, seat: Entity, x: int, y: int, age: int, in_peril: bool
) -> None:
    effects = sheet("effects")
    if seat in world.super_rushing:
        layers.ground.append(effects["super_burst"].at(x, y - SUPER_BURST_UP, age))
    elif seat in world.bursting or seat in world.rushing or seat in world.rides:
        layers.ground.append(effects["burst"].at(x, y - BURST_UP, age))
    if seat in world.slowed or seat in world.winded:
        layers.above.append(effects["slowed"].at(x, y - SLOWED_UP, age))
    if seat in world.stumbling:
        layers.above.append(effects["stars"].at(x, y - STARS_UP, age))
    if seat in world.wind_ups and world.wind_ups[seat].frenzied:
        layers.above.append(effects["adrenaline"].at(x, y + ADRENALINE_DOWN, age))
    draft = world.stamina[seat].draft
    filled = METER_LENGTH * draft // world.rules.slipstream.charge if draft else 0
    if filled:
        layers.above.append(effects["wind"].at(x, y + SLIPSTREAM_DOWN, age))
        layers.above.append((meter(filled, METER_LENGTH, WHITE), (x - METER_LEFT, y + METER_DOWN)))
    if in_peril:
        layers.labels.append(effects["alarm"].at(x - ALARM_LEFT, y - ALARM_UP, age))

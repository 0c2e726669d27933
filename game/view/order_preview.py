"""Shows an order on the track as it is given, but only to someone alone, who has no secrets."""

from pygame import Rect

from game.core.command import ATTACK, CONVERT, SHOVE
from game.core.components import Order, Turn, TurnStage
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.systems.obeying import foreseen_steps
from game.core.systems.ordering import is_staying, will_super_rush
from game.core.terrain import within_walls
from game.rules.grid import HERE, shifted
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD
from game.view.text import LINE, label
from game.view.tile_marks import tile_mark

STEP_LABEL = Rect(-20, -LINE // 2, 40, LINE)
"""From the middle of the step's tile."""
ACTION_LABEL = Rect(-80, LINE, 160, LINE)
"""From the runner."""
_ACTIONS = {SHOVE: "Shove", ATTACK: "Attack", CONVERT: "Guard"}


def order_preview(scene: Scene, turn: Turn) -> list[Blit]:
    world = scene.world
    if turn.stage is not TurnStage.ORDERING or world.outcome or len(scene.humans) != 1:
        return []
    seat = scene.humans[0].seat
    if seat not in world.orders:
        return []
    return _steps(scene, seat, world.orders[seat]) + _actions(scene, seat, world.orders[seat])


def _steps(scene: Scene, seat: Entity, order: Order) -> list[Blit]:
    world, camera = scene.world, scene.camera
    cell, blits = cell_of(world, seat), []
    steps = [HERE] if is_staying(world, order) else foreseen_steps(world, seat, order)
    for number, move in enumerate(steps, 1):
        cell = shifted(cell, within_walls(world, cell, move))
        x, y = camera.cell(cell)
        blits.append(tile_mark("aim", camera.tile_size).at(x, y))
        blits.append(label("Stay" if move == HERE else str(number), STEP_LABEL.move(x, y), GOLD))
    return blits


def _actions(scene: Scene, seat: Entity, order: Order) -> list[Blit]:
    names = []
    if order.action in _ACTIONS:
        names.append(_ACTIONS[order.action])
    if will_super_rush(scene.world, seat, order):
        names.append("Super Rush")
    if order.drop:
        names.append("Drop")
    if not names:
        return []
    return [label(" + ".join(names), ACTION_LABEL.move(scene.camera.entity(seat)), GOLD)]

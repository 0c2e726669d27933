"""Shows an order on the track as it is given, but only to someone alone, who has no secrets."""

from pygame import Rect

from game.core.command import ATTACK, CONVERT, SHOVE
from game.core.components import Order, Turn, TurnStage
from game.core.foresight import Way, foreseen_stops, is_perilous
from game.core.queries import cell_of
from game.core.store import Entity
from game.core.systems.obeying import foreseen_steps
from game.core.systems.ordering import is_staying, will_super_rush
from game.core.world import World
from game.rules.grid import HERE, Cell
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, RED
from game.view.text import LINE, label
from game.view.tile_marks import tile_mark

STEP_LABEL = Rect(-40, -LINE // 2, 80, LINE)
"""From the middle of the step's tile."""
ACTION_LABEL = Rect(-80, LINE, 160, LINE)
"""From the runner."""
_WAYS = {Way.STAYED: "Stay", Way.BLOCKED: "Bump", Way.BOOSTED: "Boost", Way.CARRIED: "Belt"}
_ACTIONS = {SHOVE: "Shove", ATTACK: "Attack", CONVERT: "Guard"}


def order_preview(scene: Scene, turn: Turn) -> list[Blit]:
    world = scene.world
    if turn.stage is not TurnStage.ORDERING or world.outcome or len(scene.humans) != 1:
        return []
    seat = scene.humans[0].seat
    if seat not in world.orders:
        return []
    return _steps(scene, seat, world.orders[seat]) + _actions(scene, seat, world.orders[seat])


def step_words(world: World, seat: Entity, order: Order) -> dict[Cell, str]:
    """What to write on each tile that the order stops at."""
    steps = [HERE] if is_staying(world, order) else foreseen_steps(world, seat, order)
    words: dict[Cell, list[str]] = {}
    for number, (cell, way) in enumerate(foreseen_stops(world, cell_of(world, seat), steps), 1):
        words.setdefault(cell, []).append(_WAYS.get(way, str(number)))
    return {cell: " ".join(dict.fromkeys(said)) for cell, said in words.items()}


def action_words(world: World, seat: Entity, order: Order) -> str:
    names = []
    if order.action in _ACTIONS:
        names.append(_ACTIONS[order.action])
    if will_super_rush(world, seat, order):
        names.append("Super Rush")
    if order.drop:
        names.append("Drop")
    return " + ".join(names)


def _steps(scene: Scene, seat: Entity, order: Order) -> list[Blit]:
    world, camera, blits = scene.world, scene.camera, []
    for cell, words in step_words(world, seat, order).items():
        x, y = camera.cell(cell)
        colour = RED if is_perilous(world, cell) else GOLD
        blits.append(tile_mark("aim", camera.tile_size).at(x, y))
        blits.append(label(words, STEP_LABEL.move(x, y), colour))
    return blits


def _actions(scene: Scene, seat: Entity, order: Order) -> list[Blit]:
    words = action_words(scene.world, seat, order)
    return [label(words, ACTION_LABEL.move(scene.camera.entity(seat)), GOLD)] if words else []

"""What shows while orders are given: who is in, but not what they chose unless alone."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.command import (
    ABILITY,
    ATTACK,
    CONVERT,
    DOWN,
    DROP,
    LEFT,
    RIGHT,
    SHOVE,
    TURN_BACK,
    UP,
)
from game.core.components import Order, Turn, TurnStage
from game.core.queries import cell_of
from game.core.systems.hopping import within_walls
from game.core.systems.obeying import foreseen_steps
from game.core.systems.ordering import is_in, is_staying, will_super_rush
from game.rules.grid import HERE, shifted
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.runner_sprite import RunnerSprite
from game.view.scene import Scene
from game.view.sprites import Blit, sheet
from game.view.style import GOLD, GREEN, MIDDLE, PALE
from game.view.text import label

BANNER = Rect(MIDDLE - 110, 4, 220, 22)
HELP = Rect(4, 166, 136, 104)
HELP_TICKS = 150
_ACTIONS = {SHOVE: "Shove", ATTACK: "Attack", CONVERT: "Guard"}


def orders_blits(scene: Scene, turn: Turn, cards: Sequence[Rect]) -> list[Blit]:
    if turn.stage is not TurnStage.ORDERING or scene.world.outcome:
        return []
    world, clock = scene.world, scene.world.rules.orders.clock
    words = f"Turn {turn.number}: give your orders"
    words += f" ({seconds_left(clock - turn.elapsed)})" if clock else ""
    blits = [panel(BANNER, "banner"), label(words, BANNER, GOLD)]
    for seat, order in world.orders.items():
        card, done = cards[seat], is_in(world, seat, order)
        box = Rect(card.right - 46, card.y - 17 if seat >= 2 else card.bottom + 1, 46, 16)
        # A count of moves would give away a Rush, which allows one more.
        blits += (
            panel(box, "button"),
            label("In" if done else "Not in", box, GREEN if done else PALE),
        )
    if scene.humans:
        blits += _help(scene)
    return blits


def orders_preview(scene: Scene, turn: Turn) -> list[Blit]:
    """Only for someone alone, who has no secrets to keep."""
    world = scene.world
    if turn.stage is not TurnStage.ORDERING or world.outcome or len(scene.humans) != 1:
        return []
    seat = scene.humans[0].seat
    return _preview(scene, seat, world.orders[seat]) if seat in world.orders else []


def _help(scene: Scene) -> list[Blit]:
    """Players whose buttons differ take turns at it."""
    alike: dict[tuple[Surface, ...], list[RunnerSprite]] = {}
    for human in scene.humans:
        assert human.identity.prompt
        alike.setdefault(tuple(map(human.identity.prompt, _ACTIONS)), []).append(human)
    shown = list(alike.values())[scene.age // HELP_TICKS % len(alike)]
    blits = _help_rows(shown[0].identity, racing=scene.world.is_race)
    for number, human in enumerate(shown if len(alike) > 1 else ()):
        tag = sheet("interface")[f"tag_{human.identity.character.trim}_{human.seat + 1}"]
        blits.append(tag.at(HELP.right - 12 - 13 * number, HELP.y + 4))
    return blits


def _help_rows(identity: Identity, *, racing: bool) -> list[Blit]:
    assert identity.prompt
    moves = [
        ((LEFT, UP, RIGHT) if racing else (LEFT, UP, DOWN, RIGHT), "Two moves"),
        ((DOWN,), "Down + side: sidestep") if racing else ((ABILITY,), "Stay"),
    ]
    rows = [
        *moves,
        ((SHOVE, ATTACK, CONVERT), "One action"),
        ((DROP,), "Drop"),
        ((TURN_BACK,), "Start again"),
    ]
    rows[3:3] = [((ABILITY,), "Super Rush")] * racing
    blits = [panel(HELP, "banner")]
    for line, (jobs, words) in enumerate(rows):
        *others, last = dict.fromkeys(map(identity.prompt, jobs))
        hints = [*((image, "") for image in others), (last, words)]
        blits += hint_row(hints, (HELP.x + 8, HELP.y + 6 + 15 * line, HELP.width - 10, 15), "left")
    return blits


def _preview(scene: Scene, seat: int, order: Order) -> list[Blit]:
    world, camera = scene.world, scene.camera
    cell, blits = cell_of(world, seat), []
    steps = [HERE] if is_staying(world, order) else foreseen_steps(world, seat, order)
    for number, move in enumerate(steps, 1):
        cell = shifted(cell, within_walls(world, cell, move))
        x, y = camera.cell(cell)
        blits.append(sheet("effects")[f"aim_{camera.tile_height}"].at(x, y))
        blits.append(label("Stay" if move == HERE else str(number), (x - 20, y - 6, 40, 12), GOLD))
    super_rush = will_super_rush(world, seat, order)
    extras = [_ACTIONS.get(order.action, ""), "Super Rush" * super_rush, "Drop" * order.drop]
    if words := " + ".join(filter(None, extras)):
        x, y = camera.entity(seat)
        blits.append(label(words, (x - 80, y + 12, 160, 12), GOLD))
    return blits

"""Shows each player which runner is theirs, and which buttons to press."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.core.command import ATTACK, CONVERT, DOWN, LEFT, RIGHT, SHOVE, UP, Command
from game.core.world import World
from game.view.cast import Identity
from game.view.layout import MARGIN, Column, button, within
from game.view.panels import panel
from game.view.prompts import hint_row, hints_sharing
from game.view.scene import Scene
from game.view.sprites import Blit, sheet
from game.view.style import GOLD
from game.view.text import LINE, label, width_of

TAG_HEIGHT = 18
TAG_RISE, TAG_DROP = 72, 24
"""From the feet. In a race a tag hangs beneath them, and leaves the rows ahead in view."""
HIGHEST_TAG = 46
"""Any higher, and the round's title would cover it."""
TAG_STAGGER = 20
"""How much further off one goes when its neighbour's is in the way."""
BOB_TICKS = 10
POINTER = Rect(-6, -2, 13, LINE)
"""From the middle of the tag's lower edge."""
UP_POINTER = POINTER.move(0, 3 - LINE)
"""From the middle of its upper edge."""

HELP_BOXES = [Rect(x, y, 103, 70) for y in (56, 234) for x in (4, 496)]
"""Beside each card. Those at the right fit between the track and the progress strip."""
HELP_TEXT = Rect(5, 5, 96, 60)
HELP_LINE = 15


def call_outs(scene: Scene, *, with_buttons: bool) -> list[Blit]:
    blits = []
    tags: list[Rect] = []
    bob = scene.age // BOB_TICKS % 2
    for human in sorted(scene.humans, key=lambda one: one.feet(scene.camera)):
        identity = human.identity
        x, y = human.feet(scene.camera)
        beneath = scene.world.is_race or y - TAG_RISE < HIGHEST_TAG
        top = y + TAG_DROP if beneath else y - TAG_RISE
        tag = Rect(0, top - bob, width_of(identity.name) + 2 * MARGIN, TAG_HEIGHT)
        tag.centerx = x
        if tag.collidelist(tags) >= 0:
            tag.y += TAG_STAGGER if beneath else -TAG_STAGGER
        tags.append(tag)
        blits += _name_tag(identity, tag, beneath=beneath)
        if _is_ghost(scene.world, human.seat):
            # It has no body yet for its tag to point at.
            ghost = sheet("marks")[f"ghost_{identity.character.trim}"]
            blits.append(ghost.at(x, y, scene.age))
        # Orders mode has other buttons, and its own help is already showing.
        if with_buttons and identity.prompt and not scene.world.turn:
            blits += _help(
                identity.prompt, controls_of(scene.world, human.seat), HELP_BOXES[human.shown_seat]
            )
    return blits


def _name_tag(identity: Identity, box: Rect, *, beneath: bool) -> list[Blit]:
    colour = identity.character.colour
    if beneath:
        pointer = label("↑", UP_POINTER.move(box.midtop), colour)
    else:
        pointer = label("↓", POINTER.move(box.midbottom), colour)
    return [*button(identity.name, box, colour), pointer]


def _is_ghost(world: World, seat: int) -> bool:
    return seat in world.fates and world.fates[seat].began_as_ghost


def controls_of(world: World, seat: int) -> dict[str, tuple[Command, ...]]:
    """A row with no commands is a line of words."""
    if _is_ghost(world, seat):
        return {
            "You are a ghost": (),
            "Aim": (LEFT, UP, DOWN, RIGHT),
            "Drop a rock" if world.is_race else "Send a cart": (SHOVE,),
        }
    return {
        "Hop": (LEFT, RIGHT) if world.is_race else (LEFT, UP, DOWN, RIGHT),
        "Shove": (SHOVE,),
        "Attack": (ATTACK,),
        "Parry or guard" if world.rules.parry.window else "Guard": (CONVERT,),
    }


def _help(
    prompt: Callable[[Command], Surface], rows: dict[str, tuple[Command, ...]], box: Rect
) -> list[Blit]:
    blits, column = [panel(box, "banner")], Column(within(box, HELP_TEXT))
    for words, commands in rows.items():
        line = column.take(HELP_LINE)
        if commands:
            blits += hint_row(hints_sharing(map(prompt, commands), words), line, "left")
        else:
            blits.append(label(words, line, GOLD, "left"))
    return blits

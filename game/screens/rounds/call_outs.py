"""Shows each player which runner is theirs, and which buttons to press."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.core.command import ATTACK, CONVERT, LEFT, RIGHT, SHOVE, Command
from game.view.cast import Identity
from game.view.layout import MARGIN, Column, button, within
from game.view.panels import panel
from game.view.prompts import Hint, hint_row
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.text import LINE, label, width_of

TAG_HEIGHT = 18
TAG_RISES = 66, 86
"""Above the feet, in even and odd lanes. They are staggered, since a name is wider than a lane."""
BOB_TICKS = 10
POINTER = Rect(-6, -2, 13, LINE)
"""From the middle of the tag's lower edge."""

HELP_BOXES = [Rect(x, y, 136, 70) for y in (56, 234) for x in (4, 500)]
HELP_TEXT = Rect(12, 5, 116, 60)
HELP_LINE = 15
STEERING = {LEFT: "", RIGHT: "Hop"}
ACTIONS = {SHOVE: "Shove", ATTACK: "Attack", CONVERT: "Guard"}
PARRYING_ACTIONS = ACTIONS | {CONVERT: "Parry (hold: guard)"}


def call_outs(scene: Scene, *, with_buttons: bool) -> list[Blit]:
    blits = []
    for seat, runner_sprite in scene.runner_sprites.items():
        identity = runner_sprite.identity
        if not identity.prompt:
            continue
        x, y = runner_sprite.feet(scene.camera)
        lane = scene.world.footing[seat].cell[0]
        bob = scene.age // BOB_TICKS % 2
        blits += _name_tag(identity, x, y - TAG_RISES[lane % 2] - bob)
        if with_buttons:
            actions = PARRYING_ACTIONS if scene.world.rules.parry.window else ACTIONS
            blits += _help(identity.prompt, actions, HELP_BOXES[seat])
    return blits


def _name_tag(identity: Identity, middle: int, top: int) -> list[Blit]:
    box = Rect(0, top, width_of(identity.name) + 2 * MARGIN, TAG_HEIGHT)
    box.centerx = middle
    colour = identity.character.colour
    pointer = label("↓", POINTER.move(middle, box.bottom), colour)
    return [*button(identity.name, box, colour), pointer]


def _help(prompt: Callable[[Command], Surface], jobs: dict[Command, str], box: Rect) -> list[Blit]:
    # Keyed by picture, so that a stick shows once for both of its directions.
    pictured = {prompt(job): words for job, words in (STEERING | jobs).items()}
    hints = [Hint(*pair) for pair in pictured.items()]
    steering, actions = hints[: -len(jobs)], hints[-len(jobs) :]
    column = Column(within(box, HELP_TEXT))
    blits = [panel(box, "banner"), *hint_row(steering, column.take(HELP_LINE), "left")]
    for hint in actions:
        blits += hint_row([hint], column.take(HELP_LINE), "left")
    return blits

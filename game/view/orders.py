"""What shows while orders are given: who is in, and the buttons, but not what anyone chose."""

from collections.abc import Sequence
from typing import NamedTuple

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
    Command,
)
from game.core.components import Turn, TurnStage
from game.core.systems.ordering import is_in
from game.view.badge import seat_tag
from game.view.cast import Identity
from game.view.clocks import seconds_left
from game.view.layout import MARGIN, Column, button, inset
from game.view.panels import panel
from game.view.prompts import hint_row, hints_sharing
from game.view.runner_card import RunnerCard
from game.view.runner_sprite import RunnerSprite
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import GOLD, GREEN, PALE

BANNER = Rect(496, 166, 103, 60)
"""Between the track and the progress strip, where it hides no lane."""
STATUS_WIDTH, STATUS_HEIGHT = 46, 16
HELP = Rect(4, 166, 136, 104)
HELP_ROWS = Rect(HELP.x + 8, HELP.y + 6, HELP.width - 10, HELP.height - 12)
HELP_ROW_HEIGHT = 15
TAGS_RIGHT, TAGS_Y, TAG_SPACING = HELP.right - 12, HELP.y + 4, 13
HELP_TICKS = 150


class HelpRow(NamedTuple):
    commands: tuple[Command, ...]
    words: str


_ACTION = HelpRow((SHOVE, ATTACK, CONVERT), "One action")
_LAST_ROWS = HelpRow((DROP,), "Drop"), HelpRow((TURN_BACK,), "Start again")
_RACE_HELP = (
    HelpRow((LEFT, UP, RIGHT), "Two moves"),
    HelpRow((DOWN,), "Down + side: sidestep"),
    _ACTION,
    HelpRow((ABILITY,), "Super Rush"),
    *_LAST_ROWS,
)
_ARENA_HELP = (
    HelpRow((LEFT, UP, DOWN, RIGHT), "Two moves"),
    HelpRow((ABILITY,), "Stay"),
    _ACTION,
    *_LAST_ROWS,
)


def orders_blits(scene: Scene, turn: Turn, cards: Sequence[RunnerCard]) -> list[Blit]:
    if turn.stage is not TurnStage.ORDERING or scene.world.outcome:
        return []
    world, clock = scene.world, scene.world.rules.orders.clock
    column = Column(inset(BANNER, MARGIN, 6))
    time = f"{seconds_left(clock - turn.elapsed)} s left" if clock else "No hurry"
    blits = [
        panel(BANNER, "banner"),
        column.heading(f"Turn {turn.number}"),
        column.line("Give your orders"),
        column.line(time, GOLD if clock else PALE, gap=1),
    ]
    for seat, order in world.orders.items():
        row = cards[seat].row_beside(STATUS_HEIGHT, gap=1)
        box = Rect(row.right - STATUS_WIDTH, row.y, STATUS_WIDTH, row.height)
        # A count of moves would give away a Rush, which allows one more.
        if is_in(world, seat, order):
            blits += button("In", box, GREEN)
        else:
            blits += button("Not in", box, PALE)
    if scene.humans:
        blits += _help(scene)
    return blits


def _help(scene: Scene) -> list[Blit]:
    """Players whose buttons differ take turns at it, and their tags say whose turn it is."""
    by_buttons: dict[tuple[Surface, ...], list[RunnerSprite]] = {}
    for human in scene.humans:
        assert human.identity.prompt
        buttons = tuple(map(human.identity.prompt, _ACTION.commands))
        by_buttons.setdefault(buttons, []).append(human)
    groups = list(by_buttons.values())
    shown = groups[scene.age // HELP_TICKS % len(groups)]
    blits = _help_panel(shown[0].identity, _RACE_HELP if scene.world.is_race else _ARENA_HELP)
    if len(groups) > 1:
        for number, human in enumerate(shown):
            tag = seat_tag(human.identity.character.trim, human.shown_seat)
            blits.append(tag.at(TAGS_RIGHT - number * TAG_SPACING, TAGS_Y))
    return blits


def _help_panel(identity: Identity, rows: Sequence[HelpRow]) -> list[Blit]:
    assert identity.prompt
    blits, column = [panel(HELP, "banner")], Column(HELP_ROWS)
    for row in rows:
        hints = hints_sharing(map(identity.prompt, row.commands), row.words)
        blits += hint_row(hints, column.take(HELP_ROW_HEIGHT), "left")
    return blits

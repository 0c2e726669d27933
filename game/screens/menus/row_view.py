"""How one row of a menu looks, and where its parts are."""

from pygame import Rect

from game.modes.mode import Mode
from game.scenery.library import scenery_of
from game.screens.menus.rows import ON_OFF, Action, Choice, Row
from game.view.layout import GAP, MARGIN, inset, repeated
from game.view.panels import panel
from game.view.scenery_icons import icon_of
from game.view.sprites import Animation, Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import label, width_of

VALUE_WIDTH = 140
ARROW_WIDTH = 10
ICON_WIDTH = 14
NOTCH_WIDTH = 10
FIGURE_WIDTH = 32
"""Of the words at the end of a bar or a switch."""
SWITCH_WIDTH = 28


def icon(name: str) -> Animation:
    return sheet("menus")[name]


def mode_icon(mode: Mode, world: str = "") -> Animation:
    """A race's chaser, as the progress strip shows it. An arena has none, so it gets a cart."""
    return icon_of(scenery_of(world, mode.name), "pin") if mode.movement.is_race else icon("cart")


def row_blits(row: Row, line: Rect, *, focused: bool) -> list[Blit]:
    blits = []
    if focused:
        blits.append(panel(line, "button_focus"))
        blits.append(sheet("interface")["cursor"].at(line.x + 2, line.centery))
    if row.icon:
        blits.append(row.icon.at(line.x + MARGIN + ICON_WIDTH // 2, line.centery))
    if isinstance(row, Action):
        return blits + _action_blits(row, _words_box(row, line), focused=focused)
    blits.append(label(row.title, _words_box(row, line), WHITE if focused else PALE, "left"))
    if row.is_bar or row.options == ON_OFF:
        return blits + _gauge_blits(row, line, focused=focused)
    return blits + _value_blits(row, _value_box(row, line), focused=focused)


def back_arrow_box(choice: Choice, line: Rect) -> Rect:
    """Wider than the arrow, to be easy to click."""
    return Rect(_value_box(choice, line).x - ARROW_WIDTH, line.y, 3 * ARROW_WIDTH, line.height)


def notch_boxes(choice: Choice, line: Rect) -> list[Rect]:
    """One for each value. The first is the empty place before the bar."""
    left = _figure_box(line).x - NOTCH_WIDTH * len(choice.options)
    first = Rect(left, line.y, NOTCH_WIDTH, line.height)
    return repeated(first, len(choice.options), across=NOTCH_WIDTH)


def _words_box(row: Row, line: Rect) -> Rect:
    box = inset(line, MARGIN)
    indent = ICON_WIDTH + GAP if row.icon else 0
    return Rect(box.x + indent, box.y, box.width - indent, box.height)


def _figure_box(line: Rect) -> Rect:
    return Rect(line.right - MARGIN - FIGURE_WIDTH, line.y, FIGURE_WIDTH, line.height)


def _value_box(choice: Choice, line: Rect) -> Rect:
    box = _words_box(choice, line)
    width = min(VALUE_WIDTH, box.width - width_of(choice.title) - GAP)
    return Rect(box.right - width, box.y, width, box.height)


def _action_blits(action: Action, box: Rect, *, focused: bool) -> list[Blit]:
    colour = WHITE if focused else PALE
    if not action.enabled:
        colour = DIM
    if action.badge:
        badge = sheet("interface")[action.badge].at(box.right - MARGIN, box.centery)
        return [label(action.title, box, colour, "left"), badge]
    if action.note:
        title = Rect(box.topleft, (box.width - width_of(action.note) - GAP, box.height))
        return [label(action.note, box, GOLD, "right"), label(action.title, title, colour, "left")]
    return [label(action.title, box, colour, "left" if action.icon else "centre")]


def _gauge_blits(choice: Choice, line: Rect, *, focused: bool) -> list[Blit]:
    figure, words = _figure_box(line), choice.options.get(choice.value, "")
    blits = [label(words, figure, WHITE if focused else GOLD, "right")]
    if not choice.is_bar:
        switch = icon("switch").frame_at(figure.x - SWITCH_WIDTH // 2, line.centery, choice.place)
        return [*blits, switch]
    for place, box in enumerate(notch_boxes(choice, line)[1:], 1):
        blits.append(icon("notch").frame_at(*box.center, place <= choice.place))
    return blits


def _value_blits(choice: Choice, box: Rect, *, focused: bool) -> list[Blit]:
    words = choice.options.get(choice.value, "")
    blits = [label(words, inset(box, ARROW_WIDTH), WHITE if focused else GOLD)]
    if focused:
        interface = sheet("interface")
        ends = inset(box, ARROW_WIDTH // 2)
        blits.append(interface["arrow_left"].at(ends.left, ends.centery))
        blits.append(interface["arrow_right"].at(ends.right + 1, ends.centery))
    return blits

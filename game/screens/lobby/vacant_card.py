"""The card of a seat that nobody has taken: how to join, and the bot that plays there otherwise."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.input.buttons import SOUTH
from game.input.keyboard import KeyboardSide
from game.screens.lobby.bench import Bench
from game.screens.lobby.card_parts import ROW, figure, row_blits, row_spots, stage_blit, team_blits
from game.screens.spots import Spot
from game.view.layout import HEADING, repeated, within
from game.view.panels import panel
from game.view.prompts import hint_for, hint_row
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE, Colour
from game.view.text import LINE, heading, label

JOIN_IN = Rect(ROW.x, 14, ROW.width, HEADING)
WAYS_TO_JOIN = repeated(Rect(ROW.x + 14, 44, ROW.width - 14, 18), 3, down=20)
"""Any pad, and then each free side of the keyboard."""
OTHERWISE = Rect(8, 127, 76, LINE)
BOT_ROWS = repeated(ROW.move(0, 126), 2, down=ROW.height + 1)
UNLIT: Colour = (80, 76, 104)
BLINK_TICKS = 30


def invitation_blits(free_sides: Sequence[KeyboardSide], box: Rect, age: int) -> list[Blit]:
    hints = [hint_for("pad_south", "Any pad")]
    hints += [hint_for(side.glyph(SOUTH), side.name) for side in free_sides]
    colour = GOLD if age // BLINK_TICKS % 2 else WHITE
    blits = [panel(box, "button"), heading("Join in", within(box, JOIN_IN), colour)]
    for hint, line in zip(hints, WAYS_TO_JOIN, strict=False):
        blits += hint_row([hint], within(box, line), "left")
    return [*blits, stage_blit(box, UNLIT)]


def invitation_spots(
    free_sides: Sequence[KeyboardSide], box: Rect, join: Callable[[KeyboardSide], object]
) -> list[Spot]:
    """A click anywhere on it seats the right keys, unless it is on the line for the left."""
    whole = Rect(box.topleft, (box.width, BOT_ROWS[0].top))
    spots = [Spot(whole, partial(join, side)) for side in free_sides[-1:]]
    for side, line in zip(free_sides, WAYS_TO_JOIN[1:], strict=False):
        spots.append(Spot(within(box, line), partial(join, side)))
    return spots


def bot_figure_blits(bench: Bench, seat: int, box: Rect, age: int) -> list[Blit]:
    if not bench.line_up.has_bot(seat):
        return []
    robot = figure(sheet("lobby")["bot"], box, age)
    return [stage_blit(box, PALE), robot, *team_blits(bench.line_up.look(seat), box)]


def bot_row_blits(bench: Bench, seat: int, box: Rect, *, visited: bool) -> list[Blit]:
    blits = [label("Until then:", within(box, OTHERWISE), DIM, "right")]
    for index, line in _row_boxes(bench, seat, box).items():
        focused = visited and index == bench.menu.focus
        blits += row_blits(bench.menu.rows[index], line, focused=focused)
    return blits


def bot_spots(bench: Bench, seat: int, box: Rect) -> list[Spot]:
    menu = bench.menu
    return row_spots(menu, _row_boxes(bench, seat, box), menu.point_at, menu.accept)


def _row_boxes(bench: Bench, seat: int, box: Rect) -> dict[int, Rect]:
    placed = zip(bench.rows_of(seat), BOT_ROWS, strict=False)
    return {index: within(box, line) for index, line in placed}

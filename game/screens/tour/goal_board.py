"""How the goals stand during a round, in a panel beside the track."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.match.goals import Reading
from game.view.layout import GAP, Column, TextBlock, inset
from game.view.panels import panel
from game.view.sprites import Animation, Blit, sheet
from game.view.style import DIM, GOLD, GREEN, ICE, PALE, WHITE, Colour
from game.view.text import LINE, label, width_of

BELOW_NEWS = Rect(4, 176, 136, 126)
IN_PLACE_OF_NEWS = Rect(4, 74, 136, 90)
ABOVE_TURN = Rect(496, 72, 103, 92)
"""Orders mode has its help at the lower left."""
ICON_ROOM, EDGE = 11, 4


def room_for(*, in_turns: bool, has_rivals: bool) -> Rect:
    if not in_turns:
        return BELOW_NEWS
    return ABOVE_TURN if has_rivals else IN_PLACE_OF_NEWS


def board_blits(
    room: Rect,
    score: str,
    conditions: Sequence[Reading],
    goals: Sequence[Reading],
    earned: Collection[int],
) -> list[Blit]:
    """It stands at the foot of the room, and is as tall as it needs to be."""
    art = sheet("tour")
    rows = [(one, art["flag"], GREEN if one.met else WHITE) for one in conditions]
    for number, goal in enumerate(goals):
        if number in earned:
            rows.append((goal._replace(progress=""), art["tick"], DIM))
        elif goal.broken:
            rows.append((goal, art["cross"], DIM))
        else:
            rows.append(
                (goal, art["star" if goal.met else "star_slot"], GOLD if goal.met else PALE)
            )
    column = Column(inset(room, EDGE, EDGE))
    blits = [column.line(score, ICE)] if score else []
    for row in rows:
        blits += _row_blits(column, *row)
    spare = column.rest.height
    box = Rect(room.x, room.y + spare, room.width, room.height - spare)
    return [panel(box, "button"), *((image, (x, y + spare)) for image, (x, y) in blits)]


def _row_blits(column: Column, goal: Reading, icon: Animation, colour: Colour) -> list[Blit]:
    figure_room = width_of(goal.progress) + GAP // 2 if goal.progress else 0
    words, width = TextBlock(goal.words, colour), column.rest.width - ICON_ROOM - figure_room
    box = column.take(words.height(width))
    return [
        icon.at(box.x + ICON_ROOM // 2, box.y + LINE // 2),
        *words.blits((box.x + ICON_ROOM, box.y, width, box.height)),
        label(goal.progress, (box.x, box.y, box.width, LINE), colour, "right"),
    ]

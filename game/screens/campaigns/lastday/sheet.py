"""Draws a runner's sheet: crystal, escape track, ranks and twelve cells."""

from functools import cache

from pygame import Rect, Surface

from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerSheet
from game.campaigns.lastday.state import Lastday
from game.campaigns.lastday.terms import (
    BEST_RANK,
    BUBBLES,
    CELLS_EACH,
    RESOURCES,
    Resource,
    odds_at,
)
from game.screens.campaigns.lastday.layout import ENTRY_WIDTH, SHEET
from game.screens.campaigns.parts import indented
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, RED, WHITE, Colour, Point
from game.view.surfaces import editable
from game.view.text import LINE, label, width_of

LEFT, WIDTH = SHEET.x + 10, 152
PALM = LEFT + 18, 29
NAME = Rect(LEFT + 42, 10, WIDTH - 42, LINE)
PROGRESS = NAME.move(0, LINE + 1)
ROOM = PROGRESS.move(0, LINE)

TRACK, BUBBLE_PITCH = Rect(LEFT + 10, 60, WIDTH - 20, 1), 22
CAPTIONS_Y = TRACK.y + 9
BUBBLES_BY_CAPTION = {"Past": 3, "21": 1, "The run": 3}

# Each resource has a group: a header, and then its cells.
FIRST_HEADER = Rect(LEFT, 86, WIDTH, 13)
FIRST_CELL = Rect(LEFT, FIRST_HEADER.bottom + 1, WIDTH, 14)
GROUP_PITCH, CELL_PITCH = 61, 15
HEADER_ICON_X, CELL_ICON_X, WORDS_INDENT = LEFT + 6, LEFT + 8, 15
WORDS_WIDTH = ENTRY_WIDTH + 6
PIPS_X, PIP_PITCH = FIRST_HEADER.right - 54, 8


def sheet_blits(state: Lastday, title: str, colour: Colour, tested: Resource | None) -> list[Blit]:
    """All that stays still during a step."""
    runner = state.runner
    to_go = len(BUBBLES) - runner.bubbles
    room = {0: "No cells left", 1: "Last cell: Dead"}.get(runner.room, f"{runner.room} cells open")
    blits = [
        panel(SHEET),
        label(title, NAME, colour, "left"),
        label(f"{to_go} to Sanctuary" if to_go else "In Sanctuary", PROGRESS, PALE, "left"),
        label(room, ROOM, RED if runner.room <= 2 else PALE, "left"),
        (_rule(TRACK.width, DIM), TRACK.topleft),
    ]
    x = LEFT
    for caption, bubbles in BUBBLES_BY_CAPTION.items():
        width = bubbles * BUBBLE_PITCH
        blits.append(label(caption, (x, CAPTIONS_Y, width - 2, LINE), DIM))
        x += width
    for resource in RESOURCES:
        blits += _header(state, resource, GOLD if resource is tested else WHITE)
    return blits


def cell_blits(runner: RunnerSheet, was: RunnerSheet, stroke: float) -> list[Blit]:
    """Whatever differs from how it was is part written, or part crossed out."""
    return [
        blit
        for cell, entry in enumerate(runner.cells)
        for blit in _cell(_box(cell), entry, was.cells[cell], stroke)
    ]


def crystal_blits(runner: RunnerSheet, age: int, *, flashes: bool) -> list[Blit]:
    pieces = sheet("lastday")
    if not flashes:
        age = 0
    colour = "clear" if runner.escaped else BUBBLES[runner.bubbles - 1]
    blits = [pieces[f"palm_{colour}"].at(*PALM, age)]
    for number, bubble in enumerate(BUBBLES):
        look = "bubble" if number < runner.bubbles else "socket"
        blits.append(pieces[f"{look}_{bubble}"].at(*bubble_place(number), age))
    return blits


def bubble_place(number: int) -> Point:
    return TRACK.x + number * BUBBLE_PITCH, TRACK.y


def lit_cell(cell: int) -> Blit:
    return sheet("lastday")["cell_lit"].at(*_box(cell).topleft)


def _box(cell: int) -> Rect:
    group, place = divmod(cell, CELLS_EACH)
    return FIRST_CELL.move(0, group * GROUP_PITCH + place * CELL_PITCH)


def _header(state: Lastday, resource: Resource, colour: Colour) -> list[Blit]:
    runner = state.runner
    header = FIRST_HEADER.move(0, RESOURCES.index(resource) * GROUP_PITCH)
    line = indented(header, WORDS_INDENT)
    blits = [
        sheet("lastday")[resource].at(HEADER_ICON_X, line.centery),
        label(resource.capitalize(), line, colour, "left"),
    ]
    if resource in runner.ranking:
        blits.append(label(f"{odds_at(state.margin(resource)):.0%}", line, colour, "right"))
        for pip in range(BEST_RANK):
            look = "pip_full" if pip < runner.rank(resource) else "pip_empty"
            blits.append(sheet("lastday")[look].at(PIPS_X + PIP_PITCH * pip, line.centery))
    return blits


def _cell(box: Rect, entry: Entry | None, old: Entry | None, stroke: float) -> list[Blit]:
    pieces = sheet("lastday")
    if not entry:
        return [pieces["cell_open"].at(*box.topleft)]
    if entry.mark is EntryKind.LOST:
        return _struck_off(box, 1 if old else stroke)
    letters = len(entry.words) if old else round(len(entry.words) * stroke)
    line = Rect(box.x + WORDS_INDENT, box.y, WORDS_WIDTH, box.height)
    icon = sheet("interface")["skull"] if entry.mark is EntryKind.DEAD else pieces[entry.mark]
    blits = [
        pieces[f"cell_{'crossed' if entry.crossed else entry.mark}"].at(*box.topleft),
        icon.at(CELL_ICON_X, box.centery),
        label(entry.words[:letters], line, DIM if entry.crossed else WHITE, "left"),
    ]
    if entry.crossed:
        length = min(width_of(entry.words), line.width) * (1 if old and old.crossed else stroke)
        blits.append((_rule(round(length), PALE), (line.x, box.centery)))
    return blits


def _struck_off(box: Rect, stroke: float) -> list[Blit]:
    pieces = sheet("lastday")
    if stroke == 1:
        return [pieces["cell_lost"].at(*box.topleft)]
    so_far = editable(pieces["cell_lost"].frames[0]).subsurface(
        0, 0, round(box.width * stroke), box.height
    )
    return [pieces["cell_open"].at(*box.topleft), (so_far, box.topleft)]


@cache
def _rule(length: int, colour: Colour) -> Surface:
    line = Surface((length, 1))
    line.fill(colour)
    return line

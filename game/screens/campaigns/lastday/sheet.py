"""Draws a runner's sheet: crystal, escape track, ranks and twelve cells."""

from functools import cache

from pygame import Rect, Surface

from game.campaigns.lastday.sheet import Entry, EntryKind, RunnerSheet
from game.campaigns.lastday.terms import (
    BEST_RANK,
    BUBBLES,
    CELLS_EACH,
    RESOURCES,
    Resource,
    odds_at,
)
from game.screens.campaigns.lastday.layout import ENTRY_WIDTH, SHEET
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, RED, WHITE, Colour
from game.view.text import label, width_of

LEFT, WIDTH = SHEET.x + 10, 152
GROUPS_TOP, GROUP, HEADER, CELL = 86, 61, 14, 15
TRACK_Y, BUBBLE_PITCH = 60, 22


def sheet_blits(
    runner: RunnerSheet, title: str, colour: Colour, tested: Resource | None
) -> list[Blit]:
    """All that stays still during a step."""
    to_go, words = len(BUBBLES) - runner.bubbles, Rect(LEFT + 42, 10, WIDTH - 42, 12)
    room = {0: "No cells left", 1: "Last cell: Dead"}.get(runner.room, f"{runner.room} cells open")
    blits = [
        panel(SHEET),
        label(title, words, colour, "left"),
        label(
            f"{to_go} to Sanctuary" if to_go else "In Sanctuary", words.move(0, 13), PALE, "left"
        ),
        label(room, words.move(0, 25), RED if runner.room <= 2 else PALE, "left"),
        (_rule(WIDTH - 20, DIM), (LEFT + 10, TRACK_Y)),
        label("Past", (LEFT, TRACK_Y + 9, 3 * BUBBLE_PITCH - 2, 12), DIM),
        label("21", (LEFT + 3 * BUBBLE_PITCH, TRACK_Y + 9, BUBBLE_PITCH - 2, 12), DIM),
        label("The run", (LEFT + 4 * BUBBLE_PITCH, TRACK_Y + 9, 3 * BUBBLE_PITCH - 2, 12), DIM),
    ]
    for resource in RESOURCES:
        blits += _header(runner, resource, GOLD if resource is tested else WHITE)
    return blits


def cell_blits(runner: RunnerSheet, was: RunnerSheet, stroke: float) -> list[Blit]:
    """Whatever differs from how it was is part written, or part crossed out."""
    return [
        blit
        for cell, entry in enumerate(runner.cells)
        for blit in _cell(_box(cell), entry, was.cells[cell], stroke)
    ]


def crystal_blits(runner: RunnerSheet, age: int, *, flashes: bool) -> list[Blit]:
    pieces, age = sheet("lastday"), age * flashes
    colour = "clear" if runner.escaped else BUBBLES[runner.bubbles - 1]
    blits = [pieces[f"palm_{colour}"].at(LEFT + 18, 29, age)]
    for number, bubble in enumerate(BUBBLES):
        look = "bubble" if number < runner.bubbles else "socket"
        blits.append(pieces[f"{look}_{bubble}"].at(*bubble_place(number), age))
    return blits


def bubble_place(number: int) -> tuple[int, int]:
    return LEFT + 10 + number * BUBBLE_PITCH, TRACK_Y


def lit_cell(cell: int) -> Blit:
    return sheet("lastday")["cell_lit"].at(*_box(cell).topleft)


def _box(cell: int) -> Rect:
    group, place = divmod(cell, CELLS_EACH)
    return Rect(LEFT, GROUPS_TOP + group * GROUP + HEADER + place * CELL, WIDTH, CELL - 1)


def _header(runner: RunnerSheet, resource: Resource, colour: Colour) -> list[Blit]:
    line = Rect(LEFT + 15, GROUPS_TOP + RESOURCES.index(resource) * GROUP, WIDTH - 15, HEADER - 1)
    blits = [
        sheet("lastday")[resource].at(LEFT + 6, line.centery),
        label(resource.capitalize(), line, colour, "left"),
    ]
    if resource in runner.ranking:
        blits.append(label(f"{odds_at(runner.margin(resource)):.0%}", line, colour, "right"))
        for pip in range(BEST_RANK):
            look = "pip_full" if pip < runner.rank(resource) else "pip_empty"
            blits.append(sheet("lastday")[look].at(line.right - 54 + 8 * pip, line.centery))
    return blits


def _cell(box: Rect, entry: Entry | None, old: Entry | None, stroke: float) -> list[Blit]:
    pieces = sheet("lastday")
    if not entry:
        return [pieces["cell_open"].at(*box.topleft)]
    letters = len(entry.words) if old else round(len(entry.words) * stroke)
    line = Rect(box.x + 15, box.y, ENTRY_WIDTH + 6, box.height)
    icon = sheet("interface")["skull"] if entry.mark is EntryKind.DEAD else pieces[entry.mark]
    blits = [
        pieces[f"cell_{'crossed' if entry.crossed else entry.mark}"].at(*box.topleft),
        icon.at(box.x + 8, box.centery),
        label(entry.words[:letters], line, DIM if entry.crossed else WHITE, "left"),
    ]
    if entry.crossed:
        length = min(width_of(entry.words), line.width) * (1 if old and old.crossed else stroke)
        blits.append((_rule(round(length), PALE), (line.x, box.centery)))
    return blits


@cache
def _rule(length: int, colour: Colour) -> Surface:
    line = Surface((length, 1))
    line.fill(colour)
    return line

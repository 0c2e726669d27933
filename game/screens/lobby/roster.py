"""The wall of portraits that every player's cursor moves over."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import islice

from pygame import Rect, Surface

from game.view.badge import seat_tag
from game.view.cast import Character
from game.view.layout import inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import INK, MIDDLE, WHITE
from game.view.surfaces import editable
from game.view.tints import darkened, greyed

COLUMNS = 6
CELL, PITCH = 32, 35
TOP, FRAME = 12, 7
DEAL_TICKS = 2
"""Portraits are dealt one by one, since each may have its runner's sheet to load."""
WELL = (44, 37, 71)


class Roster:
    def __init__(self, runners: Sequence[Character], locked: Collection[Character] = ()) -> None:
        """It grows downward, a row for every six. The locked show only as shapes."""
        self._locked = locked
        left = MIDDLE - (COLUMNS * PITCH - (PITCH - CELL)) // 2
        self.cells: dict[Character, Rect] = {}
        for number, runner in enumerate(runners):
            row, column = divmod(number, COLUMNS)
            self.cells[runner] = Rect(left + column * PITCH, TOP + row * PITCH, CELL, CELL)
        first, *others = self.cells.values()
        self.box = inset(first.unionall(others), -FRAME, -FRAME)

    def free(self, taken: Collection[Character]) -> list[Character]:
        return [one for one in self.cells if one not in taken and one not in self._locked]

    def blits(
        self, cursors: Mapping[Character, int], settled: Collection[Character], age: int
    ) -> list[Blit]:
        """Each cursor is a seat's. A runner whom somebody has settled on is greyed and ticked."""
        marks, blits = sheet("lobby"), [panel(self.box)]
        for runner, cell in islice(self.cells.items(), age // DEAL_TICKS):
            locked = runner in self._locked
            tile = _tile(runner, held=runner in cursors, settled=runner in settled, locked=locked)
            blits.append((tile, cell.topleft))
            if locked:
                blits.append(marks["padlock"].at(*cell.center))
            elif runner in settled:
                blits.append(marks["tick"].at(cell.right - 6, cell.top + 5))
        for runner, seat in cursors.items():
            cell = self.cells[runner]
            blits.append(seat_tag(runner.trim, seat).at(cell.centerx, cell.bottom + FRAME))
        return blits


@cache
def _tile(runner: Character, *, held: bool, settled: bool, locked: bool) -> Surface:
    tile = Surface((CELL, CELL))
    box = tile.get_rect()
    tile.fill(WHITE if held else INK)
    tile.fill(runner.colour if held else WELL, inset(box, 2, 2))
    portrait = editable(runner.sprites["portrait"].frames[0])
    if locked:
        portrait = darkened(darkened(portrait))
    elif settled:
        tile.fill(runner.colour)
        tile.fill(INK, inset(box, 2, 2))
        portrait = greyed(portrait)
    tile.blit(portrait, portrait.get_rect(center=box.center))
    return tile

"""The wall of portraits that every player's cursor moves over."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from pygame import Rect, Surface

from game.screens.earning.pictures import LOCKED_WELL, TILE, WELL
from game.screens.earning.unlocks import Unlocks
from game.view.badge import seat_tag
from game.view.cast import RUNNERS, Character, character_named
from game.view.layout import inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import INK, MIDDLE, WHITE
from game.view.tints import greyed, silhouette

COLUMNS = 6
PITCH = 35
TOP, FRAME = 12, 7
CORNER_MARK = 6


class Roster:
    def __init__(self, unlocks: Unlocks) -> None:
        """It has a row for every six. The locked show only as shapes."""
        self.unlocks = unlocks
        self.cells: dict[Character, Rect] = {}
        for number, runner in enumerate(RUNNERS):
            row, column = divmod(number, COLUMNS)
            in_row = min(COLUMNS, len(RUNNERS) - row * COLUMNS)
            left = MIDDLE - (in_row * PITCH - (PITCH - TILE)) // 2
            self.cells[runner] = Rect(left + column * PITCH, TOP + row * PITCH, TILE, TILE)
        first, *others = self.cells.values()
        self.box = inset(first.unionall(others), -FRAME, -FRAME)

    def free(self, taken: Collection[Character]) -> list[Character]:
        return [one for one in self.cells if one not in taken and self.unlocks.is_open(one)]

    def blits(self, cursors: Mapping[Character, int], settled: Collection[Character]) -> list[Blit]:
        """Each cursor is a seat's. A runner whom somebody has settled on is greyed and ticked."""
        marks, blits = sheet("lobby"), [panel(self.box)]
        dressed = {runner: runner.look for runner in cursors}
        for runner, cell in self.cells.items():
            locked, look = not self.unlocks.is_open(runner), dressed.get(runner, runner.look)
            tile = _tile(look, held=runner in cursors, settled=runner in settled, locked=locked)
            blits.append((tile, cell.topleft))
            if locked or runner in settled:
                mark = marks["padlock" if locked else "tick"]
                blits.append(mark.at(cell.right - CORNER_MARK, cell.top + CORNER_MARK))
        for runner, seat in cursors.items():
            cell = self.cells[runner]
            blits.append(seat_tag(runner.trim, seat).at(cell.centerx, cell.bottom + FRAME))
        return blits


@lru_cache(maxsize=2 * len(RUNNERS))
def _tile(look: str, *, held: bool, settled: bool, locked: bool) -> Surface:
    runner, tile = character_named(look), Surface((TILE, TILE))
    portrait, box = runner.face, tile.get_rect()
    rim, well = (WHITE, runner.colour) if held else (INK, WELL)
    if locked:
        portrait, well = silhouette(portrait), LOCKED_WELL
    elif settled:
        portrait, rim, well = greyed(portrait), runner.colour, INK
    tile.fill(rim)
    tile.fill(well, inset(box, 2, 2))
    tile.blit(portrait, portrait.get_rect(center=box.center))
    return tile

"""A picture of a level that shows where runners went out."""

from collections import Counter

from pygame import Rect, Surface

from game.levels.course import FixedCourse
from game.levels.level import Level
from game.rules.grid import Cell
from game.scenery.library import scenery_around
from game.view.layout import Column, inset
from game.view.panels import veil
from game.view.scenery_pictures import pictures_of
from game.view.style import GOLD, INK, PALE, WHITE
from game.view.text import LINE, label, paragraph
from game.view.tiles import paint

ROWS_A_STRIP = 40
MOST_ROWS = 600
NUMBERED_EVERY = 5
GUTTER, MARGIN = 36, 12
CAPTION_HEIGHT = 3 * LINE
HEADER = MARGIN + LINE + CAPTION_HEIGHT
NUMBER_WIDTH = GUTTER - 4
DIMMING = 70
LEAST_WIDTH = 360
HEAT = (255, 30, 30)
FAINTEST, STRONGEST = 45, 175


def heatmap(level: Level, outs: Counter[Cell], caption: str) -> Surface:
    """A race is cut into strips, the start at the bottom left. A huge one shows its beginning."""
    rows = range(min(len(level.rows), MOST_ROWS))
    strips = [
        _strip(level, rows[first : first + ROWS_A_STRIP], outs)
        for first in range(0, len(rows), ROWS_A_STRIP)
    ]
    width = max(LEAST_WIDTH, len(strips) * strips[0].width + MARGIN)
    page = Surface((width, HEADER + strips[0].height + MARGIN))
    page.fill(INK)
    header = Column(inset(page.get_rect(), MARGIN, MARGIN // 2))
    page.blit(*header.line(level.name, GOLD, "left"))
    page.fblits(paragraph(caption, header.take(CAPTION_HEIGHT), PALE))
    for number, strip in enumerate(strips):
        page.blit(strip, (number * strip.width, page.height - MARGIN - strip.height))
    return page


def _strip(level: Level, rows: range, outs: Counter[Cell]) -> Surface:
    width, height = tile_size = level.tile_size
    strip = Surface((GUTTER + level.columns * width, len(rows) * height))
    origin = GUTTER + width // 2, rows[-1] * height + height // 2
    scenery = pictures_of(scenery_around(level))
    paint(strip, FixedCourse(level), rows[::-1], origin, tile_size, scenery=scenery)
    strip.blit(veil(strip.size, DIMMING))
    strip.fill(INK, (0, 0, GUTTER, strip.height))
    worst = max(outs.values(), default=1)
    for row in rows:
        top = (rows[-1] - row) * height
        row_in_tiled = len(level.rows) - 1 - row
        if row_in_tiled % NUMBERED_EVERY == 0:
            strip.blit(*label(str(row_in_tiled), (0, top, NUMBER_WIDTH, height), PALE, "right"))
        for column in range(level.columns):
            if count := outs[column, row]:
                box, glow = Rect((GUTTER + column * width, top), tile_size), Surface(tile_size)
                glow.fill(HEAT)
                glow.set_alpha(FAINTEST + (STRONGEST - FAINTEST) * count // worst)
                strip.fblits([(glow, box.topleft), label(str(count), box, WHITE)])
    return strip

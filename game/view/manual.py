"""Lays out the pages of manual.toml, illustrated with the game's own sprites."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.transform import scale_by

from game.core.command import Command
from game.input.buttons import BY_NAME
from game.rules.schema import Checked, check, read_toml
from game.scenery.library import scenery_of
from game.tiled.markings import CLASSES
from game.tiled.stock import stock_art
from game.view.arrows import arrow
from game.view.layout import Column
from game.view.prompts import hint_for, hint_row
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Blit, joined, picture, sheet
from game.view.style import GOLD, PALE
from game.view.surfaces import editable
from game.view.text import LINE, label, paragraph
from game.view.tile_marks import tile_mark
from game.view.tiles import animation_of

PAGE = Rect(60, 44, 520, 280)
CHART_GAP = 20
COLUMNS = 2
ENLARGED = 3
MARKED_TILE = (80, 30)
# The parts of an entry, from the middle of its cell's left edge.
PICTURE = Rect(-4, -26, 80, 40)
TITLE = Rect(82, -26, 172, LINE)
WORDS = Rect(82, -13, 166, 3 * LINE)

Glyph = Callable[[Command], str]


@dataclass(frozen=True, slots=True)
class ManualEntry(Checked):
    picture: list[str]
    title: str
    words: str


@dataclass(frozen=True, slots=True)
class ManualPage(Checked):
    title: str
    entries: list[ManualEntry]
    chart: str = ""


class LaidOutPage(NamedTuple):
    title: str
    blits: list[Blit]


def pages(glyph: Glyph) -> list[LaidOutPage]:
    path = Path(__file__).with_suffix(".toml")
    manual = check(dict[str, list[ManualPage]], read_toml(path), path)
    return [LaidOutPage(page.title, _lay_out(page, glyph)) for page in manual["pages"]]


def _picture(description: str, glyph: Glyph) -> Surface:
    match description.split():
        case ["button", *names]:
            hints = [hint_for(glyph(BY_NAME[name]), "") for name in names]
            return joined(*hint_row(hints, PICTURE)).frames[0]
        case ["arrow"]:
            return arrow(PICTURE.midleft, PICTURE.midright, GOLD, landed=True)[0]
        case ["large", sheet_name, name]:
            return scale_by(editable(picture(sheet_name, name)), ENLARGED)
        case ["mark", name]:
            return tile_mark(name, MARKED_TILE).frames[0]
        case ["sprite", sheet_name, name]:
            return picture(sheet_name, name)
        case ["sprite", sheet_name, name, frame]:
            return sheet(sheet_name)[name].frames[int(frame)]
        case ["scenery", mode, name]:
            return SceneryPictures(scenery_of("", mode))[name].frames[0]
        case ["tile", tileset, kind, *properties]:
            marking = CLASSES[kind].model_validate(dict(pair.split("=") for pair in properties))
            if art := stock_art(tileset, marking, 0):
                return animation_of(art).frames[0]
    raise ValueError(f"no such picture: {description}")


def _lay_out(page: ManualPage, glyph: Glyph) -> list[Blit]:
    blits: list[Blit] = []
    column = Column(PAGE)
    if page.chart:
        chart = _picture(page.chart, glyph)
        room = column.take(chart.height + CHART_GAP)
        blits.append((chart, chart.get_rect(midtop=room.midtop).topleft))
    width = PAGE.width // COLUMNS
    height = column.rest.height // ceil(len(page.entries) / COLUMNS)
    first_cell = Rect(column.rest.topleft, (width, height))
    for number, entry in enumerate(page.entries):
        down, across = divmod(number, COLUMNS)
        blits += _entry(entry, first_cell.move(across * width, down * height), glyph)
    return blits


def _entry(entry: ManualEntry, cell: Rect, glyph: Glyph) -> list[Blit]:
    middle = PICTURE.move(cell.midleft).center
    images = [_picture(description, glyph) for description in entry.picture]
    return [
        *((image, image.get_rect(center=middle).topleft) for image in images),
        label(entry.title, TITLE.move(cell.midleft), GOLD, "left"),
        *paragraph(entry.words, WORDS.move(cell.midleft), PALE),
    ]

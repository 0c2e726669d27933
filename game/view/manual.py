"""Lays out the pages of manual.toml, illustrated with the game's own sprites."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pygame import Rect, Surface

from game.core.command import Command
from game.input.buttons import BY_NAME
from game.rules.schema import Checked, check, read_toml
from game.tiled.markings import CLASSES
from game.tiled.stock import stock_art
from game.view.prompts import button_picture
from game.view.sprites import Blit, picture
from game.view.style import GOLD, PALE
from game.view.text import label, paragraph
from game.view.tiles import animation_of

PAGE = Rect(60, 44, 520, 280)
PICTURE_WIDTH = 60

Glyph = Callable[[Command], str]


@dataclass(frozen=True, slots=True)
class ManualEntry(Checked):
    picture: list[str]
    title: str
    words: str


@dataclass(frozen=True, slots=True)
class Page(Checked):
    title: str
    entries: list[ManualEntry]
    chart: str = ""


def pages(glyph: Glyph) -> list[tuple[str, list[Blit]]]:
    path = Path(__file__).with_suffix(".toml")
    manual = check(dict[str, list[Page]], read_toml(path), path)
    return [(page.title, _lay_out(page, glyph)) for page in manual["pages"]]


def _picture(description: str, glyph: Glyph) -> Surface:
    match description.split():
        case ["button", name]:
            return button_picture(glyph(BY_NAME[name]))
        case ["sprite", sheet, name]:
            return picture(sheet, name)
        case ["tile", tileset, kind, *properties]:
            marking = CLASSES[kind].model_validate(dict(pair.split("=") for pair in properties))
            if art := stock_art(tileset, marking, 0):
                return animation_of(art).frames[0]
    raise ValueError(f"no such picture: {description}")


def _lay_out(page: Page, glyph: Glyph) -> list[Blit]:
    blits: list[Blit] = []
    top = PAGE.y
    if page.chart:
        chart = _picture(page.chart, glyph)
        blits.append((chart, chart.get_rect(midtop=PAGE.midtop).topleft))
        top += chart.height + 20
    width, height = PAGE.width // 2, (PAGE.bottom - top) // -(-len(page.entries) // 2)
    for number, entry in enumerate(page.entries):
        cell = Rect(PAGE.x + number % 2 * width, top + number // 2 * height, width, height)
        middle = cell.x + PICTURE_WIDTH // 2, cell.centery - 6
        for image in (_picture(description, glyph) for description in entry.picture):
            blits.append((image, image.get_rect(center=middle).topleft))
        x, room = cell.x + PICTURE_WIDTH + 4, width - PICTURE_WIDTH - 12
        blits.append(label(entry.title, (x, middle[1] - 20, room, 12), GOLD, "left"))
        blits += paragraph(entry.words, (x, middle[1] - 7, room, 36), PALE)
    return blits

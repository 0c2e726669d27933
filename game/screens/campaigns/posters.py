"""A campaign's poster: its picture, its name and what it is about."""

from pygame import Rect

from game.rules.grid import TICKS_PER_SECOND
from game.screens.lobby.shelf import shaded
from game.view.cast import Character
from game.view.layout import GAP, Column, TextBlock, inset, point_within
from game.view.panels import panel
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, PALE, WHITE

POSTER = Rect(0, 48, 196, 262)
PICTURE_HEIGHT, BORDER = 176, 4


def poster_blits(
    name: str, blurb: str, runner: Character, box: Rect, seconds: float, *, focused: bool
) -> list[Blit]:
    """A campaign with no picture yet has only the runner."""
    column = Column(inset(box, BORDER, BORDER))
    window = column.take(PICTURE_HEIGHT)
    blits = [panel(box, "button_focus" if focused else "button")]
    feet = window.center
    if art := sheet("campaign_cards").get(name):
        blits.append((art.frames[0] if focused else shaded(art.frames[0]), window.topleft))
        feet = point_within(window, art.marks["runners"][0])
    if focused:
        running = doubled(runner.sprites["run_right"])
        blits.append(running.at(*feet, int(seconds * TICKS_PER_SECOND)))
    blits.append(column.heading(name.capitalize(), GOLD if focused else PALE, gap=GAP))
    words = TextBlock(blurb, WHITE if focused else PALE, "centre")
    return blits + words.blits(inset(column.rest, GAP, GAP))

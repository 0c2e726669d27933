"""The little that every campaign's screens need besides the layout kit."""

from pygame import Rect

from game.input.buttons import ESCAPE, START
from game.input.device import Press
from game.input.keyboard import ENTER_KEYS
from game.rules.grid import TICKS_PER_SECOND
from game.view.panels import veil
from game.view.sprites import Blit

OPAQUE = 255


def indented(box: Rect, by: int) -> Rect:
    """The box without so many pixels at its left."""
    return Rect(box.x + by, box.y, box.width - by, box.height)


def veil_over(box: Rect, alpha: int = OPAQUE) -> Blit:
    return veil(box.size, alpha), box.topleft


def is_pause(press: Press) -> bool:
    """Enter is a keyboard's Start too, but at a table people choose with it."""
    return press.button == ESCAPE or (press.button == START and press.control not in ENTER_KEYS)


def ticks_in(seconds: float) -> int:
    """Animations count their age in ticks."""
    return int(seconds * TICKS_PER_SECOND)

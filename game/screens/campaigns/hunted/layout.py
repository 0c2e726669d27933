"""Where the parts of the table go, and the signs that they share."""

from pygame import Rect

from game.view.layout import Column
from game.view.panels import HINT_BAR
from game.view.sprites import Animation, sheet
from game.view.style import GOLD, GREEN, RED, WIDTH

_screen = Column((0, 0, WIDTH, HINT_BAR.top))
MAP = _screen.take(56)
STAGE = _screen.take(132)
DESK = _screen.rest
BOARD = Rect(DESK.topleft, (440, DESK.height))
"""The part of the desk on which dice are placed."""

SIGN_RADIUS = 6
TONES = {"bad": RED, "fair": GOLD, "good": GREEN}


def sign(name: str) -> Animation:
    return sheet("hunted")[f"sign_{name}"]

"""Where the parts of the table go, and the signs that they share."""

from pygame import Rect

from game.view.panels import HINT_BAR
from game.view.sprites import Animation, sheet
from game.view.style import GOLD, GREEN, RED, WIDTH

MAP = Rect(0, 0, WIDTH, 56)
STAGE = Rect(0, MAP.bottom, WIDTH, 132)
DESK = Rect(0, STAGE.bottom, WIDTH, HINT_BAR.top - STAGE.bottom)
TONES = {"bad": RED, "fair": GOLD, "good": GREEN}


def sign(name: str) -> Animation:
    return sheet("hunted")[f"sign_{name}"]


def split_desk(at: int) -> tuple[Rect, Rect]:
    return Rect(0, DESK.y, at, DESK.height), Rect(at, DESK.y, WIDTH - at, DESK.height)

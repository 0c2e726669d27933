"""The colours that the game dyes when one extra runs twice."""

from tools.art.canvas import Canvas
from tools.art.extras.figure import LEGEND
from tools.art.sheet import Animation, still

_BLACK, _BLUE, _GOLD, _GREEN, _PINK = "Mlm", "EFGV", "ghij", "ABCD", "pqr"
_BROWN, _GREY, _PURPLE, _RED, _STEEL, _TEAL = "bcd", "mno", "PQR", "XYz", "uvy", "JKL"
CLOTHES = {
    "titch": _GREEN + _GOLD,
    "mrs-moth": _PINK,
    "dustbin": _STEEL,
    "sprocket": _STEEL,
    "granny-fuse": _PURPLE + "o",
    "the-vicar": _BLACK,
    "duchess": _PURPLE + "gh",
    "big-enid": _PINK + _BLUE,
    "tusk": _BLUE + _RED,
    "the-professor": _BLACK + _BROWN,
    "night-porter": _RED,
    "guard-dog": _BROWN,
    "tin-sentry": _BLACK + _RED,
    "goose": "now",
    "crocodile": _GREEN,
    "sergeant-crumb": _BLUE,
    "miss-thorn": _GREEN,
    "the-auditor": _BLACK,
    "mr-anvil": _BLACK,
    "warden": _BLACK,
    "busybody": _PINK + _TEAL,
    "loyalist": _GOLD + _RED,
    "usher": _PURPLE,
    "nanny": _PINK + _TEAL,
    "boy": _GOLD,
    "girl": _GREEN,
    "robot": _GOLD,
    "hound": _GREY,
    "outsider": _GREEN,
}
"""As letters of the grids. Whoever is not here never runs twice."""


def swatch(key: str) -> Animation:
    """A pixel of each colour."""
    return still(Canvas.from_grid(CLOTHES.get(key, "."), LEGEND))

"""The rivals as they run: each is a runner's body, in other colours and a costume of their own."""

from dataclasses import replace

from tools.art.grids import lettered
from tools.art.palette import (
    BLUE,
    EARTH,
    GOLD,
    GREEN,
    INDIGO,
    PINK,
    RED,
    SKIN,
    SNOW,
    STEEL,
    STONE,
    TEAL,
    WHITE,
)
from tools.art.runners.cast import CAST
from tools.art.runners.costumes import Costume

_KIN = {runner.name: runner for runner in CAST}
_TEAL_CLOTH = lettered("ABCD", TEAL)

FIGURES = {
    "dash": replace(
        _KIN["pip"],
        signature=(RED[0], RED[1], RED[2], RED[2], RED[3]),
        costume=Costume("dash", leg=SKIN[1]),
    ),
    "sprocket": replace(
        _KIN["volt"],
        signature=EARTH[1:],
        hand=EARTH[3:5],
        costume=Costume("sprocket", sleeve=STEEL[2], leg=STEEL[2]),
        dyes=_TEAL_CLOTH | lettered("lmn", STEEL[1:]),
    ),
    "boggs": replace(
        _KIN["moss"],
        signature=(*EARTH[:4], EARTH[5]),
        hand=EARTH[3:5],
        costume=Costume("boggs", sleeve=BLUE[1], leg=EARTH[3]),
        dyes=lettered("ABCD", GREEN[1:]) | {"N": BLUE[1], "r": EARTH[4]},
    ),
    "mother_hex": replace(
        _KIN["hex"],
        signature=INDIGO,
        hand=GREEN[2:4],
        costume=Costume("mother_hex", sleeve=PINK[1]),
        dyes=_TEAL_CLOTH | lettered("sS", GREEN[2:4]),
    ),
    "cinder": replace(
        _KIN["ember"],
        signature=(*STONE[1:4], STONE[3], STONE[4]),
        hand=STONE[3:],
        costume=Costume("cinder", sleeve=TEAL[2], leg=TEAL[1]),
        dyes=_TEAL_CLOTH | lettered("bc", GOLD[:2]) | {"f": STONE[4]},
    ),
    "roxy": replace(
        _KIN["dot"],
        signature=(PINK[0], PINK[1], SNOW[3], WHITE, WHITE),
        costume=Costume("roxy", sleeve=STONE[1], leg=EARTH[4]),
    ),
}

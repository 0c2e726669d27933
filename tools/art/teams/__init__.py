"""The teams' emblems. They differ in outline and in lightness, so that they are told in grey."""

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import CLEAR, EARTH, GOLD, RED, STONE, WHITE
from tools.art.placing import inked
from tools.art.shading import bevel
from tools.art.sheet import Sheet, centred

SMALL = {
    "sun": """
        p..p..p
        .pYYpp.
        .YYppp.
        pYppprp
        .ppppr.
        .pprrr.
        p..p..p
    """,
    "moon": """
        ..WWW..
        .WWW...
        WWW....
        WWW....
        WWW4..W
        .W4444.
        ..444..
    """,
    "star": """
        ...F...
        ..FFf..
        FFFFfff
        .FFfff.
        ..fff..
        .ff.fE.
        .f...E.
    """,
}
LARGE = 19
MIDDLE = LARGE // 2
RAY = [(7, 3), (9, 0), (11, 3)]
SLANTED_RAY = [(2, 2), (6, 3), (3, 6)]
STAR = [(9, 0), (12, 6), (18, 7), (14, 11), (15, 18), (9, 14), (3, 18), (4, 11), (0, 7), (6, 6)]


def sheets() -> dict[str, Sheet]:
    large = {"sun": _sun(), "moon": _moon(), "star": _star()}
    sheet = {name: centred([inked(drawn(grid))]) for name, grid in SMALL.items()}
    sheet |= {f"{name}_large": centred([inked(emblem)]) for name, emblem in large.items()}
    return {"teams": sheet}


def _sun() -> Canvas:
    sun = Canvas(LARGE, LARGE)
    rays = Canvas(LARGE, LARGE).polygon(RAY, RED[3]).polygon(SLANTED_RAY, RED[3])
    for quarters in range(4):
        sun.paste(rays.turned(quarters), 0, 0)
    sun.ellipse(MIDDLE, MIDDLE, 6.3, 6.3, RED[1]).ellipse(MIDDLE, MIDDLE, 5.3, 5.3, GOLD[0])
    return sun.ellipse(8.4, 8.4, 4.6, 4.6, RED[3]).ellipse(7.4, 7.4, 2.2, 2.2, GOLD[3])


def _moon() -> Canvas:
    moon = Canvas(LARGE, LARGE).ellipse(MIDDLE, MIDDLE, 9.3, 9.3, WHITE)
    moon.ellipse(13.5, 6, 7, 7, CLEAR)
    bevel(moon, moon.solid, (STONE[3], WHITE, WHITE))
    return moon.rect(3, 9, 2, 2, STONE[4]).rect(7, 14, 3, 2, STONE[4]).dot(3, 6, STONE[4])


def _star() -> Canvas:
    star = Canvas(LARGE, LARGE).polygon(STAR, WHITE)
    return bevel(star, star.solid, EARTH[3:])

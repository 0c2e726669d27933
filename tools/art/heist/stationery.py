"""Card frames, card backs and the icons for a card's figures."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import LEGEND, lettered
from tools.art.masks import edge
from tools.art.palette import GREEN, INK, NIGHT, PINK, PURPLE
from tools.art.placing import inked
from tools.art.sketch import MATERIALS, draw

CARD, TAB = (58, 80), (38, 42)
TRIMS = {
    "crew": "blue",
    "gear": "steel",
    "contact": "teal",
    "location": "green",
    "special": "purple",
    "his": "red",
    "objective": "gold",
}
ICONS = {
    "attack": ".....WW ....WW4 ...WW4. G.WW4.. .GW4... .eG.... e..G...",
    "body": ".pp.pR. pWpRRRr ppRRRRr pRRRRRr .RRRRr. ..RRr.. ...r...",
    "armour": "LLLBBBb LWLBBBb LLLBBBb BBBbbbb .BBbbb. ..Bbb.. ...b...",
    "stealth": "..VVV.. .VVv... VVv.... VVv.... VVv...v .VVvvv. ..vvv..",
    "tech": "..A.A.. .AAAAa. AAa.Aaa .A...a. AAA.aaa .Aaaaa. ..a.a..",
    "charm": "...K... ..KKk.. KKKWKkk .KKKKk. ..KKk.. .Kk.kk. .k...k.",
    "reputation": "Y..Y..G YG.Y.Gg YGGGGGg YGGRGGg GGGGGgg ....... GGGgggg",
}
_SKILL_COLOURS = (PURPLE[3], PURPLE[2], GREEN[4], GREEN[3], PINK[2], PINK[1])
_KEYHOLE = "gold e 29 40 11 11; black.0 e 29 37 4 4 + mp 28 38 25 47 28 47"


def icons() -> dict[str, Canvas]:
    legend = LEGEND | lettered("VvAaKk", _SKILL_COLOURS)
    return {
        name: inked(Canvas.from_grid(grid.replace(" ", "\n"), legend))
        for name, grid in ICONS.items()
    }


def _frame(size: tuple[int, int], material: str) -> Canvas:
    (width, height), (shadow, body, light) = size, MATERIALS[material]
    canvas = Canvas(*size).rect(2, 1, width - 4, height - 2, body)
    card = canvas.rect(1, 2, width - 2, height - 4, body).solid
    canvas.fill(edge(card, 1, 0) | edge(card, 0, 1), shadow)
    canvas.fill(edge(card, -1, 0) | edge(card, 0, -1), light)
    return canvas.rect(3, 3, width - 6, height - 6, NIGHT).outlined()


def _back(material: str) -> Canvas:
    canvas, (shadow, body, _) = _frame(CARD, material), MATERIALS[material]
    x, y = canvas.coordinates()
    inside = (abs(x - 28.5) < 25) & (abs(y - 39.5) < 36)
    lattice = ((x + y) % 8 == 4) | ((x - y) % 8 == 5)
    canvas.fill(inside, shadow).fill(inside & lattice, body)
    canvas.fill(np.hypot(x - 28.5, y - 39.5) < 15, INK)
    return draw(canvas, _KEYHOLE)


def frames() -> dict[str, Canvas]:
    return {
        **{f"card_{name}": _frame(CARD, material) for name, material in TRIMS.items()},
        **{f"tab_{name}": _frame(TAB, material) for name, material in TRIMS.items()},
        "back_his": _back("red"),
        "back_objective": _back("tan"),
    }

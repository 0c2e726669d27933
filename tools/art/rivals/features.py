"""The eyes, brows and mouths that all the rivals share, and what each mood does to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.match.banter import Mood
from tools.art.canvas import Mask
from tools.art.masks import edge, grown, shrunk
from tools.art.palette import BLUE, GOLD, INK, PINK, RED, STONE, WHITE, Colour
from tools.art.rivals.bust import Bust

LEFT, RIGHT = -1, 1


@dataclass(frozen=True)
class Expression:
    mood: Mood
    lids: float = 0
    """The share of each eye that is covered."""
    frown: float = 0
    """How steeply lids and brows slope down to the nose."""
    brows: tuple[int, int] = (0, 0)
    """How far each is raised."""
    smile: float = 0
    smirk: float = 0
    """How much higher the right of the mouth is."""
    gape: float = 0
    mouth_width: float = 1

    def talking(self) -> "Expression":
        return replace(self, gape=self.gape * 0.4 if self.gape > 5 else self.gape + 5)


EXPRESSIONS = (
    Expression(Mood.CALM, lids=0.1, frown=0.1, smile=2, smirk=1),
    Expression(Mood.GLOATING, lids=0.4, frown=0.15, brows=(-1, 4), smile=5, smirk=2, gape=8),
    Expression(Mood.CROSS, lids=0.3, frown=0.55, brows=(-2, -2), smile=-2, gape=6),
    Expression(Mood.SHOCKED, frown=-0.25, brows=(4, 4), smile=-3, gape=11, mouth_width=0.55),
    Expression(
        Mood.BEATEN, frown=-0.45, brows=(1, 0), smile=-3, smirk=-1.5, gape=4, mouth_width=0.8
    ),
    Expression(Mood.FOND, frown=-0.2, brows=(2, 2), smile=5, mouth_width=0.9),
)


@dataclass(frozen=True)
class Eye:
    x: int
    y: int
    across: float
    down: float
    side: int


def paint_eye(
    bust: Bust, eye: Eye, face: Expression, iris: Sequence[Colour], lid: Colour, droop: float = 0
) -> None:
    """`droop` is how heavy its lid is at the best of times."""
    x, y = eye.x, eye.y
    if face.mood is Mood.FOND:
        arch = bust.oval(x, y + 3, eye.across + 0.5, 5.5) & (bust.coordinates()[1] < y + 3)
        bust.mark(edge(arch, 0, -2), INK)
        return
    is_shocked = face.mood is Mood.SHOCKED
    white = bust.oval(x, y, eye.across + is_shocked, eye.down + is_shocked)
    bust.inlay(white, WHITE)
    if face.mood is Mood.BEATEN:
        bust.mark(spiral(bust, eye) & white, INK)
        return
    bust.mark(edge(white, 0, -2), STONE[4])
    if is_shocked:
        bust.mark(bust.oval(x + 1, y, 1.6, 2.1), INK)
        return
    ball = bust.oval(x + 2, y + 1, eye.across * 0.62, eye.down * 0.72) & white
    bust.mark(ball, iris[0])
    bust.mark(edge(ball, 0, 3), iris[1])
    bust.mark(bust.oval(x + 2, y + 1, eye.across * 0.33, eye.down * 0.42), INK)
    bust.mark(bust.box(x - 1, y, 2, 2), WHITE)
    shut = lid_of(bust, eye, face, droop)
    bust.mark(white & shut, lid)
    bust.mark(grown(white) & edge(shut, 0, 2) | edge(grown(white), 0, -2) & ~shut, INK)


def lid_of(bust: Bust, eye: Eye, face: Expression, droop: float = 0) -> Mask:
    """Everything above its edge."""
    columns, rows = bust.coordinates()
    lowest = eye.y - eye.down + 2 * eye.down * max(face.lids, droop)
    return np.asarray(rows <= lowest - face.frown * eye.side * (columns - eye.x))


def spiral(bust: Bust, eye: Eye) -> Mask:
    columns, rows = bust.coordinates()
    across, down = (columns - eye.x) * eye.side, (rows - eye.y) * eye.across / eye.down
    turns = np.hypot(across, down) / 3.6 - np.arctan2(down, across) / (2 * np.pi)
    return np.asarray(turns % 1 < 0.36)


def paint_brow(bust: Bust, eye: Eye, face: Expression, colour: Colour, thickness: int = 2) -> None:
    columns, rows = bust.coordinates()
    along = columns - eye.x
    middle = eye.y - eye.down - 3 - face.brows[eye.side == RIGHT]
    line = middle - face.frown * eye.side * along + (along / eye.across) ** 2
    brow = (abs(along) <= eye.across) & (rows <= line) & (rows > line - thickness)
    if colour == INK:
        bust.mark(brow, INK)
    else:
        bust.inlay(brow, colour)


def paint_mouth(bust: Bust, x: int, y: int, half_width: float, face: Expression) -> Mask:
    """The answer is its teeth."""
    columns, rows = bust.coordinates()
    along = (columns - x) / (half_width * face.mouth_width)
    top = y + face.smile * (0.4 - along**2) - face.smirk * along
    inside = abs(along) <= 1
    bottom = top + face.gape * np.sqrt(np.clip(1 - along**2, 0, 1)) ** 0.8
    if not face.gape:
        bust.mark(inside & (rows >= top) & (rows < top + 1.6), INK)
        return np.zeros_like(inside)
    mouth = inside & (rows >= top) & (rows <= bottom)
    bust.inlay(mouth, RED[0])
    if face.mood is Mood.CROSS:
        bust.mark(mouth, WHITE)
        bust.mark(mouth & (columns % 4 == 0), STONE[3])
        return mouth
    bust.mark(mouth & bust.oval(x + 1, y + face.gape + 2, half_width * 0.55, 4), PINK[1])
    teeth = edge(mouth, 0, -3 if face.gape > 5 else -2) & (abs(along) < 0.85)
    bust.mark(teeth, WHITE)
    return teeth


def paint_feeling(bust: Bust, face: Expression, x: int, y: int) -> None:
    """The cartoonist's signs, beside the temple that is at this point."""
    if face.mood is Mood.SHOCKED:
        drop = bust.blob(x, y - 7, x, y - 7, x + 5, y + 2, x, y + 7, x - 5, y + 2)
        bust.lay(drop, (BLUE[3], BLUE[4], WHITE), 1, cast=0)
    elif face.mood is Mood.CROSS:
        for across in (LEFT, RIGHT):
            for down in (-1, 1):
                corners = (x + 2 * across, y + 6 * down, x + 2 * across, y + 2 * down)
                bust.inlay(bust.stroke(*corners, x + 6 * across, y + 2 * down, width=2), RED[3])
    elif face.mood is Mood.BEATEN:
        for across, down, size in ((2, 0, 6), (10, -11, 4), (-5, -15, 3)):
            bust.inlay(star(bust, x + across, y + down, size), GOLD[2])
    elif face.mood is Mood.GLOATING:
        bust.inlay(star(bust, x + 4, y - 2, 6), WHITE)


def star(bust: Bust, x: int, y: int, size: int) -> Mask:
    columns, rows = bust.coordinates()
    return np.asarray(abs(columns - x) ** 0.65 + abs(rows - y) ** 0.65 <= size**0.65)


def ring(mask: Mask, width: int = 1) -> Mask:
    return mask & ~shrunk(mask, width)


def fist(bust: Bust, x: int, y: int, ramp: Sequence[Colour]) -> None:
    """With its fingers curled towards the viewer."""
    hand = bust.lay(bust.box(x - 8, y - 7, 16, 15, 3), ramp, 2)
    for finger in (-4, 0, 4):
        bust.mark(hand & bust.box(x + finger, y - 7, 1, 8), INK)
    bust.lay(bust.box(x - 9, y + 1, 11, 4, 1), ramp, 1, cast=0)

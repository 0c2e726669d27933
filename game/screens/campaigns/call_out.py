"""How a tip looks: a light on the thing, and words beside it with an arrow between."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.screens.campaigns.teaching import Tip
from game.view.layout import GAP, HINT_LINE, MARGIN, Column, TextBlock, inset
from game.view.panels import HINT_BAR, panel, veil
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit, editable, picture
from game.view.style import GOLD, INK, PALE, WIDTH
from game.view.text import label

TABLE = Rect(0, 0, WIDTH, HINT_BAR.top)
ROOM = inset(TABLE, GAP, GAP)
BUBBLE_WIDTH = 236
HALO, RIM = 2, 2
REACH = 20
"""From the thing to the words, which leaves room for the arrow."""
NODS_A_SECOND, NOD = 3, 1
SIDES = {(0, 1): 90, (0, -1): 270, (1, 0): 180, (-1, 0): 0}
"""Where the words may go, in order of liking, and how far the arrow turns from pointing right."""


def spotlight(target: Surface, box: Rect) -> None:
    lit = _lit(box)
    target.fill(INK, HINT_BAR)
    for shade in (
        Rect(0, 0, TABLE.width, lit.top),
        Rect(0, lit.bottom, TABLE.width, TABLE.bottom - lit.bottom),
        Rect(0, lit.top, lit.left, lit.height),
        Rect(lit.right, lit.top, TABLE.right - lit.right, lit.height),
    ):
        target.blit(veil(), shade, shade)
    pygame.draw.rect(target, GOLD, lit, RIM, border_radius=HALO)


def call_out_blits(tip: Tip, place: str, onward: Hint, seconds: float) -> list[Blit]:
    words, lit = TextBlock(tip.words), _lit(tip.box)
    height = words.height(BUBBLE_WIDTH - 2 * MARGIN) + GAP + HINT_LINE + 2 * MARGIN
    bubbles = {side: _beside(lit, side, (BUBBLE_WIDTH, height)) for side in SIDES}
    side = min(bubbles, key=lambda side: _cost(bubbles[side], lit))
    bubble = bubbles[side]
    column = Column(inset(bubble, MARGIN, MARGIN))
    blits = [panel(bubble, "button_focus"), *column.text(words)]
    foot = column.take(HINT_LINE, gap=GAP)
    blits += [label(place, foot, PALE, "left"), *hint_row([onward], foot, "right")]
    if not bubble.colliderect(lit):
        arrow = _arrow(SIDES[side])
        nod = NOD if int(seconds * NODS_A_SECOND) % 2 else -NOD
        gap = (REACH - min(arrow.size)) // 2 + nod
        blits.append((arrow, _beside(lit, side, arrow.size, gap).topleft))
    return blits


def _lit(box: Rect) -> Rect:
    return box.inflate(2 * HALO, 2 * HALO).clamp(TABLE).clip(TABLE)


def _beside(lit: Rect, side: tuple[int, int], size: tuple[int, int], gap: int = REACH) -> Rect:
    """As near to that side of the thing as the screen allows."""
    box, (across, down) = Rect((0, 0), size), side
    box.centerx = lit.centerx + across * ((lit.width + box.width) // 2 + gap)
    box.centery = lit.centery + down * ((lit.height + box.height) // 2 + gap)
    return box.clamp(ROOM)


def _cost(bubble: Rect, lit: Rect) -> int:
    """How much of the thing, and of the arrow's room round it, the words would cover."""
    covered = bubble.clip(lit.inflate(2 * (REACH - HALO), 2 * (REACH - HALO)))
    return covered.width * covered.height


@lru_cache(maxsize=len(SIDES))
def _arrow(degrees: int) -> Surface:
    return pygame.transform.rotate(editable(picture("interface", "cursor")), degrees)

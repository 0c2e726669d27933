"""A shove on its way, the guard that meets it, and the parry."""

from tools.art.effects.cel import Cel, animate, around
from tools.art.effects.paints import WARD
from tools.art.effects.pieces import shield, twinkles
from tools.art.light import glow
from tools.art.masks import grown, interior
from tools.art.palette import BLUE, GOLD, INK, WHITE, faded
from tools.art.sheet import Animation, Sheet

WIDEST_RING, SHUT_RING = 32, 16
CLASH = (BLUE[2], BLUE[4], WHITE)
LIGHT_SIZE, LIGHT_ALPHAS = (150, 110), (170, 120, 70, 30)


def _closing_ring() -> Animation:
    """A frame for each pixel that it closes by, onto the dotted ring where the shove lands.

    The game gives it the shover's colour until it is time to parry.
    """

    def paint(cel: Cel, frame: int) -> None:
        radius = WIDEST_RING - frame
        dots = cel.union(cel.disc(at, 1.1) for at in around(16, SHUT_RING - 0.5))
        ring = cel.ring(0, radius + 0.5, 2.2)
        cel.paint(grown(dots | ring), INK)
        cel.paint(dots | ring, WHITE)

    side = 2 * WIDEST_RING + 5
    return animate(paint, (side, side), WIDEST_RING - SHUT_RING + 1)


def _stance(cel: Cel, frame: int) -> None:
    """A shield of light, which snaps up and thins as the moment for a parry passes."""
    face = shield(cel, (19, 17, 17, 16)[frame])
    inside = interior(interior(face)) if frame < 3 else interior(face)
    cel.paint(grown(face), BLUE[1])
    cel.paint(face, BLUE[4] if frame > 1 else WHITE)
    cel.paint(inside, faded(BLUE[3], (100, 70, 50, 30)[frame]))


def _parry(cel: Cel, frame: int) -> None:
    """The game freezes on the first frame, so that one is the fullest."""
    radius, width = ((27, 3), (34, 4), (40, 3), (44, 2), (47, 1), (48, 0))[frame]
    if width:
        cel.glow(cel.ring(0, radius, width, 0.8), CLASH)
    if frame < 4:
        start, girth = ((0.2, 2.6), (0.5, 2), (0.72, 1.3), (0.88, 0.7))[frame]
        tips = around(4, 54, 0.125, 0.8) + around(8, 40, 0.0625, 0.8)
        cel.glow(cel.rays(tips, start, girth), CLASH)
    if frame > 1:
        twinkles(cel, around(8, 30 + 4 * frame, 0.03, 0.8), 7 - frame, WARD)


def _clash(cel: Cel, frame: int) -> None:
    reach = (17, 13, 8, 4)[frame]
    star = cel.star(0, 4, reach, reach * 0.25) | cel.star(0, 4, reach * 0.6, reach * 0.25, 0.125)
    cel.glow(star, (GOLD[2], GOLD[3], WHITE))


def parrying() -> Sheet:
    light = [glow(LIGHT_SIZE, BLUE[4], alpha) for alpha in LIGHT_ALPHAS]
    return {
        "shove_ring": _closing_ring(),
        "stance": animate(_stance, (37, 45), 4),
        "parry": animate(_parry, (111, 89), 6),
        "parry_light": Animation(light, (LIGHT_SIZE[0] // 2, LIGHT_SIZE[1] // 2), 3),
        "clash": animate(_clash, (37, 37), 4),
    }

"""Where Ranged weapons land. Each tuple of numbers holds one value a frame."""

from tools.art.effects.cel import GROUND, Cel, Painter, around, curve, polar
from tools.art.effects.paints import RANGED
from tools.art.effects.pieces import WEIGHT, twinkles
from tools.art.palette import EARTH, GREEN, INK, WHITE


def bow(cel: Cel, frame: int) -> None:
    """An arrow that thunks into the ground and quivers."""
    point = 3 + 8j
    if frame < 5:
        radius, width = ((7, 7), (12, 4), (15, 3), (17, 2), (17.5, 1))[frame]
        cel.glow(cel.ring(point, radius, width, 0.45), RANGED)
    if frame < 3:
        splash = [polar((13, 16, 18)[frame], angle) for angle in (-0.45, -0.2, -0.1)]
        cel.glow(cel.rays(splash, (0.1, 0.45, 0.8)[frame], 1.6, point), RANGED)
    shaft = polar(1, -0.31 + (0, 0.035, -0.025, 0.015, -0.008, 0)[frame])
    length = (23, 21, 21, 21, 21, 21)[frame]
    vanes = (-8, -5 + 3.6j, 1 + 3.6j, -1, 1 - 3.6j, -5 - 3.6j)
    feathers = cel.polygon([point + (length + corner) * shaft for corner in vanes])
    wood = cel.stroke([point, point + (length - 2) * shaft], 0.9)
    cel.glow(feathers | wood, (INK, GREEN[3]))
    cel.paint(wood, EARTH[5] if frame else WHITE)


def crossbow(cel: Cel, frame: int) -> None:
    """A bolt that punches a four-pointed hole."""
    if frame < 5:
        size = (9, 13, 16, 17, 17)[frame]
        diamond = abs(cel.x) * 0.8 + abs(cel.y)
        gaps = (abs(cel.x) < 3 * frame - 4) | (abs(cel.y) < 2 * frame - 3)
        cel.glow((diamond < size) & (diamond >= size - (3, 3, 2, 2, 1)[frame]) & ~gaps, RANGED)
    if frame < 4:
        reach = (17, 21, 13, 7)[frame]
        spikes = cel.rays((reach, -reach, reach * 0.8j, reach * -0.8j), 0, 1)
        cel.glow(cel.star(0, 4, reach * 0.8, (6, 5, 3, 2)[frame]) | spikes, RANGED)
    else:
        twinkles(cel, (0, *around(4, 13 + frame, 0, 0.8)), 7 - frame, RANGED)


def bolas(cel: Cel, frame: int) -> None:
    """Weights that whirl in on their cords and knock together."""
    if frame < 4:
        radius = (18, 16, 12, 7)[frame]
        for weight in range(3):
            head = weight / 3 + frame * 0.13
            trail = [polar(radius, angle.real, 0.7) for angle in curve(complex, head - 0.24, head)]
            cel.glow(cel.stroke(trail, 0.3, 0.9, 2), RANGED)
            cel.glow(cel.stroke([0, trail[-1]], 0.6), (EARTH[1], EARTH[5]))
        for at in around(3, radius, frame * 0.13, 0.7):
            cel.stamp(WEIGHT, at)
        return
    cel.glow(cel.rays(around(6, 4 * frame - 3), 0.3 * frame - 0.7, 5.7 - frame), RANGED)
    for coil in (2j, -1j):
        cel.glow(cel.ring(coil, 8, 1, GROUND), (EARTH[1], EARTH[5]))
    for at in (-4 + 4j, 4 + 4j):
        cel.stamp(WEIGHT, at)


STRIKES: dict[str, Painter] = {painter.__name__: painter for painter in (bow, crossbow, bolas)}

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
        cel.glow(cel.ring(point, radius, width, GROUND), RANGED)
    if frame < 3:
        splash = [polar((13, 16, 18)[frame], angle) for angle in (-0.45, -0.2, -0.1)]
        cel.glow(cel.rays(splash, (0.1, 0.45, 0.8)[frame], 1.6, point), RANGED)
    shaft = polar(1, -0.31 + (0, 0.035, -0.025, 0.015, -0.008, 0)[frame])
    length = 21
    vanes = (-8, -4 + 4.5j, 2 + 4.5j, -2.5, 2 - 4.5j, -4 - 4.5j)
    feathers = cel.polygon([point + (length + corner) * shaft for corner in vanes])
    wood = cel.stroke([point, point + (length - 2) * shaft], 0.9)
    head = cel.polygon([point + corner * shaft for corner in (-2, 5 + 3.5j, 4, 5 - 3.5j)])
    cel.glow(feathers | wood | head, (INK, GREEN[3], GREEN[4]))
    cel.paint(wood, EARTH[5] if frame else WHITE)
    cel.paint(head, WHITE)


def crossbow(cel: Cel, frame: int) -> None:
    """A bolt that punches a four-pointed hole."""
    if frame < 5:
        size = (9, 13, 16, 17, 17)[frame]
        diamond = abs(cel.x) * 0.8 + abs(cel.y)
        gaps = (abs(cel.x) < 3 * frame - 4) | (abs(cel.y) < 2 * frame - 3)
        cel.glow((diamond < size) & (diamond >= size - (3, 3, 2, 2, 1)[frame]) & ~gaps, RANGED)
    if frame < 4:
        reach = (17, 20, 13, 7)[frame]
        spikes = cel.rays((reach, -reach, reach * 0.8j, reach * -0.8j), 0, 1)
        cel.glow(cel.star(0, 4, reach * 0.8, (6, 5, 3, 2)[frame]) | spikes, RANGED)
    else:
        twinkles(cel, (0, *around(4, 13 + frame, 0, 0.8)), 7 - frame, RANGED)


def bolas(cel: Cel, frame: int) -> None:
    """Weights that whirl in on their cords and knock together."""
    if frame < 4:
        radius = (17, 17, 14, 10)[frame]
        for weight in range(3):
            head = weight / 3 + frame * 0.13
            trail = [polar(radius, angle.real, 0.7) for angle in curve(complex, head - 0.24, head)]
            cel.glow(cel.stroke(trail, 0.4, 1.5, 3), RANGED)
            cel.glow(cel.stroke([0, trail[-1]], 0.6), (EARTH[1], EARTH[5]))
        for at in around(3, radius, frame * 0.13, 0.7):
            cel.stamp(WEIGHT, at)
        return
    if frame == 4:
        cel.glow(cel.star(0, 6, 16, 8), RANGED)
    else:
        cel.glow(cel.rays(around(6, 16, 0.25), 0.7, 1.2), RANGED)
    for at in around(3, 4, 0.75):
        cel.stamp(WEIGHT, at)


STRIKES: dict[str, Painter] = {painter.__name__: painter for painter in (bow, crossbow, bolas)}

"""What a blow comes to: a hit, a block, a shove or a knockout."""

from tools.art.canvas import Mask
from tools.art.effects.cel import Cel, animate, around, polar
from tools.art.effects.paints import CRITICAL, REGULAR, SPLINTERED, STEAM, SWIFT, WARD
from tools.art.effects.pieces import BIG_STAR, STAR, crystal, shield, thrown, twinkles
from tools.art.masks import grown, interior
from tools.art.palette import BLUE, GOLD, INK, STONE, TEAL, WHITE, Ramp, faded
from tools.art.sheet import Sheet

SHARDS = (-3.6 - 3.6j, 3.4 - 4j, -4 - 0.5j, 4 - 1j, -1.6 + 0.8j, 1.4 + 0.5j)


def _burst(cel: Cel, frame: int, points: int, reach: float, ramp: Ramp) -> None:
    """A white flash, a full star, a hollow one, then sparks."""
    if frame == 0:
        cel.glow(cel.star(0, 4, reach, reach * 0.36), (ramp[1], WHITE))
    elif frame < 3:
        star = cel.star(0, points, reach, reach * (0.5, 0.55)[frame - 1], 0.03)
        cel.glow(star & ~cel.disc(0, (0, reach * 0.45)[frame - 1]), ramp)
    else:
        start, width = ((0.6, 1.4), (0.85, 0.7))[frame - 3]
        cel.glow(cel.rays(around(points, reach - 1, -0.22), start, width), ramp)


def _hit(cel: Cel, frame: int) -> None:
    _burst(cel, frame, 6, 12, SWIFT)


def _hit_double(cel: Cel, frame: int) -> None:
    if 1 < frame < 5:
        cel.paint(cel.ring(0, 11 + 2 * frame, 5 - frame), WHITE)
    if frame == 0:
        cel.glow(cel.star(0, 4, 22, 6, 0.125) | cel.disc(0, 9), (CRITICAL[1], WHITE))
    else:
        _burst(cel, frame - 1, 9, 20, CRITICAL)


def _polished_shield(cel: Cel, size: float) -> None:
    face = shield(cel, size)
    cel.glow(face, (INK, GOLD[2], GOLD[3], BLUE[3]))
    cel.paint(interior(interior(face)) & (cel.x > 0), BLUE[2])


def _gleam(cel: Cel, face: Mask, diagonal: float) -> None:
    cel.paint(face & (abs(cel.x + cel.y - diagonal) < 2.5), WHITE)


def _block(cel: Cel, frame: int) -> None:
    size = (13, 12, 10, 10, 10, 10, 6)[frame]
    if frame < 5:
        start, width = ((0.3, 2.4), (0.45, 2.2), (0.65, 1.6), (0.8, 1.1), (0.93, 0.6))[frame]
        tips = around(6, 20) + around(6, 16, 1 / 12)
        cel.glow(cel.rays(tips, start, width), SWIFT)
    if frame in (0, 6):
        cel.glow(shield(cel, size), (GOLD[2], WHITE))
    else:
        _polished_shield(cel, size)
        _gleam(cel, shield(cel, size), 6 * frame - 17)
    if frame > 3:
        twinkles(cel, around(4, 12 + frame, 0.11), 7 - frame, SWIFT)


def _guard_break(cel: Cel, frame: int) -> None:
    if frame < 2:
        crack = cel.stroke([1 - 13j, -2 - 5j, 3 - 1j, -2 + 4j, 1 + 13j], (0.8, 2.2)[frame])
        pieces = shield(cel, 11 + frame) & ~crack
        cel.glow(pieces, (INK, WHITE) if frame == 0 else (INK, WHITE, STONE[4], STONE[3]))
        return
    if frame == 2:
        cel.glow(cel.star(0, 4, 11, 3), REGULAR)
    for index, at in enumerate(thrown(SHARDS, 0.9 + frame * 0.62, 0.6)):
        half = polar(7 - frame, index * 0.37 + frame * 0.12)
        crystal(cel, at - half, at + half, 5.5 - frame * 0.8, SPLINTERED)


def _convert(cel: Cel, frame: int) -> None:
    face = shield(cel, (10, 10, 10, 11, 10, 13)[frame])
    rim = face & ~interior(face)
    if frame < 3:
        level = (5, -2, -9)[frame]
        cel.glow(rim | (face & (cel.y > level)), WARD)
        cel.paint(grown(face) & (abs(cel.y - level) < 1.5), WHITE)
        twinkles(cel, around(6, 14 - 2 * frame, frame * 0.06), 2, WARD)
    elif frame == 3:
        cel.glow(face, (BLUE[4], WHITE))
    elif frame == 4:
        _polished_shield(cel, 10)
        cel.twinkle(-7 - 7j, 4, WHITE)
    else:
        cel.paint(rim, BLUE[4])
        twinkles(cel, around(4, 14), 2, WARD)


def _shove(cel: Cel, frame: int) -> None:
    if frame == 0:
        cel.glow(cel.star(0, 8, 11, 7), REGULAR[1:])
        return
    spread, radius, hollow = ((6, 5, 0), (9, 4.4, 0.3), (11, 3.5, 0.55), (12.5, 2.4, 0.7))[
        frame - 1
    ]
    cel.cloud([(at, radius) for at in around(7, spread, 0.03, 0.85)], STEAM, hollow)
    if frame < 3:
        cel.paint(cel.rays(around(7, 12 + 1.5 * frame, 0.1, 0.85), 0.7, 0.9), WHITE)
    if frame == 1:
        cel.paint(cel.disc(0, 6), WHITE)


def _knockout(cel: Cel, frame: int) -> None:
    if frame == 0:
        cel.glow(cel.star(0, 10, 26, 12), SWIFT)
        return
    spread = (10, 14, 16, 18, 19.5, 21, 22)[frame - 1]
    radius = (9, 10, 9.5, 8, 6.5, 5, 3.4)[frame - 1]
    hollow = (0, 0, 0.1, 0.35, 0.55, 0.68, 0.8)[frame - 1]
    places = around(8, spread, 0.55, 0.9)
    cel.cloud(
        [(at, radius * (1 - index % 3 * 0.13)) for index, at in enumerate(places)], STEAM, hollow
    )
    if frame < 5:
        heart = [(at, (8, 8, 6, 3.5)[frame - 1]) for at in around(3, 3 + frame, 0.75)]
        cel.cloud(heart, STEAM, hollow)
    for at in around(5, (14, 19, 22, 23, 24, 24, 24)[frame - 1], 0.72 + frame * 0.015):
        if frame < 6:
            cel.stamp(BIG_STAR, at)
        elif frame == 6:
            cel.stamp(STAR, at)
        else:
            cel.twinkle(at, 2, GOLD[2])


def _shelter(cel: Cel, frame: int) -> None:
    height, width = ((22, 12), (34, 15), (33, 15), (33, 15), (33, 15), (33, 15))[frame]
    base = -0.5 - 5j
    dome = cel.disc(base, width, (height - 4) / width) & (cel.y <= base.imag)
    dome |= cel.disc(base, width, 0.27)
    wall = dome & ~interior(dome)
    if frame < 4:
        cel.paint(dome, faded(TEAL[3], (150, 90, 55, 30)[frame]))
        cel.paint(cel.ring(base, width, 1, 0.27), TEAL[3])
        cel.glow(wall, (TEAL[2], WHITE if frame < 3 else TEAL[3]))
        _gleam(cel, interior(dome) & ~cel.disc(2 - 8j, 11, 1.5), 7 * frame - 33)
    else:
        cel.paint(wall & (cel.y < (-12, -25)[frame - 4]), TEAL[7 - frame])
    if frame > 2:
        twinkles(cel, [at - 3j * frame for at in (-9 - 2j, 8 + 3j, 2 - 11j)], 6 - frame, TEAL[2:])


def impacts() -> Sheet:
    return {
        "hit": animate(_hit, (27, 27), 5, 2),
        "hit_double": animate(_hit_double, (43, 43), 6),
        "block": animate(_block, (43, 43), 7),
        "guard_break": animate(_guard_break, (39, 37), 6, 4),
        "convert": animate(_convert, (33, 33), 6),
        "shove": animate(_shove, (31, 29), 5),
        "knockout": animate(_knockout, (56, 56), 8, 4),
        "shelter": animate(_shelter, (32, 36), 6, 3, (16, 35)),
    }

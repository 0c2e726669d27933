"""Where Magic weapons land. Each tuple of numbers holds one value a frame."""

from math import sin

from tools.art.effects.cel import Cel, Painter, around, curve, polar
from tools.art.effects.paints import BLAZE, EMBERS, FIRE, FOAM, FROST, ICE, SOOT, WATER
from tools.art.effects.pieces import crystal, scatter, snowflake, thrown, tongue, twinkles
from tools.art.palette import BLUE, GOLD, WHITE

FLOOR = 11j
SPRAY = (-4.4 - 3j, 4.2 - 3.6j, -2.6 - 4.6j, 2.2 - 5j, -3.4 - 1j, 3.6 - 1.4j)
BREAKER = ((-3 + 2j, 9, 0.8), (2 - 1j, 11, 0.92), (6, 11, 1.04), (8 + 5j, 8, 1.1))
"""In each frame: the eye of the curl, its radius, and the angle that its lip has reached."""
SPIKES = ((-8, -18 - 12j), (8, 18 - 13j), (-4, -10 - 22j), (4, 10 - 20j), (2j, -27j))
"""Root and tip of each icicle, the hindmost first."""


def fireball(cel: Cel, frame: int) -> None:
    """A blast that cools to soot."""
    if frame == 0:
        cel.glow(cel.star(0, 8, 17, 9), FIRE)
        return
    spread, radius, ramp, hollow = (
        (9, 7.5, BLAZE, 0),
        (12, 7.5, BLAZE, 0),
        (14, 6.5, EMBERS, 0.35),
        (15, 5.5, SOOT, 0.6),
        (16, 4, SOOT, 0.8),
    )[frame - 1]
    places = around(7, spread, 0.04, 0.75)
    puffs = [(at, radius * (1 - index % 3 * 0.12)) for index, at in enumerate(places)]
    if frame < 3:
        cel.glow(cel.union(cel.disc(*puff) for puff in puffs) | cel.disc(0, 9), FIRE[:2])
        cel.cloud([(at * 0.93, size - 1) for at, size in puffs], ramp if frame == 1 else EMBERS)
        cel.cloud([(at, 5) for at in around(5, 5.5, 0.1, 0.8)], ramp)
        cel.glow(cel.disc(0, (8, 3.5)[frame - 1], 0.85), (GOLD[3], WHITE))
    else:
        cel.cloud(puffs, ramp, hollow)
        twinkles(cel, around(5, 3 * frame - 3, 0.1, 0.8), (2, 2, 1)[frame - 3], BLAZE)


def flamejet(cel: Cel, frame: int) -> None:
    """A wall of flame that lifts off and gutters."""
    lift, height, radius = (
        (0, 17, 5),
        (0, 26, 6.5),
        (1, 25, 6),
        (7, 19, 4.2),
        (14, 12, 2.6),
        (20, 6, 1.4),
    )[frame]
    flames = []
    for index, (x, scale) in enumerate(((-13, 0.6), (-7, 0.8), (0, 1), (7, 0.7), (13, 0.75))):
        root = 10j + x * 0.9 - lift * scale * 1j
        tip = root + x * 0.4 - height * scale * 1j
        flames.append(tongue(cel, root, tip, radius * scale, frame * 0.3 + index * 0.4))
    cel.glow(cel.union(flames), FIRE)
    if frame > 1:
        twinkles(cel, (-15 - 2j * frame, 7 - 5j - 2j * frame, 17 - 1.5j * frame), 1, BLAZE)


def wave(cel: Cel, frame: int) -> None:
    """A breaker that curls over and collapses into foam."""
    if frame < len(BREAKER):
        eye, radius, curl = BREAKER[frame]
        crest = curve(lambda angle: eye + polar(radius * (1.25 - 0.4 * angle), angle), 0.4, curl)
        toe = eye.real + 14 + 14j
        slope = cel.polygon([-21 + 14j, eye - radius * 1.3, eye - radius * 0.6 + 4j, toe])
        water = (cel.stroke(crest, 7, 6, 4, 2) | slope) & (cel.y < 14)
        cel.glow(water, WATER)
        cel.paint(water & cel.disc(eye + 2j, radius * 0.95), BLUE[2])
        cel.paint(cel.stroke(crest[:18], 0.6, 1.2, 0.6) & water, BLUE[4])
        cel.cloud([(at - 1.5j, 3.2) for at in crest[12::4]], FOAM)
        cel.cloud([(toe - x - 1j, 2 + x % 3 * 0.5) for x in range(0, 26, 4)], FOAM)
    else:
        cel.glow(cel.ring(FLOOR, 11 + 2 * frame, 7 - frame, 0.25), WATER[1:])
    if frame > 2:
        size = (5, 4, 2)[frame - 3]
        billows = [(at + 7j, size) for at in (15 - 1j, 12 - frame - 3j, 14 - 3 * frame + 1j)]
        cel.cloud(billows, FOAM)
        scatter(cel, [8 + at * 0.7 - 3j for at in thrown(SPRAY[:4], frame - 1, 0.5)], 1.2, FOAM)


def torrent(cel: Cel, frame: int) -> None:
    """Three jets, like the trident's prongs, that fan out and rain back."""
    pool = cel.ring(FLOOR, (11, 14, 17, 19, 20, 20)[frame], (11, 7, 5, 4, 2, 1)[frame], 0.28)
    cel.glow(pool, (BLUE[1], BLUE[3], BLUE[4]))
    if frame < 5:
        start, end = ((0, 0.45), (0, 0.75), (0, 0.95), (0.4, 1.05), (0.9, 1.1))[frame]
        width = (3.4, 4, 3.6, 2.6, 1.6)[frame]
        for reach, height in ((-17, 18), (17, 18), (0, 26)):
            jet = _spout(reach, height, start, end)
            cel.glow(cel.stroke(jet, width * 0.6, width, width * 0.7, 0.7), (*WATER, BLUE[4]))
            cel.paint(cel.stroke([at - 0.6 for at in jet[6:]], 0.5, width * 0.35, 0.5), WHITE)
    if frame < 3:
        cel.cloud([(FLOOR + x * (3 + frame), 4 - abs(x) * 0.6) for x in (-2, 2, -1, 1, 0)], FOAM)
    if frame > 1:
        drops = [at - 8j for at in thrown(SPRAY, 1.6 + frame * 0.55, 1.05)]
        scatter(cel, drops, 1.2 if frame < 5 else 1, FOAM)


def _spout(reach: float, height: float, start: float, end: float) -> list[complex]:
    """Part of the path of water that rises from the floor and tips over at `height`."""
    return curve(
        lambda t: FLOOR + reach * (0.25 + 0.8 * t) - 1j * height * sin(2.1 * t), start, end
    )


def icicle(cel: Cel, frame: int) -> None:
    """Spikes that stab up, gleam and shatter."""
    for root, tip in SPIKES:
        if frame < 3:
            growth = (0.65, 1, 0.95)[frame]
            crystal(cel, FLOOR + root, FLOOR + tip * growth, 2 + abs(tip) * 0.1, FROST)
        elif frame < 5:
            for part in (0.3, 0.8):
                at = FLOOR + root + (tip - root) * (part + (frame - 3) * 0.08) + (frame - 3) * 2j
                half = polar(7 - frame, part * frame + root.real / 11)
                crystal(cel, at - half, at + half, 5.6 - frame, FROST)
    if frame == 2:
        cel.twinkle(-11j, 5, WHITE)
    if frame > 3:
        twinkles(cel, [FLOOR + tip * 0.9 + frame * 1j for _, tip in SPIKES], 2, ICE)


def blizzard(cel: Cel, frame: int) -> None:
    """Gusts wheeling round a great snowflake."""
    radius = (14, 17, 19, 20, 20, 20)[frame]
    width = (1.8, 2.6, 2.4, 1.8, 1.1, 0.6)[frame]
    length = (0.3, 0.36, 0.33, 0.26, 0.17, 0.08)[frame]
    for arm in range(3):
        head = arm / 3 + frame * 0.11
        gust = [
            polar(radius - 1 - 16 * lag.real, head - lag.real, 0.8)
            for lag in curve(complex, length, 0)
        ]
        cel.glow(cel.stroke(gust, 0.3, width * 0.6, width, 0.6), ICE)
        cel.twinkle(polar(radius, head + 0.12, 0.8), 2 if frame < 5 else 1, ICE[1])
    if frame < 4:
        cel.glow(snowflake(cel, (6, 9, 9, 7)[frame], 0), (ICE[0], WHITE))
    else:
        cel.twinkle(0, 7 - frame, ICE[1])


STRIKES: dict[str, Painter] = {
    painter.__name__: painter for painter in (fireball, flamejet, wave, torrent, icicle, blizzard)
}

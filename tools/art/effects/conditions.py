"""Loops that follow a runner and show their state, while leaving them in plain view."""

from tools.art.effects.cel import Cel, animate, around, shrunk
from tools.art.effects.paints import FIRE, FROST
from tools.art.effects.pieces import STAR, crystal, sprite, tongue
from tools.art.palette import BLUE, GOLD, PINK, TEAL, WHITE
from tools.art.sheet import Sheet

LOOP = 6
"""Frames in each loop."""
ALARM = sprite("""
    .xxxxR.
    xRWWWRR
    xRWWWRr
    xRWWWRr
    RRRWRRr
    RRRRRRr
    RRWWWRr
    .RRRRr.
    ...r...
""")
SHACKLE_SPIKES = ((-7 + 2j, -9 - 3j), (7 + 2j, 9 - 3j), (-3 + 3j, -4 - 1j), (3 + 3j, 4 - 1j))


def _stars(cel: Cel, frame: int) -> None:
    cel.paint(cel.ring(0, 9.5, 1, 0.35) & (cel.y >= 0), GOLD[3])
    for at in around(3, 9, frame / LOOP / 3, 0.35):
        if at.imag < -1:
            cel.twinkle(at, 1, GOLD[2])
        else:
            cel.stamp(STAR, at)


def _slowed(cel: Cel, frame: int) -> None:
    cel.glow(cel.ring(0.5j, 9.6, 3, 0.36) & (cel.y >= 0), (TEAL[0], TEAL[3]))
    for root, tip in SHACKLE_SPIKES:
        crystal(cel, root - 0.5, tip - 0.5, 2.2, FROST)
    glinting = SHACKLE_SPIKES[(0, 2, 3, 1, 1, 0)[frame]][1]
    cel.twinkle(glinting, (2, 2, 2, 2, 1, 1)[frame], WHITE)


def _wind(cel: Cel, frame: int) -> None:
    for x, phase in ((-12, 0), (-9, 3), (9, 1), (12, 4)):
        age = (frame + phase) % LOOP
        top, length = -31 + 4.6 * age, (4, 9, 12, 12, 9, 5)[age]
        streak = cel.stroke([complex(x, top), complex(x, top + length)], 0.5)
        cel.paint(streak, BLUE[4])
        cel.paint(streak & (cel.y > top + length / 2), WHITE)


def _burst(cel: Cel, frame: int) -> None:
    for x, phase in ((-9, 1), (-5, 4), (0, 0), (5, 2), (9, 5)):
        age = (frame + phase) % LOOP
        scale = 1 - abs(x) / 30
        top, bottom = ((2, 14), (2, 23), (3, 29), (9, 30), (17, 30), (25, 30))[age]
        path = [complex(x, top * scale), complex(x, bottom * scale)]
        cel.glow(
            cel.stroke(path, 0.5, (1.6 if age < 4 else 0.6) * scale, 0.6, 0.4), (BLUE[3], WHITE)
        )


def _super_burst(cel: Cel, frame: int) -> None:
    flames = []
    for x, length, radius, phase in ((-6, 17, 3.6, 2), (0, 24, 5.5, 0), (6, 17, 3.6, 4)):
        age = (frame + phase) % LOOP
        tip = complex(x * 1.3, length + age % 3 * 2.5)
        flames.append(tongue(cel, x + 6j, tip, radius, age / LOOP))
        cel.twinkle(complex(x * 1.4 + 2 * (not x), 19 + 2.2 * age), int(age < 4), GOLD[2])
    cel.glow(cel.union(flames), FIRE)


def _adrenaline(cel: Cel, frame: int) -> None:
    flames = [cel.disc(-0.5 - 13j, 11, 1.1)]
    for index, (x, y) in enumerate(((-9, -9), (8, -9), (-7, -18), (6, -18), (-0.5, -22))):
        age = (frame + 2 * index) % 3
        root = complex(x, y)
        flames.append(tongue(cel, root, root + x * 0.3 - (8 + 2 * age) * 1j, 3.6, frame / LOOP))
    aura = cel.union(flames)
    shell = aura & ~shrunk(shrunk(aura)) & ~cel.disc(-0.5, 7)
    cel.paint(shell, PINK[1])
    cel.paint(shell & shrunk(aura), WHITE if frame % 3 == 0 else PINK[2])


def _alarm(cel: Cel, frame: int) -> None:
    cel.stamp(ALARM, -5j - (0, 1, 2, 2, 1, 0)[frame] * 1j)


def conditions() -> Sheet:
    return {
        "stars": animate(_stars, (25, 13), LOOP, 4),
        "slowed": animate(_slowed, (22, 10), LOOP, 4),
        "wind": animate(_wind, (28, 32), LOOP, 2, (14, 31)),
        "burst": animate(_burst, (24, 32), LOOP, 2, (12, 0)),
        "super_burst": animate(_super_burst, (24, 32), LOOP, 2, (12, 0)),
        "adrenaline": animate(_adrenaline, (28, 36), LOOP, 3, (14, 35)),
        "alarm": animate(_alarm, (9, 13), LOOP, 3, (4, 12)),
    }

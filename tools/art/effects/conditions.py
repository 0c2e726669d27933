"""Loops that follow a runner and show their state, while leaving them in plain view."""

from tools.art.effects.cel import Cel, animate, around, curve, polar
from tools.art.effects.paints import FIRE
from tools.art.effects.pieces import STAR, sprite, tongue
from tools.art.masks import grown, interior, moved
from tools.art.palette import BLUE, GOLD, GREEN, INK, PINK, PURPLE, RED, WHITE, faded
from tools.art.sheet import Sheet

LOOP = 6
"""Frames in each loop."""
GUSTS = ((0, 0.15), (0, 0.35), (0.08, 0.55), (0.25, 0.75), (0.5, 0.95), (0.75, 1))
"""How much of the way past the runner a streak of wind covers, at each age."""
ALARM = sprite("""
    ...xxxxxRR...
    .xxRRRRRRRRR.
    .xRRWWWWWRRR.
    xRRWWWWWWWRRr
    xRRWrrWrrWRRr
    xRRWrrWrrWRRr
    xRRWWWrWWWRRr
    RRRRWWWWWRRRr
    .RRRWRWRWRRr.
    .RRRRRRRRRrr.
    ...rrRRRrr...
    .....rRr.....
    ......r......
""")
SHACKLES = sprite("""
    W..................C
    WC...W........W...CT
    WCT.WWT......WCT.WCT
    WCTtWCT..WC..WCTtCTt
    CCtWWCTtWWCTWWCTtCTt
    .TtWCCTtWCCTWCCTTtt.
    ..tCCTTtCCTTCCTTtt..
    ....tttttttttttt....
""")
CROSS = sprite("""
    Wi...Wi
    iWi.Wix
    .iWWix.
    ..WWi..
    .WiiWi.
    Wix.iWi
    ix...ix
""")
BUBBLE_RADIUS, BUBBLE_STRETCH = 16.5, 1.12


def _stars(cel: Cel, frame: int) -> None:
    cel.paint(cel.ring(0, 9.5, 1, 0.35) & (cel.y >= 0), GOLD[3])
    for at in around(3, 9, frame / LOOP / 3, 0.35):
        if at.imag < -1:
            cel.twinkle(at, 1, GOLD[2])
        else:
            cel.stamp(STAR, at)


def _slowed(cel: Cel, frame: int) -> None:
    cel.stamp(SHACKLES, 0)
    gleam = abs(cel.x + cel.y + 10 - 5 * frame) < 1.5
    cel.paint(interior(cel.canvas.solid) & gleam, WHITE)


def _wind(cel: Cel, frame: int) -> None:
    def slipstream(t: float) -> complex:
        return complex(13.5 - 60 * max(0, 0.35 - t) ** 2, 30 * t - 30)

    for side, phase in ((-1, 0), (-1, 3), (1, 1), (1, 4)):
        tail, head = GUSTS[(frame + phase) % LOOP]
        path = [complex(side * at.real - 0.5, at.imag) for at in curve(slipstream, tail, head)]
        streak = cel.stroke(path, 0.6)
        cel.paint(moved(streak, -side, 0), BLUE[3])
        cel.paint(streak, WHITE)


def _burst(cel: Cel, frame: int) -> None:
    for x, phase in ((-9, 1), (-5, 4), (0, 0), (5, 2), (9, 5)):
        age = (frame + phase) % LOOP
        scale = 1 - abs(x) / 30
        top, bottom = ((2, 14), (2, 23), (3, 29), (9, 30), (17, 30), (25, 30))[age]
        path = [complex(x, top * scale), complex(x, bottom * scale)]
        cel.glow(cel.stroke(path, 1.6 if x == 0 and age < 3 else 0.6, 0.5), (BLUE[3], WHITE))


def _super_burst(cel: Cel, frame: int) -> None:
    flames = []
    for x, length, radius, phase in ((-6, 17, 3.6, 2), (0, 24, 5.5, 0), (6, 17, 3.6, 4)):
        age = (frame + phase) % LOOP
        tip = complex(x * 1.3, length + age % 3 * 2.5)
        flames.append(tongue(cel, x + 6j, tip, radius, age / LOOP))
        cel.twinkle(complex(x * 1.4 + 2 * (not x), 19 + 2.2 * age), int(age < 4), GOLD[2])
    cel.glow(cel.union(flames), FIRE)


def _adrenaline(cel: Cel, frame: int) -> None:
    flames = [cel.disc(-0.5 - 14j, 12.5, 1.1)]
    for index, root in enumerate((-9.5 - 7j, 8.5 - 7j, -8.5 - 19j, 7.5 - 19j, -4 - 24j, 3 - 24j)):
        age = (frame + 2 * index) % 3
        tip = root + root.real * 0.3 - (7 + 2 * age) * 1j
        flames.append(tongue(cel, root, tip, 3.6, frame / LOOP))
    aura = cel.union(flames)
    hollow = cel.disc(-0.5 - 12j, 10, 1.5) | cel.disc(-0.5, 7)
    cel.paint(grown(aura) & ~hollow, PINK[0])
    cel.paint(aura & ~hollow, PINK[1 + (frame % 3 == 0)])
    cel.paint(interior(aura) & ~hollow, WHITE if frame % 3 == 0 else PINK[2])


def _alarm(cel: Cel, frame: int) -> None:
    cel.stamp(ALARM, -7j - (0, 1, 2, 2, 1, 0)[frame] * 1j)


def _peril(cel: Cel, frame: int) -> None:
    """A ring of teeth that closes on the runner."""
    radius = 27 - frame
    tips, notches = around(12, radius, 0, 0.62), around(12, radius - 7, 1 / 24, 0.62)
    teeth = cel.polygon([corner for pair in zip(tips, notches, strict=True) for corner in pair])
    cel.paint(grown(grown(teeth)), INK)
    cel.paint(grown(teeth), WHITE)
    cel.paint(teeth, RED[2])
    cel.paint(cel.disc(0, radius - 11, 0.62), RED[0])


def _bubble(cel: Cel, frame: int) -> None:
    """A film of soap, with a gleam that slides to and fro."""
    cel.paint(cel.disc(0, BUBBLE_RADIUS, BUBBLE_STRETCH), faded(PURPLE[3], 34))
    film = cel.ring(0, BUBBLE_RADIUS, 1, BUBBLE_STRETCH)
    cel.paint(cel.ring(0, BUBBLE_RADIUS + 1, 1, BUBBLE_STRETCH), faded(PURPLE[0], 130))
    cel.paint(film, PURPLE[3])
    cel.paint(film & (cel.x + cel.y < 4), PINK[2])
    cel.paint(film & (cel.x + cel.y < -12), WHITE)
    start = 0.54 + 0.012 * (0, 1, 2, 3, 2, 1)[frame]
    gleam = curve(lambda turn: polar(BUBBLE_RADIUS - 3.5, turn, BUBBLE_STRETCH), start, start + 0.1)
    cel.paint(cel.stroke(gleam, 0.5, 1, 0.5), WHITE)


def _bubble_thin(cel: Cel, _frame: int) -> None:
    gaps = cel.union(cel.disc(at, 2.2) for at in around(12, BUBBLE_RADIUS, 0, BUBBLE_STRETCH))
    cel.paint(cel.ring(0, BUBBLE_RADIUS, 1, BUBBLE_STRETCH) & ~gaps, PINK[2])


def _bubble_struck(cel: Cel, frame: int) -> None:
    wider, width = ((3, 2), (-2, 2), (1.5, 1), (-0.5, 1))[frame]
    radius = BUBBLE_RADIUS + wider
    stretch = (BUBBLE_RADIUS * BUBBLE_STRETCH - wider) / radius
    cel.glow(cel.ring(0, radius, width, stretch), (PURPLE[2], WHITE))


def _wobble(cel: Cel, frame: int) -> None:
    """Arcs on the side that the runner is not toppling to."""
    middle = (0.56, 0.94)[frame]
    for radius, half in ((14, 0.06), (18, 0.035)):
        path = [polar(radius, middle + half * step / 3) for step in range(-3, 4)]
        cel.glow(cel.stroke(path, 0.7), (INK, WHITE))


def _stride(cel: Cel, frame: int) -> None:
    """Chevrons left on the ground, like those of the gauge on the card."""
    for age in (frame, frame + LOOP):
        tip, half = (3 + age * 1.2) * 1j, 6 - age // 4
        chevron = cel.stroke([tip - half + half * 0.7j, tip, tip + half + half * 0.7j], 1.1)
        alpha = 255 - 11 * age
        cel.paint(moved(chevron, 0, 1), faded(GREEN[1], alpha))
        cel.paint(chevron, faded(GREEN[4], alpha))


def _refused(cel: Cel, _frame: int) -> None:
    cel.stamp(CROSS, 0)


def conditions() -> Sheet:
    return {
        "stars": animate(_stars, (25, 13), LOOP, 4),
        "slowed": animate(_slowed, (22, 10), LOOP, 4),
        "wind": animate(_wind, (28, 32), LOOP, 2, (14, 31)),
        "burst": animate(_burst, (24, 32), LOOP, 2, (12, 0)),
        "super_burst": animate(_super_burst, (24, 32), LOOP, 2, (12, 0)),
        "adrenaline": animate(_adrenaline, (28, 36), LOOP, 3, (14, 35)),
        "alarm": animate(_alarm, (15, 17), LOOP, 3, (7, 16)),
        "peril": animate(_peril, (61, 41), 4, 5),
        "bubble": animate(_bubble, (37, 41), LOOP, 6),
        "bubble_thin": animate(_bubble_thin, (37, 41), 1),
        "bubble_struck": animate(_bubble_struck, (43, 45), 4),
        "wobble": animate(_wobble, (41, 29), 2, 6),
        "stride": animate(_stride, (17, 24), LOOP, 2, (8, 0)),
        "refused": animate(_refused, (11, 11), 1),
    }

"""The ruined amphitheatre round the duel, and the shadowy crowd in it."""

import math
from random import Random

import numpy as np

from tools.art.canvas import Canvas, Mask
from tools.art.masks import edge, moved
from tools.art.mine.grids import drawn_row
from tools.art.palette import BLUE, EARTH, GOLD, INK, NIGHT, PURPLE, STEEL, STONE
from tools.art.placing import inked
from tools.art.screen import SCREEN
from tools.art.sheet import Animation

CENTRE_X, CENTRE_Y = 320, 190
SQUARENESS = 2.6
TIERS = 13
FACING_AWAY = 270
"""Below this row we see the crowd from behind."""
BREACH = 92
"""The stands have fallen away this far either side of the centre, leaving the moon in view."""
ARCH_SPACING = 30
CLOAKS = (STONE[0], STONE[0], STONE[0], BLUE[0], PURPLE[0], STEEL[0], EARTH[0])
EYES = (GOLD[1], STONE[3], STONE[3])

# A 0 takes the colour of the cloak.
WATCHERS = drawn_row("""
    ...........|.....1.....|..1.....1..|...........|1.........1
    ....111....|....110....|..1.111.0..|....111....|0...111...0
    ...10000...|...10000...|...10000...|..1110001..|0..10000..0
    ...10000...|...0###0...|...00000...|...0nnn0...|0..10000..0
    ...00000...|...0#n#0...|...0n0n0...|...00000...|00.00000.00
    ....nnn....|...00#00...|....000....|....nnn....|.00.nnn.00.
    ..1100000..|..1000000..|.110nnn000.|..1100000..|..0000000..
    .10000000n.|.10000000n.|.10000000n.|.10000000n.|..000000n..
    .00000000n.|.00000000n.|.0n00000nn.|.00000000n.|..000000n..
    .0n00000nn.|.0n00000nn.|.0n00000nn.|.0n00000nn.|..00000nn..
    .nnnnnnnnn.|.nnnnnnnnn.|.nnnnnnnnn.|.nnnnnnnnn.|..nnnnnnn..
""")


def oval(tier: float) -> Mask:
    """Everything inside this tier, where tier 0 is the ring's floor."""
    x, y = Canvas(*SCREEN).coordinates()
    across, down, middle = _measure(tier)
    reach = np.abs((x + 0.5 - CENTRE_X) / across) ** SQUARENESS
    inside: Mask = reach + np.abs((y - middle) / down) ** SQUARENESS < 1
    return inside


def add_stands(scene: Canvas) -> None:
    x, y = scene.coordinates()
    out = np.abs(x + 0.5 - CENTRE_X)
    skyline = 92 - (out - BREACH).clip(0) // ARCH_SPACING * 2
    _add_arcade(scene)
    standing = y >= skyline
    scene.fill(standing, NIGHT)
    for tier in range(TIERS, 0, -1):
        inside = oval(tier) & standing
        scene.fill(inside, NIGHT).fill(inside & ~oval(tier - 0.22), STONE[0])
        scene.fill(inside & ~oval(tier - 0.07), STONE[1])
    dice = Random(7)
    for seat_x, seat_y in sorted(_seats(), key=lambda seat: seat[1]):
        if seat_y > 94 and dice.random() < 0.9:
            watcher = dice.choice(WATCHERS).recoloured({STONE[0]: dice.choice(CLOAKS)})
            if seat_y < FACING_AWAY and dice.random() < 0.3:
                glint = dice.choice(EYES)
                watcher.dot(4, 4, glint).dot(6, 4, glint)
            scene.paste(inked(watcher), seat_x - 6 + dice.randint(-1, 1), seat_y - 11)


def add_front_row(scene: Canvas) -> None:
    """The nearest watchers, large and black, with firelight on their heads."""
    dice = Random(3)
    for x in range(-4, SCREEN[0], 25):
        figure = Canvas(36, 44).ellipse(18, 19, 6.5, 7.5, INK).ellipse(18, 42, 15, 16, INK)
        for shoulder, fist in dice.sample(
            (((8, 32), (4, 9)), ((28, 32), (31, 7))), dice.randrange(3)
        ):
            figure.line([shoulder, (fist[0], 23), fist], INK, 4).ellipse(*fist, 3.2, 3.2, INK)
        if dice.random() < 0.4:
            figure.polygon([(8, 16), (14, 12), (20, 1), (23, 12), (28, 16)], INK)
        figure.fill(edge(figure.solid, 0, -1), EARTH[2])
        scene.paste(figure, x + dice.randint(-3, 3), SCREEN[1] - dice.randint(32, 42))


def fan() -> Animation:
    """A watcher who jumps up and waves."""
    poses = ((0, 3), (4, 1), (4, 0), (4, 1), (0, 3), (0, 3))
    swaps = {STONE[0]: STONE[1], STONE[1]: STONE[2]}
    frames = [
        Canvas(13, 16).paste(inked(WATCHERS[pose].recoloured(swaps)), 0, y) for pose, y in poses
    ]
    return Animation(frames, (6, 15), 7)


def _measure(tier: float) -> tuple[float, float, float]:
    """Half the width, half the height and the middle row: outer tiers are higher up."""
    return 164 + 15 * tier, 108 + 14 * tier, CENTRE_Y - 2 * tier


def _seats() -> list[tuple[int, int]]:
    seats = []
    for tier in range(1, TIERS):
        across, down, middle = _measure(tier + 0.35)
        last = (math.inf, math.inf)
        for angle in np.linspace(0, math.tau, 1500):
            cos, sin = math.cos(angle), math.sin(angle)
            scale = (abs(cos) ** SQUARENESS + abs(sin) ** SQUARENESS) ** (-1 / SQUARENESS)
            seat = (CENTRE_X + across * cos * scale, middle + down * sin * scale)
            if math.dist(seat, last) > 9:
                last = seat
                seats.append((round(seat[0]), round(seat[1])))
    return seats


def _add_arcade(scene: Canvas) -> None:
    x, y = scene.coordinates()
    out = np.abs(x + 0.5 - CENTRE_X) - BREACH
    bay, along = np.divmod(out, ARCH_SPACING)
    top = np.maximum(44 - bay * 3, 84 - out // 5 * 7)
    wall = (out > 0) & (y >= top)
    spring = 64 - bay * 3
    arch_radius = np.hypot(along - ARCH_SPACING / 2, (y - spring).clip(None, 0))
    wall &= arch_radius > 9
    joints = (y % 5 == 0) | ((x + y // 5 * 5) % 10 == 0)
    scene.fill(wall, STONE[0]).fill(wall & joints, NIGHT)
    scene.fill(wall & (arch_radius < 11.5), STONE[1]).fill(edge(wall, 0, 1), INK)
    scene.fill(wall & ~moved(wall, 0, 2), STONE[1]).fill(edge(wall, 0, -1), STONE[2])

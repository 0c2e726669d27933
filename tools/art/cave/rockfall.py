"""Falling rock: the stalactite that a trap drops, and the rubble that the boulder sheds."""

from tools.art.canvas import Canvas
from tools.art.cave import rocks
from tools.art.masks import edge
from tools.art.palette import CLEAR, EARTH, GOLD, NIGHT, RED, STONE, WHITE, faded
from tools.art.placing import paste_centred, paste_standing
from tools.art.shading import mould
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 80, 60
TARGET = (40, 46)
SPLINTERS = ((-21, 9, 17), (20, 10, 20))
"""The small ones beside it: how far aside each falls, its width and its length."""
CHUNK_SIZES = ((3, 3), (4, 3), (5, 4), (5, 5))
CHUNK_FLIGHTS = ((-10, 10), (-6, 13), (-3, 15), (2, 16), (7, 13), (10, 9), (-8, 5), (6, 6))
"""Each fragment's speed to the right and upward, in pixels a frame."""
GRAVITY = 3
FRACTURE = ((0, 0), (0, 3), (4, 1), (8, 4), (12, 0), (16, 3), (19, 1), (23, 4), (23, 0))
BURST = (
    (40, 53), (24, 57), (25, 50), (2, 48), (19, 43), (7, 29), (28, 38), (30, 27), (40, 35),
    (51, 26), (52, 38), (73, 28), (61, 43), (77, 48), (55, 50), (57, 57),
)  # fmt: skip
PUFFS = ((-0.7, -1), (0.7, -1), (-1.3, 0), (1.3, 0), (-0.8, 1), (0.8, 1), (-0.25, 1.4), (0.3, 1.4))


def debris() -> Animation:
    frames = [paste_centred(Canvas(7, 7), chunk, 3, 3) for chunk in _chunks()]
    return Animation(frames, (3, 3))


def trap_strike() -> Animation:
    frames = [_falling(), _impact(), *(_shattered(age) for age in range(1, 5))]
    return Animation(frames, TARGET, ticks=3)


def _chunks() -> list[Canvas]:
    return [rocks.stone(*size, STONE[2:], seed) for seed, size in enumerate(CHUNK_SIZES)]


def _stalactite(tip: int) -> Canvas:
    rock = Canvas(24, 32)
    for width, height, x in ((11, 19, 0), (10, 14, 14), (17, 32, 4)):
        rock.paste(rocks.spire(width, height, STONE[1:], seed=height).flipped(), x, 0)
    rock.polygon(FRACTURE, CLEAR).fill(edge(rock.solid, 0, -1), STONE[4])
    rock.line([(13, 5), (11, 9), (13, 12), (12, 16)], STONE[0])
    frame = Canvas(WIDTH, HEIGHT).paste(rock, TARGET[0] - 12, tip - rock.height)
    for aside, width, length in SPLINTERS:
        splinter = rocks.spire(width, length, STONE[1:], seed=length).flipped()
        splinter.fill(edge(splinter.solid, 0, -1), STONE[4])
        frame.paste(splinter, TARGET[0] + aside - width // 2, tip - length - 3)
    return frame.outlined()


def _falling() -> Canvas:
    frame = Canvas(WIDTH, HEIGHT).ellipse(*TARGET, 24, 5, faded(NIGHT, 150))
    for x, top in ((12, 8), (19, 0), (27, 19), (52, 17), (60, 0), (68, 6)):
        frame.rect(x, top, 1, 11, WHITE)
    return frame.paste(_stalactite(tip=35), 0, 0)


def _impact() -> Canvas:
    flash = Canvas(WIDTH, HEIGHT).polygon(BURST, GOLD[2]).outlined(RED[2])
    return flash.ellipse(*TARGET, 20, 5, WHITE).paste(_stalactite(TARGET[1] + 3), 0, 0)


def _shattered(age: int) -> Canvas:
    frame = Canvas(WIDTH, HEIGHT)
    x, y = TARGET
    if age < 3:
        stump = rocks.stone(20 - 4 * age, 16 - 4 * age, STONE[2:], age)
        paste_standing(frame, stump, x, y + age)
    for dx, dy in PUFFS:
        radius = 7 - 1.3 * age
        puff = oval_mask(frame, x + dx * (15 + 3 * age), y + 4 * dy - age, radius + 0.5, radius)
        mould(frame, puff, (EARTH[4], EARTH[5], WHITE), roundness=2)
    chunks = _chunks()
    for index, (across, up) in enumerate(CHUNK_FLIGHTS):
        left = x - 3 + round(across * (0.9 + 0.65 * age))
        frame.paste(chunks[index % len(chunks)], left, y - 8 - up * age + GRAVITY * age**2)
    return frame

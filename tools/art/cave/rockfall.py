"""Falling rock: the stalactite that a trap drops, and the rubble that the boulder sheds."""

from tools.art.canvas import Canvas
from tools.art.cave import rocks
from tools.art.masks import edge
from tools.art.palette import CLEAR, EARTH, GOLD, NIGHT, RED, STONE, WHITE, faded
from tools.art.placing import paste_centred
from tools.art.shading import mould
from tools.art.shapes import oval_mask
from tools.art.sheet import Animation

WIDTH, HEIGHT = 48, 56
TARGET = (24, 44)
CHUNK_SIZES = ((3, 3), (4, 3), (5, 4), (5, 5))
CHUNK_FLIGHTS = ((-6, 10), (-3, 14), (2, 16), (6, 11), (-5, 5), (4, 6))
"""Each fragment's speed to the right and upward, in pixels a frame."""
GRAVITY = 3
FRACTURE = ((0, 0), (0, 3), (4, 1), (8, 4), (12, 0), (16, 3), (19, 1), (23, 4), (23, 0))
BURST = (
    (24, 49), (14, 51), (15, 46), (1, 44), (13, 41), (5, 29), (18, 37), (24, 30),
    (30, 37), (43, 28), (35, 41), (46, 44), (33, 46), (35, 52),
)  # fmt: skip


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
    return Canvas(WIDTH, HEIGHT).paste(rock, TARGET[0] - 12, tip - rock.height).outlined()


def _falling() -> Canvas:
    frame = Canvas(WIDTH, HEIGHT).ellipse(*TARGET, 11, 4, faded(NIGHT, 150))
    for x, top in ((10, 6), (15, 19), (33, 17), (38, 3)):
        frame.rect(x, top, 1, 13, WHITE)
    return frame.paste(_stalactite(tip=33), 0, 0)


def _impact() -> Canvas:
    flash = Canvas(WIDTH, HEIGHT).polygon(BURST, GOLD[2]).outlined(RED[2])
    return flash.ellipse(*TARGET, 10, 4, WHITE).paste(_stalactite(TARGET[1] + 3), 0, 0)


def _shattered(age: int) -> Canvas:
    frame = Canvas(WIDTH, HEIGHT)
    x, y = TARGET
    if age < 3:
        frame.paste(
            rocks.stone(20 - 4 * age, 16 - 4 * age, STONE[2:], age), 13 + 2 * age, 26 + 5 * age
        )
    for dx, dy in ((-0.6, -1), (0.7, -1), (-1, 0), (1, 0), (-0.4, 1), (0.4, 1)):
        radius = 7 - 1.3 * age
        puff = oval_mask(frame, x + dx * (10 + 2.6 * age), y + 4 * dy - age, radius + 0.5, radius)
        mould(frame, puff, (EARTH[4], EARTH[5], WHITE), roundness=2)
    chunks = _chunks()
    for index, (across, up) in enumerate(CHUNK_FLIGHTS):
        left = x - 3 + round(across * (0.6 + 0.65 * age))
        frame.paste(chunks[index % len(chunks)], left, y - 8 - up * age + GRAVITY * age**2)
    return frame

"""What lies behind and under every panorama: sky, hills, city, water and ground."""

from random import Random

from tools.art.canvas import Canvas, Point
from tools.art.hunted.panorama import (
    HEIGHT,
    HORIZON,
    WIDTH,
    X,
    Y,
    bricks,
    dim,
    glow,
    grain,
    oval,
    relight,
    rock,
    solid,
)
from tools.art.masks import edge
from tools.art.palette import BLUE, GOLD, INK, NIGHT, STONE, WHITE, Ramp

MIDNIGHT = (INK, NIGHT, *BLUE[:2])


def sky(seed: int, ramp: Ramp = MIDNIGHT, moon: Point | None = None) -> Canvas:
    canvas, random = Canvas(WIDTH, HEIGHT), Random(seed)
    canvas.shade(X >= 0, Y / HORIZON + 0.08, ramp, dither=0.7)
    for _ in range(70):
        canvas.dot(random.randrange(WIDTH), random.randrange(55), random.choice(STONE[1:]))
    if moon:
        glow(canvas, *moon, 28, 28)
        craters = 0.95 - (X - moon[0] + Y - moon[1]) / 60 - 0.5 * grain(110, 24, seed)
        canvas.shade(oval(*moon, 13, 13), craters, (*STONE[3:], WHITE))
    clouds = (grain(7, 16, seed) + 0.25 * grain(40, 30, seed) > 0.88) & (Y < 70)
    relight(canvas, clouds)
    relight(canvas, edge(clouds, 0, -1))
    return canvas


def ridge(canvas: Canvas, top: int, swell: int, ramp: Ramp, seed: int) -> None:
    crest = top + swell * grain(6, 1, seed) + swell / 4 * grain(40, 1, seed)
    solid(canvas, crest < Y, ramp, rock(seed))


def skyline(canvas: Canvas, seed: int, base: int = HORIZON) -> None:
    random = Random(seed)
    for tallest, colour, lights in ((66, BLUE[0], BLUE[1:3]), (44, NIGHT, (GOLD[0], GOLD[1]))):
        x = -random.randrange(20)
        while x < WIDTH:
            width, height = random.randrange(16, 38), random.randrange(tallest // 3, tallest)
            canvas.rect(x, base - height, width, height, colour)
            canvas.rect(x + width // 3, base - height - 5, random.choice((1, 1, 7)), 5, colour)
            for _ in range(width * height // 70):
                spot = (
                    x + 2 + 4 * random.randrange(width // 4),
                    base - 5 * random.randrange(1, height // 5 + 1) + 2,
                )
                canvas.rect(*spot, 2, 2, random.choice(lights))
            x += width + random.randrange(5)


def water(canvas: Canvas, top: int, ramp: Ramp, bottom: int = HORIZON) -> None:
    ripples = 0.25 + 0.6 * grain(36, 66, top) ** 3
    canvas.shade((top <= Y) & (bottom > Y), ripples, ramp)


def ground(canvas: Canvas, ramp: Ramp, *, wet: bool = False, paved: bool = False) -> Canvas:
    """The last stroke of every picture. Puddles mirror what stands over them."""
    below = Y >= HORIZON
    texture = bricks(22, 6) if paved else grain(80, 44, 2) - 0.2
    canvas.shade(below, 0.8 - (Y - HORIZON) / 55 - 0.3 * texture, ramp, dither=0.4)
    if wet:
        puddles = (grain(9, 18, 4) > 0.55) & (Y > HORIZON + 2)
        rows, columns = puddles.nonzero()
        canvas.pixels[rows, columns] = canvas.pixels[3 * HORIZON - 2 * rows, columns - rows % 2]
        dim(canvas, puddles)
    return canvas.rect(0, HORIZON, WIDTH, 1, ramp[-1])

"""The key that shows whether Sprocket is wound up."""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import CLEAR, GOLD, STONE, Colour
from tools.art.placing import inked
from tools.art.sheet import Animation, Sheet

WIDTH, HEIGHT = 26, 32
ANCHOR = (WIDTH - 1, 24)
"""The end of its shaft."""
SPREADS = (4.0, 3.0, 0.0, 3.0)
"""How far each bow is from the shaft, as the key turns."""
SNORE = """
WWWWWWWW
WWWWWWWW
....WWW.
...WWW..
..WWW...
.WWW....
WWWWWWWW
WWWWWWWW
"""


def key(spread: float, ramp: Sequence[Colour]) -> Canvas:
    shadow, body, light = ramp
    canvas, (_, y) = Canvas(WIDTH, HEIGHT), ANCHOR
    canvas.rect(1, y - 1, 6, 2, shadow)
    for middle, colour in ((y - 0.5 + spread * 0.8, body), (y - 0.5 - spread * 0.8, light)):
        canvas.ellipse(8, middle, 3.6, max(1, spread * 0.8), colour)
        if spread:
            canvas.rect(8, round(middle), 2, 1, CLEAR)
    # It sticks out on the left, since items are held on the right.
    return canvas.mirrored().outlined()


def snoring(step: int) -> Canvas:
    canvas = key(SPREADS[0], STONE[1:4])
    for number in range(2):
        bob = (step + number) % 2 * 2
        canvas.paste(inked(drawn(SNORE)), 13 - 10 * number, 7 - 5 * number - bob)
    return canvas


def signs() -> Sheet:
    return {
        "key_turning": Animation([key(spread, GOLD[1:]) for spread in SPREADS], ANCHOR, ticks=4),
        "key_stopped": Animation([snoring(step) for step in range(2)], ANCHOR, ticks=12),
    }

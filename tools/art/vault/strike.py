"""What falls: the safe that a trap drops, and the coins that the Collector spills."""

from tools.art.canvas import Canvas
from tools.art.cave.rockfall import BURST, CHUNK_FLIGHTS, GRAVITY, HEIGHT, TARGET, WIDTH
from tools.art.palette import GOLD, NIGHT, RED, WHITE, faded
from tools.art.placing import paste_centred, paste_standing
from tools.art.sheet import Animation
from tools.art.vault.furniture import COIN, SACK, drawn, safe

SPINNING_COIN = (COIN, drawn("YG\nYg\nGg\ngo"), drawn("YYGGg\nggooo"), COIN.mirrored())


def debris() -> Animation:
    return Animation([paste_centred(Canvas(7, 7), coin, 3, 3) for coin in SPINNING_COIN], (3, 3))


def trap_strike() -> Animation:
    frames = [_falling(), _impact(), *(_burst(age) for age in range(1, 5))]
    return Animation(frames, TARGET, ticks=3)


def _load(frame: Canvas, foot: int) -> Canvas:
    for aside in (-21, 21):
        paste_standing(frame, SACK, TARGET[0] + aside, foot - 3)
    return paste_standing(frame, safe(), TARGET[0], foot)


def _falling() -> Canvas:
    frame = Canvas(WIDTH, HEIGHT).ellipse(*TARGET, 24, 5, faded(NIGHT, 150))
    for x, top in ((12, 8), (19, 0), (26, 6), (54, 4), (60, 0), (68, 6)):
        frame.rect(x, top, 1, 11, WHITE)
    return _load(frame, 33)


def _impact() -> Canvas:
    flash = Canvas(WIDTH, HEIGHT).polygon(BURST, GOLD[2]).outlined(RED[2])
    return _load(flash.ellipse(*TARGET, 20, 5, WHITE), TARGET[1] + 4)


def _burst(age: int) -> Canvas:
    frame = Canvas(WIDTH, HEIGHT)
    x, y = TARGET
    if age < 3:
        paste_standing(frame, safe(), x, y + 4 - 3 * (age % 2))
    for number, (across, up) in enumerate(CHUNK_FLIGHTS):
        for speed in (0.6, 1):
            left = x + round(across * (0.9 + 0.65 * age) * (1.6 - speed))
            top = y - 8 - round(up * age * speed) + GRAVITY * age**2 * 2 // 3
            paste_centred(frame, SPINNING_COIN[(number + age) % 4], left, top)
    return frame

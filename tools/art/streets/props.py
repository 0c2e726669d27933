"""What moves beside the track: neon, cats, washing, steam and rain."""

import math
from random import Random

from tools.art.canvas import Canvas
from tools.art.palette import INK, WHITE, Colour, Ramp
from tools.art.placing import inked, paste_centred
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, centred, standing
from tools.art.streets.colours import (
    COLD_NEON,
    HOT_NEON,
    IRON,
    LAMPLIGHT,
    LEGEND,
    MASONRY,
    PAINTS,
    RAIN,
    SCREEN_LIGHT,
    drawn,
)
from tools.art.streets.lighting import neon, words
from tools.art.streets.shops import WIDTH as SHOP_WIDTH

RAIN_SIZE = 192, 72
"""No taller than a slice of the track, beyond which a prop is not looked for."""
RAIN_FRAMES = 3
BLADES = {
    "eat": ("EAT", HOT_NEON),
    "wash": ("WASH", COLD_NEON),
    "jazz": ("JAZZ", SCREEN_LIGHT),
    "motel": ("MOTEL", HOT_NEON),
    "kino": ("KINO", HOT_NEON),
    "open": ("OPEN", COLD_NEON),
    "hot": ("HOT", LAMPLIGHT),
    "pawn": ("PAWN", COLD_NEON),
}
"""The upright signs that hang over the pavement."""

_CAT = """
    F...F....
    FF.FF....
    FFFFF....
    FHFHF....
    FFfFF....
    .FFFF....
    .fFFFF...
    .fFFFFF..
    .fFFFFFF.
    .f.fFFFF.
"""
_TAILS = (
    [(8, 9), (11, 8), (12, 5), (11, 3)],
    [(8, 9), (11, 8), (13, 6), (13, 3)],
    [(8, 9), (12, 9), (14, 7), (15, 5)],
)
_EYE = """
    555555555
    55xxRxx55
    5xRXYXRx5
    5xRYwYRx5
    5xRXYXRx5
    55xxRxx55
    555555555
"""


def prop_sheet() -> dict[str, Animation]:
    blades = {f"neon_{name}": _blade(*sign) for name, sign in BLADES.items()}
    return blades | {
        "ginger_cat": _cat(LAMPLIGHT[3]),
        "grey_cat": _cat(MASONRY[3]),
        "drum": centred([_drum(frame) for frame in range(4)], 5),
        "screen": centred([_screen(frame) for frame in range(12)], 7),
        "marquee": centred([_marquee(frame) for frame in range(3)], 7),
        "washing": centred([_washing(frame) for frame in range(4)], 12),
        "steam": standing([_steam(frame) for frame in range(6)], 7),
        "rain": centred([_rain(frame) for frame in range(RAIN_FRAMES)], 3),
    }


def _blade(text: str, light: Ramp) -> Animation:
    """One letter has a loose wire."""
    word = words(text, WHITE, upright=True, bold=True)
    lit, dead = neon(word, light), neon(word, light, on=False)
    board = Canvas(19, word.height + 12)
    panel(board, box_mask(board, 0, 0, board.width, board.height, 3), light[2:5])
    board.fill(box_mask(board, 2, 2, board.width - 4, board.height - 4, 2), INK)
    faulty = lit.copy()
    faulty.pixels[10:19] = dead.pixels[10:19]
    steady, blink = (
        paste_centred(board.copy(), tubes, 9, board.height // 2) for tubes in (lit, faulty)
    )
    return centred([steady] * (3 + len(text)) + [blink, steady, blink], 8)


def _cat(fur: Colour) -> Animation:
    frames = []
    for number, tail in enumerate((0, 0, 1, 2, 2, 1)):
        blink = {"H": INK} if number == 1 else {}
        body = Canvas.from_grid(_CAT, LEGEND | {"F": fur} | blink)
        cat = Canvas(17, 10).paste(body, 0, 0).line(_TAILS[tail], fur)
        frames.append(inked(cat))
    return Animation(frames, (5, 11), 14)


def _drum(frame: int) -> Canvas:
    drum = Canvas(7, 7)
    for turn, colour in ((0, HOT_NEON[4]), (0.4, WHITE), (0.7, LAMPLIGHT[4])):
        angle = math.tau * (frame / 4 + turn)
        drum.ellipse(3 + 1.8 * math.cos(angle), 3 + 1.8 * math.sin(angle), 1.2, 1.2, colour)
    return drum


def _screen(frame: int) -> Canvas:
    """Snow, and then something that looks back."""
    if frame > 5:
        return drawn(_EYE).cropped(0, 0, 11, 7)
    snow, chance = Canvas(11, 7), Random(frame % 3)
    for y in range(7):
        for x in range(9):
            snow.dot(x, y, chance.choice(SCREEN_LIGHT[3:]))
    return snow


def _marquee(frame: int) -> Canvas:
    bulbs = Canvas(SHOP_WIDTH, 14)
    for number, x in enumerate(range(1, SHOP_WIDTH - 2, 4)):
        for y, step in ((0, frame), (12, -frame)):
            bulbs.rect(x, y, 2, 2, WHITE if (number + step) % 3 == 0 else LAMPLIGHT[3])
    return bulbs


def _washing(frame: int) -> Canvas:
    line = Canvas(64, 20)
    sag = [(x, round(5 * math.sin(math.pi * x / 63))) for x in range(64)]
    clothes = ((5, 8, 9, "cream"), (16, 5, 12, "blue"), (26, 11, 10, "red"), (42, 7, 8, "teal"))
    for number, (left, width, length, name) in enumerate((*clothes, (53, 3, 6, "cream"))):
        cloth, paint = Canvas(64, 20), PAINTS[name]
        for drop in range(length):
            sway = round(drop / 6 * math.sin(math.tau * frame / 4 + number))
            y = sag[left + width // 2][1] + 1 + drop
            cloth.rect(left + sway, y, width, 1, paint[2]).dot(left + sway, y, paint[3])
            cloth.dot(left + sway + width * 2 // 3, y, paint[1])
        line.paste(cloth.outlined(), 0, 0)
    return line.line(sag, MASONRY[3])


def _steam(frame: int) -> Canvas:
    steam = Canvas(24, 36)
    x, y = steam.coordinates()
    for puff in (2, 1, 0):
        age = (puff + frame / 6) / 3
        cloud = oval_mask(steam, 9 + 8 * age**2, 32 - 27 * age, 2.5 + 4.5 * age, 2.5 + 3 * age)
        mould(steam, cloud & ((age < 0.65) | ((x + y) % 2 == 0)), MASONRY[2:], 2)
    return steam


def _rain(frame: int) -> Canvas:
    """Opaque and sparse, which costs a frame next to nothing."""
    rain, chance = Canvas(*RAIN_SIZE), Random(3)
    width, height = RAIN_SIZE
    for _ in range(10):
        x, y = chance.randrange(16, width), chance.randrange(height)
        x, y = x - 3 * frame, (y + 12 * frame) % (height - 9)
        rain.line([(x + 2, y), (x, y + 8)], RAIN[0]).rect(x, y + 6, 1, 3, RAIN[1])
    return rain


def street_lamp(facing: int) -> Canvas:
    """Cast iron, with its lantern hung to the right (1) or the left (-1)."""
    lamp = Canvas(29, 58)
    lamp.rect(13, 4, 3, 48, IRON[2]).rect(13, 4, 1, 48, IRON[4])
    lamp.rect(12, 46, 5, 10, IRON[2]).rect(11, 55, 7, 3, IRON[3]).rect(12, 46, 1, 9, IRON[4])
    lamp.rect(12, 24, 5, 2, IRON[3]).line([(14, 4), (16, 1), (21, 0), (24, 3)], IRON[4])
    lamp.line([(15, 12), (18, 6), (21, 4)], IRON[3])
    lamp.polygon([(24, 3), (28, 7), (20, 7)], IRON[3])
    lamp.polygon([(20, 8), (28, 8), (26, 15), (22, 15)], LAMPLIGHT[4])
    lamp.rect(22, 8, 5, 6, LAMPLIGHT[5]).rect(23, 9, 3, 3, WHITE).rect(22, 16, 5, 1, IRON[3])
    return inked(lamp if facing > 0 else lamp.mirrored())

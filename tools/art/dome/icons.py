"""The city in small: its pins for the progress strip, its fates, and its cards for the picker."""

from tools.art.canvas import Canvas
from tools.art.dome import towers
from tools.art.dome.ceremony import great_eye
from tools.art.dome.colours import AGES, BELTS, BRASS, EYE, GLASS, HAZE, METAL, NEON, SHELL, VELVET
from tools.art.dome.computer import saw
from tools.art.dome.garden import citizen, crystal, palm
from tools.art.lastday.brushes import ball
from tools.art.light import glow, tint
from tools.art.palette import GOLD, INK, RED, WHITE
from tools.art.patterns import warning_stripes
from tools.art.picker.modes import FRAMES, GROUND, HEIGHT, PERIOD, RUNNERS, STEP, WIDTH
from tools.art.placing import paste_centred, paste_standing
from tools.art.shading import mould
from tools.art.shapes import box_mask, oval_mask
from tools.art.sheet import Animation, Sheet, centred

FATE = 28


def race_icons() -> Sheet:
    cards = [_race_card(frame) for frame in range(FRAMES)]
    return {"pin": centred([_eye(4)]), "fate": _fate(_eye(12)), "card": _card(cards)}


def arena_icons(cars: Sheet) -> Sheet:
    side = cars["cart_e"].frames
    cards = [_arena_card(frame, side[frame % len(side)]) for frame in range(FRAMES)]
    return {"pin": centred([_eye(4)]), "fate": _fate(_car()), "card": _card(cards)}


def _fate(picture: Canvas) -> Animation:
    return centred([paste_centred(Canvas(FATE, FATE), picture, FATE // 2, FATE // 2)])


def _card(frames: list[Canvas]) -> Animation:
    return Animation(frames, ticks=3, marks=RUNNERS)


def _eye(radius: int) -> Canvas:
    eye, middle = ball(radius, SHELL), radius + 1
    for share, colour in ((0.8, INK), (0.66, RED[2]), (0.4, RED[3])):
        eye.ellipse(middle, middle, radius * share, radius * share, colour)
    slit = radius // 8
    eye.rect(middle - slit, middle - radius // 2, 2 * slit + 1, radius + 1, INK)
    return eye.rect(middle - radius // 3 - 1, middle - radius // 3, slit + 1, slit + 1, WHITE)


def _car() -> Canvas:
    """From the side."""
    car = Canvas(FATE, 22).polygon([(1, 1), (4, 1), (10, 9), (3, 12)], RED[2])
    mould(car, oval_mask(car, 15, 9, 7, 6), GLASS[1:], roundness=2)
    hull = box_mask(car, 1, 9, 26, 11, corner=4)
    mould(car, hull, SHELL[2:], roundness=2).rect(1, 14, 26, 2, RED[2]).ellipse(
        23, 11, 2.4, 2.4, RED[3]
    )
    return warning_stripes(car, box_mask(car, 17, 17, 10, 4), GOLD[2]).outlined()


def _race_card(frame: int) -> Canvas:
    card = Canvas(WIDTH, HEIGHT, INK)
    x, y = card.coordinates()
    card.shade(card.solid, y / GROUND, (*GLASS[1:], NEON[3]), dither=0.5)
    tint(card, ((y + x) % 36 == 0) | ((y - x) % 36 == 0) | (y % 18 == 0), WHITE, 60)
    skyline = (
        Canvas(WIDTH, HEIGHT).paste(towers.flats(5, 12), 58, 14).paste(towers.needle(), 80, -22)
    )
    card.paste(tint(skyline, skyline.solid, HAZE, 40), 0, 0)
    paste_standing(card, palm(26, 14, 2), 82, GROUND)
    _walkway(card, frame)
    for number, hub in enumerate(((50, 66), (22, 72))):
        card.paste(saw(*hub, 16, frame + number, hot=False), 0, 0)
    return paste_centred(card, great_eye(look=8), 26, 36 + frame % 3 // 2)


def _walkway(card: Canvas, frame: int) -> None:
    groove, tread, arrow, _ = BELTS["e"]
    card.rect(0, GROUND - 3, WIDTH, 3, SHELL[4]).rect(0, GROUND, WIDTH, HEIGHT, tread)
    card.rect(0, GROUND - 1, WIDTH, 1, SHELL[1]).rect(0, HEIGHT - 2, WIDTH, 2, SHELL[3])
    for left in range(-frame * STEP, WIDTH, PERIOD // 4):
        card.rect(left, GROUND, 1, HEIGHT - GROUND - 2, groove)
    for left in range(-frame * STEP, WIDTH, PERIOD):
        card.line([(left, GROUND + 3), (left + 5, GROUND + 8), (left, GROUND + 13)], arrow, 2)


def _arena_card(frame: int, car: Canvas) -> Canvas:
    card = Canvas(WIDTH, HEIGHT, INK)
    _, y = card.coordinates()
    card.shade(card.solid, y / 50, VELVET[:3], dither=0.5)
    for tier, foot in enumerate((34, 48, 62)):
        for seat, x in enumerate(range(tier * 4, WIDTH, 10)):
            waving = (seat + tier + frame // 3) % 3 == 0
            paste_standing(card, citizen((seat * seat + tier) % len(AGES), waving=waving), x, foot)
        card.rect(0, foot - 3, WIDTH, 5, SHELL[1]).rect(0, foot - 3, WIDTH, 1, BRASS[2])
    tint(card, card.solid, VELVET[0], 110)
    paste_centred(card, glow((70, 70), NEON[3], 150), 84, 24)
    paste_centred(card, crystal(23, 42, AGES[-1]), 84, 24)
    card.rect(0, GROUND - 2, WIDTH, HEIGHT, SHELL[0]).rect(0, GROUND - 2, WIDTH, 2, SHELL[3])
    card.rect(0, 73, WIDTH, 6, METAL[1])
    for left in range(-frame * STEP, WIDTH, PERIOD):
        card.rect(left, 75, 12, 2, EYE[2])
    return card.paste(car, 10, 34)

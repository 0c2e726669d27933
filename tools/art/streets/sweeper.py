"""The chaser: the Hunter's armoured street-sweeper, which has one red eye as its driver does."""

import math

import numpy as np

from tools.art.bridge.layout import WIDE
from tools.art.canvas import Canvas, Mask, Point
from tools.art.hunted.hunter import Pose, figure
from tools.art.masks import edge, moved, shrunk, symmetrical
from tools.art.palette import GOLD, INK, NIGHT, RED, STONE, WHITE, Ramp, faded
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import paste_centred
from tools.art.shading import mould, panel
from tools.art.shapes import box_mask, oval_mask, polygon_mask
from tools.art.sheet import Animation
from tools.art.streets.brushes import FRAMES, SPIKE_REACH, disc, roller
from tools.art.streets.colours import ARMOUR, COLD_NEON, HOT_NEON, SEARCHLIGHT

LENGTH = 102
"""The most that the camera ever shows."""
SIDE_ROOM, HEADROOM = 26, 18
WIDTH = WIDE.width + 2 * SIDE_ROOM
MIDDLE = WIDTH // 2
EYE_Y = HEADROOM + 32
"""Near the front, since at its furthest only the first 48 pixels are on the screen."""
SHUDDER = (0, 1, 0)
HATCH_X, LAMP_X = MIDDLE - 92, MIDDLE + 92
BEAM_SIZE, BEAM_FRAMES = (232, 56), 12
BEAM_ALPHAS = (30, 56, 96)


def sweeper_sheet() -> dict[str, Animation]:
    beams = [_beam(frame) for frame in range(BEAM_FRAMES // 2 + 1)]
    sweep = [*beams, *beams[-2:0:-1]]
    sheet = {"chaser_light": Animation(sweep, (BEAM_SIZE[0] // 2, BEAM_SIZE[1]), 8)}
    for name, hot in (("chaser", False), ("chaser_lunge", True)):
        frames = [_sweeper(frame, hot) for frame in range(FRAMES)]
        sheet[name] = Animation(frames, (MIDDLE, HEADROOM), 3)
    return sheet


def _blank() -> Canvas:
    return Canvas(WIDTH, HEADROOM + LENGTH)


def _sweeper(frame: int, hot: bool) -> Canvas:
    canvas = _blank().rect(SIDE_ROOM - 2, HEADROOM + 16, WIDE.width + 4, LENGTH, INK)
    canvas.paste(roller(WIDE.width - 80, frame, hot=hot), SIDE_ROOM + 40, HEADROOM - SPIKE_REACH)
    for left in (SIDE_ROOM - 12, WIDTH - SIDE_ROOM - 16):
        canvas.paste(_track(frame), left, HEADROOM + 44)
    brush = disc(frame, hot=hot)
    canvas.paste(brush, -2, 6).paste(brush.mirrored(), WIDTH + 2 - brush.width, 6)
    body = _hull(frame, hot)
    _add_eye(body, frame, hot)
    _add_driver(body, frame)
    _add_searchlight(body, frame)
    return canvas.paste(body, 0, SHUDDER[frame])


def _track(frame: int) -> Canvas:
    links = Canvas(28, LENGTH, INK)
    x, y = links.coordinates()
    inside, step = (x > 0) & (x < 27), (y + 3 * frame) % 9
    return links.fill(inside & (step < 6), ARMOUR[2]).fill(inside & (step == 0), ARMOUR[4])


def _mirrored_plate(canvas: Canvas, corners: list[Point]) -> Mask:
    """Corners are measured outward from the middle, and back from the front."""
    return symmetrical(polygon_mask(canvas, [(MIDDLE - x, HEADROOM + y) for x, y in corners]))


def _armour(canvas: Canvas, plate: Mask, tone: int) -> None:
    """Black and wet, so that it is drawn mostly by the neon on its edges."""
    x, y = canvas.coordinates()
    canvas.fill(moved(plate, 0, 3), INK)
    panel(canvas, plate, ARMOUR[tone - 1 : tone + 1] + ARMOUR[tone + 2 : tone + 3], 3)
    face = shrunk(plate)
    gleam = (x + 2 * y) % 118
    canvas.fill(shrunk(face, 3) & ((gleam < 9) | (np.abs(gleam - 14) < 2)), ARMOUR[tone + 1])
    canvas.fill(edge(face, -1, 0) & (x < MIDDLE), HOT_NEON[4])
    canvas.fill(edge(face, 1, 0) & (x > MIDDLE), COLD_NEON[4])
    rivets = edge(shrunk(face, 3), 0, -1) & (x % 9 == 4)
    canvas.fill(moved(rivets, 0, 1), INK).fill(rivets, ARMOUR[5])


def _hull(frame: int, hot: bool) -> Canvas:
    hull = _blank()
    x, y = hull.coordinates()
    deck = [(0, 22), (112, 22), (126, 46), (148, 58), (148, 120), (0, 120)]
    _armour(hull, _mirrored_plate(hull, deck), 1)
    guard = _mirrored_plate(hull, [(0, 17), (112, 17), (116, 26), (0, 26)])
    warning_stripes(hull.fill(guard, INK), shrunk(guard), GOLD[2])
    hull.recolour(y > HEADROOM + 23, {GOLD[2]: GOLD[1]})
    cheeks = [(74, 30), (112, 30), (122, 52), (140, 64), (140, 120), (42, 120), (56, 66), (72, 48)]
    _armour(hull, _mirrored_plate(hull, cheeks), 2)
    vents = _mirrored_plate(hull, [(0, 68), (46, 68), (34, 120), (0, 120)])
    embers = (RED[1], RED[2], GOLD[1]) if hot else (RED[0], RED[1], RED[2])
    hull.fill(vents, INK)
    hull.shade(shrunk(vents) & (x % 6 < 3), 1 - np.abs(x - MIDDLE) / 44, embers, 0.6)
    for side in (-1, 1):
        _add_beacon(hull, MIDDLE + side * 130, (frame + side) % FRAMES)
        _add_louvres(hull, MIDDLE + side * 88, embers)
    return hull


def _add_louvres(hull: Canvas, x: int, embers: Ramp) -> None:
    top = HEADROOM + 76
    panel(hull, box_mask(hull, x - 27, top, 54, LENGTH, 4), ARMOUR[2:5], 2)
    for y in range(top + 5, hull.height, 6):
        hull.rect(x - 22, y, 44, 4, INK).rect(x - 20, y + 2, 40, 1, embers[0])
        hull.rect(x - 12, y + 2, 24, 1, embers[1]).rect(x - 22, y + 4, 44, 1, ARMOUR[4])


def _add_beacon(hull: Canvas, x: int, phase: int) -> None:
    y = HEADROOM + 74
    hull.ellipse(x, y + 3, 8, 6, INK).ellipse(x, y, 7, 8, INK)
    mould(hull, oval_mask(hull, x, y, 6, 7), (RED[0], GOLD[0], GOLD[1]))
    hull.rect(x - 5 + 4 * phase, y - 4, 3, 9, GOLD[3])
    if phase == 1:
        paste_centred(hull, twinkle(10, GOLD[3]), x, y)


def _add_eye(hull: Canvas, frame: int, hot: bool) -> None:
    x, y = hull.coordinates()
    socket = oval_mask(hull, MIDDLE - 0.5, EYE_Y, 67, 25)
    hull.fill(socket, INK)
    radius = np.hypot(x - MIDDLE + 0.5, (y - EYE_Y) * 1.15)
    ribs = np.arctan2(y - EYE_Y, x - MIDDLE + 0.5) * 24 / math.tau % 1 < 0.7
    hull.shade(shrunk(socket, 2) & ribs, 1.5 - radius / 38, (NIGHT, RED[0], RED[1]), 0.5)
    hull.fill(socket & (radius < 29), INK).fill(socket & (radius < 27), ARMOUR[4])
    hull.fill(socket & (radius < 27) & (x + y < MIDDLE + EYE_Y), STONE[4]).fill(radius < 24, INK)
    lens = (RED[1], RED[2], RED[3], GOLD[2], GOLD[3], WHITE)
    heat = 1 - radius / (24 if hot else 21 + frame % 2)
    hull.shade(radius < 22.5, heat * (1.35 if hot else 0.95), lens, 0.5)
    hull.fill((np.abs(radius - 15) < 0.6) & ribs, RED[0])
    if not hot:
        hull.ellipse(MIDDLE - 0.5, EYE_Y, 2.6, 11, INK)
    hull.rect(MIDDLE - 14, EYE_Y - 4, 4, 3, WHITE).rect(MIDDLE + 10, EYE_Y + 10, 2, 2, RED[3])
    # Its brow lifts as it lunges.
    frown = 14 if hot else 23
    brow = [(0, 6), (40, 2), (62, 6), (72, 26), (58, 16), (36, 11), (0, frown)]
    _armour(hull, _mirrored_plate(hull, brow), 3)
    lid = [(0, 54), (30, 51), (54, 39), (68, 24), (62, 50), (38, 62), (0, 66)]
    _armour(hull, _mirrored_plate(hull, lid), 2)


def _add_driver(hull: Canvas, frame: int) -> None:
    ground = HEADROOM + 60
    ring = oval_mask(hull, HATCH_X, ground - 4, 25, 12)
    panel(hull, ring, ARMOUR[3:], 2).ellipse(HATCH_X, ground - 5, 21, 8, RED[0])
    hunter = figure(1, Pose(hands=((-15, 46), (15, 46)), sway=frame - 1), front=True)
    hull.paste(hunter.cropped(0, 0, hunter.width, 50), HATCH_X - hunter.width // 2, ground - 50)
    _, y = hull.coordinates()
    coaming = moved(ring, 0, 4) & ~oval_mask(hull, HATCH_X, ground - 9, 24, 7) & (y > ground - 7)
    panel(hull, coaming, ARMOUR[2:5], 2)


def _add_searchlight(hull: Canvas, frame: int) -> None:
    y = HEADROOM + 36
    panel(hull, oval_mask(hull, LAMP_X, y + 22, 22, 10), ARMOUR[2:5], 2)
    panel(hull, box_mask(hull, LAMP_X - 21, y - 2, 43, 24, 6), ARMOUR[3:], 2)
    hull.ellipse(LAMP_X, y, 18, 17, INK)
    mould(hull, oval_mask(hull, LAMP_X, y, 17, 16), ARMOUR[2:])
    hull.ellipse(LAMP_X, y - 1, 14, 13, INK)
    for radius, colour in zip((13, 10.5, 6.5 + frame % 2), SEARCHLIGHT, strict=True):
        hull.ellipse(LAMP_X, y - 1, radius, radius - 1, colour)
    for bar in (-6, 0, 6):
        hull.rect(LAMP_X + bar, y - 12, 1, 23, ARMOUR[4])


def _beam(frame: int) -> Canvas:
    """It ends in a spot, which hunts from lane to lane."""
    canvas = Canvas(*BEAM_SIZE)
    x, y = canvas.coordinates()
    lamp = canvas.width // 2 + LAMP_X - MIDDLE, canvas.height + 36
    spot = canvas.width / 2 + 73 * math.cos(math.tau * frame / BEAM_FRAMES), 19
    along = (lamp[1] - y) / (lamp[1] - spot[1])
    aside = np.abs(x - lamp[0] - (spot[0] - lamp[0]) * along)
    shaft, rim, heart = (faded(SEARCHLIGHT[1], alpha) for alpha in BEAM_ALPHAS)
    canvas.fill((aside < 10 + 31 * along) & (along < 1), shaft)
    return canvas.ellipse(*spot, 42, 18, rim).ellipse(*spot, 33, 13, heart)

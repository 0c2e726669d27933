"""The truck's front, folded up flat so that its eyes and teeth are seen however far back it is."""

import math
from collections.abc import Sequence

import numpy as np

from tools.art.bridge.grids import drawn
from tools.art.bridge.layout import TRUCK_FRAMES, Track
from tools.art.canvas import Canvas, Mask, Point
from tools.art.masks import edge, grown, moved, shrunk, symmetrical
from tools.art.palette import BLUE, GOLD, INK, RED, STEEL, STONE, WHITE
from tools.art.patterns import twinkle, warning_stripes
from tools.art.placing import inked, paste_centred, paste_standing
from tools.art.shading import panel
from tools.art.shapes import box_mask, polygon_mask
from tools.art.tones import darken

PAINT = RED[:3]
CHROME = (STONE[2], STONE[3], WHITE)
OVERHANG = 4
"""Beyond each side of the track."""
SPIKE_REACH = 4
"""Ahead of where the truck is. Any more would cover runners whom it has not caught."""
SPIKE_PITCH = 20
TOOTH_PITCH = 10
LENGTH = 100
GUM_Y = 10

_SPIKE = """
    ...w...
    ...w...
    ..ww3..
    ..ww3..
    .ww432.
    .w4432.
    ww44321
    .44321.
"""


def jaw_drop(lunging: bool) -> int:
    return 14 if lunging else 0


def eye_span(track: Track) -> int:
    return track.width // 5 - 4


def cab_reach(track: Track) -> int:
    """From the middle to the side of the windscreen."""
    return track.width // 10 + 22


def both_sides(canvas: Canvas, left_half: Sequence[Point]) -> Mask:
    return symmetrical(polygon_mask(canvas, left_half))


def face(track: Track, frame: int, lunging: bool) -> Canvas:
    canvas = Canvas(track.width + 2 * OVERHANG, LENGTH)
    _bodywork(canvas, track, jaw_drop(lunging))
    _maw(canvas, track, frame, lunging)
    _eyes(canvas, eye_span(track), frame, lunging)
    return canvas


def bull_bar(track: Track) -> Canvas:
    canvas = Canvas(track.width + 2 * OVERHANG, 18)
    middle = canvas.width // 2
    bar = both_sides(canvas, [(5, 4), (middle, 4), (middle, 10), (8, 10), (3, 16), (0, 16), (0, 9)])
    warning_stripes(canvas.fill(bar, INK), shrunk(bar), GOLD[2])
    canvas.recolour(edge(shrunk(bar), 0, 1), {GOLD[2]: GOLD[0]})
    spike = inked(drawn(_SPIKE))
    for x in range((middle - SPIKE_PITCH // 2) % SPIKE_PITCH, canvas.width, SPIKE_PITCH):
        paste_standing(canvas, spike, x, spike.height)
    return canvas


def _bodywork(canvas: Canvas, track: Track, drop: int) -> None:
    middle, span = canvas.width // 2, eye_span(track)
    x, y = canvas.coordinates()
    deck = box_mask(canvas, 10, 50, canvas.width - 20, 34 + drop)
    canvas.fill(deck, STEEL[0]).fill(deck & (y % 3 == 0) & ((x + y) % 4 < 2), STEEL[1])
    tanks = symmetrical(box_mask(canvas, 12, 64 + drop, span, 17, 3))
    gleam = np.interp(y - drop, (64, 68, 74, 78, 80), (0.5, 1, 0.2, 0, 0.4))
    canvas.fill(tanks, INK).shade(shrunk(tanks), gleam, (*STONE[1:], WHITE))
    canvas.fill(tanks & symmetrical((x == 21) | (x == span + 2)), INK)
    outline = [(3, 8), (middle, 8), (middle, 70 + drop), (span + 22, 70 + drop)]
    wings = both_sides(canvas, [*outline, (span + 8, 60 + drop), (8, 60 + drop), (1, 50), (1, 14)])
    panel(canvas, wings, PAINT, 4)
    darken(canvas, shrunk(wings) & (y > 54 + drop + x % 2))
    # Flames are painted back from under each eye.
    for number, left in enumerate(range(9, span, 10)):
        top, tip = 33 + min(number, 2), 52 - number % 2 * 5 + drop
        for inset, colour in ((0, GOLD[0]), (2, GOLD[1]), (4, GOLD[2])):
            lick = [(left + inset, top), (left + 10 - inset // 2, top), (left + 3, tip - 2 * inset)]
            canvas.fill(both_sides(canvas, lick), colour)


def _eyes(canvas: Canvas, span: int, frame: int, lunging: bool) -> None:
    """They slant down towards the grille, like a scowl, and open wide for a lunge."""
    left, right = 7, 7 + span
    brow = 20 if lunging else 26
    corners = [(left, 12), (left + 12, 12), (right, brow), (right, 36), (left + 9, 36), (left, 28)]
    eyes = both_sides(canvas, corners)
    canvas.fill(grown(eyes) & canvas.solid, RED[0])
    panel(canvas, eyes, CHROME)
    glow = (BLUE[3], BLUE[4], WHITE, WHITE) if lunging else (*GOLD[1:], WHITE)
    for inset, colour in zip((2, 3, 5, 7 - frame % 2), glow, strict=True):
        canvas.fill(shrunk(eyes, inset), colour)
    if not lunging:
        x, _ = canvas.coordinates()
        darken(canvas, shrunk(eyes, 3) & ~shrunk(eyes, 5) & symmetrical((x % 5 == 0) & (x < right)))
        return
    for middle in (left + span // 2, canvas.width - 1 - left - span // 2):
        reach = span // 2 + 8 + 4 * (frame % 2)
        canvas.rect(middle - reach, 25, 2 * reach, 1, WHITE)
        paste_centred(canvas, twinkle(15 + 3 * (frame % 2)), middle, 26)
        canvas.line([(middle - 13, 13), (middle + 13, 39)], WHITE)
        canvas.line([(middle + 13, 13), (middle - 13, 39)], WHITE)


def _maw(canvas: Canvas, track: Track, frame: int, lunging: bool) -> None:
    """A snarl, which is deepest at its corners, on either side of the cab."""
    middle, drop = canvas.width // 2, jaw_drop(lunging)
    corner, cheek = eye_span(track) + 10, middle - cab_reach(track) + 4
    lip, chin = 22 + drop, 42 + drop
    lower_jaw = [(middle, lip), (cheek, lip), (cheek - 8, chin), (corner + 5, chin)]
    surround = both_sides(canvas, [(corner - 6, 6), (middle, 6), *lower_jaw, (corner, chin - 8)])
    panel(canvas, surround, CHROME)
    maw = shrunk(surround, 3)
    x, y = canvas.coordinates()
    jaw_y = np.where(np.abs(x + 0.5 - middle) > middle - cheek + 4, chin, lip) - 2
    flicker = 0.1 * np.sin(x / 5 + math.tau * frame / TRUCK_FRAMES)
    heat = 0.8 + drop / 140 + flicker - np.abs((y - GUM_Y) / (jaw_y - GUM_Y) - 0.58) * 1.5
    canvas.fill(shrunk(surround, 2), INK)
    canvas.shade(maw, heat, (INK, RED[0], RED[1], RED[2], GOLD[1], GOLD[2], GOLD[3]))
    for left in range(middle - TOOTH_PITCH // 2, corner - 4, -TOOTH_PITCH):
        if left + TOOTH_PITCH < cheek:
            _tooth(canvas, maw, left, chin - 2, -11)
        else:
            _tooth(canvas, maw, left, lip - 2, -7)
    for left in range(middle - TOOTH_PITCH, corner - 8, -TOOTH_PITCH):
        is_fang = left <= corner + 12 < left + TOOTH_PITCH
        _tooth(canvas, maw, left, GUM_Y, 20 + drop // 2 if is_fang else 9 + drop // 4)


def _tooth(canvas: Canvas, maw: Mask, left: int, gum: int, length: int) -> None:
    right, shoulder = left + TOOTH_PITCH - 2, gum + length // 3
    points = [(left, gum), (right, gum), (right - 1, shoulder), (left + 4, gum + length)]
    tooth = both_sides(canvas, [*points, (left + 1, shoulder)]) & maw
    canvas.fill(grown(tooth) & maw, INK).fill(tooth, WHITE)
    canvas.fill(tooth & ~moved(tooth, -2, 0), STONE[3])

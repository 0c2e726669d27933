"""The chaser: its face and cab, with wheels and stacks beside them and a trailer behind."""

import numpy as np

from tools.art.bridge.cab import cab
from tools.art.bridge.exhaust import stack
from tools.art.bridge.layout import TRUCK_FRAMES, Track
from tools.art.bridge.truck_face import OVERHANG, SPIKE_REACH, bull_bar, eye_span, face, jaw_drop
from tools.art.canvas import Canvas
from tools.art.masks import shrunk, symmetrical
from tools.art.palette import GOLD, INK, NIGHT, RED, STONE, faded
from tools.art.patterns import warning_stripes
from tools.art.shading import panel
from tools.art.shapes import box_mask
from tools.art.sheet import Animation
from tools.art.tones import darken

LENGTH = 102
"""The most that the camera ever shows."""
SIDE_ROOM, HEADROOM = 38, 62
"""Beside the track and above the bumper, for the wheels, the stacks and their flames."""
SHUDDER = (0, 1, 0)
WHEEL_WIDTH, WHEEL_LENGTH = 24, 58
AXLES = (-14, 62)
TREAD_PITCH = 3 * TRUCK_FRAMES
CAB_Y, TRAILER_Y = 12, 82
BEAM_LENGTH = 64
BEAM_STEPS = ((GOLD[0], 30), (GOLD[1], 44), (GOLD[1], 72), (GOLD[2], 100), (GOLD[3], 150))


def truck_sheet(track: Track) -> dict[str, Animation]:
    anchor = (track.width // 2 + SIDE_ROOM, HEADROOM)
    sheet = {"chaser_light": Animation([_beams(track)], (track.width // 2, BEAM_LENGTH))}
    for name, lunging in (("chaser", False), ("chaser_lunge", True)):
        sheet[name] = Animation([_truck(track, n, lunging) for n in range(TRUCK_FRAMES)], anchor, 3)
    return sheet


def _truck(track: Track, frame: int, lunging: bool) -> Canvas:
    canvas = Canvas(track.width + 2 * SIDE_ROOM, HEADROOM + LENGTH)
    middle, top = canvas.width // 2, HEADROOM - SPIKE_REACH
    canvas.rect(SIDE_ROOM - 4, HEADROOM + 8, track.width + 8, canvas.height, INK)
    for left in (SIDE_ROOM - WHEEL_WIDTH, SIDE_ROOM + track.width):
        for axle in AXLES:
            canvas.paste(_wheel(frame), left, HEADROOM + axle)
    behind_jaw = top + jaw_drop(lunging)
    canvas.paste(_trailer(track.width - 8), SIDE_ROOM + 4, behind_jaw + TRAILER_Y)
    canvas.paste(face(track, frame, lunging), SIDE_ROOM - OVERHANG, top + SHUDDER[frame])
    cabin = cab(track, frame)
    canvas.paste(cabin, middle - cabin.width // 2, behind_jaw + CAB_Y + SHUDDER[frame - 1])
    canvas.paste(bull_bar(track), SIDE_ROOM - OVERHANG, top)
    canvas.paste(stack(frame, lunging), 0, 0)
    right = stack((frame + 1) % TRUCK_FRAMES, lunging).mirrored()
    return canvas.paste(right, canvas.width - right.width, 0)


def _wheel(frame: int) -> Canvas:
    canvas = Canvas(WHEEL_WIDTH, WHEEL_LENGTH)
    x, y = canvas.coordinates()
    tyre = box_mask(canvas, 0, 0, WHEEL_WIDTH, WHEEL_LENGTH, 5)
    rubber = shrunk(tyre)
    roundness = 1.05 - np.abs(y - 16) / 44 - x / 90
    canvas.fill(tyre, INK).shade(rubber, roundness, (NIGHT, STONE[0], STONE[1], STONE[2]))
    tread = (y - np.abs(x - 11.5) // 2 + frame * 3) % TREAD_PITCH
    canvas.shade(rubber & (tread == 3), roundness, STONE[1:])
    return canvas.fill(rubber & (tread < 3), INK)


def _trailer(width: int) -> Canvas:
    canvas = Canvas(width, LENGTH + SPIKE_REACH - TRAILER_Y)
    panel(canvas, box_mask(canvas, 0, 0, width, 2 * canvas.height, 3), STONE[2:], 4)
    roof = box_mask(canvas, 6, 10, width - 12, canvas.height)
    x, y = canvas.coordinates()
    for line, colour in enumerate((STONE[1], STONE[4], *[STONE[3]] * 4, STONE[2])):
        canvas.fill(roof & ((y - 10) % 7 == line), colour)
    darken(canvas, roof & (x + y / 2 > width * 0.85))
    canvas.fill(symmetrical(box_mask(canvas, 14, 10, 9, canvas.height)), RED[1])
    warning_stripes(canvas, box_mask(canvas, 4, 3, width - 8, 5), GOLD[2])
    return canvas


def _beams(track: Track) -> Canvas:
    canvas = Canvas(track.width, BEAM_LENGTH)
    x, y = canvas.coordinates()
    ahead, lamp = BEAM_LENGTH - y, eye_span(track) / 2
    from_kerb = np.minimum(x, track.width - 1 - x)
    # They are toed in, so that they light the middle lanes too.
    across = np.abs(from_kerb - lamp - 4 - ahead * 0.3) / (lamp + ahead * 0.4)
    strength = (1 - ahead / BEAM_LENGTH) ** 1.3 * (1 - across**4 * 0.6)
    ramp = [faded(colour, alpha) for colour, alpha in BEAM_STEPS]
    return canvas.shade((across < 1) & (strength > 0.03), strength, ramp, 0.4)

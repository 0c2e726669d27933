"""What wears a runner's colour: the HUD card, the ground ring and the number tag."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import lettered
from tools.art.masks import edge
from tools.art.palette import (
    BLUE,
    CLEAR,
    EARTH,
    GOLD,
    GREEN,
    INDIGO,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SNOW,
    STONE,
    TEAL,
    WHITE,
    Ramp,
)
from tools.art.patterns import warning_stripes
from tools.art.placing import inked

# Each has four tones: shadow, body, light and shine.
RUNNER_RAMPS = {
    "blue": BLUE[1:],
    "gold": GOLD,
    "green": GREEN[1:],
    "pink": (RED[0], *PINK),
    "teal": TEAL,
    "purple": PURPLE,
    "white": (STONE[2], *SNOW[2:]),
    "red": RED,
    "brown": EARTH[1:5],
    "indigo": INDIGO[1:],
}
OUT_RAMP = STONE[:4]

CARD_WIDTH, CARD_HEIGHT = 136, 50
WELL_AT, WELL_SIZE = 5, 28
ALARM_THICKNESS = 4
BRACKET = """
    #########
    #dddddcb#
    #dcbbbba#
    #db######
    #db#.....
    #db#.....
    #cb#.....
    #ba#.....
    ####.....
"""
RING_SIZE = (24, 11)
TAGS = {
    1: """
        ...ddddd...
        ..ddddddc..
        .dddd#dccc.
        .ddd##cccc.
        .dddc#cccb.
        .ddcc#cccb.
        .dcc###cbb.
        ..cccccbb..
        ...cbbbb...
    """,
    2: """
        .....d.....
        ....ddc....
        ....ddc....
        ...ddccc...
        ...d###c...
        ..dddc#cc..
        ..dd###cc..
        .ddd#ccccb.
        .ddc###ccb.
        dccccccbbbb
    """,
    3: """
        .ddddddddd.
        .ddddddccb.
        .ddd###ccb.
        .dddcc#ccb.
        .ddcc##ccb.
        .ddccc#ccb.
        .dcc###ccb.
        .dcccccccb.
        .cbbbbbbbb.
    """,
    4: """
        .....d.....
        ....ddd....
        ...ddddc...
        ..dd#d#cc..
        .ddd#c#ccc.
        dddd###ccbb
        .ddccc#cbb.
        ..cccc#bb..
        ...cccbb...
        ....cbb....
        .....b.....
    """,
}
"""Each seat's number, on its own shape."""
GHOST = """
    ....ddddd....
    ..dddddddcc..
    .dddddddddcc.
    .dd##ddd##cc.
    ddd##ddd##ccb
    ddd##ddd##ccb
    ddddddddddccb
    ddddd###dcccb
    dddddd#ddcccb
    dddddddccccbb
    cdddccccccbbb
"""
GHOST_HEM = "cccb" * 5, "cb.." * 5


def _in_ramp(grid: str, ramp: Ramp) -> Canvas:
    return Canvas.from_grid(grid, {"#": INK, **lettered("abcd", ramp)})


def card(ramp: Ramp) -> Canvas:
    shadow, body, light, _ = ramp
    plate = Canvas(CARD_WIDTH, CARD_HEIGHT, INK)
    plate.rect(1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, body)
    plate.rect(1, 1, CARD_WIDTH - 2, 1, light).rect(1, 1, 1, CARD_HEIGHT - 2, light)
    plate.rect(2, 2, CARD_WIDTH - 4, CARD_HEIGHT - 4, INK)
    plate.rect(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, NIGHT)
    corner = Canvas(CARD_WIDTH, CARD_HEIGHT).paste(_in_ramp(BRACKET, ramp), 0, 0)
    for bracket in (corner, corner.mirrored()):
        plate.paste(bracket, 0, 0).paste(bracket.flipped(), 0, 0)
    plate.rect(WELL_AT - 1, WELL_AT - 1, WELL_SIZE + 2, WELL_SIZE + 2, body)
    well = Canvas(WELL_SIZE, WELL_SIZE, INK)
    x, y = well.coordinates()
    glow = np.hypot(x - (WELL_SIZE - 1) / 2, y - WELL_SIZE * 0.62)
    well.fill(glow < 17, NIGHT).fill(glow < 13, shadow)
    return plate.paste(well, WELL_AT, WELL_AT)


def card_alarm() -> Canvas:
    border = Canvas(CARD_WIDTH, CARD_HEIGHT, INK)
    warning_stripes(border, border.solid, RED[2])
    for inset, colour in ((ALARM_THICKNESS - 1, RED[3]), (ALARM_THICKNESS, CLEAR)):
        border.rect(inset, inset, CARD_WIDTH - 2 * inset, CARD_HEIGHT - 2 * inset, colour)
    return border


def ring(ramp: Ramp) -> Canvas:
    width, height = RING_SIZE
    centre = ((width - 1) / 2, (height - 1) / 2)
    band = Canvas(width, height).ellipse(*centre, 11, 4.6, WHITE).ellipse(*centre, 8.4, 3, CLEAR)
    _, y = band.coordinates()
    solid = band.solid
    band.fill(solid, ramp[2]).fill(edge(solid, 0, -1) & (y > centre[1]), ramp[3])
    return band.outlined().ellipse(*centre, 8.4, 3, CLEAR)


def ghost(ramp: Ramp) -> list[Canvas]:
    """Its hem ripples and it bobs."""
    body, frames = _in_ramp(GHOST, ramp), []
    for step, bob in enumerate((0, 1, 2, 1)):
        hem = _in_ramp("\n".join(line[step : step + body.width] for line in GHOST_HEM), ramp)
        frame = Canvas(body.width, body.height + 4).paste(body, 0, bob)
        frames.append(inked(frame.paste(hem, 0, body.height + bob)))
    return frames


def tag(ramp: Ramp, number: int) -> Canvas:
    return inked(_in_ramp(TAGS[number], ramp))

"""The small gauges on a HUD card. Spent ones are hollow as well as dark."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import GOLD, GREEN, RED, STONE, WHITE, Colour

DIAL_STEPS = 8
DIAL = """
    ...#####...
    ..#22222#..
    .#2nnnnn1#.
    #2nnnnnnn1#
    #2nnnnnnn1#
    #2nnnnnnn1#
    #2nnnnnnn1#
    #2nnnnnnn1#
    .#1nnnnn1#.
    ..#11111#..
    ...#####...
"""
DIAL_READY = """
    ...#####...
    ..#WWYYY#..
    .#WYGG#GG#.
    #WYGG##GGg#
    #YGG##GGGg#
    #YG#####Gg#
    #YGGG##GGg#
    #YGG##GGgg#
    .#GG#GGgg#.
    ..#ggggg#..
    ...#####...
"""
CHEVRON = """
    aa...
    .aa..
    ..aa.
    ...aa
    ..aa.
    .aa..
    aa...
"""
CHEVRONS, CHEVRON_SPACING = 4, 4
ALARMED = {STONE[1]: RED[3], STONE[2]: RED[3]}
"""Turns a spent gauge into one that has just refused a press."""
METERS = {
    "heart": """
        .pp.pp..
        pWWpppR#
        pWpppRR#
        RpppRRR#
        .RRRRR#.
        ..RRR#..
        ...R#...
    """,
    "heart_empty": """
        .11.11..
        1##1##1.
        1#####1.
        1#####1.
        .1###1..
        ..1#1...
        ...1....
    """,
    "pip": """
        WYG#
        YGg#
        YGg#
        YGg#
        Ggo#
        ####
    """,
    "hop": """
        WCCC#..
        CTTt#..
        CTTt#..
        CTTT##.
        CTTTCC#
        TTTTTt#
        tt#ttt#
    """,
    "hop_empty": """
        2222...
        2##2...
        2##2...
        2##2...
        2###22.
        2####2.
        222222.
    """,
}


def action_dial() -> list[Canvas]:
    """It fills clockwise from twelve, and lights up when the action is back."""
    empty = drawn(DIAL)
    x, y = (axis - empty.width // 2 for axis in empty.coordinates())
    turn = np.arctan2(x, -y) / (2 * np.pi) % 1
    face = np.hypot(x, y) < 3.7
    filling = [
        empty.copy().fill(face & (turn < step / DIAL_STEPS), GOLD[0]) for step in range(DIAL_STEPS)
    ]
    return [*filling, drawn(DIAL_READY)]


def refusing(gauge: Canvas) -> Canvas:
    return gauge.recoloured(ALARMED)


def stride_gauge() -> list[Canvas]:
    """A frame for each chevron charged, from none, and a last one for a stride in use."""
    charging = [
        _chevrons([GREEN[2]] * lit + [STONE[0]] * (CHEVRONS - lit)) for lit in range(CHEVRONS + 1)
    ]
    return [*charging, _chevrons([GREEN[3], GREEN[4], GREEN[4], WHITE])]


def _chevrons(colours: list[Colour]) -> Canvas:
    pictures = [Canvas.from_grid(CHEVRON, {"a": colour}) for colour in colours]
    row = Canvas(CHEVRON_SPACING * (CHEVRONS - 1) + pictures[0].width, pictures[0].height)
    for number, picture in enumerate(pictures):
        row.paste(picture, number * CHEVRON_SPACING, 0)
    return row

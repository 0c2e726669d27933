"""The small gauges on a HUD card. Spent ones are hollow as well as dark."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.grids import drawn
from tools.art.palette import GOLD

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

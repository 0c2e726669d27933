"""Spans of ticks as a player reads them."""

from math import ceil

from game.rules.grid import TICKS_PER_SECOND

SECONDS_A_MINUTE = 60


def clock_face(ticks: int) -> str:
    minutes, seconds = divmod(ticks / TICKS_PER_SECOND, SECONDS_A_MINUTE)
    return f"{minutes:.0f}:{seconds:05.2f}"


def gap_face(ticks: int) -> str:
    """With its sign, so that it reads without colour: minus is ahead."""
    return f"{ticks / TICKS_PER_SECOND:+.2f}" if ticks else "0.00"


def seconds_left(ticks: int) -> int:
    """Rounded up, so that a countdown reads 0 only once it is over."""
    return ceil(ticks / TICKS_PER_SECOND)

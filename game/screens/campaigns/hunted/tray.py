"""The dice that have been rolled: tumbling in, and then waiting to be placed."""

from pygame import Rect

from game.campaigns.hunted.state import Roll
from game.screens.campaigns.hunted.layout import BOARD, sign
from game.screens.campaigns.hunted.placing import DicePlacing
from game.view.panels import panel
from game.view.sprites import Animation, Blit, sheet
from game.view.style import Point

FIRST_DIE_X, DIE_SPACING, TRAY_Y = 26, 28, BOARD.y + 21
HELD_LIFT = 3
HELD_FRAME = Rect(-15, -15, 30, 30)
"""Round the middle of the die."""

TUMBLE = 0.5
"""Seconds until the last die comes to rest."""
TURNS_A_SECOND, PIXELS_A_SECOND = 24, 260
TURNS_A_FALL = 3
BOUNCE = 40
"""Its height, for each second that the die has still to roll."""


def tray_blits(placing: DicePlacing, seconds: float) -> list[Blit]:
    sprites, roll = sheet("hunted"), placing.roll
    blits = []
    for number, face in enumerate(roll.dice):
        x, y = _place_of(number)
        seconds_left = _seconds_to_rest(roll, number) - seconds
        if seconds_left > 0:
            blits.append(_tumbling_die(number, seconds_left))
        elif number in placing.placed.values():
            blits.append(sprites["slot"].at(x, y))
        elif placing.full:
            blits.append(sprites["die_spent"].frame_at(x, y, face - 1))
        else:
            if number == placing.held and seconds >= TUMBLE:
                y -= HELD_LIFT
                blits.append(panel(HELD_FRAME.move(x, y), "button_focus"))
            blits.append(die_sprite(roll, number).frame_at(x, y, face - 1))
    if roll.lost:
        x, y = _place_of(len(roll.dice))
        blits += (sprites["die_spent"].frame_at(x, y, roll.lost - 1), sign("bad").at(x, y))
    return blits


def die_box(number: int) -> Rect:
    return HELD_FRAME.move(_place_of(number))


def die_sprite(roll: Roll, number: int) -> Animation:
    missing = number >= len(roll.dice) - roll.missing
    return sheet("hunted")["die_missing" if missing else "die"]


def _place_of(number: int) -> Point:
    return FIRST_DIE_X + DIE_SPACING * number, TRAY_Y


def _seconds_to_rest(roll: Roll, number: int) -> float:
    """They all roll for two beats, and then stop from left to right, one a beat."""
    place = number + 1
    return TUMBLE * (2 + place) / (2 + len(roll.dice))


def _tumbling_die(number: int, seconds_left: float) -> Blit:
    x, y = _place_of(number)
    turns = int(seconds_left * TURNS_A_SECOND)
    turns_from_ground = abs(turns % (2 * TURNS_A_FALL) - TURNS_A_FALL)
    x += round(seconds_left * PIXELS_A_SECOND)
    y -= round(seconds_left * BOUNCE * turns_from_ground / TURNS_A_FALL)
    return sheet("hunted")["die"].frame_at(x, y, turns + number)

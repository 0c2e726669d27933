"""What moves during a run: the alarm bell, and confetti round a prize that is won."""

from pygame import Rect

from game.screens.campaigns.heist.faces import art
from game.screens.campaigns.parts import ticks_in
from game.view.layout import inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import RED
from game.view.text import label

ALARM = Rect(212, 28, 62, 28)
ALARM_WORD = inset(ALARM, 3)
BELL_X, BELL_Y, SHAKES_A_SECOND = ALARM.x + 4, ALARM.y + 5, 12

SPARKLE_DOWN = 22
CONFETTI, CONFETTI_MARGIN = 28, 10
SCATTER_ACROSS, SCATTER_DOWN = 37, 23
"""From one piece to the next. They are primes, so that no pattern shows."""
FALLS, FALL_TICKS = (2, 3, 4), 3
"""Each piece falls by one of these many pixels in that time."""


def alarm_blits(seconds: float) -> list[Blit]:
    shake = int(seconds * SHAKES_A_SECOND) % 2
    return [
        panel(ALARM, "button"),
        label("ALARM", ALARM_WORD, RED, "right"),
        (art("bell"), (BELL_X + shake, BELL_Y)),
    ]


def confetti_blits(prize: Rect, seconds: float) -> list[Blit]:
    ticks, effects = ticks_in(seconds), sheet("effects")
    area = prize.inflate(2 * CONFETTI_MARGIN, CONFETTI_MARGIN)
    area.bottom = prize.bottom
    blits = [effects["pickup"].at(prize.centerx, prize.y + SPARKLE_DOWN, ticks)]
    for number in range(CONFETTI):
        fallen = ticks * FALLS[number % len(FALLS)] // FALL_TICKS
        x = area.x + number * SCATTER_ACROSS % area.width
        y = area.y + (number * SCATTER_DOWN + fallen) % area.height
        blits.append(effects["confetti"].frame_at(x, y, number))
    return blits

"""Draws the runner's die and the Computer's, in flight or at rest."""

from typing import NamedTuple

from pygame import Rect

from game.campaigns.lastday.state import Lastday, StoryPhase
from game.screens.campaigns.lastday.layout import tag_box
from game.screens.campaigns.lastday.timing import THROW, StepTiming
from game.view.layout import HEADING, button
from game.view.sprites import Blit, sheet
from game.view.style import INK, WHITE
from game.view.text import heading

REST_Y, CAPTION_Y = 150, 113
NUMBER = Rect(-10, REST_Y - HEADING // 2, 21, HEADING)
"""Across, it is from the middle of the die."""
BOUNCES, BOUNCE_HEIGHT = 3, 44
TURNS, SLOWING = 14, 1.5


class ThrownDie(NamedTuple):
    sprite: str
    start_x: int
    rest_x: int


RUNNERS_DIE = ThrownDie("die", start_x=126, rest_x=208)
COMPUTERS_DIE = ThrownDie("die_computer", start_x=424, rest_x=424)


def dice_blits(state: Lastday, timing: StepTiming, seconds: float) -> list[Blit]:
    scene, flight = state.scene, seconds / THROW
    if not scene.attempts:
        if timing.called and flight < 1:
            return [_in_flight(COMPUTERS_DIE, flight)]
        if scene.bold:
            return []
        caption = "A pick" if state.phase is StoryPhase.PICK else scene.resource.capitalize()
        return _at_rest(COMPUTERS_DIE, scene.call, caption)
    if state.arcade or state.phase is StoryPhase.ATTEMPT:
        return []
    if timing.thrown and flight < 1:
        return [_in_flight(RUNNERS_DIE, flight)]
    return _at_rest(RUNNERS_DIE, scene.die, _runners_caption(state))


def _runners_caption(state: Lastday) -> str:
    scene = state.scene
    if scene.eased:
        return f"{scene.die} - {scene.eased} = {scene.die - scene.eased}"
    return "Your number!" if scene.die == state.runner.number else ""


def _in_flight(die: ThrownDie, flight: float) -> Blit:
    """`flight` goes from 0 to 1. Each bounce is a parabola, lower than the last."""
    to_go = 1 - flight
    through_bounce = BOUNCES * flight % 1
    arc = 1 - (2 * through_bounce - 1) ** 2
    x = die.rest_x + round((die.start_x - die.rest_x) * to_go**2)
    y = REST_Y - round(BOUNCE_HEIGHT * to_go * arc)
    return sheet("lastday")[die.sprite].frame_at(x, y, -round(TURNS * to_go**SLOWING))


def _at_rest(die: ThrownDie, face: int, caption: str) -> list[Blit]:
    blits = [
        sheet("lastday")[die.sprite].frame_at(die.rest_x, REST_Y, 0),
        heading(str(face), NUMBER.move(die.rest_x, 0), INK),
    ]
    if caption:
        blits += button(caption, tag_box(caption, die.rest_x, CAPTION_Y), WHITE)
    return blits

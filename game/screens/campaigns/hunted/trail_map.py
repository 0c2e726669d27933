"""The strip along the top: the Hunter's file, the trail of locales, and the four questions."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaigns.hunted.content import ANSWERS, QUESTIONS, STORY
from game.campaigns.hunted.state import Hunted
from game.screens.campaigns.hunted.layout import MAP, sign
from game.screens.campaigns.parts import indented, veil_over
from game.view.cast import Character
from game.view.modes.hunter import DISGUISES
from game.view.panels import panel, veil
from game.view.sprites import Blit, large_pictures, sheet
from game.view.style import DIM, GOLD, GREEN, INK, PALE, RED, WHITE, Colour
from game.view.text import LINE, label

FILE = Rect(0, 0, 132, MAP.height)
PORTRAIT_CORNER = 6, 6
HUNTER_NAME = Rect(54, 6, 74, LINE)
DISGUISE = HUNTER_NAME.move(0, LINE + 2)
FIRST_ARM = Rect(53, 34, 16, 16)

STOPS = [Rect(142 + 74 * number, 7, 50, 28) for number in range(5)]
BORDER = 2
DASH = Rect(0, STOPS[0].centery - 2, 3, 4)
CAPTION = Rect(0, 39, 60, LINE)
"""Beneath a stop, level with the pins."""
PIN_SPACING, HUNTER_PIN_WIDTH = 11, 12

NOTES = Rect(MAP.right - 140, 0, 140, MAP.height)
FIRST_BULLET = Rect(NOTES.x + 7, 5, LINE, LINE)
FIRST_QUESTION = Rect(FIRST_BULLET.right + 2, FIRST_BULLET.y, NOTES.width - 26, LINE)
QUESTION_SPACING = 11


def paint_map(target: Surface, state: Hunted, cast: Sequence[Character], locale: str) -> None:
    """The runners are shown in `locale`, which may be one that they are only considering."""
    target.blit(large_pictures("hunted_places")["map"])
    trail = [*state.trail[-len(STOPS) : -1], locale]
    here = len(trail) - 1
    _paint_stops(target, trail, None if state.gap is None else here - state.gap)
    target.fblits(_pins(state, cast, STOPS[here]))
    target.fblits(_gap_caption(state.gap, here))
    target.fblits(_hunters_file(state))
    target.fblits(_questions(state))


def _paint_stops(target: Surface, trail: list[str], hunter: int | None) -> None:
    """`hunter` is the number of its stop, unless it has lost the trail."""
    here = len(trail) - 1
    if hunter is not None:
        _paint_line(target, STOPS[hunter], STOPS[here], dotted=here - hunter > 1)
    for number, box in enumerate(STOPS):
        if number == hunter:
            _paint_border(target, box, RED)
        else:
            _paint_border(target, box, GOLD if number == here else INK)
        if number > here:
            target.fblits([veil_over(box), label("?", box, DIM)])
            continue
        target.blit(large_pictures("hunted_places")[f"{trail[number]}_small"], box)
        if number < (here if hunter is None else hunter):
            target.blit(veil(box.size), box)


def _paint_border(target: Surface, box: Rect, colour: Colour) -> None:
    border = box.inflate(2 * BORDER, 2 * BORDER)
    target.fill(INK, border.inflate(2, 2))
    target.fill(colour, border)


def _paint_line(target: Surface, start: Rect, end: Rect, *, dotted: bool) -> None:
    for x in range(start.right + 1, end.left, 2 * DASH.width if dotted else DASH.width):
        dash = DASH.move(x, 0)
        target.fill(INK, dash.inflate(0, 2))
        target.fill(RED, dash)


def _pins(state: Hunted, cast: Sequence[Character], stop: Rect) -> list[Blit]:
    pins = [cast[one].sprites["pin"] for one in state.living]
    if state.gap == 0:
        pins.insert(0, sheet("hunted")["pin"])
    left = stop.centerx - PIN_SPACING // 2 * (len(pins) - 1)
    return [pin.at(left + PIN_SPACING * n, CAPTION.centery) for n, pin in enumerate(pins)]


def _gap_caption(gap: int | None, here: int) -> list[Blit]:
    if gap is None:
        return [label("Trail lost", CAPTION.move(STOPS[here - 1].x, 0), GREEN, "left")]
    if gap == 0:
        return []
    box = CAPTION.move(STOPS[here - gap].x, 0)
    return [
        sheet("hunted")["pin"].at(box.x + HUNTER_PIN_WIDTH // 2, box.centery),
        label(f"Gap {gap}", indented(box, HUNTER_PIN_WIDTH + 2), WHITE, "left"),
    ]


def _hunters_file(state: Hunted) -> list[Blit]:
    blits = [
        panel(FILE),
        sheet("hunted")[f"portrait_{state.wear}"].at(*PORTRAIT_CORNER),
        label("The Hunter", HUNTER_NAME, WHITE, "left"),
        label(DISGUISES[state.wear], DISGUISE, GOLD if state.wear else PALE, "left"),
    ]
    for number, arm in enumerate(state.arms):
        box = FIRST_ARM.move(FIRST_ARM.width * number, 0)
        blits.append(sign(STORY.arms[arm].hinders).at(*box.center))
    return blits


def _questions(state: Hunted) -> list[Blit]:
    blits = [panel(NOTES)]
    for number, question in enumerate(QUESTIONS):
        bullet = FIRST_BULLET.move(0, QUESTION_SPACING * number)
        line = FIRST_QUESTION.move(0, QUESTION_SPACING * number)
        if number < len(state.answers):
            answer = ANSWERS[state.answers[number]]
            lost = answer.loved and state.loved_one == "lost"
            blits.append(sign("bad" if lost else "good").at(*bullet.center))
            blits.append(label(answer.title, line, DIM if lost else WHITE, "left"))
        else:
            blits.append(label(str(number + 1), bullet, DIM))
            blits.append(label(f"{question.brief}?", line, DIM, "left"))
    return blits

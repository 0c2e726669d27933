"""The strip along the top: the Hunter's file, the trail of locales, and the four questions."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaigns.hunted.content import ANSWERS, STORY
from game.campaigns.hunted.state import Hunted
from game.screens.campaigns.hunted.layout import MAP, sign
from game.view.cast import Character
from game.view.modes.hunter import DISGUISES
from game.view.panels import panel, veil
from game.view.sprites import large_pictures, sheet
from game.view.style import DIM, GOLD, GREEN, INK, PALE, RED, WHITE, Colour
from game.view.text import LINE, label

FILE = Rect(0, 0, 132, MAP.height)
QUESTIONS = Rect(MAP.right - 140, 0, 140, MAP.height)
STOPS = [Rect(142 + 74 * number, 7, 50, 28) for number in range(5)]
DASH = 3


def paint_map(target: Surface, state: Hunted, cast: Sequence[Character], locale: str) -> None:
    """The runners are shown in `locale`, which may be one that they are only considering."""
    target.blit(large_pictures("hunted_places")["map"])
    trail = [*state.trail[-len(STOPS) : -1], locale]
    here = len(trail) - 1
    hunter = None if state.gap is None else here - state.gap
    if hunter is not None:
        _paint_line(target, STOPS[hunter], STOPS[here], dotted=here - hunter > 1)
    for number, box in enumerate(STOPS):
        _frame(target, box, RED if number == hunter else GOLD if number == here else INK)
        if number > here:
            target.fblits([(veil(box.size, 255), box.topleft), label("?", box, DIM)])
            continue
        target.blit(large_pictures("hunted_places")[f"{trail[number]}_small"], box)
        if number < (here if hunter is None else hunter):
            target.blit(veil(box.size), box)
    pins = [cast[one].sprites["pin"] for one in state.living]
    pins[:0] = [sheet("hunted")["pin"]] * (hunter == here)
    for number, pin in enumerate(pins):
        target.blit(*pin.at(STOPS[here].centerx + 11 * number - 5 * (len(pins) - 1), 45))
    if hunter != here:
        words = "Trail lost" if hunter is None else f"Gap {state.gap}"
        caption = Rect(STOPS[here - 1 if hunter is None else hunter].x, 39, 60, LINE)
        if hunter is not None:
            target.blit(*sheet("hunted")["pin"].at(caption.x + 6, 45))
            caption.x += 14
        target.blit(*label(words, caption, GREEN if hunter is None else WHITE, "left"))
    _paint_file(target, state)
    _paint_questions(target, state)


def _frame(target: Surface, box: Rect, colour: Colour) -> None:
    target.fill(INK, box.inflate(6, 6))
    target.fill(colour, box.inflate(4, 4))


def _paint_line(target: Surface, start: Rect, end: Rect, *, dotted: bool) -> None:
    for x in range(start.right + 1, end.left, 2 * DASH if dotted else DASH):
        target.fill(INK, (x, start.centery - 3, DASH, 6))
        target.fill(RED, (x, start.centery - 2, DASH, 4))


def _paint_file(target: Surface, state: Hunted) -> None:
    words = Rect(54, 6, 74, LINE)
    target.fblits(
        [
            panel(FILE),
            sheet("hunted")[f"portrait_{state.wear}"].at(6, 6),
            label("The Hunter", words, WHITE, "left"),
            label(DISGUISES[state.wear], words.move(0, 14), GOLD if state.wear else PALE, "left"),
            *(
                sign(STORY.arms[arm].hinders).at(words.x + 7 + 16 * number, 42)
                for number, arm in enumerate(state.arms)
            ),
        ]
    )


def _paint_questions(target: Surface, state: Hunted) -> None:
    target.blit(*panel(QUESTIONS))
    for number, question in enumerate(STORY.questions):
        line = Rect(QUESTIONS.x + 21, 5 + 11 * number, QUESTIONS.width - 26, LINE)
        if number < len(state.answers):
            answer = ANSWERS[state.answers[number]]
            lost = answer.loved and state.loved_one == "lost"
            target.blit(*sign("bad" if lost else "good").at(line.x - 8, line.centery))
            target.blit(*label(answer.title, line, DIM if lost else WHITE, "left"))
        else:
            target.blit(*label(str(number + 1), (line.x - 14, line.y, LINE, LINE), DIM))
            target.blit(*label(f"{question.brief}?", line, DIM, "left"))

"""Draws the picture: a stage of life, the runner in it, and the Computer looking on."""

from pygame import Rect

from game.campaigns.lastday.content import chapter
from game.campaigns.lastday.endings import best_players
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.state import MAKING, PROLOGUE, Lastday, StoryPhase
from game.campaigns.lastday.terms import BUBBLES, Stage
from game.rules.outcome import MOST_RUNNERS
from game.screens.campaigns.lastday.layout import FEET_Y, PICTURE, TAG_HEIGHT, tag_box
from game.view.cast import Character
from game.view.layout import Column, button, inset
from game.view.panels import panel
from game.view.sprites import Blit, doubled, faded, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import label, width_of

TITLE_CORNER, TITLE_HEIGHT, TITLE_MARGIN = (4, 4), 20, 10
STANDINGS = Rect(4, 26, 62, MOST_RUNNERS * TAG_HEIGHT)
PIN_X = STANDINGS.x + 9
STANDING_WORDS = Rect(STANDINGS.x + 15, 0, STANDINGS.width - 17, TAG_HEIGHT)
LINE_UP_X, LINE_UP_PITCH = 150, 60
STARS_WIDTH = 28
STAR_X = STANDINGS.right + 4
STAR_COUNT = Rect(STAR_X + 7, 0, 16, TAG_HEIGHT)
GHOST_Y, CROWN_Y = 156, 92
EYE_X, EYE_BOB_TICKS, COMPUTER_NAME_Y = 424, 40, 74
_POSES = {
    StoryPhase.MISS: "hurt_down",
    StoryPhase.SPEND: "guard_down",
    StoryPhase.REWARD: "cheer",
    StoryPhase.PENALTY: "dizzy",
    StoryPhase.DEATH: "squashed",
    StoryPhase.LAP: "cheer",
    StoryPhase.FAREWELL: "run_right",
}


def in_sanctuary(state: Lastday) -> bool:
    if state.phase is StoryPhase.OVER:
        return any(runner.escaped for runner in state.runners)
    return state.runner.escaped


def stage_blits(state: Lastday, cast: list[Character]) -> list[Blit]:
    """All that stays still during a step."""
    stage, safe = _stage(state), in_sanctuary(state)
    title = _title(state)
    plate = Rect(TITLE_CORNER, (width_of(title) + 2 * TITLE_MARGIN, TITLE_HEIGHT))
    blits = [
        sheet("lastday_backdrops")["sanctuary" if safe else stage].at(*PICTURE.topleft),
        panel(plate, "banner"),
        label(title, plate, GOLD),
    ]
    if len(cast) > 1 and state.phase not in (*PROLOGUE, StoryPhase.OVER):
        blits += _standings(state, cast)
        if state.computer is not None and not safe:
            name = state.runners[state.computer].title
            tag = tag_box(name, EYE_X, COMPUTER_NAME_Y).clamp(inset(PICTURE, 2))
            blits += button(name, tag, cast[state.computer].colour)
    return blits


def actor_blits(state: Lastday, cast: list[Character], age: int) -> list[Blit]:
    blits = []
    if not in_sanctuary(state):
        angry = state.phase in (
            StoryPhase.PRESS,
            StoryPhase.PENALTY,
            StoryPhase.DEATH,
            StoryPhase.OVER,
        )
        blits.append(
            sheet("lastday")["eye_angry" if angry else "eye"].at(
                EYE_X, age // EYE_BOB_TICKS % 2 - 1, age
            )
        )
    everyone = state.phase in (StoryPhase.FIRST, StoryPhase.OVER)
    seats = state.round_the_table() if everyone else [state.turn]
    left = LINE_UP_X - LINE_UP_PITCH * (len(seats) - 1) // 2
    for place, seat in enumerate(seats):
        x = left + LINE_UP_PITCH * place
        if state.phase is StoryPhase.OVER and not state.runners[seat].escaped:
            image, corner = doubled(cast[seat].sprites["slump"]).at(x, GHOST_Y, age)
            blits.append((faded(image), corner))
        else:
            blits.append(doubled(sheet("effects")["shadow"]).at(x, FEET_Y))
            blits.append(doubled(cast[seat].sprites[_pose(state)]).at(x, FEET_Y, age))
        if state.phase is StoryPhase.OVER and len(cast) > 1 and seat in best_players(state):
            blits.append(doubled(sheet("interface")["crown"]).at(x, CROWN_Y))
    return blits


def _title(state: Lastday) -> str:
    if in_sanctuary(state):
        return "Sanctuary"
    return "Lastday" if state.phase in PROLOGUE else chapter(_stage(state)).title


def _stage(state: Lastday) -> Stage:
    if state.phase in (*PROLOGUE, StoryPhase.OVER):
        return Stage.BIRTHDAY
    return state.runner.stage if state.phase is StoryPhase.AFTER else state.scene.stage


def _pose(state: Lastday) -> str:
    if state.phase in MAKING:
        return "idle_down"
    if state.phase is StoryPhase.OVER:
        return "cheer"
    if state.phase is StoryPhase.AFTER:
        return "idle_down" if state.scene.passed else "dizzy"
    return _POSES.get(state.phase, "run_right" if _stage(state) is Stage.RUN else "idle_right")


def _standings(state: Lastday, cast: list[Character]) -> list[Blit]:
    blits: list[Blit] = []
    rows = Column(STANDINGS)
    for seat in state.round_the_table():
        runner, row = state.runners[seat], rows.take(TAG_HEIGHT)
        if state.arcade:
            row.width += STARS_WIDTH
        running = runner.fate is RunnerFate.RUNNING
        words = f"{runner.bubbles}/{len(BUBBLES)}" if running else runner.fate.capitalize()
        if seat == state.turn:
            frame, colour = "button_focus", WHITE
        else:
            frame, colour = "button", DIM if runner.fate is RunnerFate.GONE else PALE
        blits += (
            panel(row, frame),
            cast[seat].sprites["pin"].at(PIN_X, row.centery),
            label(words, STANDING_WORDS.move(0, row.y), colour),
        )
        if state.arcade:
            blits.append(sheet("menus")["star"].at(STAR_X, row.centery))
            blits.append(label(str(runner.stars), STAR_COUNT.move(0, row.y), GOLD, "left"))
    if state.arcade:
        goal = rows.take(TAG_HEIGHT)
        goal.width += STARS_WIDTH
        blits += button(f"{state.needed} must get out", goal)
    return blits

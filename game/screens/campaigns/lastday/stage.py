"""Draws the picture: a stage of life, the runner in it, and the Computer looking on."""

from pygame import Rect

from game.campaigns.lastday.content import chapter
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.state import MAKING, PROLOGUE, Lastday, StoryPhase
from game.campaigns.lastday.terms import BUBBLES, Stage
from game.screens.campaigns.lastday.layout import PICTURE
from game.view.cast import Character
from game.view.panels import panel
from game.view.sprites import Blit, doubled, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import label, width_of

FEET = 150, 168
EYE = 424
LINE_UP_PITCH = 60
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
    title = "Sanctuary" if safe else "Lastday" if state.phase in PROLOGUE else chapter(stage).title
    plate = Rect(4, 4, width_of(title) + 20, 20)
    blits = [
        sheet("lastday_backdrops")["sanctuary" if safe else stage].at(*PICTURE.topleft),
        panel(plate, "banner"),
        label(title, plate, GOLD),
    ]
    if len(cast) > 1 and state.phase not in (*PROLOGUE, StoryPhase.OVER):
        blits += _standings(state, cast)
        if state.computer is not None and not safe:
            name = state.runners[state.computer].title
            tag = Rect(0, 74, width_of(name) + 14, 17)
            tag.centerx = min(EYE, PICTURE.right - 2 - tag.width // 2)
            blits += (panel(tag, "button"), label(name, tag, cast[state.computer].colour))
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
            sheet("lastday")["eye_angry" if angry else "eye"].at(EYE, age // 40 % 2 - 1, age)
        )
    everyone = state.phase in (StoryPhase.FIRST, StoryPhase.OVER)
    seats = range(len(cast)) if everyone else [state.turn]
    for place, seat in enumerate(seats):
        x, y = FEET[0] + LINE_UP_PITCH * (2 * place + 1 - len(seats)) // 2, FEET[1]
        if state.phase is StoryPhase.OVER and not state.runners[seat].escaped:
            ghost = sheet("interface")[f"ghost_{cast[seat].trim}"]
            blits.append(doubled(ghost).at(x, y - 30, age))
        else:
            blits.append(doubled(sheet("effects")["shadow"]).at(x, y))
            blits.append(doubled(cast[seat].sprites[_pose(state)]).at(x, y, age))
    return blits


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
    for seat, (runner, character) in enumerate(zip(state.runners, cast, strict=True)):
        row = Rect(4, 26 + 17 * seat, 62, 17)
        words = (
            f"{runner.bubbles}/{len(BUBBLES)}" if runner.fate is RunnerFate.RUNNING else runner.fate
        )
        colour = WHITE if seat == state.turn else DIM if runner.fate is RunnerFate.GONE else PALE
        blits += (
            panel(row, "button_focus" if seat == state.turn else "button"),
            character.sprites["pin"].at(row.x + 9, row.centery),
            label(words.capitalize(), (row.x + 15, row.y, row.width - 17, row.height), colour),
        )
    return blits

"""The desk for everything but dice: the story on the left, and the choices on the right."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.campaigns.frame import ChaseDue, Ending, Step
from game.campaigns.hunted.briefing import briefing
from game.campaigns.hunted.content import ANSWERS, STORY, Risk
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.goals import IN_AN_ARENA, goal_of
from game.campaigns.hunted.risks import bands_by_face, plans, rolled_risks
from game.campaigns.hunted.say import WAYS
from game.campaigns.hunted.state import Hunted, TaskKind
from game.campaigns.hunted.wording import aim, gloss, title_of
from game.core.command import ATTACK, DOWN, LEFT, RIGHT, Command
from game.screens.campaigns.hunted.layout import DESK, SIGN_RADIUS, sign
from game.screens.campaigns.hunted.rulers import ruler
from game.screens.campaigns.parts import indented
from game.screens.menus.menu import ROW_HEIGHT, Menu
from game.view.cast import Character, extra_named
from game.view.layout import HEADING, Column, TextBlock, inset
from game.view.panels import panel
from game.view.prompts import Hint
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, ICE, PALE, RED
from game.view.text import LINE, heading, label

TELLING = Rect(DESK.topleft, (344, DESK.height))
STORY_LINES = 8
_story_column = Column(inset(TELLING, 10, 6))
TITLE = _story_column.take(HEADING)
BODY = _story_column.take(STORY_LINES * LINE, gap=4)
AIM = _story_column.take(LINE, gap=3)
FACE = Rect(BODY.topleft, (62, 62))
WORDS = indented(BODY, FACE.width + 8)
CONTROLS = Rect(WORDS.x, WORDS.bottom - 2 * LINE, WORDS.width, 16)

CHOICES = indented(DESK, TELLING.width)
INSIDE = inset(CHOICES, 12, 8)
RISK_HEIGHT = 16
_choices_column = Column(INSIDE)
RISKS = _choices_column.take_last(2 * RISK_HEIGHT)
PLAN_COLUMNS = 2
SIGN_TO_RULER = 17


def paint_page(
    target: Surface, state: Hunted, step: Step, menu: Menu, cast: Sequence[Character]
) -> None:
    about = menu.focused.about
    if isinstance(step, ChaseDue):
        told = briefing(state)
        text, about = told.advice, told.stakes
    else:
        text = step.text
    if isinstance(step, Ending):
        about = f"Rolls: {state.scenes}\nLocales: {len(state.trail)}\nAnswers: {len(state.answers)}"
    colour = RED if state.task.kind is TaskKind.DEFEAT else GOLD
    title = heading(step.title, TITLE, colour)
    target.fblits([panel(TELLING), title, *_face(state, cast), *_story(state, text, menu.focus)])
    choices = Column(INSIDE)
    target.fblits([panel(CHOICES), *menu.blits(choices.take(ROW_HEIGHT * len(menu.rows)))])
    target.fblits(TextBlock(about, PALE).blits(choices.rest.move(0, 2)))
    if state.task.kind is TaskKind.STANCE:
        target.fblits(_planned_risks(state, menu.focus))
    if state.task.kind is not TaskKind.ROLE and not isinstance(step, Ending):
        target.blit(*label(f"Aim: {aim(state)}", AIM, ICE, "left"))
        if isinstance(step, ChaseDue):
            target.fblits(_at_the_foot(TextBlock(briefing(state).conditions, GOLD)))
        elif len(menu.rows) == 1:
            target.fblits(_at_the_foot(_edges(state)))


def chase_controls(state: Hunted, prompt: Callable[[Command], Surface]) -> list[Hint]:
    jobs = {LEFT: "", RIGHT: "Hop", DOWN: "Hang back", ATTACK: "Attack"}
    if goal_of(state) in IN_AN_ARENA:
        del jobs[DOWN]
    return [Hint(prompt(job), words) for job, words in jobs.items()]


def _face(state: Hunted, cast: Sequence[Character]) -> list[Blit]:
    """Whoever the scene belongs to."""
    task = state.task
    player = state.living[0] if task.kind is TaskKind.VICTORY else task.player
    if task.kind in (TaskKind.BAIT, TaskKind.AFTERMATH) and state.loved:
        mood = "portrait" if state.loved_one == "safe" else "portrait_panic"
        face = doubled(extra_named(state.loved.face).sprites[mood]).frames[0]
    elif player is None or task.kind is TaskKind.DEFEAT:
        face = sheet("hunted")[f"portrait_{state.wear}"].frames[0]
    else:
        calm = state.gap != 0 or task.kind in (TaskKind.ROLE, TaskKind.VICTORY)
        face = doubled(cast[player].sprites["portrait" if calm else "portrait_panic"]).frames[0]
    return [panel(FACE, "button"), (face, face.get_rect(center=FACE.center).topleft)]


def _story(state: Hunted, text: str, focus: int) -> list[Blit]:
    """What the last roll did comes first, unless the game is over."""
    news = "" if state.task.kind in (TaskKind.VICTORY, TaskKind.DEFEAT) else " ".join(state.news)
    column = Column(WORDS)
    blits = column.text(TextBlock(news, GOLD, most_lines=STORY_LINES))
    blits += column.text(TextBlock(text))
    glosses = TextBlock("\n".join(map(gloss, _new_risks(state, focus))), ICE)
    if glosses.height(WORDS.width) <= column.rest.height:
        blits += glosses.blits(column.take_last(glosses.height(WORDS.width)))
    return blits


def _new_risks(state: Hunted, focus: int) -> list[Risk]:
    """Those that the option in focus names, and that have yet to be rolled."""
    task = state.task
    named: tuple[Risk | None, ...] = ()
    if task.kind in WAYS:
        way = WAYS[task.kind][task.offers[focus]]
        named = way.helps, way.hinders
    elif task.kind is TaskKind.ANSWER:
        named = (ANSWERS[task.offers[focus]].helps,)
    elif task.kind is TaskKind.REARM:
        named = (STORY.arms[task.offers[focus]].hinders,)
    return [risk for risk in named if risk and risk not in state.risks_met]


def _planned_risks(state: Hunted, focus: int) -> list[Blit]:
    blits: list[Blit] = []
    for number, risk in enumerate(rolled_risks(state, plans(state)[focus].stance)):
        x, y = _risk_cell(number).move(SIGN_RADIUS, 2).midleft
        blits += (sign(risk).at(x, y), *ruler(bands_by_face(state, risk), x + SIGN_TO_RULER, y + 1))
    return blits


def _edges(state: Hunted) -> TextBlock:
    """How the risks stand now. It is silent about any that the players have yet to meet."""
    met = [risk for risk in Risk if risk in state.risks_met]
    groups = {
        "Easier than usual": [risk for risk in met if edge(state, risk) > 0],
        "Harder than usual": [risk for risk in met if edge(state, risk) < 0],
    }
    lines = [
        f"{words}: {', '.join(map(title_of, risks))}." for words, risks in groups.items() if risks
    ]
    return TextBlock("\n".join(lines), ICE)


def _at_the_foot(block: TextBlock) -> list[Blit]:
    return block.blits(Column(INSIDE).take_last(block.height(INSIDE.width)))


def _risk_cell(number: int) -> Rect:
    row, column = divmod(number, PLAN_COLUMNS)
    width = RISKS.width // PLAN_COLUMNS
    return Rect(RISKS.x + width * column, RISKS.y + RISK_HEIGHT * row, width, RISK_HEIGHT)

"""The desk for everything but dice: the story on the left, and the choices on the right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.campaigns.frame import ChaseDue, Ending, Step
from game.campaigns.hunted.content import RULES
from game.campaigns.hunted.risks import plans, rolled_risks
from game.campaigns.hunted.state import Hunted, TaskKind
from game.campaigns.hunted.wording import aim
from game.core.command import ATTACK, DOWN, LEFT, RIGHT, Command
from game.screens.campaigns.hunted.layout import DESK, SIGN_RADIUS, sign
from game.screens.campaigns.hunted.rulers import risk_label, ruler
from game.screens.campaigns.parts import indented
from game.screens.menus.menu import ROW_HEIGHT, Menu
from game.view.cast import Character
from game.view.layout import HEADING, Column, TextBlock, inset
from game.view.panels import panel
from game.view.prompts import Hint
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, ICE, PALE, RED
from game.view.text import LINE, heading, label

STORY = Rect(DESK.topleft, (344, DESK.height))
STORY_LINES = 8
_story_column = Column(inset(STORY, 10, 6))
TITLE = _story_column.take(HEADING)
BODY = _story_column.take(STORY_LINES * LINE, gap=4)
AIM = _story_column.take(LINE, gap=3)
FACE = Rect(BODY.topleft, (62, 62))
WORDS = indented(BODY, FACE.width + 8)
CONTROLS = Rect(WORDS.x, WORDS.bottom - 2 * LINE, WORDS.width, 16)

CHOICES = indented(DESK, STORY.width)
INSIDE = inset(CHOICES, 12, 8)
RISK_HEIGHT = 16
_choices_column = Column(INSIDE)
RISKS = _choices_column.take_last(2 * RISK_HEIGHT)
EDGES_TITLE = _choices_column.take_last(LINE, gap=2)
PLAN_COLUMNS, EDGE_COLUMNS = 2, 3
SIGN_TO_RULER = 17


class Briefing(NamedTuple):
    advice: str
    stakes: str


BRIEFINGS = {
    TaskKind.CHASE: Briefing(
        "It catches anyone who drops behind the striped line. Protectors: open chests, hang back "
        "and attack to stagger it. On the road it is faster than you, so catch every ride.",
        "Clean run (nobody out, no Target hurt): +1 die.\nBad run (a Target is out): -1 die.",
    ),
    TaskKind.SHOWDOWN: Briefing(
        "It marks tiles and then fires on them, so step off the stripes. After each volley it "
        "vents, and takes double damage. Anyone may take a weapon from a chest.",
        "Destroy it before the clock runs out. If a Target falls, the game is lost.",
    ),
}


def paint_page(
    target: Surface, state: Hunted, step: Step, menu: Menu, cast: Sequence[Character]
) -> None:
    about = menu.focused.about
    if isinstance(step, ChaseDue):
        text, about = BRIEFINGS[state.task.kind]
    else:
        text = step.text
    if isinstance(step, Ending):
        about = f"Rolls: {state.scenes}\nLocales: {len(state.trail)}\nAnswers: {len(state.answers)}"
    colour = RED if state.task.kind is TaskKind.DEFEAT else GOLD
    title = heading(step.title, TITLE, colour)
    target.fblits([panel(STORY), title, *_face(state, cast), *_story(state, text)])
    choices = Column(INSIDE)
    target.fblits([panel(CHOICES), *menu.blits(choices.take(ROW_HEIGHT * len(menu.rows)))])
    target.fblits(TextBlock(about, PALE).blits(choices.rest.move(0, 2)))
    if state.task.kind is TaskKind.STANCE:
        target.fblits(_planned_risks(state, menu.focus))
    if state.task.kind is not TaskKind.ROLE and not isinstance(step, Ending):
        target.blit(*label(f"Aim: {aim(state)}", AIM, ICE, "left"))
        if len(menu.rows) == 1 and state.task.kind not in (TaskKind.SHOWDOWN, TaskKind.TWIST):
            target.fblits(_edges(state))


def chase_controls(state: Hunted, prompt: Callable[[Command], Surface]) -> list[Hint]:
    jobs = {LEFT: "", RIGHT: "Hop", DOWN: "Hang back", ATTACK: "Attack"}
    if state.task.kind is not TaskKind.CHASE:
        del jobs[DOWN]
    return [Hint(prompt(job), words) for job, words in jobs.items()]


def _face(state: Hunted, cast: Sequence[Character]) -> list[Blit]:
    """Whoever the scene belongs to."""
    task = state.task
    player = state.living[0] if task.kind is TaskKind.VICTORY else task.player
    if player is None or task.kind is TaskKind.DEFEAT:
        face = sheet("hunted")[f"portrait_{state.wear}"].frames[0]
    else:
        calm = state.gap != 0 or task.kind in (TaskKind.ROLE, TaskKind.VICTORY)
        face = doubled(cast[player].sprites["portrait" if calm else "portrait_panic"]).frames[0]
    return [panel(FACE, "button"), (face, face.get_rect(center=FACE.center).topleft)]


def _story(state: Hunted, text: str) -> list[Blit]:
    """What the last roll did comes first, unless the game is over."""
    news = "" if state.task.kind in (TaskKind.VICTORY, TaskKind.DEFEAT) else " ".join(state.news)
    column = Column(WORDS)
    blits = column.text(TextBlock(news, GOLD, most_lines=STORY_LINES))
    return blits + TextBlock(text).blits(column.rest)


def _planned_risks(state: Hunted, focus: int) -> list[Blit]:
    blits: list[Blit] = []
    for number, risk in enumerate(rolled_risks(state, plans(state)[focus].stance)):
        x, y = _risk_cell(number, PLAN_COLUMNS).move(SIGN_RADIUS, 2).midleft
        blits += (sign(risk).at(x, y), *ruler(state, risk, x + SIGN_TO_RULER, y + 1))
    return blits


def _edges(state: Hunted) -> list[Blit]:
    """How the risks that can change stand now."""
    blits = [label("Added so far to a die of 2 to 5:", EDGES_TITLE, ICE, "left")]
    adjustable = [risk for risk, table in RULES.risks.items() if table.adjustable]
    for number, risk in enumerate(adjustable):
        blits += risk_label(state, risk, _risk_cell(number, EDGE_COLUMNS))
    return blits


def _risk_cell(number: int, columns: int) -> Rect:
    row, column = divmod(number, columns)
    width = RISKS.width // columns
    return Rect(RISKS.x + width * column, RISKS.y + RISK_HEIGHT * row, width, RISK_HEIGHT)

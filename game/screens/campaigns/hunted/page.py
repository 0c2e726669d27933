"""The desk for everything but dice: the story on the left, and the choices on the right."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.campaigns.frame import ChaseDue, Ending, Step
from game.campaigns.hunted.content import RULES
from game.campaigns.hunted.risks import plans, rolled_risks
from game.campaigns.hunted.state import Hunted, TaskKind
from game.campaigns.hunted.wording import aim
from game.core.command import ATTACK, DOWN, LEFT, RIGHT, Command
from game.screens.campaigns.hunted.layout import sign, split_desk
from game.screens.campaigns.hunted.rulers import LABEL_WIDTH, risk_label, ruler
from game.screens.menus.menu import ROW_HEIGHT, Menu
from game.view.cast import Character
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, ICE, PALE, RED, WHITE
from game.view.text import LINE, heading, label, paragraph, wrapped

STORY, CHOICES = split_desk(344)
FACE = Rect(STORY.x + 10, STORY.y + 32, 62, 62)
WORDS = Rect(FACE.right + 8, FACE.y, STORY.width - FACE.right - 18, 8 * LINE)
AIM = Rect(STORY.x + 10, WORDS.bottom + 3, STORY.width - 20, LINE)
INSIDE = CHOICES.inflate(-24, -16)
NOTE = 16
"""The height of a line of risks."""
BRIEFINGS = {
    TaskKind.CHASE: (
        "It catches anyone who drops behind the striped line. Protectors: open chests, hang back "
        "and attack to stagger it. On the road it is faster than you, so catch every ride.",
        "Clean run (nobody out, no Target hurt): +1 die.\nBad run (a Target is out): -1 die.",
    ),
    TaskKind.SHOWDOWN: (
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
    rows = Rect(INSIDE.topleft, (INSIDE.width, ROW_HEIGHT * len(menu.rows)))
    target.fblits(
        [
            panel(STORY),
            heading(step.title, (STORY.x + 10, STORY.y + 6, STORY.width - 20, 22), colour),
            *_face(state, cast),
            *_story(state, text),
            panel(CHOICES),
            *menu.blits(rows),
            *paragraph(
                about, (rows.x, rows.bottom + 2, rows.width, INSIDE.bottom - rows.bottom), PALE
            ),
        ]
    )
    if state.task.kind is TaskKind.STANCE:
        target.fblits(_planned_risks(state, menu.focus))
    if state.task.kind is not TaskKind.ROLE and not isinstance(step, Ending):
        target.blit(*label(f"Aim: {aim(state)}", AIM, ICE, "left"))
        if len(menu.rows) == 1 and state.task.kind not in (TaskKind.SHOWDOWN, TaskKind.TWIST):
            target.fblits(_edges(state))


def chase_controls(state: Hunted, prompt: Callable[[Command], Surface]) -> list[Blit]:
    racing = state.task.kind is TaskKind.CHASE
    jobs = {LEFT: "", RIGHT: "Hop", **({DOWN: "Hang back"} if racing else {}), ATTACK: "Attack"}
    box = WORDS.x, WORDS.bottom - 2 * LINE, WORDS.width, NOTE
    return hint_row({prompt(job): words for job, words in jobs.items()}.items(), box, "left")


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
    used = LINE * len(wrapped(news, WORDS.width))
    rest = WORDS.x, WORDS.y + used, WORDS.width, WORDS.height - used
    return [*paragraph(news, WORDS, GOLD), *paragraph(text, rest, WHITE)]


def _planned_risks(state: Hunted, focus: int) -> list[Blit]:
    stance, _ = plans(state)[focus]
    blits: list[Blit] = []
    for number, risk in enumerate(rolled_risks(state, stance)):
        x = INSIDE.x + 6 + INSIDE.width // 2 * (number % 2)
        y = INSIDE.bottom - 6 - NOTE * (1 - number // 2)
        blits += (sign(risk).at(x, y), *ruler(state, risk, x + 17, y + 1))
    return blits


def _edges(state: Hunted) -> list[Blit]:
    """How the risks that can change stand now."""
    top = INSIDE.bottom - 2 * NOTE
    blits = [
        label(
            "Added so far to a die of 2 to 5:",
            (INSIDE.x, top - 14, INSIDE.width, LINE),
            ICE,
            "left",
        )
    ]
    for number, risk in enumerate(risk for risk, table in RULES.risks.items() if table.adjustable):
        row, column = divmod(number, 3)
        box = Rect(INSIDE.x + INSIDE.width // 3 * column, top + NOTE * row, LABEL_WIDTH, NOTE)
        blits += risk_label(state, risk, box)
    return blits

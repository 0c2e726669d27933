"""Draws what is pinned over the picture: a hunter's words, who did best, and the lucky draw."""

from pygame import Rect

from game.campaigns.lastday.narration import computer_name, hunters_words
from game.campaigns.lastday.state import Lastday
from game.screens.campaigns.lastday.layout import LUCKY_DRAW, PRAISE, SPEECH
from game.screens.campaigns.parts import indented
from game.view.cast import Character, extra_named
from game.view.layout import GAP, MARGIN, Column, centred, inset
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import LINE, label, paragraph, width_of

FACE_WIDTH, FEET_UP = 34, 5
STAR_WIDTH = 14
SPEAKER = Rect(
    SPEECH.x + GAP + FACE_WIDTH, SPEECH.y + GAP, SPEECH.width - FACE_WIDTH - 3 * GAP, LINE
)
SAID = Rect(SPEAKER.bottomleft, (SPEAKER.width, 2 * LINE))


def speech_blits(state: Lastday, cast: list[Character]) -> list[Blit]:
    if state.computer is None or not state.hunter:
        return []
    own = cast[state.computer]
    warden = extra_named(f"warden/{own.trim}").sprites["idle_down"]
    return [
        panel(SPEECH, "banner"),
        warden.at(SPEECH.x + GAP + FACE_WIDTH // 2, SPEECH.bottom - FEET_UP),
        label(computer_name(state), SPEAKER, own.colour, "left"),
        *paragraph(hunters_words(state), SAID),
    ]


def praise_blits(state: Lastday) -> list[Blit]:
    praise = state.scene.praise
    if not praise:
        return []
    words = f"Best in the trial: {praise}"
    box = centred((width_of(words) + STAR_WIDTH + 2 * MARGIN, PRAISE.height), PRAISE.center)
    line = inset(box, MARGIN)
    return [
        panel(box, "banner"),
        sheet("menus")["star"].at(line.x + STAR_WIDTH // 2 - 1, line.centery),
        label(words, indented(line, STAR_WIDTH), WHITE, "left"),
    ]


def lucky_draw_blits(state: Lastday) -> list[Blit]:
    """In words and with no die, since a die beside a failed trial reads as a second verdict."""
    scene, number = state.scene, state.runner.number
    column = Column(inset(LUCKY_DRAW, GAP, GAP))
    if scene.lucky:
        outcome, colour = f"Your {number} came up", GOLD
    else:
        outcome, colour = "Not this time", DIM
    return [
        panel(LUCKY_DRAW, "banner"),
        column.line("Lucky number", PALE),
        column.line(outcome, colour),
    ]

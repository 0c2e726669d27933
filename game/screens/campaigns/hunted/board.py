"""The desk while dice are placed: a row for each risk, with the outlook beside them."""

from pygame import Rect, Surface

from game.campaigns.frame import Style
from game.campaigns.hunted.content import Risk
from game.campaigns.hunted.risks import bands_by_face
from game.campaigns.hunted.state import Hunted, Roll
from game.screens.campaigns.hunted.layout import BOARD, TONES, sign
from game.screens.campaigns.hunted.outlook import OUTLOOK, outlook_blits
from game.screens.campaigns.hunted.placing import DicePlacing
from game.screens.campaigns.hunted.rulers import risk_label, ruler
from game.screens.campaigns.hunted.tray import die_sprite
from game.view.layout import Column
from game.view.panels import panel
from game.view.sprites import Blit, faded, sheet
from game.view.style import PALE, WHITE
from game.view.text import LINE, label

TRAY_NOTES = Rect(208, BOARD.y + 9, 220, 2 * LINE)
ROW_HEIGHT = 28
ROWS = Rect(8, BOARD.y + 36, BOARD.width - 16, 4 * ROW_HEIGHT)

# The parts of a row, from left to right.
NAME = Rect(14, 0, 86, ROW_HEIGHT)
RULER_X, SLOT_X, SIGN_X = 110, 212, 235
RESULT = Rect(244, 0, 184, ROW_HEIGHT)

SPARES = ("Unhurt: one spare die.", "Impaired: no spare die.", "Doubly impaired: no spare die.")
BEST_LOST = "Wounded, and it is here: best die lost."
RUNS = {1: "Clean run: a die more.", 0: "Scrappy run: no extra die.", -1: "Bad run: a die fewer."}


def paint_board(target: Surface, state: Hunted, placing: DicePlacing, *, settled: bool) -> None:
    """Until the dice have settled it gives nothing away."""
    target.fblits([panel(BOARD), panel(OUTLOOK), *_tray_notes(state, placing.roll)])
    for risk, row in risk_rows(placing.roll).items():
        if settled and risk is placing.over and not placing.full:
            target.blit(*panel(row, "button_focus"))
        target.fblits(_heading(state, risk, row))
        if settled:
            target.fblits(_result(state, placing, risk, row))
    if settled:
        target.fblits(outlook_blits(state, placing))


def risk_rows(roll: Roll) -> dict[Risk, Rect]:
    rows = Column(ROWS)
    return {risk: rows.take(ROW_HEIGHT) for risk in roll.risks}


def _tray_notes(state: Hunted, roll: Roll) -> list[Blit]:
    column = Column(TRAY_NOTES)
    spare = BEST_LOST if roll.lost else SPARES[state.runners[state.turn].impaired]
    blits = [column.line(spare, PALE, "right")]
    if state.style is Style.ARCADE and state.gap is not None:
        words = RUNS[roll.run]
        if roll.missing:
            words += " Red counts as 1."
        blits.append(column.line(words, PALE, "right"))
    return blits


def _heading(state: Hunted, risk: Risk, row: Rect) -> list[Blit]:
    return [
        *risk_label(state, risk, NAME.move(0, row.y)),
        *ruler(bands_by_face(state, risk), RULER_X, row.centery),
        sheet("hunted")["slot"].at(SLOT_X, row.centery),
    ]


def _result(state: Hunted, placing: DicePlacing, risk: Risk, row: Rect) -> list[Blit]:
    """An empty risk says what the held die would do there."""
    number = placing.placed.get(risk, placing.held)
    face = placing.roll.dice[number]
    band = bands_by_face(state, risk)[face]
    words = band.words_afar if state.gap and band.words_afar else band.words
    die, corner = die_sprite(placing.roll, number).frame_at(SLOT_X, row.centery, face - 1)
    box = RESULT.move(0, row.y)
    blits = [sign(band.tone).at(SIGN_X, row.centery)]
    if risk in placing.placed:
        blits += (label(words, box, TONES[band.tone], "left"), (die, corner))
    elif risk is placing.over:
        blits += (label(words, box, WHITE, "left"), (faded(die), corner))
    else:
        blits.append(label(words, box, PALE, "left"))
    return blits

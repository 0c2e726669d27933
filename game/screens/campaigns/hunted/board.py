"""The dice-placing desk: the tray, a row for each risk, and what it would all come to."""

from pygame import Rect, Surface

from game.campaigns.frame import Style
from game.campaigns.hunted.content import Risk
from game.campaigns.hunted.forecast import forecast, loses, results_of
from game.campaigns.hunted.risks import bands_by_face, influences
from game.campaigns.hunted.say import speaker
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.wording import consequences, title_of
from game.screens.campaigns.hunted.layout import STAGE, TONES, sign, split_desk
from game.screens.campaigns.hunted.placing import DicePlacing
from game.screens.campaigns.hunted.rulers import LABEL_WIDTH, risk_label, ruler
from game.view.panels import panel
from game.view.sprites import Animation, Blit, faded, sheet
from game.view.style import DIM, GOLD, PALE, WHITE, Point
from game.view.text import LINE, label, paragraph, wrapped

BOARD, OUTLOOK = split_desk(440)
TRAY_Y, DIE_SPACING = BOARD.y + 21, 28
ROW = Rect(8, BOARD.y + 36, BOARD.width - 16, 28)
RULER_X, SLOT_X, WORDS_X = 110, 208, 240
LESSON = Rect(STAGE.right - 324, STAGE.y + 3, 320, 3 * LINE + 10)
LESSON_ROLLS = 2
SPARES = ("Unhurt: one spare die.", "Impaired: no spare die.", "Doubly impaired: best die lost.")
RUNS = {1: "Clean run: a die more.", 0: "Scrappy run: no extra die.", -1: "Bad run: a die fewer."}
TUMBLE = 0.5
"""Seconds until the last die comes to rest."""


def paint_board(target: Surface, state: Hunted, hand: DicePlacing, *, settled: bool) -> None:
    """Until the dice have settled it gives nothing away."""
    target.fblits([panel(BOARD), panel(OUTLOOK), *_tray_note(state, hand)])
    for number, risk in enumerate(hand.roll.risks):
        row = ROW.move(0, ROW.height * number)
        if settled and risk is hand.over and not hand.full:
            target.blit(*panel(row, "button_focus"))
        target.fblits(_heading(state, risk, row))
        if settled:
            target.fblits(_result(state, hand, risk, row))
    if settled:
        target.fblits(_outlook(state, hand))
    if state.scenes < LESSON_ROLLS:
        words = (
            "Every risk must have one die, and high is good. Left and right pick a die; up and "
            "down pick a risk. Nothing happens until all are placed and you confirm."
        )
        target.fblits([panel(LESSON, "banner"), *paragraph(words, LESSON.inflate(-20, -10))])


def tray(hand: DicePlacing, seconds: float) -> list[Blit]:
    sprites, roll, blits = sheet("hunted"), hand.roll, []
    for number, face in enumerate(roll.dice):
        x, y = _tray_place(number)
        rolling = TUMBLE * (number + 3) / (len(roll.dice) + 2) - seconds
        if rolling > 0:
            turns = int(rolling * 24)
            bounce = round(rolling * 40 * abs(turns % 6 - 3) / 3)
            blits.append(
                sprites["die"].frame_at(x + round(rolling * 260), y - bounce, turns + number)
            )
        elif number in hand.placed.values():
            blits.append(sprites["slot"].at(x, y))
        elif hand.full:
            blits.append(sprites["die_spent"].frame_at(x, y, face - 1))
        else:
            held = number == hand.held and seconds >= TUMBLE
            if held:
                blits.append(panel(Rect(x - 15, y - 18, 30, 30), "button_focus"))
            blits.append(_die(hand, number).frame_at(x, y - 3 * held, face - 1))
    if roll.lost:
        x, y = _tray_place(len(roll.dice))
        blits += (sprites["die_spent"].frame_at(x, y, roll.lost - 1), sign("bad").at(x, y))
    return blits


def _tray_place(number: int) -> Point:
    return 26 + DIE_SPACING * number, TRAY_Y


def _die(hand: DicePlacing, number: int) -> Animation:
    missing = number >= len(hand.roll.dice) - hand.roll.missing
    return sheet("hunted")["die_missing" if missing else "die"]


def _tray_note(state: Hunted, hand: DicePlacing) -> list[Blit]:
    run = RUNS[hand.roll.run] + " Red counts as 1." * bool(hand.roll.missing)
    chased = state.style is Style.ARCADE and state.gap is not None
    lines = (SPARES[state.runners[state.turn].impaired], *[run] * chased)
    box = Rect(SLOT_X, BOARD.y + 9, BOARD.width - SLOT_X - 12, LINE)
    return [label(line, box.move(0, LINE * n), PALE, "right") for n, line in enumerate(lines)]


def _heading(state: Hunted, risk: Risk, row: Rect) -> list[Blit]:
    return [
        *risk_label(state, risk, Rect(row.x + 6, row.y, LABEL_WIDTH, row.height)),
        *ruler(state, risk, RULER_X, row.centery),
        sheet("hunted")["slot"].at(SLOT_X + 4, row.centery),
    ]


def _result(state: Hunted, hand: DicePlacing, risk: Risk, row: Rect) -> list[Blit]:
    """An empty risk says what the held die would do there."""
    number = hand.placed.get(risk, hand.held)
    face, placed = hand.roll.dice[number], risk in hand.placed
    band = bands_by_face(state, risk)[face]
    words = band.words_afar if state.gap and band.words_afar else band.words
    colour = TONES[band.tone] if placed else WHITE if risk is hand.over else PALE
    blits = [
        sign(band.tone).at(WORDS_X - 5, row.centery),
        label(words, (WORDS_X + 4, row.y, row.right - WORDS_X - 8, row.height), colour, "left"),
    ]
    if placed or risk is hand.over:
        image, corner = _die(hand, number).frame_at(SLOT_X + 4, row.centery, face - 1)
        blits.append((image if placed else faded(image), corner))
    return blits


def _outlook(state: Hunted, hand: DicePlacing) -> list[Blit]:
    then = forecast(state, results_of(state, hand.faces()))
    line = Rect(OUTLOOK.x + 10, OUTLOOK.y + 8, OUTLOOK.width - 20, LINE)
    last = len(then.results) == len(hand.roll.risks)
    title = "If you confirm" if hand.full else "With this die there" if last else "So far"
    blits, y = [label(title, line, GOLD)], line.bottom + 5
    for tone, words in consequences(state, then):
        box = Rect(line.x + 15, y, line.width - 15, 0)
        box.height = LINE * len(wrapped(words, box.width))
        blits += (sign(tone).at(line.x + 6, y + 6), *paragraph(words, box, TONES[tone]))
        y = box.bottom + 1
    if not hand.full:
        blits += _reasons(state, hand.over, Rect(line.x, y, line.width, OUTLOOK.bottom - 24 - y))
    says = [band.say for band in then.results.values() if band.say]
    if says and not (then.destroys or loses(state, then)):
        who = speaker(state, says[0])
        words = f"First say: {'the game' if who is None else state.name(who)}"
        blits.append(label(words, (line.x, OUTLOOK.bottom - 20, line.width, LINE), PALE))
    return blits


def _reasons(state: Hunted, risk: Risk, room: Rect) -> list[Blit]:
    """Why the risk is easier or harder than usual, if there is room to say."""
    lines = [f"{pips:+} {why}" for one, pips, why in influences(state) if one is risk]
    lines[:0] = [f"{title_of(risk)}:"] * bool(lines)
    height = LINE * len(lines)
    box = room.x, room.bottom - height, room.width, height
    return paragraph("\n".join(lines), box, DIM) if height <= room.height else []

"""Beside the dice: what the placing so far would come to."""

from game.campaigns.hunted.content import Risk
from game.campaigns.hunted.edges import influences
from game.campaigns.hunted.forecast import Forecast, forecast, loses, results_of
from game.campaigns.hunted.say import speaker
from game.campaigns.hunted.state import Hunted
from game.campaigns.hunted.wording import consequences, title_of
from game.screens.campaigns.hunted.layout import BOARD, DESK, SIGN_RADIUS, TONES, sign
from game.screens.campaigns.hunted.placing import DicePlacing
from game.screens.campaigns.parts import indented
from game.view.layout import Column, TextBlock, inset
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, PALE
from game.view.text import LINE, label

OUTLOOK = indented(DESK, BOARD.width)
_inside = Column(inset(OUTLOOK, 10, 8))
TITLE = _inside.take(LINE)
FIRST_SAY = _inside.take_last(LINE)
BODY = inset(_inside.rest, 0, 4)
WORDS_INDENT = 15


def outlook_blits(state: Hunted, placing: DicePlacing) -> list[Blit]:
    then = forecast(state, results_of(state, placing.faces()))
    blits = [label(_title(placing, then), TITLE, GOLD)]
    column = Column(indented(BODY, WORDS_INDENT))
    for tone, words in consequences(state, then):
        block = TextBlock(words, TONES[tone])
        box = column.take(block.height(column.rest.width), gap=1)
        blits += (sign(tone).at(BODY.x + SIGN_RADIUS, box.y + SIGN_RADIUS), *block.blits(box))
    if not placing.full:
        reasons = _reasons(state, placing.over)
        height = reasons.height(BODY.width)
        if height < column.rest.height:
            blits += reasons.blits(Column(BODY).take_last(height))
    says = [band.say for band in then.results.values() if band.say]
    if says and not (then.wins or loses(state, then)):
        who = speaker(state, says[0])
        name = "the game" if who is None else state.name(who)
        blits.append(label(f"First say: {name}", FIRST_SAY, PALE))
    return blits


def _title(placing: DicePlacing, then: Forecast) -> str:
    if placing.full:
        return "If you confirm"
    return "With this die there" if len(then.results) == len(placing.roll.risks) else "So far"


def _reasons(state: Hunted, risk: Risk) -> TextBlock:
    """Why the risk is easier or harder than usual."""
    lines = [f"{one.pips:+} {one.cause}" for one in influences(state, risk)]
    if lines:
        lines.insert(0, f"{title_of(risk)} is changed by:")
    return TextBlock("\n".join(lines), DIM)

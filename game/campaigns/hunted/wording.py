"""Puts effects into words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaigns.hunted.content import (
    RULES,
    Answer,
    Edges,
    Form,
    Hour,
    Locale,
    Perk,
    Risk,
    Tone,
    Twist,
)
from game.campaigns.hunted.forecast import Forecast, loses
from game.campaigns.hunted.state import Hunted

IMPAIRMENTS = ("unhurt", "impaired", "doubly impaired")
PERKS = {
    Perk.MEND: "Everyone sheds one impairment now.",
    Perk.ARMOURY: "Weapons are easier for good, and chases start with a bow.",
    Perk.NO_REPAIRS: "It can never repair itself.",
    Perk.DISARM: "It loses all that it has rearmed with.",
    Perk.WOUND: "It is damaged now.",
    Perk.GROUNDWORK: "Some of the groundwork is laid now.",
}
WINS = {Form.ATTACK: "The Hunter is destroyed.", Form.HISTORY: "History is changed."}


class Consequence(NamedTuple):
    tone: Tone
    words: str


def title_of(risk: Risk) -> str:
    return RULES.risks[risk].title


def trade_off(way: Locale | Twist) -> str:
    return f"{title_of(way.helps)} is easier, {title_of(way.hinders)} is harder."


def harder(edges: Edges) -> str:
    return f"{' and '.join(map(title_of, edges))} are harder."


def nightfall(hour: Hour) -> str:
    return f"{hour.title}: it is learning your ways."


def gloss(risk: Risk) -> str:
    return f"{title_of(risk)} is the roll for {RULES.risks[risk].gist}."


def boon(answer: Answer) -> str:
    if answer.helps:
        return f"{title_of(answer.helps)} is easier, for good."
    assert answer.perk
    return PERKS[answer.perk]


def whereabouts(gap: int | None) -> str:
    if gap is None:
        return "It has lost your trail."
    if gap == 0:
        return "It is here with you."
    return "It is 1 locale behind." if gap == 1 else f"It is {gap} locales behind."


def aim(state: Hunted) -> str:
    """What the runners should be trying to do."""
    if state.cornered is not None:
        return f"Free {state.name(state.cornered)}, with a 6 on Flee."
    if not state.questions_left and state.gap is None:
        return "Tend the wounded, then roll Fight to draw it out."
    if not state.questions_left:
        return "Win a Fight in the Hunter's own locale."
    if state.gap is None:
        return f"Discover the answers ({state.questions_left} to go), and tend the wounded."
    return "Get away, to break the trail." if state.gap > 1 else "Flee, to open a gap of 2."


def consequences(state: Hunted, then: Forecast) -> list[Consequence]:
    """The weightiest first."""
    if then.killed is not None and loses(state, then):
        return [
            Consequence("bad", f"{state.name(then.killed)} dies."),
            Consequence("bad", "The game is lost."),
        ]
    lines = list(_fates(state, then))
    if then.wins:
        return [
            Consequence("good", WINS[state.form]),
            Consequence("good", "The game is won."),
            *lines,
        ]
    return [*lines, *_pursuit(state, then), *_health(state, then)]


def _fates(state: Hunted, then: Forecast) -> Iterator[Consequence]:
    if then.killed is not None:
        yield Consequence("bad", f"{state.name(then.killed)} dies.")
    elif then.freed is not None:
        yield Consequence("fair", f"{state.name(then.freed)} is dragged free.")
    elif then.cornered is not None and not then.wins:
        yield Consequence("bad", f"{state.name(then.cornered)} is cornered.")


def _pursuit(state: Hunted, then: Forecast) -> Iterator[Consequence]:
    if then.answered:
        yield Consequence("good", "You find an answer.")
    if state.gap is None and then.gap is not None:
        yield Consequence("bad", "It finds your trail.")
    if state.gap is None and then.gap is None:
        yield Consequence("good", "You are still hidden.")
    else:
        yield Consequence(_tone_of_gap(then.gap), whereabouts(then.gap))
    if then.wear > state.wear:
        yield Consequence("good", "It is damaged.")
    if then.groundwork > state.groundwork:
        yield Consequence("good", "History is easier to change.")
    if then.rearms:
        yield Consequence("bad", "It rearms.")


def _tone_of_gap(gap: int | None) -> Tone:
    if gap is None or gap > 1:
        return "good"
    return "fair" if gap == 1 else "bad"


def _health(state: Hunted, then: Forecast) -> Iterator[Consequence]:
    for number, (runner, after) in enumerate(zip(state.runners, then.impaired, strict=True)):
        if number == then.scarred:
            yield Consequence("bad", f"{state.name(number)} will never mend.")
        elif after != runner.impaired and number != then.killed:
            tone: Tone = "bad" if after > runner.impaired else "good"
            yield Consequence(tone, f"{state.name(number)} is {IMPAIRMENTS[after]}.")

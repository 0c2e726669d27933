"""What makes each risk easier or harder than its table says."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaigns.hunted.content import (
    ANSWERS,
    LOCALES,
    RULES,
    STORY,
    TWISTS,
    Edges,
    Form,
    Hour,
    Perk,
    Risk,
)
from game.campaigns.hunted.state import Hunted


class Influence(NamedTuple):
    risk: Risk
    pips: int
    cause: str


def edge(state: Hunted, risk: Risk) -> int:
    total = sum(one.pips for one in influences(state, risk))
    return max(-RULES.most_edge, min(RULES.most_edge, total))


def influences(state: Hunted, risk: Risk) -> list[Influence]:
    causes = (*_of_the_story(state), *_of_the_night(state))
    return [Influence(risk, edges[risk], cause) for cause, edges in causes if edges.get(risk)]


def hour_of(state: Hunted) -> Hour | None:
    return next((hour for hour in reversed(RULES.hours) if state.scenes >= hour.after), None)


def _of_the_story(state: Hunted) -> Iterator[tuple[str, Edges]]:
    grieving = state.loved_one == "lost"
    for way in (LOCALES[state.trail[-1]], TWISTS.get(state.twist or "")):
        if way:
            yield way.title, {way.helps: 1, way.hinders: -1}
    for answer in (ANSWERS[key] for key in state.answers):
        helps = Risk.WEAPONS if answer.perk is Perk.ARMOURY else answer.helps
        if helps and not (answer.loved and grieving):
            yield answer.title, {helps: 1}
    for arm in (STORY.arms[key] for key in state.arms):
        yield arm.title, {arm.hinders: -1}
    if grieving:
        yield "Grief", {Risk.FIGHT: -1}
    if state.form is Form.HISTORY:
        yield "History's weight", {Risk.FIGHT: -RULES.inertia[state.groundwork]}
    else:
        yield "Its armour", {Risk.FIGHT: -RULES.armour[state.wear]}


def _of_the_night(state: Hunted) -> Iterator[tuple[str, Edges]]:
    yield "Your numbers", RULES.crowds[len(state.living) - 1]
    yield f"{state.difficulty.capitalize()} game", RULES.difficulties[state.difficulty].edges
    learned = {risk: pips * state.rolls_on_trail for risk, pips in RULES.learning.items()}
    yield "You learn its ways", learned
    if hour := hour_of(state):
        yield hour.title, hour.edges
    if state.cornered is not None:
        yield "Its grip", RULES.grip

"""Puts effects into words."""

from collections.abc import Iterator

from game.campaigns.hunted.content import RULES, Answer, Locale, Perk, Risk, Twist
from game.campaigns.hunted.forecast import Forecast, loses
from game.campaigns.hunted.state import Hunted

Line = tuple[str, str]
"""Its tone, and its words."""

IMPAIRMENTS = ("unhurt", "impaired", "doubly impaired")
PERKS = {
    Perk.MEND: "Everyone sheds one impairment now.",
    Perk.ARMOURY: "Weapons +1 for good, and chases start with a bow.",
    Perk.NO_REPAIRS: "It can never repair itself.",
    Perk.DISARM: "It loses all that it has rearmed with.",
    Perk.WOUND: "It is damaged now.",
}


def title_of(risk: Risk) -> str:
    return RULES.risks[risk].title


def trade_off(way: Locale | Twist) -> str:
    return f"{title_of(way.helps)} +1, {title_of(way.hinders)} -1 to the die."


def boon(answer: Answer) -> str:
    if answer.helps:
        return f"{title_of(answer.helps)} +1 to the die, for good."
    assert answer.perk
    return PERKS[answer.perk]


def whereabouts(gap: int | None) -> str:
    if gap is None:
        return "It has lost your trail."
    return f"It is {gap} locale{'s' * (gap > 1)} behind." if gap else "It is here with you."


def aim(state: Hunted) -> str:
    """What the runners should be trying to do."""
    if state.cornered is not None:
        return f"Free {state.name(state.cornered)}, with a good die on Flee."
    if not state.questions_left:
        return "Win a Fight in the Hunter's own locale."
    if state.gap is None:
        return f"Discover the answers ({state.questions_left} to go), and tend the wounded."
    return "Get away, to break the trail." if state.gap > 1 else "Flee, to open a gap of 2."


def consequences(state: Hunted, then: Forecast) -> list[Line]:
    """The weightiest first."""
    if then.killed is not None and loses(state, then):
        return [("bad", f"{state.name(then.killed)} dies."), ("bad", "The game is lost.")]
    lines = list(_fates(state, then))
    if then.destroys:
        return [("good", "The Hunter is destroyed."), ("good", "The game is won."), *lines]
    return [*lines, *_pursuit(state, then), *_health(state, then)]


def _fates(state: Hunted, then: Forecast) -> Iterator[Line]:
    if then.killed is not None:
        yield "bad", f"{state.name(then.killed)} dies."
    elif then.freed is not None:
        yield "fair", f"{state.name(then.freed)} is dragged free."
    elif then.cornered is not None and not then.destroys:
        yield "bad", f"{state.name(then.cornered)} is cornered."


def _pursuit(state: Hunted, then: Forecast) -> Iterator[Line]:
    if then.answered:
        yield "good", "You find an answer."
    if state.gap is None and then.gap is not None:
        yield "bad", "It finds your trail."
    tone = "good" if then.gap is None or then.gap > 1 else "fair" if then.gap else "bad"
    still_hidden = state.gap is None and then.gap is None
    yield tone, "You are still hidden." if still_hidden else whereabouts(then.gap)
    if then.wear > state.wear:
        yield "good", "It is damaged."
    if then.rearms:
        yield "bad", "It rearms."


def _health(state: Hunted, then: Forecast) -> Iterator[Line]:
    for number, (runner, after) in enumerate(zip(state.runners, then.impaired, strict=True)):
        if number == then.scarred:
            yield "bad", f"{state.name(number)} will never mend."
        elif after != runner.impaired and number != then.killed:
            tone = "bad" if after > runner.impaired else "good"
            yield tone, f"{state.name(number)} is {IMPAIRMENTS[after]}."

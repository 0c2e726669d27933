"""Which risks are active, what each die would do on them, and how many dice there are."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from game.campaigns.frame import Style
from game.campaigns.hunted.content import (
    ANSWERS,
    FACES,
    LOCALES,
    RULES,
    STORY,
    TWISTS,
    Band,
    Perk,
    Risk,
)
from game.campaigns.hunted.state import DOUBLY, Hunted, Role, Roll, Stance


class Plan(NamedTuple):
    stance: Stance
    patient: int | None = None
    """If it is to tend one."""


class Influence(NamedTuple):
    """Something that makes a risk easier or harder."""

    risk: Risk
    pips: int
    cause: str


def plans(state: Hunted) -> list[Plan]:
    """What the runner whose turn it is may do."""
    if state.gap is None:
        return [Plan(Stance.LIE_LOW), *(Plan(Stance.TEND, one) for one in patients(state))]
    armed = state.turn in state.with_role(Role.PROTECTOR) and state.gap <= RULES.weapons_reach
    if not state.scenes:
        return [Plan(Stance.FIRE)]
    ready = not state.questions_left
    allowed = {
        Stance.FIGHT: ready,
        Stance.WAIT: ready and state.gap > 0,
        Stance.RUN: not ready or state.gap <= 1,
        Stance.FIRE: armed,
    }
    return [Plan(stance) for stance, may in allowed.items() if may]


def patients(state: Hunted) -> list[int]:
    runners, living = state.runners, state.living
    return [
        one
        for one in living
        if runners[one].impaired > runners[one].permanent
        and (one != state.turn or len(living) == 1)
        and not runners[state.turn].has_tended
    ]


def active_risks(state: Hunted, stance: Stance) -> list[Risk]:
    gap, fighting = state.gap, stance is Stance.FIGHT
    if gap is None:
        asking = state.turn in state.with_role(Role.TARGET) and state.questions_left > 0
        active = {Risk.DISCOVER: asking, Risk.CARE: stance is Stance.TEND}
    else:
        active = {
            Risk.FLEE: gap <= 1 and not fighting,
            Risk.GET_AWAY: gap >= 2 and state.questions_left > 0,
            Risk.FIGHT: fighting,
            Risk.WEAPONS: stance is Stance.FIRE,
            Risk.HARM: True,
            Risk.CHASE: gap > 0,
            Risk.CORNER: gap == 0 and state.cornered is None and state.scenes > 0,
            Risk.TERMINATE: state.cornered is not None,
        }
    return [risk for risk in Risk if active.get(risk)]


def is_showdown(state: Hunted, stance: Stance) -> bool:
    return stance is Stance.FIGHT and state.gap == 0 and state.style is Style.ARCADE


def rolled_risks(state: Hunted, stance: Stance) -> list[Risk]:
    """None for a plan that needs no dice."""
    unrolled = stance is Stance.WAIT or is_showdown(state, stance)
    return [] if unrolled else active_risks(state, stance)


def influences(state: Hunted) -> Iterator[Influence]:
    grieving = state.loved_one == "lost"
    for way in (LOCALES[state.trail[-1]], TWISTS.get(state.twist or "")):
        if way:
            yield Influence(way.helps, 1, way.title)
            yield Influence(way.hinders, -1, way.title)
    for answer in (ANSWERS[key] for key in state.answers):
        helps = Risk.WEAPONS if answer.perk is Perk.ARMOURY else answer.helps
        if helps and not (answer.loved and grieving):
            yield Influence(helps, 1, answer.title)
    for arm in (STORY.arms[key] for key in state.arms):
        yield Influence(arm.hinders, -1, arm.title)
    for risk, pips in RULES.crowds[len(state.living) - 1].items():
        yield Influence(risk, -pips, "Your numbers")
    if armour := RULES.armour[state.wear]:
        yield Influence(Risk.FIGHT, -armour, "Its armour")
    if grieving:
        yield Influence(Risk.FIGHT, -1, "Grief")


def edge(state: Hunted, risk: Risk) -> int:
    total = sum(one.pips for one in influences(state) if one.risk is risk)
    return max(-RULES.most_edge, min(RULES.most_edge, total))


def bands_by_face(state: Hunted, risk: Risk) -> dict[int, Band]:
    """Whatever the edge, a 1 is always the worst result and a 6 the best."""
    bands, pips = RULES.risks[risk].bands, edge(state, risk)
    inner = {
        face: next((band for band in reversed(bands) if face + pips >= band.least), bands[0])
        for face in FACES
    }
    return inner | {FACES[0]: bands[0], FACES[-1]: bands[-1]}


def dice_to_roll(state: Hunted, risks: int, run: int = 0) -> int:
    """A doubly impaired runner rolls a spare die too, but then loses the best one."""
    spare = 0 if state.runners[state.turn].impaired == 1 else 1
    return risks + spare + run


def throw(state: Hunted, roll: Roll) -> None:
    count = dice_to_roll(state, len(roll.risks), roll.run)
    dice = sorted((state.dice.pick(FACES) for _ in range(count)), reverse=True)
    if state.runners[state.turn].impaired == DOUBLY:
        roll.lost = dice.pop(0)
    roll.missing = max(0, len(roll.risks) - len(dice))
    roll.dice = dice + [FACES[0]] * roll.missing


def odds_of_no_bad_result(state: Hunted, risks: Sequence[Risk]) -> float:
    needs = [
        min(face for face, band in bands_by_face(state, risk).items() if band.tone != "bad")
        for risk in risks
    ]
    best_lost = 1 if state.runners[state.turn].impaired == DOUBLY else 0
    return _odds(tuple(sorted(needs, reverse=True)), dice_to_roll(state, len(risks)), best_lost)


@cache
def _odds(needs: tuple[int, ...], count: int, best_lost: int) -> float:
    ways = sum(
        factorial(count) // prod(factorial(dice.count(face)) for face in FACES)
        for dice in combinations_with_replacement(FACES[::-1], count)
        if all(die >= need for die, need in zip(dice[best_lost:], needs, strict=False))
    )
    return float(ways / len(FACES) ** count)

"""Which risks are active, what each die would do on them, and how many dice there are."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from game.campaigns.frame import Style
from game.campaigns.hunted.content import (
    FACES,
    RULES,
    Band,
    Form,
    Risk,
    RiskTable,
)
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.state import Hunted, Role, Roll, Stance


class Plan(NamedTuple):
    stance: Stance
    patient: int | None = None
    """If it is to tend one."""


def plans(state: Hunted) -> list[Plan]:
    """What the runner whose turn it is may do."""
    if state.gap is None:
        return _plans_in_hiding(state)
    armed = state.turn in state.with_role(Role.PROTECTOR) and state.gap <= RULES.weapons_reach
    if not state.scenes:
        return [Plan(Stance.FIRE)]
    ready = not state.questions_left
    allowed = {
        Stance.FIGHT: ready and (state.gap == 0 or _can_prepare(state)),
        Stance.WAIT: ready and state.gap > 0,
        Stance.RUN: not ready or state.gap <= 1,
        Stance.FIRE: armed,
    }
    return [Plan(stance) for stance, may in allowed.items() if may]


def _can_prepare(state: Hunted) -> bool:
    if state.form is Form.HISTORY:
        return state.groundwork < RULES.most_groundwork
    return state.wear < RULES.most_wear


def _plans_in_hiding(state: Hunted) -> list[Plan]:
    tending = [Plan(Stance.TEND, one) for one in patients(state, state.turn)]
    if state.questions_left:
        return [Plan(Stance.LIE_LOW), *tending]
    # With nothing left to find, waiting is of use only while someone else can tend a wound.
    others_can_tend = any(patients(state, one) for one in state.living if one != state.turn)
    waiting = [Plan(Stance.LIE_LOW)] if others_can_tend else []
    return [Plan(Stance.FIGHT), *waiting, *tending]


def patients(state: Hunted, carer: int) -> list[int]:
    runners, living = state.runners, state.living
    return [
        one
        for one in living
        if runners[one].impaired > runners[one].permanent
        and (one != carer or len(living) == 1)
        and not runners[carer].has_tended
    ]


def active_risks(state: Hunted, stance: Stance) -> list[Risk]:
    gap, fighting = state.gap, stance is Stance.FIGHT
    if gap is None:
        asking = state.turn in state.with_role(Role.TARGET) and state.questions_left > 0
        active = {Risk.DISCOVER: asking, Risk.FIGHT: fighting, Risk.CARE: stance is Stance.TEND}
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


def table_of(state: Hunted, risk: Risk) -> RiskTable:
    return RULES.history if risk is Risk.FIGHT and state.form is Form.HISTORY else RULES.risks[risk]


def bands_by_face(state: Hunted, risk: Risk) -> dict[int, Band]:
    return shifted_bands(table_of(state, risk), edge(state, risk))


def shifted_bands(table: RiskTable, pips: int) -> dict[int, Band]:
    """Whatever the edge, a 1 is always the worst result and a 6 the best."""
    bands = table.bands
    inner = {
        face: next((band for band in reversed(bands) if face + pips >= band.least), bands[0])
        for face in FACES
    }
    return inner | {FACES[0]: bands[0], FACES[-1]: bands[-1]}


def loses_best_die(state: Hunted) -> bool:
    """Only in the Hunter's locale, so that wounds never bar the way to having them tended."""
    enough = RULES.difficulties[state.difficulty].best_die_lost_at
    return state.gap == 0 and enough is not None and state.runners[state.turn].impaired >= enough


def dice_to_roll(state: Hunted, risks: int, run: int = 0) -> int:
    """The spare is the source's Exceptional die. One who is to lose the best die rolls it too."""
    spare = 1 if not state.runners[state.turn].impaired or loses_best_die(state) else 0
    return risks + spare + run


def throw(state: Hunted, roll: Roll) -> None:
    count = dice_to_roll(state, len(roll.risks), roll.run)
    dice = sorted((state.dice.pick(FACES) for _ in range(count)), reverse=True)
    if loses_best_die(state):
        roll.lost = dice.pop(0)
    roll.missing = max(0, len(roll.risks) - len(dice))
    roll.dice = dice + [FACES[0]] * roll.missing


def odds_of_no_bad_result(state: Hunted, risks: Sequence[Risk], run: int = 0) -> float:
    needs = [
        min(face for face, band in bands_by_face(state, risk).items() if band.tone != "bad")
        for risk in risks
    ]
    best_lost = 1 if loses_best_die(state) else 0
    count = dice_to_roll(state, len(risks), run)
    if count - best_lost < len(risks):
        # A missing die counts as a 1, which is bad on every risk.
        return 0
    return _odds(tuple(sorted(needs, reverse=True)), count, best_lost)


@cache
def _odds(needs: tuple[int, ...], count: int, best_lost: int) -> float:
    ways = sum(
        factorial(count) // prod(factorial(dice.count(face)) for face in FACES)
        for dice in combinations_with_replacement(FACES[::-1], count)
        if all(die >= need for die, need in zip(dice[best_lost:], needs, strict=False))
    )
    return float(ways / len(FACES) ** count)

"""What a placing of the dice would do. The screen shows this, and confirming carries it out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations

from game.campaigns.hunted.content import RULES, STORY, Band, Form, Risk
from game.campaigns.hunted.risks import bands_by_face
from game.campaigns.hunted.state import DOUBLY, Hunted, Role, Roll

Results = Mapping[Risk, Band]
UNPLACED = Band(1, "fair", "")


@dataclass(slots=True)
class Forecast:
    gap: int | None
    cornered: int | None
    wear: int
    groundwork: int
    impaired: list[int]
    """For each runner."""
    moves: int = 0
    freed: int | None = None
    killed: int | None = None
    scarred: int | None = None
    answered: bool = False
    rearms: bool = False
    wins: bool = False
    results: Results = field(default_factory=dict)


def placings(roll: Roll) -> list[tuple[int, ...]]:
    """Each different way to put one die on each risk."""
    return list(dict.fromkeys(permutations(roll.dice, len(roll.risks))))


def key_of(placing: tuple[int, ...]) -> str:
    return "".join(map(str, placing))


def results_of(state: Hunted, placed: Mapping[Risk, int]) -> Results:
    return {risk: bands_by_face(state, risk)[die] for risk, die in placed.items()}


def forecast(state: Hunted, results: Results) -> Forecast:
    """A risk that has no die yet does nothing."""
    impaired = [runner.impaired for runner in state.runners]
    then = Forecast(
        state.gap, state.cornered, state.wear, state.groundwork, impaired, results=results
    )
    _blows(state, then)
    if state.gap is None:
        _in_hiding(state, then)
    else:
        _wounds(state, then)
        _ground(state, then, state.gap)
    return then


def loses(state: Hunted, then: Forecast) -> bool:
    return then.killed is not None and state.runners[then.killed].role is Role.TARGET


def _band(then: Forecast, risk: Risk) -> Band:
    return then.results.get(risk, UNPLACED)


def _in_hiding(state: Hunted, then: Forecast) -> None:
    discover, care = _band(then, Risk.DISCOVER), _band(then, Risk.CARE)
    then.answered = discover.answers
    if discover.found or Risk.FIGHT in then.results:
        then.gap = RULES.regained_gap
    if state.roll and (patient := state.roll.patient) is not None:
        runner = state.runners[patient]
        then.impaired[patient] = max(runner.permanent, runner.impaired - care.clears)
        then.scarred = patient if care.scars else None


def _wounds(state: Hunted, then: Forecast) -> None:
    def impair(*preferred: int) -> None:
        if able := [one for one in preferred if then.impaired[one] < DOUBLY]:
            then.impaired[able[0]] += 1

    others = sorted(set(state.living) - {state.turn}, key=lambda one: (then.impaired[one], one))
    if _band(then, Risk.HARM).impairs:
        impair(state.turn, *others)
    if _band(then, Risk.WEAPONS).collateral:
        impair(*others, state.turn)


def _blows(state: Hunted, then: Forecast) -> None:
    weapons, strikes = _band(then, Risk.WEAPONS), _band(then, Risk.FIGHT).strikes
    then.wins = strikes and state.gap == 0
    if weapons.sets_back:
        then.wear += 1
    if strikes and state.form is Form.HISTORY:
        then.groundwork = min(RULES.most_groundwork, then.groundwork + 1)
    elif strikes:
        then.wear += 1
    then.wear = min(RULES.most_wear, then.wear)
    then.rearms = weapons.rearms and len(state.arms) < len(STORY.arms)


def _ground(state: Hunted, then: Forecast, gap: int) -> None:
    if _band(then, Risk.CORNER).corners and not then.wins:
        then.cornered = max(state.with_role(Role.TARGET), key=lambda one: then.impaired[one])
    then.moves = _band(then, Risk.FLEE).gains
    if then.cornered is not None and then.moves:
        then.freed = then.cornered
        then.cornered = None
        then.moves -= 1
    if then.cornered is None:
        if _band(then, Risk.WEAPONS).sets_back:
            then.moves += 1
    elif _band(then, Risk.TERMINATE).kills:
        then.killed = then.cornered
        then.cornered = None
    closes = _band(then, Risk.CHASE).closes
    if Risk.FIGHT in then.results:
        closes = max(closes, RULES.closes_on_a_stand)
    then.gap = max(0, min(RULES.longest_gap, gap + then.moves - closes))
    if _band(then, Risk.GET_AWAY).hides:
        then.gap, then.moves = None, 1

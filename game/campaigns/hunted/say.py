"""First say: the ways in which the story can go on, and who picks among them."""

from collections.abc import Iterable, Mapping

from game.campaigns.hunted.content import (
    LAST_QUESTIONS,
    LOCALES,
    QUESTIONS,
    TWISTS,
    TWISTS_BY_RISK,
    Form,
    Locale,
    Risk,
    Say,
    Twist,
)
from game.campaigns.hunted.state import Hunted, Role, Task, TaskKind

WAYS_OFFERED = 3
UNREPEATED_LOCALES = 30
WAYS: dict[TaskKind, Mapping[str, Locale | Twist]] = {
    TaskKind.ROUTE: LOCALES,
    TaskKind.TWIST: TWISTS,
}


def speaker(state: Hunted, say: Say | None) -> int | None:
    """None for the game. A group speaks through a person if it has one."""
    if say in (Say.TARGETS, Say.PROTECTORS):
        role = Role.TARGET if say is Say.TARGETS else Role.PROTECTOR
        group = state.with_role(role) or state.living
        return min(group, key=lambda one: (not state.players[one].human, one != state.turn))
    if say is Say.PATIENT and state.roll:
        return state.roll.patient
    return state.turn if say is Say.ROLLER else None


def fresh_locales(state: Hunted) -> list[str]:
    return [key for key in LOCALES if key not in state.trail[-UNREPEATED_LOCALES:]]


def offer_routes(state: Hunted, say: Say | None) -> Task:
    return _offer(state, TaskKind.ROUTE, fresh_locales(state), speaker(state, say))


def offer_twists(state: Hunted, risk: Risk, say: Say | None) -> Task:
    return _offer(state, TaskKind.TWIST, TWISTS_BY_RISK[risk], speaker(state, say))


def offer_answers(state: Hunted, say: Say | None) -> Task:
    """The fourth question has two forms, so which to ask is settled first."""
    player = speaker(state, say)
    if state.questions_left == 1:
        return Task(kind=TaskKind.FORM, player=player)
    return _offer(state, TaskKind.ANSWER, QUESTIONS[len(state.answers)].answers, player)


def offer_last_answers(state: Hunted, form: Form, player: int | None) -> Task:
    return _offer(state, TaskKind.ANSWER, LAST_QUESTIONS[form].answers, player)


def merit(state: Hunted, way: Locale | Twist) -> float:
    """How well a trade-off suits the next roll or two."""
    gap = 2 if state.gap is None else state.gap
    goal = Risk.GET_AWAY if state.questions_left else Risk.FIGHT
    weights = {
        goal: 3 if gap >= 2 or goal is Risk.FIGHT else 0.5,
        Risk.CHASE: 2 if gap else 0.5,
        Risk.CORNER: 1 if gap else 2,
        Risk.TERMINATE: 0.5 if state.cornered is None else 4,
        Risk.WEAPONS: 0.3,
    }
    return weights.get(way.helps, 0) - weights.get(way.hinders, 0)


def _offer(state: Hunted, kind: TaskKind, pool: Iterable[str], player: int | None) -> Task:
    """The game uses its say at once, to pick whatever suits the runners least."""
    offers = state.dice.shuffled(list(pool))[:WAYS_OFFERED]
    if player is None:
        offers = [min(offers, key=lambda key: merit(state, WAYS[kind][key]))]
    return Task(kind=kind, player=player, offers=offers)

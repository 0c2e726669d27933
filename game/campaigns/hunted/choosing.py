"""What each answer to a question does."""

from collections.abc import Callable

from game.campaigns.extras import extra
from game.campaigns.hunted.content import ANSWERS, RULES, Form, Perk
from game.campaigns.hunted.risks import Plan, plans
from game.campaigns.hunted.say import offer_last_answers
from game.campaigns.hunted.state import Hunted, Role, RunnerState, Task, TaskKind
from game.campaigns.hunted.turns import add_task, adopt, begin_turn, hunter_acts, next_turn, place

ALONE, YES, NO = "alone", "yes", "no"


def plan_key(plan: Plan) -> str:
    return plan.stance if plan.patient is None else f"{plan.stance}:{plan.patient}"


def choose(state: Hunted, key: str) -> None:
    task = state.agenda.pop(0)
    state.news = []
    if effect := _EFFECTS.get(task.kind):
        effect(state, task, key)
    if not state.agenda and state.hunter_due:
        state.hunter_due = False
        hunter_acts(state)
    if not state.agenda:
        next_turn(state)


def _take_role(state: Hunted, task: Task, key: str) -> None:
    assert task.player is not None
    if key != ALONE:
        state.runners[task.player].role = Role(key)
    if not state.agenda:
        taken = {runner.role for runner in state.runners}
        for role in [role for role in Role if role not in taken and key != ALONE]:
            state.players.append(extra(role.value, beside=state.players))
            state.runners.append(RunnerState(role=role))
        add_task(state, TaskKind.OPENING)


def _open(state: Hunted, task: Task, key: str) -> None:
    state.turn = state.with_role(Role.PROTECTOR)[0]
    begin_turn(state)


def _adopt(state: Hunted, task: Task, key: str) -> None:
    adopt(state, next(plan for plan in plans(state) if plan_key(plan) == key))


def _place(state: Hunted, task: Task, key: str) -> None:
    place(state, tuple(map(int, key)))


def _step_in(state: Hunted, task: Task, key: str) -> None:
    if key == YES and task.player is not None:
        state.cornered = task.player
        state.news = [f"{state.name(task.player)} is cornered instead."]


def _take_route(state: Hunted, task: Task, key: str) -> None:
    state.trail[-1] = key


def _take_twist(state: Hunted, task: Task, key: str) -> None:
    state.twist = key


def _take_form(state: Hunted, task: Task, key: str) -> None:
    state.agenda.insert(0, offer_last_answers(state, Form(key), task.player))


def _learn(state: Hunted, task: Task, key: str) -> None:
    state.answers.append(key)
    match ANSWERS[key].perk:
        case Perk.MEND:
            for runner in state.runners:
                runner.impaired = max(runner.permanent, runner.impaired - 1)
        case Perk.DISARM:
            state.arms = []
        case Perk.WOUND:
            state.wear = min(RULES.most_wear, state.wear + 1)
        case Perk.GROUNDWORK:
            state.groundwork = min(RULES.most_groundwork, state.groundwork + 1)


def _rearm(state: Hunted, task: Task, key: str) -> None:
    state.arms.append(key)


def _repair(state: Hunted, task: Task, key: str) -> None:
    state.wear = max(0, state.wear - RULES.repair)


def _take_bait(state: Hunted, task: Task, key: str) -> None:
    state.loved_one = "safe" if key == YES else "lost"
    add_task(state, TaskKind.AFTERMATH)
    if key == YES:
        state.gap, state.escorting = RULES.regained_gap, True
        for runner in state.runners:
            runner.has_tended = False


_EFFECTS: dict[TaskKind, Callable[[Hunted, Task, str], None]] = {
    TaskKind.ROLE: _take_role,
    TaskKind.OPENING: _open,
    TaskKind.STANCE: _adopt,
    TaskKind.PLACE: _place,
    TaskKind.STEP_IN: _step_in,
    TaskKind.ROUTE: _take_route,
    TaskKind.TWIST: _take_twist,
    TaskKind.FORM: _take_form,
    TaskKind.ANSWER: _learn,
    TaskKind.REARM: _rearm,
    TaskKind.REPAIR: _repair,
    TaskKind.BAIT: _take_bait,
}

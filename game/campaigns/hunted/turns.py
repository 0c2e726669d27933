"""A runner's turn: making a plan, rolling for it, and living with the placing."""

from game.campaigns.hunted.content import RULES, STORY, Perk, Risk, Say
from game.campaigns.hunted.forecast import Forecast, forecast, loses, results_of
from game.campaigns.hunted.goals import is_chase_due
from game.campaigns.hunted.risks import Plan, active_risks, is_showdown, plans, throw
from game.campaigns.hunted.say import (
    fresh_locales,
    offer_answers,
    offer_routes,
    offer_twists,
    speaker,
)
from game.campaigns.hunted.state import Hunted, Role, Roll, Stance, Task, TaskKind
from game.campaigns.hunted.wording import consequences, nightfall

SEEDS = 1_000_000


def add_task(state: Hunted, kind: TaskKind, player: int | None = None) -> None:
    state.agenda.append(Task(kind=kind, player=player, seed=state.dice.below(SEEDS)))


def next_turn(state: Hunted) -> None:
    living = state.living
    state.turn = next((one for one in living if one > state.turn), living[0])
    begin_turn(state)


def begin_turn(state: Hunted) -> None:
    """Nobody is asked about a plan that has no alternative."""
    only, *others = plans(state)
    if others:
        add_task(state, TaskKind.STANCE, state.turn)
    else:
        adopt(state, only)


def adopt(state: Hunted, plan: Plan) -> None:
    stance, patient = plan
    if stance is Stance.WAIT:
        state.gap = 0
        state.news.append("You stand still, and the footsteps get louder.")
        begin_turn(state)
    elif is_showdown(state, stance):
        add_task(state, TaskKind.SHOWDOWN)
    elif risks := active_risks(state, stance):
        state.roll = Roll(risks=risks, patient=patient, run=state.run)
        if is_chase_due(state):
            add_task(state, TaskKind.CHASE)
        else:
            roll_dice(state, state.roll)
    else:
        next_turn(state)


def roll_dice(state: Hunted, roll: Roll) -> None:
    throw(state, roll)
    add_task(state, TaskKind.PLACE, state.turn)


def place(state: Hunted, placing: tuple[int, ...]) -> None:
    roll = state.roll
    assert roll
    then = forecast(state, results_of(state, dict(zip(roll.risks, placing, strict=True))))
    state.news = [one.words for one in consequences(state, then)]
    was_cornered = state.cornered is not None
    _carry_out(state, roll, then)
    if loses(state, then):
        add_task(state, TaskKind.DEFEAT, then.killed)
    elif then.wins:
        add_task(state, TaskKind.VICTORY)
    else:
        state.news += [nightfall(hour) for hour in RULES.hours if hour.after == state.scenes]
        if then.cornered is not None and not was_cornered and state.questions_left:
            _offer_to_step_in(state)
        _give_first_say(state, then)
        if then.answered and state.questions_left == 1:
            add_task(state, TaskKind.LAST_STAND)
    state.roll = None


def hunter_acts(state: Hunted) -> None:
    """Off the trail it does one of the things that it can."""
    possible = {
        TaskKind.REARM: bool(spare_arms(state)),
        TaskKind.REPAIR: state.wear > 0 and not state.has_perk(Perk.NO_REPAIRS),
        TaskKind.BAIT: bool(state.loved and state.questions_left) and state.loved_one == "at risk",
    }
    if not (kinds := [kind for kind, can in possible.items() if can]):
        return
    kind = state.dice.pick(kinds)
    if kind is TaskKind.REARM:
        _rearm(state)
    else:
        add_task(state, kind, speaker(state, Say.TARGETS) if kind is TaskKind.BAIT else None)


def spare_arms(state: Hunted) -> list[str]:
    return [arm for arm in STORY.arms if arm not in state.arms]


def _rearm(state: Hunted) -> None:
    state.agenda.append(Task(kind=TaskKind.REARM, offers=[state.dice.pick(spare_arms(state))]))


def _carry_out(state: Hunted, roll: Roll, then: Forecast) -> None:
    state.scenes += 1
    state.risks_met += [risk for risk in roll.risks if risk not in state.risks_met]
    if state.gap is not None:
        state.twist, state.escorting = None, False
        state.rolls_on_trail = 0 if then.gap is None else state.rolls_on_trail + 1
    state.groundwork = then.groundwork
    state.gap, state.cornered, state.wear = then.gap, then.cornered, then.wear
    for number, runner in enumerate(state.runners):
        runner.impaired = then.impaired[number]
        if number == then.scarred:
            runner.permanent = runner.impaired
        if number == then.killed:
            runner.dead = True
        if then.gap is not None:
            runner.has_tended = False
    if roll.patient is not None and then.gap is None:
        state.runners[state.turn].has_tended = True
    if then.moves:
        state.goals_run, state.run = [], 0
    # The last of these stands in until first say has settled where they end up.
    for _ in range(then.moves):
        state.trail.append(state.dice.pick(fresh_locales(state)))


def _offer_to_step_in(state: Hunted) -> None:
    """Only an unhurt Protector is quick enough, and in the last Fight nobody is."""
    guards = [one for one in state.with_role(Role.PROTECTOR) if one != state.cornered]
    if quick := [one for one in guards if not state.runners[one].impaired]:
        add_task(state, TaskKind.STEP_IN, quick[0])


def _give_first_say(state: Hunted, then: Forecast) -> None:
    for risk, band in then.results.items():
        say = Say.GAME if band.say is Say.ROLLER and state.turn == then.killed else band.say
        if band.answers:
            state.agenda.append(offer_answers(state, say))
        elif risk is Risk.HARM and then.moves:
            state.agenda.append(offer_routes(state, say))
        elif say:
            state.agenda.append(offer_twists(state, risk, say))
    if then.rearms:
        _rearm(state)
    if then.gap is None and then.results.keys() != {Risk.CARE}:
        state.hunter_due = True

"""The normal bot. It looks one roll ahead, and no further."""

from game.campaigns.frame import Question
from game.campaigns.hunted.choosing import ALONE, YES
from game.campaigns.hunted.content import ANSWERS, RULES, Band, Form, Perk, Risk
from game.campaigns.hunted.forecast import Forecast, forecast, key_of, loses, placings
from game.campaigns.hunted.risks import bands_by_face
from game.campaigns.hunted.say import WAYS, merit
from game.campaigns.hunted.state import Hunted, Role, Stance, TaskKind

# Worth is judged in rough percents of a win.
GAME = 1000
GAPS = {None: 30, 0: -16, 1: 0, 2: 10, 3: 14}
GAPS_WHEN_READY = 0.3
CORNERED, PROTECTOR, ANSWER = -22, -40, 40
IMPAIRMENT, SCAR, WEAR, REARMED = -9, -10, 4, -7
HELP = {Risk.GET_AWAY: 6, Risk.CHASE: 6, Risk.FIGHT: 5, Risk.TERMINATE: 4, Risk.CORNER: 4}


def advise(state: Hunted, question: Question) -> str:
    keys, task = [option.key for option in question.options], state.task
    if len(keys) == 1:
        return keys[0]
    match task.kind:
        case TaskKind.ROLE if ALONE in keys:
            return ALONE
        case TaskKind.ROLE:
            return Role.PROTECTOR if task.player else Role.TARGET
        case TaskKind.STANCE:
            return _plan(state, keys)
        case TaskKind.PLACE:
            return _placing(state)
        case TaskKind.ROUTE | TaskKind.TWIST:
            return max(keys, key=lambda key: merit(state, WAYS[task.kind][key]))
        case TaskKind.FORM:
            return Form.ATTACK if RULES.armour[state.wear] < RULES.inertia[0] else Form.HISTORY
        case TaskKind.ANSWER:
            return max(keys, key=lambda key: _answer_worth(state, key))
    return YES


def _plan(state: Hunted, keys: list[str]) -> str:
    if state.gap is None:
        return keys[-1]
    fresh = not state.runners[state.turn].impaired
    wanted = {
        Stance.RUN: state.cornered in state.with_role(Role.TARGET),
        Stance.WAIT: not fresh or state.wear == RULES.most_wear,
        Stance.FIGHT: True,
        Stance.FIRE: fresh and state.cornered is None and state.wear < RULES.most_wear,
    }
    return next((stance for stance, wish in wanted.items() if wish and stance in keys), Stance.RUN)


def _placing(state: Hunted) -> str:
    assert state.roll
    risks = state.roll.risks
    tables = [bands_by_face(state, risk) for risk in risks]
    # Many placings come to the same thing, and need weighing only once.
    distinct = {
        tuple(table[die] for table, die in zip(tables, placing, strict=True)): placing
        for placing in reversed(placings(state.roll))
    }

    def worth(bands: tuple[Band, ...]) -> float:
        return _worth(state, forecast(state, dict(zip(risks, bands, strict=True))))

    return key_of(distinct[max(distinct, key=worth)])


def _worth(state: Hunted, then: Forecast) -> float:
    if loses(state, then):
        return -GAME
    worth = GAPS[then.gap] * (1 if state.questions_left else GAPS_WHEN_READY)
    if then.wins:
        worth += GAME
    if then.cornered is not None:
        worth += CORNERED
    if then.killed is not None:
        worth += PROTECTOR
    if then.answered:
        worth += ANSWER
    worth += IMPAIRMENT * sum(then.impaired)
    if then.scarred is not None:
        worth += SCAR
    worth += WEAR * (then.wear + then.groundwork)
    if then.rearms:
        worth += REARMED
    return worth


def _answer_worth(state: Hunted, key: str) -> float:
    answer = ANSWERS[key]
    if answer.helps:
        return HELP.get(answer.helps, 2)
    curable = sum(runner.impaired > runner.permanent for runner in state.runners)
    perks = {Perk.MEND: -IMPAIRMENT * curable, Perk.DISARM: -REARMED * len(state.arms)}
    return perks.get(answer.perk, WEAR) if answer.perk else 0

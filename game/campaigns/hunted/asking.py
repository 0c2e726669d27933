"""The words and options of whatever is next on the agenda."""

from collections.abc import Callable, Iterable

from game.campaigns.frame import ChaseDue, Ending, Option, Question, Step
from game.campaigns.hunted.briefing import briefing
from game.campaigns.hunted.choosing import ALONE, NO, YES, plan_key
from game.campaigns.hunted.content import (
    ANSWERS,
    LAST_QUESTIONS,
    LOCALES,
    QUESTIONS,
    RULES,
    STORY,
    TWISTS,
    Form,
)
from game.campaigns.hunted.forecast import key_of, placings
from game.campaigns.hunted.risks import (
    Plan,
    active_risks,
    is_showdown,
    odds_of_no_bad_result,
    plans,
)
from game.campaigns.hunted.state import Hunted, Role, Stance, Task, TaskKind
from game.campaigns.hunted.wording import boon, title_of, trade_off, whereabouts
from game.rules.outcome import MOST_RUNNERS

ONWARD = "onward"
FIGHTS = {
    Form.ATTACK: (
        ("Fight", "Succeed here and you have won."),
        ("Set a trap", "Damage it as it comes."),
    ),
    Form.HISTORY: (
        ("Change history", "Succeed here and you have won."),
        ("Lay the groundwork", "Make history easier to change."),
    ),
}
"""The title and the sense of a Fight in the Hunter's locale, and from further off."""
ROLES = {
    Role.TARGET: ("Be a Target", "It wants you. Only you can find answers, and you must live."),
    Role.PROTECTOR: ("Be a Protector", "Only you can use weapons. You are expendable."),
}


def ask(state: Hunted) -> Step:
    return _STEPS[state.task.kind](state, state.task)


def _question(state: Hunted, title: str, text: str, options: Iterable[Option]) -> Question:
    return Question(title, text, tuple(options), state.task.player)


def _beat(state: Hunted, title: str, text: str, effect: str = "", key: str = ONWARD) -> Question:
    return _question(state, title, text, [Option(key, "Go on", effect)])


def _role(state: Hunted, task: Task) -> Step:
    assert task.player is not None
    taken = {runner.role for runner in state.runners[: task.player]}
    # The fourth runner leaves no seat for a bot, and so must take a role that is still empty.
    forced = task.player == MOST_RUNNERS - 1 and len(taken) == 1
    options = [Option(role, *ROLES[role]) for role in Role if not (forced and role in taken)]
    if len(state.runners) == 1:
        options.append(Option(ALONE, "Run alone", "Both roles, and nobody to hide behind."))
    empty_role = "A bot takes any role that is left empty."
    if forced:
        empty_role = "Both roles are needed, so the last seat takes the one that is left."
    text = (
        f"Who is {state.name(task.player)} tonight? You win or lose together. "
        f"If any Target dies, the game is lost. {empty_role}"
    )
    return _question(state, "Take a role", text, options)


def _opening(state: Hunted, task: Task) -> Step:
    return _beat(state, "It knows your name", STORY.opening)


def _stance(state: Hunted, task: Task) -> Step:
    text = (
        f"{LOCALES[state.trail[-1]].about}\n"
        "Each risk adds a die, and must be given one. The odds are of a roll with no bad result."
    )
    options = (_plan(state, plan) for plan in plans(state))
    return _question(state, f"{state.name(state.turn)}'s move", text, options)


def _plan(state: Hunted, plan: Plan) -> Option:
    stance, key = plan.stance, plan_key(plan)
    if stance is Stance.WAIT:
        return Option(key, "Stand and wait", "No roll. Let it come to you, then fight or flee.")
    here, afar = FIGHTS[state.form]
    if is_showdown(state, stance):
        return Option(key, here[0], "Settle it in the arena. There is no second try.")
    if not (risks := active_risks(state, stance)):
        return Option(key, "Keep watch", "No roll, and no harm done.")
    title, about = {
        Stance.RUN: ("Run", "Put some ground between you."),
        Stance.FIRE: ("Run and open fire", "A hit damages it and buys you a locale."),
        Stance.FIGHT: here if state.gap == 0 else afar,
        Stance.LIE_LOW: ("Look for answers", "Leave the wounds for now."),
        Stance.TEND: (f"Tend {state.name(plan.patient or 0)}", "Once in each hideout."),
    }[stance]
    if stance is Stance.FIGHT and state.gap is None:
        about += " It will have your trail for good."
    about += f" Risks: {', '.join(map(title_of, risks))}."
    return Option(key, title, about, odds_of_no_bad_result(state, risks, state.run))


def _chase(state: Hunted, task: Task) -> Step:
    return ChaseDue(LOCALES[state.trail[-1]].title, briefing(state).banner)


def _showdown(state: Hunted, task: Task) -> Step:
    return ChaseDue("The last Fight", briefing(state).banner)


def _place(state: Hunted, task: Task) -> Step:
    assert state.roll
    options = (Option(key, key) for key in map(key_of, placings(state.roll)))
    return _question(state, "Place the dice", "", options)


def _step_in(state: Hunted, task: Task) -> Step:
    assert task.player is not None and state.cornered is not None
    guard, target = state.name(task.player), state.name(state.cornered)
    options = (
        Option(YES, "Step between them", f"{guard} is cornered instead, and can be spared."),
        Option(NO, "Hold back", f"If {target} is not freed, the next roll may lose the game."),
    )
    return _question(state, "Cornered", f"There is room for {guard} to get in the way.", options)


def _route(state: Hunted, task: Task) -> Step:
    if task.player is None:
        [key] = task.offers
        locale = LOCALES[key]
        text = f"The game has first say, and drives you here. {locale.about}"
        return _beat(state, locale.title, text, trade_off(locale), key)
    options = (
        Option(key, LOCALES[key].title, f"{LOCALES[key].about}\n{trade_off(LOCALES[key])}")
        for key in task.offers
    )
    return _question(state, "Which way?", _first_say(state, task, "where you run to"), options)


def _twist(state: Hunted, task: Task) -> Step:
    def effect(key: str) -> str:
        return f"Next on the trail, {trade_off(TWISTS[key])}"

    if task.player is None:
        [key] = task.offers
        text = f"The game has first say. {TWISTS[key].text}"
        return _beat(state, TWISTS[key].title, text, effect(key), key)
    options = (
        Option(key, TWISTS[key].title, f"{TWISTS[key].text}\n{effect(key)}") for key in task.offers
    )
    return _question(state, "What now?", _first_say(state, task, "what happens next"), options)


def _form(state: Hunted, task: Task) -> Step:
    armour, inertia = RULES.armour[state.wear], RULES.inertia[state.groundwork]
    plating = f"Its armour makes that {armour} harder" if armour else "It has no armour left"
    abouts = {
        Form.ATTACK: f"The Fight will be an attack. {plating}, and damage to it counts.",
        Form.HISTORY: (
            f"The Fight will be to change history. That is {inertia} harder until you lay "
            "groundwork, and damage to it counts for nothing."
        ),
    }
    options = (Option(form, LAST_QUESTIONS[form].title, abouts[form]) for form in Form)
    text = _first_say(state, task, "which question you have been asking")
    return _question(state, "The last question", text, options)


def _answer(state: Hunted, task: Task) -> Step:
    options = (
        Option(key, ANSWERS[key].title, f"{ANSWERS[key].text}\n{boon(ANSWERS[key])}")
        for key in task.offers
    )
    forms = (*QUESTIONS, *LAST_QUESTIONS.values())
    title = next(form.title for form in forms if task.offers[0] in form.answers)
    return _question(state, title, _first_say(state, task, "what is true"), options)


def _first_say(state: Hunted, task: Task, matter: str) -> str:
    return f"{state.name(task.player or 0)} has first say, and picks {matter}."


def _rearm(state: Hunted, task: Task) -> Step:
    arm = STORY.arms[task.offers[0]]
    effect = f"{title_of(arm.hinders)} is harder from now on."
    return _beat(state, "It rearms", arm.text, effect, task.offers[0])


def _repair(state: Hunted, task: Task) -> Step:
    stages = min(state.wear, RULES.repair)
    noun = "stages" if stages > 1 else "stage"
    effect = f"It undoes {stages} {noun} of damage."
    return _beat(state, "It repairs itself", _one_of(STORY.scenes.repairs, task), effect)


def _bait(state: Hunted, task: Task) -> Step:
    assert state.loved
    loved = state.loved.loved
    options = (
        Option(YES, "Go to the rescue", f"{loved} is safe for good, but it has your trail again."),
        Option(NO, "Stay hidden", f"You lose {loved} and any help, and the Fight is harder."),
    )
    return _question(state, "Bait", STORY.scenes.bait.format(loved=loved), options)


def _aftermath(state: Hunted, task: Task) -> Step:
    words = STORY.scenes.rescue if state.loved_one == "safe" else STORY.scenes.grief
    assert state.loved
    loved = state.loved.loved
    return _beat(state, loved, words.format(loved=loved), whereabouts(state.gap))


def _last_stand(state: Hunted, task: Task) -> Step:
    effect = "It has your trail for good. Stand and wait, or prepare as it comes."
    if state.gap is None:
        effect = "You stay hidden until you roll Fight. Then it has your trail for good."
    return _beat(state, "No more running", STORY.ends[state.form].last_stand, effect)


def _victory(state: Hunted, task: Task) -> Step:
    fallen = [state.name(n) for n, runner in enumerate(state.runners) if runner.dead]
    toast = f"\nYou drink to {' and '.join(fallen)}." if fallen else ""
    end = STORY.ends[state.form]
    return Ending(True, end.title, _one_of(end.victories, task) + toast)


def _defeat(state: Hunted, task: Task) -> Step:
    if task.player is None:
        return Ending(False, "It does not tire", STORY.stalemate)
    text = _one_of(STORY.defeats, task).format(name=state.name(task.player))
    return Ending(False, "It found you", text)


def _one_of(texts: tuple[str, ...], task: Task) -> str:
    return texts[task.seed % len(texts)]


_STEPS: dict[TaskKind, Callable[[Hunted, Task], Step]] = {
    TaskKind.ROLE: _role,
    TaskKind.OPENING: _opening,
    TaskKind.STANCE: _stance,
    TaskKind.CHASE: _chase,
    TaskKind.SHOWDOWN: _showdown,
    TaskKind.PLACE: _place,
    TaskKind.STEP_IN: _step_in,
    TaskKind.ROUTE: _route,
    TaskKind.TWIST: _twist,
    TaskKind.FORM: _form,
    TaskKind.ANSWER: _answer,
    TaskKind.REARM: _rearm,
    TaskKind.REPAIR: _repair,
    TaskKind.BAIT: _bait,
    TaskKind.AFTERMATH: _aftermath,
    TaskKind.LAST_STAND: _last_stand,
    TaskKind.VICTORY: _victory,
    TaskKind.DEFEAT: _defeat,
}

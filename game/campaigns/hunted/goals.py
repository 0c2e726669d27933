"""Arcade style: when a chase is due, what it is for, and how the Hunter runs it."""

from game.campaigns.frame import Style
from game.campaigns.hunted.content import LOCALES, STORY, Form, Goal, Risk, Tactic
from game.campaigns.hunted.state import Hunted, TaskKind
from game.rules.outcome import MOST_RUNNERS

IN_AN_ARENA = (Goal.HOLD_OUT, Goal.DESTROY, Goal.REWRITE)
_GOALS = {Risk.WEAPONS: Goal.OPEN_FIRE, Risk.FIGHT: Goal.PREPARE, Risk.GET_AWAY: Goal.COVER_TRACKS}


def is_chase_due(state: Hunted) -> bool:
    """Each locale has one, and one more if someone is cornered there. None is run twice."""
    if state.style is not Style.ARCADE or state.gap is None:
        return False
    if state.cornered is not None:
        return Goal.HOLD_OUT not in state.goals_run
    return not state.goals_run


def goal_of(state: Hunted) -> Goal:
    """Of the chase that is due."""
    if state.task.kind is TaskKind.SHOWDOWN:
        return Goal.REWRITE if state.form is Form.HISTORY else Goal.DESTROY
    if state.cornered is not None:
        return Goal.HOLD_OUT
    if state.escorting and len(state.living) < MOST_RUNNERS:
        return Goal.ESCORT
    assert state.roll
    return next((goal for risk, goal in _GOALS.items() if risk in state.roll.risks), Goal.OUTRUN)


def tactic_of(state: Hunted) -> Tactic:
    tactic = LOCALES[state.trail[-1]].tactic
    if tactic is Tactic.STALKS and state.arms:
        return STORY.arms[state.arms[-1]].tactic
    return tactic

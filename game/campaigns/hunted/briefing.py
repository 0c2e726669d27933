"""Arcade style: what the players are told before a chase."""

from typing import NamedTuple

from game.campaigns.hunted.arcade import ARCADE
from game.campaigns.hunted.content import TWISTS, Goal
from game.campaigns.hunted.goals import IN_AN_ARENA, goal_of, tactic_of
from game.campaigns.hunted.state import Hunted, TaskKind
from game.campaigns.hunted.terms import hunt_figures, twist_tilts
from game.rules.grid import TICKS_PER_SECOND


class Briefing(NamedTuple):
    banner: str
    advice: str
    stakes: str
    conditions: str
    """How the Hunter gives chase, and any twist."""


def briefing(state: Hunted) -> Briefing:
    errand, figures = ARCADE.goals[goal_of(state)], hunt_figures(state)
    names = {
        "marks": figures.marks,
        "damage_wanted": figures.damage_wanted,
        "seconds": figures.time_limit // TICKS_PER_SECOND,
        "loved": state.loved.loved if state.loved else "",
        "cornered": "" if state.cornered is None else state.name(state.cornered),
    }
    banner, advice, clean = (
        text.format(**names) for text in (errand.banner, errand.advice, errand.clean)
    )
    if state.task.kind is TaskKind.SHOWDOWN:
        stakes = f"{clean} If a Target falls, the game is lost."
    else:
        stakes = f"A die more for {clean}, and nobody out.\nA die fewer if {_quarry(state)} is out."
    return Briefing(banner, advice, stakes, _conditions(state))


def _quarry(state: Hunted) -> str:
    if state.cornered is not None:
        return state.name(state.cornered)
    if goal_of(state) is Goal.ESCORT and state.loved:
        return f"{state.loved.loved} or a Target"
    return "a Target"


def _conditions(state: Hunted) -> str:
    if goal_of(state) in IN_AN_ARENA:
        return ""
    lines = [ARCADE.tactics[tactic_of(state)].words]
    if state.twist:
        good, bad = twist_tilts(state)
        lines.append(f"{TWISTS[state.twist].title}: {good.words}, but {bad.words}.")
    return "\n".join(lines)

"""Arcade style: the figures of the chase that is due, as the story so far has tilted them."""

from math import prod
from typing import Any

from game.campaigns.hunted.arcade import ARCADE, Tilt
from game.campaigns.hunted.content import LOCALES, RULES, TWISTS, Goal, Perk, Risk
from game.campaigns.hunted.edges import edge
from game.campaigns.hunted.goals import IN_AN_ARENA, goal_of, tactic_of
from game.campaigns.hunted.state import Hunted, Role
from game.modes.hunt.figures import HUNT, HuntFigures
from game.modes.rulebook import load_rules
from game.rules.schema import adapter


def tilts_of(state: Hunted) -> list[Tilt]:
    """Where two name a sidearm, the later one counts."""
    tilts = [ARCADE.difficulties[state.difficulty]]
    if goal_of(state) not in IN_AN_ARENA:
        tilts.append(ARCADE.tactics[tactic_of(state)])
    if not state.with_role(Role.PROTECTOR):
        tilts.append(ARCADE.tilts.unguarded)
    if state.has_perk(Perk.ARMOURY):
        tilts.append(ARCADE.tilts.armoury)
    return tilts + twist_tilts(state)


def twist_tilts(state: Hunted) -> list[Tilt]:
    """In an arena a twist counts only on the dice, or in the strength of the last Fight."""
    if state.twist is None or goal_of(state) in IN_AN_ARENA:
        return []
    twist = TWISTS[state.twist]
    return [ARCADE.helps[twist.helps], ARCADE.hinders[twist.hinders]]


def hunt_figures(state: Hunted) -> HuntFigures:
    usual, tilts, goal = HUNT.of(load_rules()), tilts_of(state), goal_of(state)
    figures: dict[str, Any] = adapter(HuntFigures).dump_python(usual)
    figures |= ARCADE.goals[goal].figures
    for tilt in tilts:
        figures |= tilt.figures
    figures |= _seats(state, goal)
    figures["wear"] = state.wear
    figures["stagger"] = round(usual.stagger * prod(tilt.stagger for tilt in tilts))
    for warning in ("warning", "least_warning"):
        figures[warning] += sum(tilt.warning for tilt in tilts)
    if goal is Goal.OPEN_FIRE:
        figures["damage_wanted"] = ARCADE.grounds[LOCALES[state.trail[-1]].ground].damage_wanted
    if goal is Goal.DESTROY:
        # Its wear shortens the fight by itself, so only the Fight's other edges thin its plating.
        pips = edge(state.model_copy(update={"wear": RULES.most_wear}), Risk.FIGHT)
        figures["damage_a_stage"] = ARCADE.toughness[len(state.living) - 1] - pips
    if goal is Goal.REWRITE:
        figures["marks"] = ARCADE.marks[len(state.living) - 1] - edge(state, Risk.FIGHT)
    return HUNT.checked(figures, "arcade.toml")


def _seats(state: Hunted, goal: Goal) -> dict[str, tuple[int, ...]]:
    """A loved one has the seat after the runners'."""
    living, protectors = state.living, state.with_role(Role.PROTECTOR)
    hunted = state.with_role(Role.TARGET)
    if goal is Goal.HOLD_OUT and state.cornered is not None:
        hunted = [state.cornered]
    extras = (len(living),) if goal is Goal.ESCORT else ()
    return {
        "targets": (*map(living.index, hunted), *extras),
        "unarmed": (*(seat for seat, one in enumerate(living) if one not in protectors), *extras),
    }

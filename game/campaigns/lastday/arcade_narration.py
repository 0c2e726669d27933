"""What is said at the points of a scene that only Arcade style has."""

from game.campaigns.frame import ChaseDue, Option, Question
from game.campaigns.lastday import arcade
from game.campaigns.lastday.narration import computer_name, lines, setting
from game.campaigns.lastday.scenes import DECLINE
from game.campaigns.lastday.sheet import EntryKind
from game.campaigns.lastday.state import Lastday
from game.campaigns.lastday.terms import Resource, odds_at, resource_of
from game.campaigns.lastday.trials import trial_for
from game.rules.grid import TICKS_PER_SECOND


def ask_approach(state: Lastday) -> Question:
    options = tuple(
        Option(
            one.key,
            one.title,
            lines(_terms(one.resource, one.margin), _stakes(state, one.cost)),
            odds_at(one.margin),
        )
        for one in arcade.approaches(state)
    )
    return Question(state.scene.title, setting(state), options, state.turn)


def ask_trial(state: Lastday) -> ChaseDue:
    return ChaseDue(state.scene.title, trial_for(state.scene.resource).goal)


def briefing(state: Lastday) -> str:
    """How harsh the trial that is due will be."""
    scene = state.scene
    rest = trial_for(scene.resource).margins[scene.margin].recharge / TICKS_PER_SECOND
    ghost = f"{computer_name(state)} haunts you every {rest:.1f} s."
    return lines(_terms(scene.resource, scene.margin), ghost)


def ask_asset(state: Lastday) -> Question:
    scene = state.scene
    options = [
        _asset_option(state, cell, entry.words)
        for cell, entry in state.runner.holding(EntryKind.ASSET).items()
    ]
    stakes = _stakes(state, state.cost_of_failure(bold=scene.bold))
    options.append(Option(DECLINE, "Take the failure", f"Keep your assets.\n{stakes}", 0))
    tested = scene.resource.capitalize()
    if scene.over_by == 1:
        title, advice = "So nearly", f"A {tested} asset would carry you through."
    else:
        title, advice = "Stopped", f"A {tested} asset would help most."
    text = f"Cross out an asset for another chance. {advice} Any other is a stretch."
    return Question(title, text, tuple(options), state.turn)


def _asset_option(state: Lastday, cell: int, words: str) -> Option:
    kind = f"A {resource_of(cell).capitalize()} asset"
    if arcade.saves_outright(state, cell):
        return Option(str(cell), words, f"{kind} suits this trial.\nYou pass at once.", 1.0)
    fit = "suits this trial" if arcade.suits(state, cell) else "is a stretch here"
    odds, were = odds_at(arcade.retry_margin(state, cell)), odds_at(state.scene.margin)
    about = f"{kind} {fit}.\nRun it again at {odds:.0%}. It was {were:.0%}."
    return Option(str(cell), words, about, odds)


def _terms(resource: Resource, margin: int) -> str:
    trial = trial_for(resource)
    harshness = trial.margins[margin]
    terms = f"{harshness.length} rows, {harshness.hearts} HP"
    if trial.timed:
        terms = f"last {harshness.length} seconds"
    elif trial.contest:
        terms += f" to their {harshness.their_hearts}"
    return f"{resource.capitalize()}. {trial.title}: {terms}."


def _stakes(state: Lastday, cost: int) -> str:
    room = state.runner.room
    if cost >= room:
        return "Failure is death: it would take your last cell."
    return f"Failure takes {cost} of your {room} open cells."

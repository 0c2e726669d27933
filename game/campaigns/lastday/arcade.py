"""Arcade style's own rules: two approaches to a scene, a trial's result, and suited assets."""

from math import ceil
from typing import NamedTuple

from game.campaigns.lastday import scenes
from game.campaigns.lastday.casting import names_on_track, on_track
from game.campaigns.lastday.judging import Judge
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import (
    ALL_THE_WAY,
    FACES,
    FIFTH,
    SUITED,
    UNSUITED,
    Resource,
    resource_of,
    within_margins,
)
from game.campaigns.lastday.trials import trial_for
from game.match.round import Round

STEADY, BOLD = "steady", "bold"


class Approach(NamedTuple):
    key: str
    title: str
    resource: Resource
    margin: int
    cost: int
    """The cells that failure would take."""
    fatal: bool
    """Whether that is all that are left."""
    backed: bool
    """Whether the runner holds an asset that suits it."""


def approaches(state: Lastday) -> tuple[Approach, Approach]:
    scene, runner = state.scene, state.runner

    def one(key: str, title: str, resource: Resource, margin: int) -> Approach:
        cost = state.cost_of_failure(bold=key == BOLD)
        fatal, backed = cost >= runner.room, runner.has_asset_for(resource)
        title = f"Tell a {key} way through" if state.aloud else title
        return Approach(key, title, resource, within_margins(margin), cost, fatal, backed)

    bold = scene.script.bold
    bold_margin = state.margin(bold.resource) + bold.daring
    # A liability that the Computer has crossed out bears on both.
    if scene.spent is not None:
        bold_margin -= 1
    return (
        one(STEADY, scene.script.approach, scene.resource, scene.margin),
        one(BOLD, bold.approach, bold.resource, bold_margin),
    )


def take_approach(state: Lastday, key: str, words: str) -> None:
    scene = state.scene
    [taken] = (one for one in approaches(state) if one.key == key)
    scene.bold, scene.resource, scene.margin = key == BOLD, taken.resource, taken.margin
    state.phase = StoryPhase.ATTEMPT


def judge_of(state: Lastday) -> Judge:
    return Judge(trial_for(state.scene.resource), state.scene.margin)


def take_result(state: Lastday, game: Round) -> None:
    scene, judge = state.scene, judge_of(state)
    scene.covered, scene.praise = judge.covered(game), ""
    if best := judge.best(game):
        scene.praise = f"{names_on_track(state)[best.seat]} {best.deed}."
        if isinstance(player := on_track(state)[best.seat], int):
            state.runners[player].stars += 1
    scenes.attempt(state, over_by=ceil((ALL_THE_WAY - scene.covered) / FIFTH))


def suits(state: Lastday, cell: int) -> bool:
    return resource_of(cell) is state.scene.resource


def saves_outright(state: Lastday, cell: int) -> bool:
    return suits(state, cell) and state.scene.over_by == 1


def retry_margin(state: Lastday, cell: int) -> int:
    return within_margins(state.scene.margin + (SUITED if suits(state, cell) else UNSUITED))


def use_asset(state: Lastday, key: str, words: str) -> None:
    if key == scenes.DECLINE:
        scenes.fail(state)
        return
    scene, cell = state.scene, int(key)
    scenes.cross_out(state, cell)
    if saves_outright(state, cell):
        scene.eased += 1
        scenes.settle(state)
    else:
        margin = retry_margin(state, cell)
        # The score moves with the margin, so that the trial just run is still a miss.
        scene.score = min(scene.score + margin - scene.margin, FACES - 1)
        scene.margin, state.phase = margin, StoryPhase.ATTEMPT

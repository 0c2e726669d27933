"""The normal bot, as runner and as Computer. It goes only by what the screen shows."""

from game.campaigns.frame import Question
from game.campaigns.lastday.arcade import Approach, approaches
from game.campaigns.lastday.scenes import DECLINE
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import CELLS, RUNNER_PICKS, STEADY_COST


def sensible(state: Lastday, question: Question) -> str:
    """The table's policy. Where it has no view, it takes the first option, which acts."""
    if state.phase is StoryPhase.NUMBER:
        return question.options[-1].key
    if state.phase is StoryPhase.PICK:
        return state.runner.ranking[0 if state.scene.call == RUNNER_PICKS else -1]
    return question.options[0].key


def careful(state: Lastday, question: Question) -> str:
    """Arcade style's policy, which the rules pages teach."""
    if state.phase is StoryPhase.APPROACH:
        return max(approaches(state), key=_worth).key
    if state.phase in (StoryPhase.MISS, StoryPhase.SPEND):
        return max(question.options, key=lambda option: option.odds or 0).key
    if state.phase is StoryPhase.REWARD:
        return _where_an_asset_is_needed(state)
    return sensible(state, question)


def _worth(approach: Approach) -> int:
    """Ten points of odds are worth a cell, and so is a suited asset in hand."""
    cost = CELLS if approach.fatal else approach.cost
    return approach.margin + approach.backed - cost


def _where_an_asset_is_needed(state: Lastday) -> str:
    """Under the best resource that has none, unless its cell would make the next failure fatal."""
    runner = state.runner
    if runner.room == STEADY_COST + 1:
        return DECLINE
    cells = runner.open_cells()
    best_first = [resource for resource in runner.ranking if resource in cells]
    return str(cells[min(best_first, key=runner.has_asset_for)])

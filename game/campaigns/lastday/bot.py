"""The normal bot, which plays the sensible policy as runner and as Computer."""

from game.campaigns.frame import Question
from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import RUNNER_PICKS


def sensible(state: Lastday, question: Question) -> str:
    """Where it has no view, it takes the first option, which is always the one that acts."""
    if state.phase is StoryPhase.NUMBER:
        return question.options[-1].key
    if state.phase is StoryPhase.PICK:
        return state.runner.ranking[0 if state.scene.call == RUNNER_PICKS else -1]
    return question.options[0].key

"""Who the players are on the track."""

from game.campaigns.extras import extra
from game.campaigns.frame import Player
from game.campaigns.lastday.sheet import RunnerFate
from game.campaigns.lastday.state import Lastday


def parts(state: Lastday) -> dict[int, Player]:
    """Runners go by their name and number. The Computer is itself, or a warden if it has died."""
    billed = {
        number: player.model_copy(update={"name": state.runners[number].title})
        for number, player in enumerate(state.players)
    }
    if state.computer is not None:
        hunts = state.runners[state.computer].fate is RunnerFate.HUNTING
        billed[state.computer] = extra("warden" if hunts else "computer")
    return billed

"""How the game ends: who got out, whether that is enough, and who did best."""

from game.campaigns.frame import Ending
from game.campaigns.lastday.narration import lines
from game.campaigns.lastday.state import Lastday


def ending(state: Lastday) -> Ending:
    safe = sum(runner.escaped for runner in state.runners)
    if not safe:
        title, last_word = "The books balance", "The dome has a lovely evening."
    elif safe < state.needed:
        title, last_word = "Only a rumour", "One runner is a clerical error. It is corrected."
    else:
        title = "Twenty-two" if safe == len(state.runners) else "Some got out"
        last_word = "The Computer counts the city, and counts again."
    fates = (
        f"{runner.title}, {'safe' if runner.escaped else 'dead'}: {runner.epitaph}"
        for runner in state.runners
    )
    return Ending(safe >= state.needed, title, lines(*fates, _honours(state), last_word))


def best_players(state: Lastday) -> list[int]:
    """Getting out counts first, since a hunter has the most chances of a star."""
    merits = [(one.escaped, one.stars, one.bubbles, one.room) for one in state.runners]
    return [seat for seat, merit in enumerate(merits) if merit == max(merits)]


def _honours(state: Lastday) -> str:
    best = [state.runners[seat] for seat in best_players(state)]
    stars = best[0].stars
    if len(state.runners) == 1:
        return ""
    if len(best) == len(state.runners):
        return "Nobody did better than anybody else."
    names = " and ".join(runner.title for runner in best)
    if not stars:
        return f"{names} did best."
    return f"{names} did best, with {stars} {'star' if stars == 1 else 'stars'}."

"""The shipped maps as test parameters, and rounds on them."""

from game.match.round import Round
from game.match.setup import Setup, parse_seats
from game.modes import DUEL
from game.modes.rulebook import load_rules
from game.tiled.library import default_ground, duel_ring, shipped_level, shipped_maps, trial_maps

RACES = ("cave", "truck")
MODE_NAMES = (*RACES, "minecart")
"""The finished modes, which have starters, maps and tuned bots. A new one may have none yet."""
FOUR_HUMANS = "human,human,human,human"
FOUR_IDLE = "idle,idle,idle,idle"


def map_names(*modes):
    return [f"{mode}/{path.stem}" for mode in modes for path in shipped_maps(mode)]


def trial_names():
    return [f"{mode}/trial-{path.stem}" for mode in RACES for path in trial_maps(mode)]


def ground(name):
    """A mode's default ground, or one of `map_names` or `trial_names`."""
    mode, _, stem = name.partition("/")
    if not stem:
        return default_ground(mode)
    paths = {path.stem: path for path in shipped_maps(mode)}
    paths |= {f"trial-{path.stem}": path for path in trial_maps(mode)}
    return shipped_level(paths[stem])


def round_on(name, seats=FOUR_HUMANS, seed=1, rules=None):
    return Round(Setup(rules or load_rules(), ground(name), duel_ring(), parse_seats(seats), seed))


def play_out(game, most_ticks=30_000):
    """Unlike `Round.play`, it fails rather than hangs."""
    for _ in range(most_ticks):
        game.step()
        if game.result:
            return game.result
    raise AssertionError("the round did not end")


def assert_ends_by_the_rules(game):
    """With a winner who is not out, with everyone out, or in a duel: no round is just cut off."""
    result = play_out(game)
    if result.winner is None:
        assert game.mode is DUEL or all(runner.cause for runner in result.runners)
    else:
        assert not result.runners[result.winner].cause

"""Checks the odds that Heist shows for an Arcade run against what the normal bot then does.

python -m tools.heist_odds --games 40 --seed 1
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.campaigns.autoplay import bot_players, run_chase
from game.campaigns.frame import ChaseDue, Ending, Style
from game.campaigns.heist.arcade import plan_of
from game.campaigns.heist.campaign import CAMPAIGN, deal
from game.campaigns.heist.chances import chance
from game.campaigns.heist.deck import STARTERS, starter
from game.rules.grid import TICKS_PER_SECOND
from game.tiled.shelf import SHELF

BANDS = (0, 0.4, 0.6, 0.8, 0.9, 1)


class Attempt(NamedTuple):
    shown: float
    got_out: bool
    seconds: float


def attempts(deck: str, seed: int) -> Iterator[Attempt]:
    """Those of one whole game."""
    state = deal(Style.ARCADE, seed, bot_players(1), starter(deck))
    while not isinstance(step := CAMPAIGN.step(state), Ending):
        if isinstance(step, ChaseDue):
            shown, game = chance(plan_of(state.board)), run_chase(CAMPAIGN.chase(state, SHELF))
            yield Attempt(shown, bool(game.winners()), game.world.tick / TICKS_PER_SECOND)
            CAMPAIGN.chased(state, game)
        else:
            CAMPAIGN.choose(state, CAMPAIGN.advise(state, step))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.heist_odds")
    parser.add_argument("--games", type=int, default=40, help="with each starting deck")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    runs = [one for deck in STARTERS for seed in seeds for one in attempts(deck, seed)]
    print("Odds         Runs  Shown  Got out")
    for low, high in pairwise(BANDS):
        if band := [one for one in runs if low <= one.shown < high]:
            shown, got_out = fmean(one.shown for one in band), fmean(one.got_out for one in band)
            print(f"{low:3.0%} to {high:4.0%}  {len(band):4}  {shown:5.0%}  {got_out:7.0%}")
    if times := [one.seconds for one in runs if one.got_out]:
        print(f"Out in {min(times):.0f} to {max(times):.0f} s, {fmean(times):.0f} on average")


if __name__ == "__main__":
    main()

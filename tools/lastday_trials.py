"""How often a bot passes each of Lastday's trials at each margin, beside the table's odds."""

import argparse
from dataclasses import replace

from game.ai.traits import load_traits
from game.campaigns.autoplay import run_chase
from game.campaigns.lastday.terms import MARGINS, odds_at
from game.campaigns.lastday.trials import BOT, Trial, load_trials, over_by, stage_trial
from game.rules.grid import TICKS_PER_SECOND
from game.tiled.shelf import SHELF


def passes(trial: Trial, margin: int, seeds: range, skill: str = BOT) -> list[float]:
    """The seconds that each pass took."""
    seconds = []
    for seed in seeds:
        chase = stage_trial(trial, margin, seed, SHELF)
        runner, *others = chase.setup.seats
        setup = replace(chase.setup, seats=(replace(runner, player=skill), *others))
        game = run_chase(replace(chase, setup=setup))
        if not over_by(trial, margin, game):
            seconds.append(game.chase.tick / TICKS_PER_SECOND)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lastday_trials", description=__doc__)
    parser.add_argument("--runs", type=int, default=400, help="for each figure")
    parser.add_argument("--seed", type=int, default=100_000, help="the first one")
    parser.add_argument("--skill", default=BOT, choices=load_traits().skills)
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")
    seeds = range(options.seed, options.seed + options.runs)

    def row(*cells: object) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    row("Margin", *MARGINS)
    row(*["---"] * (len(MARGINS) + 1))
    row("Table odds", *(f"{odds_at(margin):.0%}" for margin in MARGINS))
    for trial in load_trials().trials.values():
        results = (passes(trial, margin, seeds, options.skill) for margin in MARGINS)
        cells = (
            f"{len(times) / len(seeds):.0%} ({sum(times) / max(len(times), 1):.0f} s)"
            for times in results
        )
        row(trial.title, *cells)


if __name__ == "__main__":
    main()

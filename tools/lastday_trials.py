"""How often a bot passes each of Lastday's trials at each margin, beside the odds shown."""

import argparse

from game.campaigns.autoplay import run_chase, with_first_player
from game.campaigns.extras import extra
from game.campaigns.frame import Chase
from game.campaigns.lastday.judging import Judge
from game.campaigns.lastday.terms import MARGINS, Resource, odds_at
from game.campaigns.lastday.trials import Trial, set_up_trial, trial_for
from game.match.setup import parse_seats
from game.rules.grid import TICKS_PER_SECOND
from game.tiled.shelf import SHELF


def passes(trial: Trial, margin: int, seeds: range, seat: str = "normal") -> list[float]:
    """The seconds that each pass took."""
    seconds, judge, [runner] = [], Judge(trial, margin), parse_seats(seat)
    for seed in seeds:
        setup = set_up_trial(trial, margin, seed, SHELF)
        chase = Chase(setup, (0, *(extra("warden") for _ in setup.seats[1:])), judge.is_over)
        game = run_chase(with_first_player(chase, runner))
        if judge.passed(game):
            seconds.append(game.chase.tick / TICKS_PER_SECOND)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lastday_trials", description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each figure")
    parser.add_argument("--seed", type=int, default=100_000, help="the first one")
    parser.add_argument("--seat", default="normal", help="a bot's skill, idle, or a script")
    parser.add_argument("--resource", type=Resource, choices=list(Resource), help="only its trial")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be 1 or more")

    def row(*cells: object) -> None:
        print("|", " | ".join(map(str, cells)), "|", flush=True)

    row("Margin", *MARGINS)
    row(*["---"] * (len(MARGINS) + 1))
    row("Odds shown", *(f"{odds_at(margin):.0%}" for margin in MARGINS))
    for resource in [options.resource] if options.resource else Resource:
        trial = trial_for(resource)
        cells = []
        for margin in MARGINS:
            # Each margin has ground of its own, so that one lucky batch cannot tilt a whole row.
            first = options.seed + margin * options.runs
            times = passes(trial, margin, range(first, first + options.runs), options.seat)
            cells.append(
                f"{len(times) / options.runs:.0%} ({sum(times) / max(len(times), 1):.0f} s)"
            )
        row(trial.title, *cells)


if __name__ == "__main__":
    main()

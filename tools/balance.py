"""Measures the balance targets in docs/balance.md, and prints that page's table.

python -m tools.balance [--rounds N] [--seed N] [MODE ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import cycle
from statistics import mean, median

from game.match.balance import Balance
from game.match.round import Round
from game.modes import MODES
from game.modes.mode import Ground
from game.rules.outcome import End
from game.rules.weapons import Kind
from game.tiled.library import levels_of, shipped_chunks
from tools.couch import setup_of

LINE_UPS = {
    "normal": "normal,normal,normal,normal",
    "hard": "hard,normal,normal,normal",
    "middling": "normal,easy,easy,easy",
    "idle": "idle,normal,normal,normal",
    "easy": "easy,easy,easy,easy",
}


@dataclass(frozen=True)
class Figure:
    text: str
    met: bool = True


def play(mode: str, on_random: bool, seats: str, seeds: range) -> Balance:
    chunks = shipped_chunks(mode)
    grounds: list[Ground] = [chunks] if chunks and on_random else [*levels_of(mode)]
    first = setup_of(grounds[0], seats)
    balance = Balance(first)
    for seed, ground in zip(seeds, cycle(grounds)):
        balance.play(Round(replace(first, ground=ground, seed=seed)))
    return balance


def figures(runs: dict[str, Balance], *, race: bool) -> dict[str, Figure]:
    def percent(share: float, low: float = 0, high: float = 1) -> Figure:
        return Figure(f"{share:.1%}", low <= share <= high)

    normal = runs["normal"]
    seats, endings, length = normal.wins_by_seat(), normal.endings(), median(normal.seconds())
    cause, cause_share = next(iter(normal.causes().items()))
    first_out = median(runs["easy"].first_out_seconds())
    rates = [100 * normal.win_rate(kind) for kind in Kind]
    spread = max(abs(rate - mean(rates)) for rate in rates)
    commonest = percent(cause_share, high=0.85 if cause == "cart" else 0.7)
    return {
        "One hard against three normal wins | 45% or more": percent(
            runs["hard"].wins_by_seat()[0], 0.45
        ),
        "One normal against three easy wins | 45% or more": percent(
            runs["middling"].wins_by_seat()[0], 0.45
        ),
        "One idle against three normal wins | 2% or less": percent(
            runs["idle"].wins_by_seat()[0], high=0.02
        ),
        "Four normal: median round | 25 to 60 s": Figure(f"{length:.1f} s", 25 <= length <= 60),
        "Each seat's share of wins | 21 to 29%": Figure(
            f"{100 * min(seats):.1f} to {max(seats):.1%}", min(seats) >= 0.21 and max(seats) <= 0.29
        ),
        "No winner | 5% or less": percent(endings[End.NONE], high=0.05),
        "Won in a duel | 15% or less": percent(endings[End.DUEL], high=0.15),
        "Won at the finish | 15% or more": percent(endings[End.FINISH], 0.15)
        if race
        else Figure(""),
        "Won by last alive | 15% or more": percent(endings[End.LAST_ALIVE], 0.15),
        "Commonest way out | 70% or less (carts 85%)": replace(
            commonest, text=f"{cause} {commonest.text}"
        ),
        "Furthest kind's win rate from the mean | 8 points or less": Figure(
            f"{spread:.1f}", spread <= 8
        ),
        "Four easy: median first elimination | 12 s or more": Figure(
            f"{first_out:.1f} s", first_out >= 12
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("modes", nargs="*", default=list(MODES))
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.rounds)
    with ProcessPoolExecutor() as pool:
        jobs = {
            (mode, on_random): {
                name: pool.submit(play, mode, on_random, seats, seeds)
                for name, seats in LINE_UPS.items()
            }
            for mode in options.modes
            for on_random in ((True, False) if shipped_chunks(mode) else (False,))
        }
        columns = {
            f"{mode}, {'random' if on_random else 'maps'}": figures(
                {name: job.result() for name, job in runs.items()}, race=bool(shipped_chunks(mode))
            )
            for (mode, on_random), runs in jobs.items()
        }
    print(f"| Measure | Target | {' | '.join(columns)} |\n{'|---' * (len(columns) + 2)}|")
    for measure in next(iter(columns.values())):
        row = (column[measure] for column in columns.values())
        print(f"| {measure} | {' | '.join(f.text if f.met else f'**{f.text}**' for f in row)} |")


if __name__ == "__main__":
    main()

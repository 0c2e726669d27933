"""Measures the balance targets in docs/balance.md, and prints that page's table.

python -m tools.balance [--rounds N] [--seed N] [MODE ...]
"""

import argparse
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import inf
from statistics import mean, median

from game.modes import MODES
from game.rules.outcome import Cause, End
from game.rules.weapons import Kind
from tools.line_ups import Column, LineUp, Tally, columns_of, one_against, play

EAGER = LineUp(one_against("eager", "eager").players, counts_hops=True)
NORMAL = one_against("normal", "normal")
HAUNTED = LineUp(NORMAL.players, haunting=True, share=0.5)
EASY = one_against("easy", "easy", share=0.5)
TACTICIAN = one_against("tactician", "eager")


@dataclass(frozen=True)
class Contest:
    """How often the first player should win."""

    words: str
    line_up: LineUp
    least: float = 0
    most: float = 100


CONTESTS = (
    Contest("One masher against three normal", one_against("masher", "normal"), most=10),
    Contest("One masher against three eager", one_against("masher", "eager"), most=14),
    Contest("One peaceful against three eager", one_against("peaceful", "eager"), 10, 30),
    Contest("One hard against three eager", one_against("hard", "eager"), least=55),
    Contest("One eager against three easy", one_against("eager", "easy"), least=45),
    Contest("One hard against three normal", one_against("hard", "normal", share=0.5), least=45),
    Contest("One normal against three easy", one_against("normal", "easy", share=0.25), least=45),
    Contest("One idle against three normal", one_against("idle", "normal", share=0.25), most=2),
)
LINE_UPS = (EAGER, NORMAL, HAUNTED, EASY, TACTICIAN, *(one.line_up for one in CONTESTS))


@dataclass(frozen=True)
class Figure:
    measure: str
    target: str
    text: str
    met: bool


def figure(measure: str, value: float, unit: str, least: float = 0, most: float = inf) -> Figure:
    if not least:
        target = f"{most:g}{unit} or less"
    elif most >= 100:
        target = f"{least:g}{unit} or more"
    else:
        target = f"{least:g} to {most:g}{unit}"
    return Figure(measure, target, f"{value:.1f}{unit}", least <= value <= most)


def eager_figures(tally: Tally, *, is_race: bool) -> list[Figure]:
    first_out = median(tally.balance.first_out_seconds())
    figures = [
        figure("Four eager: median round", median(tally.balance.seconds()), " s", 22, 45),
        figure("Four eager: median first out", first_out, " s", 12 if is_race else 10),
        figure("Four eager: hops lost", tally.lost_hops_percent(), "%", most=1),
    ]
    if is_race:
        figures.append(figure("Four eager: someone finishes", tally.finish_percent(), "%", 30, 70))
    return figures


def normal_figures(tally: Tally, *, is_race: bool) -> list[Figure]:
    normal = tally.balance
    seats = [100 * share for share in normal.wins_by_seat()]
    endings = {end: 100 * share for end, share in normal.endings().items()}
    cause, share = next(iter(normal.causes().items()))
    rates = [100 * normal.win_rate(kind) for kind in Kind]
    spread = max(abs(rate - mean(rates)) for rate in rates)
    figures = [
        figure("Four normal: median round", median(normal.seconds()), " s", 22, 60),
        figure("Four normal: worst seat wins", min(seats), "%", least=21),
        figure("Four normal: best seat wins", max(seats), "%", most=29),
        figure("Four normal: no winner", endings[End.NONE], "%", most=5),
        figure("Four normal: won in a duel", endings[End.DUEL], "%", most=15),
        figure("Four normal: won by last alive", endings[End.LAST_ALIVE], "%", least=15),
        Figure(
            "Four normal: commonest way out",
            "70% or less (carts 85%)",
            f"{cause} {share:.1%}",
            share <= (0.85 if cause is Cause.CART else 0.7),
        ),
        figure("Four normal: furthest kind's win rate from the mean", spread, " points", most=8),
    ]
    if is_race:
        figures.append(figure("Four normal: won at the finish", endings[End.FINISH], "%", least=15))
    return figures


def all_figures(runs: Mapping[LineUp, Tally], *, is_race: bool) -> list[Figure]:
    figures = eager_figures(runs[EAGER], is_race=is_race)
    for one in CONTESTS:
        wins = 100 * runs[one.line_up].balance.wins_by_seat()[0]
        figures.append(figure(f"{one.words} wins", wins, "%", one.least, one.most))
    tactician, *others = runs[TACTICIAN].balance.wins_by_seat()
    lead = 100 * (tactician - mean(others))
    by_ghosts = 100 * runs[HAUNTED].balance.causes().get(Cause.GHOST, 0)
    first_out = median(runs[EASY].balance.first_out_seconds())
    return [
        *figures,
        figure("A tactician's lead over each of three eager", lead, " points", least=8),
        *normal_figures(runs[NORMAL], is_race=is_race),
        figure("Four normal who haunt: knockouts by ghosts", by_ghosts, "%", 5, 15),
        figure("Four easy: median first out", first_out, " s", least=12),
    ]


def print_table(columns: Mapping[Column, list[Figure]]) -> None:
    """A figure that misses its target is in bold."""
    targets: dict[str, list[str]] = {}
    cells: dict[str, dict[Column, str]] = {}
    for column, figures in columns.items():
        for one in figures:
            if one.target not in targets.setdefault(one.measure, []):
                targets[one.measure].append(one.target)
            cells.setdefault(one.measure, {})[column] = one.text if one.met else f"**{one.text}**"
    print(f"| Measure | Target | {' | '.join(map(str, columns))} |")
    print(f"{'|---' * (len(columns) + 2)}|")
    for measure, row in cells.items():
        texts = " | ".join(row.get(column, "") for column in columns)
        print(f"| {measure} | {'; arena '.join(targets[measure])} | {texts} |")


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
            column: {line_up: pool.submit(play, column, line_up, seeds) for line_up in LINE_UPS}
            for column in columns_of(options.modes)
        }
        figures = {}
        for column, runs in jobs.items():
            tallies = {line_up: job.result() for line_up, job in runs.items()}
            figures[column] = all_figures(tallies, is_race=MODES[column.mode].movement.is_race)
    print_table(figures)


if __name__ == "__main__":
    main()

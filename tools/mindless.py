"""Searches for a way of pressing without looking that beats three normal bots.

python -m tools.mindless [--rounds N] [--seed N] [MODE ...]

Every style plays a twentieth of the rounds, the best five a quarter, and the best one all of
them, each time on fresh seeds so that its luck does not follow it.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import cycle

from game.match.round import Round
from game.modes import MODES
from game.rules.weapons import Kind
from tools.line_ups import Column, columns_of, one_against, setup_for
from tools.players.mindless import Player, Style

MIXES = ("blow", "shove", "attack", "guard", "any", "blow guard", "shove attack")
RHYTHMS = (12, 60, 120, 300)
HEATS = ((20, 5), (4, 1), (1, 1))
"""What the rounds are divided by, and how many styles go on."""


def styles() -> Iterator[Style]:
    for mix in MIXES:
        for ticks_apart in RHYTHMS:
            yield Style(tuple(mix.split()), ticks_apart)
    for ticks_apart in RHYTHMS[1:]:
        yield Style(("guard",), ticks_apart, held_for=40)
    for kind in Kind:
        yield Style(("attack",), RHYTHMS[1], kind=kind)


def win_rate(column: Column, seeds: range, style: Style) -> float:
    setup = setup_for(column, one_against("mindless", "normal"))
    script = setup.seats[0].script
    assert script
    script.player_class = partial(Player, style=style)
    wins = 0
    for seed, ground in zip(seeds, cycle(column.grounds())):
        if Round(replace(setup, ground=ground, seed=seed)).play().winner == 0:
            wins += 1
    return wins / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("modes", nargs="*", default=list(MODES))
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for mode in options.modes:
            column, left, first_seed = next(columns_of([mode])), list(styles()), options.seed
            for divisor, going_on in HEATS:
                seeds = range(first_seed, first_seed + max(1, options.rounds // divisor))
                rates = dict(
                    zip(left, pool.map(partial(win_rate, column, seeds), left), strict=True)
                )
                left = sorted(rates, key=lambda style: -rates[style])[:going_on]
                first_seed = seeds.stop
            print(f"{column}: the best style, {left[0]}, wins {rates[left[0]]:.1%}", flush=True)


if __name__ == "__main__":
    main()

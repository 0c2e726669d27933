"""Measures how much it pays to learn each rival's habit, and prints the table in docs/solo.md.

python -m tools.rivals [--rounds N] [--seed N] [--skill NAME] [RIVAL ...]
"""

import argparse
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from game.ai.script import Script
from game.ai.traits import load_traits
from game.match.rivals import Rival, load_rivals
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.modes.rulebook import load_rules
from game.tiled.library import duel_ring
from tools.line_ups import PLAYERS, Column

RACES = Column("cave", on_random=True)
ARENAS = Column("minecart", on_random=False)
EAGER = PLAYERS / "eager.py"


def answer_to(rival: Rival) -> Path:
    return PLAYERS / "answers" / f"{load_traits().personality(rival.personality).habit}.py"


def rounds_against(
    rival: Rival, skill: str, script: Path, column: Column, seeds: range
) -> list[Round]:
    """One against one, played out. The script has the first seat."""
    rules, grounds = load_rules(), column.grounds()
    seats = (
        Seat(script.name, script=Script(script)),
        Seat(skill, rival.personality, weapon=rival.weapon),
    )
    setup = Setup(rules, grounds[0], duel_ring(), seats, seed=0)
    games = [
        Round(replace(setup, ground=ground, seed=seed))
        for seed, ground in zip(seeds, cycle(grounds))
    ]
    for game in games:
        game.play()
    return games


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("rivals", nargs="*", default=list(load_rivals()))
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1001)
    parser.add_argument("--skill", choices=list(load_traits().skills), default="normal")
    options = parser.parse_args()
    if strangers := set(options.rivals) - set(load_rivals()):
        parser.error(f"no rival is called {', '.join(sorted(strangers))}")
    seeds = range(options.seed, options.seed + options.rounds)
    print("| Rival | Races: eager | with the answer | Arenas: eager | with the answer |")
    print("|---|---|---|---|---|")
    for name in options.rivals:
        rival, wins = load_rivals()[name], []
        for column in (RACES, ARENAS):
            for script in (EAGER, answer_to(rival)):
                games = rounds_against(rival, options.skill, script, column, seeds)
                wins.append(str(len([game for game in games if game.winners() == [0]])))
        print(f"| {name} | {' | '.join(wins)} |", flush=True)


if __name__ == "__main__":
    main()

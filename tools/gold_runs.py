"""Finds each time trial's gold run and safe time, and writes them to maps/trials/gold.toml.

python -m tools.gold_runs                only the courses that no longer match their runs
python -m tools.gold_runs cave vault/2   those whose names begin so
python -m tools.gold_runs --table        the table in docs/solo.md
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise, repeat
from random import Random
from statistics import median_low

from game.core.command import NOTHING, Command
from game.levels.level import Level
from game.match.lines import Budget, Found, Style, find_line
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.trail import Trail, play_through
from game.match.trials import (
    GOLD_FILE,
    RUNNER,
    GoldRun,
    Medal,
    Presses,
    load_gold_runs,
    trial_setup,
)
from game.modes.rulebook import load_rules
from game.rules.grid import TICKS_PER_SECOND
from game.storage.best_runs import layout_of
from game.tiled.library import duel_ring, shelves, trial_courses

LEAST_GAIN = 0.05
"""Of the safe time, and of the normal bot's, that the gold run must save."""
SAFE = Style(slack=3, haste=1.2, hop_price=20, breadth=3)
"""A hop is dearer than a better ride is worth, and its guide knows of no boost or belt."""
_EASY = Style(slack=3, haste=0, hop_price=2, finesse_price=15, cuts_at_speed=True, breadth=1)
GOOD = (
    (_EASY, replace(_EASY, haste=1.2, breadth=3)),
    (replace(_EASY, finesse_price=40, breadth=2),),
)
"""Each group is tried only if the last found nothing good enough.

Haste misses boosts, but is better at slipping through timed hazards.
"""
MOST_TICKS = 200_000
SHAKE = 3
"""The most ticks by which a shaky hand is early or late."""
SHAKY_RUNS, LEAST_SHAKY_GOLDS = 20, 10
BOT_RUNS = 5
COLUMNS = (
    *("Course", "Gold run", "Safe", "Gain", "Normal bot", "Gain"),
    *("Gold", "Silver", "Bronze", "Shaky golds"),
)
HEADER = "# Written by `python -m tools.gold_runs`. Times are in ticks.\n"


def courses() -> dict[str, Level]:
    return {name: level for shelf in shelves() for name, level in trial_courses(shelf).items()}


def begin(level: Level) -> Round:
    return Round(trial_setup(level, duel_ring()))


def matches(level: Level, run: GoldRun) -> bool:
    if run.layout != layout_of(level):
        return False
    return play_through(begin(level), run.changes, run.ticks).time == run.ticks


def measure(level: Level) -> GoldRun:
    safe = _line(level, SAFE)
    if not safe:
        raise SystemExit(f"{level.name}: found no way to finish it unhurt")
    runs, bot = [], bots_time(level)
    for styles in GOOD:
        for good in sorted((_line(level, style) or safe for style in styles), key=len):
            run = GoldRun(layout_of(level), len(good), len(safe), bot, _presses(good))
            if gain(run, run.safe_ticks) >= LEAST_GAIN:
                run = replace(run, shaky_golds=shaky_golds(level, run))
            runs.append(run)
            if not faults(run):
                return run
    return runs[0]


def faults(run: GoldRun) -> list[str]:
    found = []
    if gain(run, run.safe_ticks) < LEAST_GAIN:
        found.append("the line matters too little, so give it a faster route in maps/trials/")
    elif run.shaky_golds < LEAST_SHAKY_GOLDS:
        found.append("its fast line is too tight for a shaky hand, so ease it")
    if gain(run, run.bot_ticks) < LEAST_GAIN:
        found.append("the obvious line is nearly as fast, so give it a fork in maps/trials/")
    return found


def gain(run: GoldRun, slower_ticks: int) -> float:
    return 1 - run.ticks / slower_ticks


def shaky_golds(level: Level, run: GoldRun) -> int:
    """How often it still wins gold with every press mistimed, and no mistake put right."""
    trail, dice, golds = play_through(begin(level), run.changes, run.ticks), Random(1), 0
    for _ in range(SHAKY_RUNS):
        game = begin(level)
        for command in islice(_shaken(run, trail, game, dice), run.targets[Medal.GOLD]):
            if game.result:
                break
            game.step({RUNNER: command})
        golds += bool(game.winners())
    return golds


def _shaken(run: GoldRun, trail: Trail, game: Round, dice: Random) -> Iterator[Command]:
    """Like a person, it goes by where it is on the track, and not by the clock."""
    body, was_held = game.world.bodies[RUNNER], False
    for (start, command), (end, _) in pairwise([*run.presses, (run.ticks, NOTHING)]):
        if command and not was_held:
            yield NOTHING
            cue = trail.at(start + dice.randint(-SHAKE, SHAKE)).y
            while body.y < cue:
                yield NOTHING
        if command:
            yield from repeat(command, end - start)
        was_held = bool(command)
    yield from repeat(NOTHING)


def _line(level: Level, style: Style) -> list[Command]:
    found = find_line(lambda: begin(level), style, Budget(MOST_TICKS))
    return found.commands if isinstance(found, Found) else []


def _presses(commands: Sequence[Command]) -> Presses:
    spells = groupby(range(len(commands)), key=commands.__getitem__)
    return tuple((next(steps), command) for command, steps in spells)


def _save(new: dict[str, GoldRun], names: Iterable[str]) -> None:
    """The file is read again, since another copy of this tool may be at other courses."""
    load_gold_runs.cache_clear()
    known = load_gold_runs() | new
    runs = {name: known[name] for name in names if name in known}
    tables = [
        f'["{name}"]\nlayout = "{run.layout}"\nticks = {run.ticks}\nsafe_ticks = {run.safe_ticks}\n'
        f"bot_ticks = {run.bot_ticks}\nshaky_golds = {run.shaky_golds}\n"
        f"presses = {json.dumps(run.presses, separators=(',', ':'))}\n"
        for name, run in runs.items()
    ]
    GOLD_FILE.write_text("\n".join([HEADER, *tables]), "utf-8", newline="\n")


def bots_time(level: Level) -> int:
    """The median of a normal bot's finishes."""
    setups = (
        Setup(load_rules(), level, duel_ring(), (Seat("normal"),), seed) for seed in range(BOT_RUNS)
    )
    results = [Round(setup).play() for setup in setups]
    finishes = [result.ticks for result in results if result.winner is not None]
    if not finishes:
        raise SystemExit(f"{level.name}: a normal bot never finished it, so ease it")
    return median_low(finishes)


def _print_table() -> None:
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for name, level in courses().items():
        run = load_gold_runs()[name]
        cells = [level.name, f"{run.ticks / TICKS_PER_SECOND:.2f}"]
        for slower in (run.safe_ticks, run.bot_ticks):
            cells += [f"{slower / TICKS_PER_SECOND:.2f}", f"{gain(run, slower):.1%}"]
        cells += [f"{ticks / TICKS_PER_SECOND:.1f}" for ticks in run.targets.values()]
        print("|", " | ".join(cells), "|", run.shaky_golds, "|")


def _refresh(beginnings: tuple[str, ...]) -> None:
    levels, runs = courses(), load_gold_runs()
    for name, level in levels.items():
        if beginnings:
            is_wanted = name.startswith(beginnings)
        else:
            is_wanted = name not in runs or not matches(level, runs[name])
        if is_wanted:
            run = measure(level)
            _save({name: run}, levels)
            figures = (
                f"{run.ticks} ticks, {gain(run, run.safe_ticks):.1%} under safe, "
                f"{gain(run, run.bot_ticks):.1%} under the bot, {run.shaky_golds} shaky golds"
            )
            print(f"{name}: {figures}", *faults(run), sep="; ", flush=True)
    _save({}, levels)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("courses", nargs="*", metavar="COURSE")
    parser.add_argument("--table", action="store_true")
    arguments = parser.parse_args()
    if arguments.table:
        _print_table()
    else:
        _refresh(tuple(arguments.courses))


if __name__ == "__main__":
    main()

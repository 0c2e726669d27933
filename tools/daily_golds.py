"""Proves that each daily twist's gold can be reached, on some dates in each of its worlds.

A hard bot has a few tries. If it falls short, a search that sees the whole course takes over.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import islice

from game.core.command import Command
from game.levels.course import FixedCourse
from game.levels.level import Level
from game.match.daily import GOLD, Challenge
from game.match.endless import rows_run
from game.match.lines import Budget, Found, Style, find_line
from game.match.round import Round
from game.match.setup import Setup
from game.match.trials import RUNNER
from game.match.twists import WORLDS, load_twists
from game.tiled.library import default_ground, duel_ring
from tools.dailies import days_with, rows_of

BOT, SEARCH, NOBODY = "hard bot", "search", "nobody"
STYLE = Style(slack=3, may_be_hurt=True, haste=1.5, breadth=4)
HOP_PRICES = (50, 100, 25, 200)
"""For a ration of hops. The dearer a hop is, the more HP the search spends in its place."""
BOT_TRIES = 5
MOST_TICKS = 60_000
ROWS_BEYOND = 20
"""More than any ride or trap reaches past the gold line."""


def days_in(world: str, twist: str, first: date) -> Iterator[Challenge]:
    return (one for one in days_with(twist, WORLDS[world], first) if one.world == world)


def who_wins_gold(challenge: Challenge) -> str:
    twist, gold = challenge.twist, challenge.goals[GOLD]
    tries = (rows_of(challenge, "hard", attempt) for attempt in range(BOT_TRIES))
    # No bot saves its hops.
    if not twist.hops and any(rows >= gold for rows in tries):
        return BOT
    setup = challenge.setup(default_ground(challenge.mode, challenge.world), duel_ring())
    if any(_rows_by(line, challenge, setup) >= gold for line in _lines(challenge, setup)):
        return SEARCH
    return NOBODY


def _lines(challenge: Challenge, setup: Setup) -> Iterator[list[Command]]:
    """The search can take back neither a turn of orders nor what a ghost has decided."""
    if challenge.twist.ghosts or setup.rules.orders.turn_based:
        return
    finish = challenge.goals[GOLD] + 1
    for price in HOP_PRICES if challenge.twist.hops else (0,):
        style = replace(STYLE, hop_price=price)
        found = find_line(lambda: _with_a_finish(setup, finish), style, Budget(MOST_TICKS))
        if isinstance(found, Found):
            yield found.commands


def _with_a_finish(setup: Setup, finish: int) -> Round:
    """The search needs a whole map, so the endless course is copied into one."""
    game = Round(setup)
    course = game.world.course
    rows = tuple(map(course.row, range(finish + ROWS_BEYOND)))
    game.world.course = FixedCourse(Level("", setup.ground.mode, rows, course.starts, finish))
    return game


def _rows_by(line: Sequence[Command], challenge: Challenge, setup: Setup) -> int:
    """On the day's real course, and with its ration."""
    game, twist = Round(setup), replace(challenge.twist, mirrored=False)
    for command in line:
        if not game.result:
            game.step({RUNNER: twist.obeyed(command, game.deeds[RUNNER]["hops"])})
    return rows_run(game.world)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("twists", nargs="*", default=list(load_twists()))
    parser.add_argument("--days", type=int, default=4, help="for each twist in each world")
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    options = parser.parse_args()
    unproved: list[str] = []
    for name in options.twists:
        for world in load_twists()[name].suited_worlds():
            days = islice(days_in(world, name, options.first), options.days)
            winners = {one.day: who_wins_gold(one) for one in days}
            unproved += [str(day) for day, winner in winners.items() if winner == NOBODY]
            tally = (f"{who} {count}" for who, count in Counter(winners.values()).items())
            print(f"{name} in the {world}:", ", ".join(tally), flush=True)
    if unproved:
        raise SystemExit(f"Found no way to gold on {', '.join(unproved)}")


if __name__ == "__main__":
    main()

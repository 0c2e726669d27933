"""The rounds that the soak draws: any ground that a menu offers, with any players and variants."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.match.attempt import Attempt
from game.match.round import Round
from game.match.setup import IDLE, Seat, Setup, opposed, parse_seats
from game.match.tour import load_tour
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.packs.pack import load_pack
from game.paths import EXAMPLE_PACK
from game.rules.book import load_variants
from game.tiled import library
from game.tiled.shelf import SHELF

SCRIPTS = Path(__file__).parent / "players"
PLAYERS = ("easy", "normal", "hard", IDLE)
TOUR_SHARE, SCRIPT_SHARE = 0.2, 0.25
"""Of the rounds, and of the seats."""


class Drawn(NamedTuple):
    setup: Setup
    is_over: Callable[[Round], object]
    """An event of the Tour can be over before its round has a result."""


@cache
def grounds() -> list[Ground]:
    """The pack is unzipped into the user's folder, as a friend's would be."""
    pack = load_pack(EXAMPLE_PACK)
    assert pack.cup and not pack.problems, pack.problems
    found: list[Ground] = [*pack.cup]
    for shelf in library.shelves():
        maps = dict.fromkeys([*library.shipped_maps(shelf), *library.trial_maps(shelf)])
        found += map(library.shipped_level, maps)
        if chunks := library.shipped_chunks(shelf):
            # A random course is never the same twice, so it is worth as much as all of those.
            found += [chunks] * len(maps)
    return found


@cache
def scripted_seats() -> list[Seat]:
    """The other files there are what the scripts share."""
    files = sorted(SCRIPTS.rglob("*.py"))
    scripts = (path for path in files if "class Player" in path.read_text("utf-8"))
    return [seat for path in scripts for seat in parse_seats(str(path))]


def draw_round(seed: int) -> Drawn:
    random = Random(seed)
    if random.random() < TOUR_SHARE:
        event = random.choice(load_tour().events)
        event = replace(event, maps=(random.choice(event.maps),))
        attempt = Attempt(event, _seats(random, random.choice((1, 2))), seed)
        return Drawn(attempt.setup(SHELF), attempt.is_decided)
    variants = random.sample(list(load_variants()), random.choice((0, 0, 1, 1, 2, 3)))
    rules = load_rules(tuple(variants))
    seats = opposed(_seats(random, random.choice((1, 2, 3, 4, 4, 4))), rules)
    setup = Setup(rules, random.choice(grounds()), library.duel_ring(), seats, seed)
    return Drawn(setup, lambda game: game.result)


def _seats(random: Random, count: int) -> tuple[Seat, ...]:
    return tuple(
        random.choice(scripted_seats()) if random.random() < SCRIPT_SHARE else Seat(player)
        for player in random.choices(PLAYERS, (3, 3, 3, 1), k=count)
    )

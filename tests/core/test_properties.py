"""What holds whatever anyone presses."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.events import Happening
from game.core.queries import cell_of
from game.modes.rulebook import load_rules
from game.rules.book import load_variants
from game.rules.grid import cell_at
from game.rules.weapons import Item
from tests.grounds import MODE_NAMES, map_names, round_on
from tests.mashing import checksums, mash
from tests.scenario import RULES, race

pytestmark = pytest.mark.slow

seeds = st.integers(0, 2**32)
variants = st.lists(st.sampled_from(list(load_variants())), max_size=2).map(tuple)
hands = st.lists(st.none() | st.sampled_from(RULES.weapons), min_size=4, max_size=4)
LET_GO = (Happening.DROPPED, Happening.WEAPON_SPENT, Happening.GUARD_BROKE)


def check_every_tick(game, seed, weapons):
    for seat, weapon in enumerate(weapons):
        if weapon:
            game.world.items[seat] = Item.new(weapon)
    hp = {seat: health.hp for seat, health in game.world.health.items()}
    last_world, holding, out = game.world, Counter(list(game.world.items)), set()
    for world in mash(game, seed, 1500):
        if world is not last_world:
            last_world, holding = world, Counter(list(world.items))
        for event in world.events:
            holding[event.runner] += (event.kind is Happening.PICKED_UP) - (event.kind in LET_GO)
        out |= set(world.fates)
        assert not out & set(world.intents), "nobody comes back"
        for seat, health in world.health.items():
            assert 0 <= health.hp <= hp[seat], "HP never rises"
            hp[seat] = health.hp
            assert holding[seat] == (seat in world.items), "at most one item"
            if not world.course.contains(cell_of(world, seat)):
                assert game.mode.name == "truck"
                check_went_over_a_gap(world, seat)
    if game.result:
        winners = game.winners()
        assert len(winners) <= world.rules.runner.team_size, "at most one winner"
        assert game.result.winner not in out


def check_went_over_a_gap(world, seat):
    if flight := world.flights.get(seat):
        assert world.course.tile(cell_at(*flight.start)).gap
    else:
        assert seat in world.fates


@pytest.mark.parametrize("mode", MODE_NAMES)
@given(data=st.data(), seed=seeds, variants=variants, weapons=hands)
def test_random_presses_break_no_rule(mode, data, seed, variants, weapons):
    name = data.draw(st.sampled_from([mode, *map_names(mode)]))
    check_every_tick(round_on(name, seed=seed, rules=load_rules(variants)), seed, weapons)


@given(seed=seeds, weapons=hands)
def test_random_presses_break_no_rule_in_a_duel(seed, weapons):
    play = race("= = = = / A B C D", seed=seed)
    play.until(lambda: play.world.finished_at)
    check_every_tick(play.game, seed, weapons)


@given(seed=seeds, weapons=hands)
def test_random_presses_break_no_rule_on_a_bridge_with_no_railings(seed, weapons):
    rows = "_ | k _ / _| | . _ / _s x m _ / _ ^ $ _ /" * 8
    check_every_tick(race(f"= = = = / {rows} A_ B C D_", "truck", seed=seed).game, seed, weapons)


def test_the_same_seed_and_commands_give_the_same_checksums_in_other_processes():
    here = checksums(seed=1)
    for hash_seed in ("1", "2"):
        there = subprocess.run(
            [sys.executable, "-m", "tests.mashing"],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            check=True,
        )
        assert there.stdout.splitlines()[-1].split() == here
    assert checksums(seed=2) != here

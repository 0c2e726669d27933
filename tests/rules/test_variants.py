"""Variants, teams and handicaps."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.core.command import ATTACK, SHOVE, TURN_BACK
from game.match.round import Round
from game.match.setup import IDLE, Seat
from game.modes.rulebook import load_rules
from game.rules.book import load_variants
from game.rules.outcome import End
from game.rules.weapons import Kind
from tests.grounds import FOUR_IDLE, MODE_NAMES, assert_ends_by_the_rules, round_on
from tests.scenario import RULES, TURN, A, B, C, D, arena, armed, race

VARIANTS = list(load_variants())
TEAMS = load_rules(("teams",))


def test_there_are_at_least_ten_variants_and_each_changes_the_rules():
    assert len(VARIANTS) >= 10
    assert all(load_rules((name,)) != RULES for name in VARIANTS)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_plays_to_an_end(variant, mode):
    game = round_on(mode, "hard,easy,idle,idle", rules=load_rules((variant,)))
    assert_ends_by_the_rules(game)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_pair_of_variants_plays_to_an_end(mode):
    for number, pair in enumerate(combinations(VARIANTS, 2)):
        game = round_on(mode, FOUR_IDLE, number, load_rules(pair))
        assert_ends_by_the_rules(game)


def test_variants_combine_and_the_later_wins_a_clash():
    rules = load_rules(("tough", "no_weapons", "one_hp"))
    variants = load_variants()
    assert (rules.runner.hp, rules.stashes.kinds) == (1, ())
    assert variants["tough"].clashes_with(variants["one_hp"])
    assert not variants["tough"].clashes_with(variants["no_weapons"])


def test_original_switches_all_extras_off():
    rules = load_rules(("original",))
    extras = rules.slipstream.reach, rules.ghosts.haunt, rules.combat.stagger
    assert not any(
        (*extras, rules.modes["truck"].last_place_coast, rules.modes["cave"].last_place_coast)
    )
    assert {vehicle.trick for vehicle in rules.vehicles.values()} == {"none"}


@pytest.mark.parametrize(
    ("variant", "kinds"),
    [
        ("no_weapons", {None}),
        ("ranged_only", {Kind.RANGED}),
        ("melee_only", {Kind.REGULAR, Kind.SWIFT, Kind.HEAVY}),
        ("magic_only", {Kind.FIRE, Kind.WATER, Kind.ICE}),
    ],
)
def test_a_variant_decides_what_stashes_hold(variant, kinds):
    def found(seed):
        play = race("$ . . . / A . . .", rules=load_rules((variant,)), seed=seed)
        play.wait(TURN // 2)
        return play.item(A) and play.item(A).kind

    assert set(map(found, range(20))) == kinds


@pytest.mark.parametrize("button", [SHOVE, ATTACK])
def test_teammates_cannot_shove_or_strike_each_other(button):
    play = arena("A B . . C D", rules=TEAMS)
    play.give(A, armed())
    play.act(A, button)
    assert (play.lane(B), play.lost(B)) == (1, 0)


def test_a_team_wins_together_once_the_other_is_out():
    play = arena("A B C D", rules=TEAMS)
    for runner in (A, C, B):
        assert not play.result
        play.hold(runner, TURN_BACK)
        play.wait(RULES.runner.turn_back + TURN)
    assert (play.result.end, play.game.winners()) == (End.LAST_ALIVE, [C, D])


def test_a_handicap_changes_one_seats_hp_but_never_below_1():
    seats = tuple(Seat(IDLE, handicap=points) for points in (0, 4, -4, -99))
    world = Round(replace(round_on("cave").setup, seats=seats)).world
    assert [health.hp for health in world.health.values()] == [10, 14, 6, 1]

"""Bots run slaloms, and know walls, pits, boosts, belts, timed hazards, gates and switches."""

from dataclasses import replace

import pytest

from game.ai.odds import stash_worth
from game.ai.racing import is_open_ground
from game.core.events import Happening
from game.core.targeting import shove_options
from game.levels.course import FixedCourse
from game.levels.level import Obstacle, Tile
from game.match.proof import prove_race
from game.match.round import Round
from game.match.setup import IDLE, Seat, Setup
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause
from game.tiled.library import duel_ring, shipped_chunks, shipped_maps
from game.tiled.loading import load_unchecked
from tests.match.test_proof import OPEN, course, repainted, weave
from tests.scenario import FAR_AWAY, HARM, RULES, A, arena, draw, tuned
from tools.slaloms import TRIES, finishes, passes, slalom

ORDERS = load_rules(("orders",))
BOTH_WAYS = pytest.mark.parametrize("rules", [RULES, ORDERS], ids=["real time", "orders"])
COURSES = {
    "walls": f"# # # . / {OPEN * 2} . # # # / . # # # / {OPEN}",
    "pits": f"o o . o / o . . o / o . o o / {OPEN}",
    "timed": f"z z z . / {OPEN * 2}",
    "gate": f"G G G G / {OPEN * 2} . . . p / {OPEN}",
    "belt to a pit": f"o < < . / o < < . / o < < . / {OPEN}",
    "wall past a boost": f"# # . # / {OPEN} ! ! ! ! / {OPEN}",
}


def played(level, rules=RULES, seed=1, seats=("hard",), most_steps=6000, personality="hunter"):
    game, events = (
        Round(
            Setup(rules, level, duel_ring(), tuple(Seat(one, personality) for one in seats), seed)
        ),
        [],
    )
    while not game.result and game.steps < most_steps:
        events += game.step()
    return game.chase, [event.kind for event in events]


def is_home_unhurt(world):
    return A in world.finished_at and world.health[A].hp == world.health[A].most


def calm_arena(drawing, rules):
    level = arena(drawing).world.course.level
    quiet = {"first_carts": 0, "turns_per_extra_cart": FAR_AWAY, "stash_percent": 0}
    return level, tuned(rules, minecart=quiet)


def test_a_hard_bot_runs_a_tight_weave_unhurt():
    assert all(is_home_unhurt(played(weave(3), seed=seed)[0]) for seed in range(4))


@pytest.mark.parametrize("seed", (2, 3, 4))
def test_a_hard_bot_finishes_a_random_slalom_that_passes(seed):
    level = slalom(seed)
    assert passes(level)
    assert any(finishes(level, attempt) for attempt in range(TRIES))


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["cave", "truck"])
def test_the_original_courses_are_open_ground_however_cluttered(mode):
    """Their balance was measured with bots that pick lanes."""
    paths = shipped_maps(mode)[:4]
    for level in (*map(load_unchecked, paths), *shipped_chunks(mode).chunks):
        maybes = [cell for cell, tile in level.tiles() if tile.maybe_obstacle]
        full = FixedCourse(repainted(level, dict.fromkeys(maybes, Tile(obstacle=Obstacle(1, 0)))))
        assert all(is_open_ground(full, row) for row in range(len(level.rows))), level.name


@BOTH_WAYS
@pytest.mark.parametrize("name", COURSES)
def test_a_hard_bot_gets_through_unhurt(name, rules):
    level = course(COURSES[name])
    assert all(is_home_unhurt(played(level, rules, seed)[0]) for seed in range(2))


@pytest.mark.parametrize("name", COURSES)
def test_the_proof_gets_through_too(name):
    assert list(prove_race(course(COURSES[name]), RULES)) == []


def test_the_proof_finds_a_gate_that_shuts_too_soon():
    level = draw(f"= = / G G / {'. . /' * 6} p . / A .")
    (finding,) = prove_race(level, RULES)
    assert "the gate is shut" in finding.text


@pytest.mark.parametrize("timed", (4, 7, 9))
def test_a_timed_hazard_is_waited_for_at_any_point_in_its_rhythm(timed):
    assert is_home_unhurt(played(course(f"z z z z / {OPEN * timed}"))[0])


@BOTH_WAYS
def test_a_bot_goes_out_of_its_way_for_a_boost(rules):
    level = replace(course(f"{OPEN * 4} . . ! . / {OPEN * 2}"), starts=((0, 0),))
    assert Happening.BOOSTED in played(level, rules)[1]


def test_a_hard_bot_knows_a_dead_end_that_it_cannot_yet_see():
    level = course("# # . . /" + ". # # . /" * 8)
    assert all(is_home_unhurt(played(level, seed=seed)[0]) for seed in range(4))


def test_a_bot_takes_the_belt_that_helps():
    level = replace(course("d . u . /" * 6), starts=((0, 0),))
    plain = replace(course(OPEN * 6), starts=((0, 0),))
    assert played(level)[0].finished_at[A] < played(plain)[0].finished_at[A] - 20


def test_easy_bots_seldom_fall_but_do_blunder():
    level = course(f"o x . . / {OPEN} . . x o / {OPEN}" * 9)
    worlds = [played(level, seed=seed, seats=("easy",))[0] for seed in range(4)]
    falls = [world for world in worlds if A in world.fates and world.fates[A].cause is Cause.FALL]
    assert len(falls) <= 1
    assert not all(map(is_home_unhurt, worlds))


@BOTH_WAYS
@pytest.mark.parametrize(
    "drawing", ["$ # . / . o . / . # A", "$ G . . / # # . . / . . A p", "$ . . / x x . / A . ."]
)
def test_in_an_arena_a_bot_finds_a_safe_way_to_a_stash(drawing, rules):
    walled = "# # # # . . /" if "G" in drawing else ""
    level, calm = calm_arena(walled + drawing, rules)
    world, _ = played(level, calm, most_steps=900)
    assert A in world.items
    assert world.health[A].hp == world.health[A].most


@BOTH_WAYS
def test_in_an_arena_a_bot_keeps_off_what_is_about_to_burn(rules):
    level, calm = calm_arena("z z . / z z . / Az z .", rules)
    world, _ = played(level, calm, most_steps=700)
    assert world.health[A].hp == world.health[A].most


def test_a_shove_is_worth_a_hazard_only_while_it_is_live():
    game, harms = arena("A B z"), set()
    for _ in range(3):
        game.wait(RULES.timing.turn)
        harms |= {opening.harm for opening in shove_options(game.world, A)}
    assert harms == {0, HARM}


def test_a_bot_shoves_an_idler_into_a_pit():
    level, calm = calm_arena("o o o o o o / o . . . . o / o B . . A o / o o o o o o", RULES)
    world, _ = played(level, calm, seats=("hard", IDLE), personality="bully", most_steps=900)
    assert (world.fates[1].cause, world.fates[1].culprit) == (Cause.FALL, A)


def test_a_set_weapon_is_valued_by_its_harm():
    ranked = sorted(RULES.weapons, key=lambda weapon: weapon.effects.damage)
    worst, best = (stash_worth(RULES, one.name) for one in (ranked[0], ranked[-1]))
    assert best > max(worst, stash_worth(RULES, None))

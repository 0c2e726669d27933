"""The minecart arena."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.command import LEFT, RIGHT, SHOVE
from game.core.events import Happening
from game.core.queries import cell_of
from game.core.systems.carts import add_cart
from game.core.systems.stashes import offer_stash
from game.levels.level import Level, Tile
from game.levels.rails import cart_route
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.rules.grid import COMPASS, HERE, TICKS_PER_SECOND, TILE, shifted
from game.rules.outcome import Cause
from tests.grounds import ground, map_names
from tests.scenario import CART_PACE, RULES, TURN, A, B, Scenario, arena

ARENAS = map_names("minecart")
each_arena = pytest.mark.parametrize("name", ARENAS)
ALONG_THE_BOTTOM = tuple((column, 0) for column in range(-1, 7))


def watched(name, seed=1, rules=RULES):
    """An arena whose one runner stands outside it, so that the round goes on."""
    play = Scenario(replace(ground(name), starts=((0, 0),)), seed=seed, rules=rules, threat=True)
    play.place(A, (-5, -5))
    return play


def with_cart(drawing):
    play = arena(drawing)
    add_cart(play.world, ALONG_THE_BOTTOM, CART_PACE)
    [cart] = play.world.carts
    return play, cart


@each_arena
def test_the_arena_is_6x6_with_rails_on_every_tile_and_nothing_else(name):
    level = ground(name)
    assert (level.columns, len(level.rows)) == (6, 6)
    for _, tile in level.tiles():
        assert tile.rails
        assert not (tile.obstacle or tile.trap or tile.sanctuary)


def test_a_cart_rolls_one_tile_a_turn_until_it_leaves():
    play, cart = with_cart("A / .")
    play.until(lambda: play.world.bodies[cart].x == 0)
    for column in range(1, 6):
        play.wait(TURN)
        assert play.world.bodies[cart].x == column * TILE
    play.wait(TURN)
    assert not play.world.carts
    assert not play.fate(A)


def test_a_runner_hit_by_a_cart_is_out():
    play, _ = with_cart(". . A")
    assert play.finish().runners[A].cause is Cause.CART


@pytest.mark.parametrize("ticks_after_centre", range(-20, 24, 4))
def test_a_cart_and_a_runner_cannot_swap_tiles(ticks_after_centre):
    play, cart = with_cart(". . A")
    play.until(lambda: play.world.bodies[cart].x == 0)
    play.wait(TURN + ticks_after_centre)
    play.act(A, LEFT)
    assert play.fate(A) is Cause.CART


def test_a_runner_can_be_shoved_in_front_of_a_cart():
    play, _ = with_cart("A / B / .")
    play.wait(TURN // 2)
    play.act(A, SHOVE)
    victim = play.finish().runners[B]
    assert (victim.cause, victim.culprit) == (Cause.CART, A)


@pytest.mark.parametrize("variants", [(), ("fast_chaser",)])
@pytest.mark.parametrize("seed", range(3))
def test_a_cart_is_announced_a_full_turn_before_it_enters(variants, seed):
    play = watched(ARENAS[seed], seed, load_rules(variants))
    warnings = {}
    for _ in range(15 * TURN):
        play.wait(1)
        for entity, cart in play.world.carts.items():
            if cart.progress >= TILE // 2:
                warnings.setdefault(entity, play.world.tick - cart.announced_at)
    assert play.times(Happening.CART_ANNOUNCED)
    assert min(warnings.values()) >= TURN


@each_arena
def test_a_random_number_of_carts_come_from_the_sides_along_the_rails_and_more_later(name):
    level, play, carts = ground(name), watched(name), {}
    for _ in range(80):
        play.wait(TURN)
        carts |= play.world.carts
    each_turn = Counter(cart.announced_at // TURN for cart in carts.values())
    early, late = (sum(each_turn[turn] for turn in range(n, n + 20)) for n in (0, 60))
    assert len(set(each_turn.values())) > 2
    assert late > early > 0
    names = {(0, 1): "n", (1, 0): "e", (0, -1): "s", (-1, 0): "w"}
    for route in {cart.route for cart in carts.values()}:
        assert not (level.contains(route[0]) or level.contains(route[-1]))
        for before, (x, y), after in zip(route, route[1:], route[2:], strict=False):
            sides = {names[column - x, row - y] for column, row in (before, after)}
            assert sides in map(set, level.tile((x, y)).rails)


@pytest.mark.parametrize(
    ("rails", "exits"),
    [
        (("ew",), {(1, 0)}),
        (("ew", "ns"), {(1, 0)}),
        (("nw",), {(0, 1)}),
        (("ew", "sw"), {(1, 0), (0, -1)}),
    ],
    ids=["straight", "crossing", "curve", "fork"],
)
def test_tracks_steer_carts(rails, exits):
    level = Level("one tile", "minecart", ((Tile(rails=rails),),))
    assert {cart_route(level, ((0, 0), (1, 0)), Dice(seed))[-1] for seed in range(20)} == exits


@pytest.mark.slow
@each_arena
@pytest.mark.parametrize("variants", [(), ("rush_hour",)])
def test_no_cart_is_unavoidable_in_the_first_10_s(name, variants):
    """Wherever a runner stands, one step a turn is enough."""
    for seed in range(10):
        play, timetable = watched(name, seed, load_rules(variants)), []
        play.wait(TURN // 2)
        while play.world.tick < 10 * TICKS_PER_SECOND:
            world = play.world
            timetable.append({cell_of(world, cart) for cart in world.carts})
            play.wait(TURN)
        floor = {cell for cell, _ in ground(name).tiles()}
        for now, soon in pairwise(timetable):
            for cell in floor - now:
                assert {shifted(cell, way) for way in (HERE, *COMPASS)} & floor - now - soon


def test_stashes_appear_now_and_then_and_are_gone_once_taken():
    play = watched(ARENAS[0])
    assert not play.world.stashes
    play.wait(30 * TURN)
    assert 0 < len(play.world.stashes) <= RULES.modes["minecart"].most_stashes
    entity, stash = next(iter(play.world.stashes.items()))
    play.world.carts.clear()
    play.place(A, shifted(stash.cell, (-1, 0)))
    play.act(A, RIGHT)
    assert play.item(A)
    assert entity not in play.world.stashes


@pytest.mark.parametrize("way", COMPASS[::2])
def test_a_cart_runs_over_whoever_is_on_its_line_whichever_way_it_rolls(way):
    play = arena("B . . . . . / . . . . . . / . . . . . . / . . A . . . / . / .")
    route = tuple((2 + way[0] * n, 2 + way[1] * n) for n in range(-2, 3))
    add_cart(play.world, ALONG_THE_BOTTOM, CART_PACE, wait=100 * TILE)
    add_cart(play.world, route, CART_PACE)
    result = play.finish()
    assert (result.runners[A].cause, result.winner) == (Cause.CART, B)
    assert result.runners[A].out_tick == 2 * TILE // CART_PACE + 1


def test_a_stash_never_appears_under_a_runner_or_on_another():
    world = arena("A B C D").world
    for _ in range(1000):
        offer_stash(world, percent=100, most=1000)
    floor = {(column, row) for column in range(6) for row in range(6)}
    free = floor - {cell_of(world, runner) for runner in world.in_play}
    assert sorted(stash.cell for stash in world.stashes.values()) == sorted(free)

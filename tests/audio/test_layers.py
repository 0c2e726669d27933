"""Which layers a round asks for."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.audio.layers import USUAL_ARENA_TICKS, USUAL_ENDLESS_TICKS, Layer, layers_for
from game.core.harm import put_out
from game.match.cup import Cup
from game.match.endless import endless
from game.match.round import Round
from game.match.setup import Seat
from game.modes.rulebook import load_rules
from game.rules.grid import TILE
from game.rules.outcome import Cause, Tie
from game.screens.results.results import ResultsScreen
from tests.grounds import MODE_NAMES, round_on
from tools.couch import FOUR_BOTS, setup_of


def layers(game):
    return layers_for(game, match_point=False)


def run_to(game, share, seat=0):
    game.world.bodies[seat].y = round(share * game.world.course.finish_row * TILE)


def test_the_last_stretch_is_the_last_third_and_outlasts_the_leader():
    game = round_on("cave")
    run_to(game, 0.6)
    assert layers(game) == set()
    run_to(game, 0.7)
    assert layers(game) == {Layer.LAST_STRETCH}
    put_out(game.world, 0, Cause.WEAPON)
    assert layers(game) == {Layer.LAST_STRETCH}


def test_a_long_course_keeps_its_last_stretch_short():
    game = round_on("cave")
    game.world.course.finish_row = 2000
    run_to(game, 0.95)
    assert layers(game) == set()
    run_to(game, 0.98)
    assert layers(game) == {Layer.LAST_STRETCH}


@pytest.mark.parametrize(
    ("mode", "rules", "ticks"),
    [
        ("minecart", load_rules(), USUAL_ARENA_TICKS),
        ("cave", endless(load_rules()), USUAL_ENDLESS_TICKS),
    ],
    ids=["arena", "endless"],
)
def test_with_no_finish_the_last_stretch_comes_with_time(mode, rules, ticks):
    game = round_on(mode, rules=rules)
    game.world.tick = ticks // 2
    assert layers(game) == set()
    game.world.tick = ticks
    assert layers(game) == {Layer.LAST_STRETCH}


@pytest.mark.parametrize("variants", [(), ("teams",)])
def test_the_last_two_are_runners_and_not_teams(variants):
    game = round_on("cave", rules=load_rules(variants))
    put_out(game.world, 0, Cause.CHASER)
    assert layers(game) == set()
    put_out(game.world, 3, Cause.CHASER)
    assert layers(game) == {Layer.LAST_TWO}


@pytest.mark.parametrize("ghosts", [0, 2])
def test_two_who_start_alone_wait_for_their_layer(ghosts):
    seats = (Seat("human"),) * 2 + (Seat("human", ghost=True),) * ghosts
    game = Round(replace(setup_of("cave"), seats=seats))
    assert layers(game) == set()
    run_to(game, 0.5)
    assert layers(game) == {Layer.LAST_TWO}


def test_a_lone_runner_has_only_the_last_stretch():
    game = round_on("cave", "human")
    run_to(game, 0.9)
    assert layers(game) == {Layer.LAST_STRETCH}


def test_a_duel_starts_afresh_and_peaks_when_one_blow_could_end_it():
    game = round_on("cave")
    game.world.tick = 5000
    game.world.outcome = Tie((0, 1), pick_weapons=True)
    game.step()
    game.world.health[0].hp = 1
    assert layers(game) == set()
    game.world.picks.clear()
    assert layers(game) == {Layer.LAST_STRETCH}


@pytest.mark.parametrize("variants", [(), ("orders",)])
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_through_a_real_round_layers_are_only_added(mode, variants):
    game = round_on(mode, FOUR_BOTS, rules=load_rules(variants))
    heard = []
    while not game.world.outcome:
        heard.append(layers(game))
        game.step()
    assert not heard[0]
    assert heard[-1]
    assert all(before <= after for before, after in pairwise(heard))


@pytest.mark.parametrize(
    ("wins", "needed", "expected"),
    [([1, 1], 3, False), ([0, 2], 3, True), ([0, 0], 1, False), ([4, 4], None, False)],
)
def test_match_point_is_one_win_short_of_a_cup(wins, needed, expected):
    cup = Cup(setup_of("cave"), [], needed)
    cup.wins = wins
    assert cup.at_match_point() == expected


def test_a_cup_s_second_round_is_match_point_except_while_paused(couch, monkeypatch):
    heard = []
    monkeypatch.setattr(couch.app.mixer, "layers", lambda layers: heard.append(set(layers)))
    first = couch.play(setup_of("cave"), wins_needed=2)
    first.skipping = True
    couch.until_on(ResultsScreen)
    assert not heard[-1]
    assert not any(Layer.MATCH_POINT in layers for layers in heard)
    for _ in range(3):
        couch.tap(None, "south")
    couch.frames(10)
    assert heard[-1] == {Layer.MATCH_POINT}
    couch.top.interrupt()
    couch.frames(10)
    assert not heard[-1]
    couch.app.pop()
    couch.frames(10)
    assert heard[-1] == {Layer.MATCH_POINT}

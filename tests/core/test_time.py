"""What a turn allows, and when a press counts."""

import pytest

from game.core.command import ATTACK, CONVERT, LEFT, NOTHING, RIGHT, SHOVE
from game.core.events import Happening
from game.core.tick import Phase, tick
from game.errors import BadInputError
from game.match.setup import parse_seats
from tests.grounds import MODE_NAMES, round_on
from tests.scenario import RULES, TURN, A, B, arena, armed, race

EARLY, HOP_MEMORY = RULES.timing.early_press, RULES.runner.hop_memory


def test_up_to_four_runners_play():
    assert len(parse_seats("idle,idle,idle,idle")) == 4
    with pytest.raises(BadInputError, match="4 at most"):
        parse_seats("idle,idle,idle,idle,idle")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_runner_starts_with_10_hp_and_empty_hands(mode):
    world = round_on(mode).world
    assert [health.hp for health in world.health.values()] == [10] * 4
    assert not world.items


def test_a_runner_gets_two_moves_a_turn_and_each_comes_back_a_turn_later():
    play = arena("A")
    while play.world.tick < 2 * TURN:
        play.press(A, RIGHT)
        play.wait(1)
    first, second, third, fourth = play.times(Happening.HOPPED)
    assert second - first <= RULES.runner.hop + 1
    assert (third - first, fourth - second) == (TURN, TURN)


@pytest.mark.parametrize("first", [ATTACK, SHOVE])
@pytest.mark.parametrize("second", [ATTACK, SHOVE, CONVERT])
def test_a_runner_gets_one_action_a_turn(first, second):
    play = arena("A")
    play.give(A, armed())
    play.press(A, first)
    play.wait(RULES.parry.feint)
    for _ in range(TURN):
        play.wait(1)
        play.press(A, second)
    actions = play.times(Happening.WOUND_UP) + play.times(Happening.RAISED_GUARD)
    assert actions[:2] == [1, 1 + TURN]


def test_defending_spends_the_action():
    play = arena("A")
    play.give(A, armed())
    play.press(A, CONVERT)
    play.press(A, SHOVE)
    play.wait(TURN)
    assert not play.times(Happening.WOUND_UP)


@pytest.mark.parametrize(("early", "remembered"), [(EARLY, True), (EARLY + 1, False)])
def test_a_button_pressed_a_little_early_is_remembered(early, remembered):
    play = arena("A")
    play.press(A, SHOVE)
    play.wait(TURN - early - 1)
    play.press(A, SHOVE)
    play.wait(TURN)
    assert play.times(Happening.WOUND_UP) == [1, 1 + TURN][: 1 + remembered]
    assert bool(play.times(Happening.REFUSED)) != remembered


@pytest.mark.parametrize(("early", "remembered"), [(HOP_MEMORY, True), (HOP_MEMORY + 1, False)])
def test_a_direction_pressed_a_little_early_is_remembered(early, remembered):
    play = arena("A")
    play.act(A, RIGHT)
    play.act(A, RIGHT)
    play.wait(TURN - early - play.world.tick)
    play.press(A, RIGHT)
    play.wait(TURN)
    assert play.lane(A) == 2 + remembered


@pytest.mark.parametrize("button", [SHOVE, ATTACK, CONVERT])
def test_nobody_acts_during_the_truce(button):
    play = arena("A", truce=True)
    play.give(A, armed())
    while play.world.tick <= RULES.timing.truce:
        play.press(A, button)
        play.wait(1)
    actions = play.times(Happening.WOUND_UP) + play.times(Happening.RAISED_GUARD)
    assert actions == [RULES.timing.truce]


def test_runners_may_share_a_tile():
    play = arena("A B")
    play.act(B, LEFT)
    assert play.cell(A) == play.cell(B) == (0, 0)


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_the_seed_shuffles_the_start_places(mode):
    worlds = [round_on(mode, seed=seed).world for seed in range(30)]
    for seat in range(4):
        assert {world.footing[seat].cell for world in worlds} == set(worlds[0].course.starts)


def drive(play, commands, held, ticks):
    """Tick with phases held, which a round does only for the duel's pick."""
    world, schedule = play.world, play.game._schedule
    for _ in range(ticks):
        tick(world, schedule, commands, held)


def test_holding_movement_keeps_runners_and_chaser_still_while_blows_land():
    play = race("A B . .", threat=True)
    play.give(A, armed())
    drive(play, [ATTACK, RIGHT], [Phase.MOVEMENT], TURN)
    assert (play.cell(A), play.cell(B), play.lead(A)) == ((0, 0), (1, 0), 3)
    assert play.lost(B)


def test_holding_movement_keeps_carts_still():
    play = arena("A", threat=True)
    play.until(lambda: play.world.carts)
    before = [cart.progress for cart in play.world.carts.values()]
    drive(play, [NOTHING], [Phase.MOVEMENT], 2 * TURN)
    assert [cart.progress for cart in play.world.carts.values()] == before


def test_holding_actions_lets_runners_move_but_not_strike():
    play = race("A B . .")
    play.give(A, armed())
    drive(play, [ATTACK, NOTHING], [Phase.ACTION], TURN)
    assert (play.cell(A), play.lost(B)) == ((0, 2), 0)

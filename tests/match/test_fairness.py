"""When things happen at once, no seat comes first."""

from collections import Counter

import pytest

from game.core.command import ATTACK, DOWN, LEFT, RIGHT, SHOVE
from tests.scenario import A, B, C, arena, armed, race

SEEDS = range(100)


def assert_even(outcomes):
    counts = Counter(outcomes)
    assert len(counts) == 2
    assert min(counts.values()) > len(SEEDS) * 0.3


def test_the_seed_settles_who_gets_a_contested_item():
    def taker(seed):
        play = race("A $ B .", seed=seed)
        play.together({A: RIGHT | DOWN, B: LEFT | DOWN})
        play.settle()
        [holder] = play.world.items
        return holder

    assert_even(map(taker, SEEDS))


def test_two_killing_blows_at_once_both_land():
    play = arena("A B")
    play.give(A, armed(damage=99, uses=1))
    play.give(B, armed(damage=99, uses=1))
    play.together({A: ATTACK, B: ATTACK})
    assert play.finish().winner is None


def test_either_of_two_shoves_at_once_may_carry():
    def landing(seed):
        play = arena("A C B / . . .", seed=seed)
        play.together({A: SHOVE, B: SHOVE})
        play.settle()
        return play.cell(C)

    assert_even(map(landing, SEEDS))


def test_either_of_two_blows_at_once_may_get_the_credit():
    def culprit(seed):
        play = arena("A C B", seed=seed)
        play.give(A, armed(damage=99))
        play.give(B, armed(damage=99))
        play.together({A: ATTACK, B: ATTACK})
        play.settle()
        return play.world.fates[C].culprit

    assert_even(map(culprit, SEEDS))


@pytest.mark.parametrize("shover", "ABCD")
def test_a_neutral_stick_picks_on_no_seat(shover):
    seat, others = "ABCD".index(shover), "ABCD".replace(shover, "")

    def target(delay):
        play = arena(f". . {others[0]} . / . {others[1]} {shover} {others[2]} / . . . . / . . . .")
        play.wait(delay)
        play.press(seat, SHOVE)
        return play.world.wind_ups[seat].target

    counts = Counter(map(target, range(48)))
    assert sorted(counts.values()) == [16, 16, 16]

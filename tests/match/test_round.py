"""Places, and handing a seat over."""

from game.core.command import DOWN, TURN_BACK
from game.match.setup import HUMAN
from game.modes import DUEL
from tests.scenario import RULES, TURN, A, B, C, D, arena, armed, race, tuned


def places(play):
    play.finish()
    return [play.game.place_of(seat) for seat in range(len(play.game.setup.seats))]


def leave(play, *groups):
    """Each group turns back together, after the one before."""
    for group in groups:
        for runner in group:
            play.hold(runner, TURN_BACK)
        play.wait(RULES.runner.turn_back + TURN)


def test_whoever_goes_out_later_is_placed_higher_and_equals_share_a_place():
    play = arena("A B / C D")
    leave(play, (B, D), (A,))
    assert places(play) == [2, 3, 1, 3]


def test_those_still_running_are_placed_by_distance_and_above_those_who_are_out():
    play = race("= = = = / . . . D / . . C . / . B . . / A . . .")
    play.world.health[C].hp = 0
    assert places(play) == [3, 2, 4, 1]


def test_of_those_who_got_home_and_lost_the_sooner_is_placed_higher():
    play = race("= = = = / A B C . / . . . D")
    play.world.health[B].hp += 1
    play.press(A, DOWN)
    assert places(play) == [3, 1, 2, 4]


def test_the_loser_of_a_duel_is_placed_above_those_who_were_not_in_it():
    play = race("= = = = / A B . . / . . C .")
    play.give(A, armed())
    play.give(B, armed())
    play.until(lambda: play.game.mode is DUEL)
    leave(play, (A,))
    assert places(play) == [2, 1, 3]


def test_a_winners_teammate_is_first_even_if_out():
    play = arena("A B / C D", rules=tuned(RULES, runner={"team_size": 2}))
    leave(play, (A,), (C,), (D,))
    assert places(play) == [1, 1, 4, 3]


def test_with_no_winner_nobody_is_first():
    play = arena("A B")
    leave(play, (A, B))
    assert (places(play), play.game.winners()) == ([2, 2], [])


def test_a_seat_handed_to_a_bot_ignores_its_human_until_it_is_handed_back():
    play = arena("A")
    play.game.hand_over(A, "easy")
    play.press(A, TURN_BACK)
    assert not play.world.commands[A] & TURN_BACK
    play.game.hand_over(A, HUMAN)
    play.press(A, TURN_BACK)
    assert play.world.commands[A] == TURN_BACK

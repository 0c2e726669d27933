"""The finish, the last one alive, the tie-break and the duel."""

import pytest

from game.core.command import ATTACK, DOWN, LEFT, RIGHT, TURN_BACK, UP
from game.core.events import Happening
from game.modes import DUEL
from game.modes.rulebook import load_rules
from game.rules.outcome import Cause, End
from game.rules.weapons import Kind
from tests.grounds import (
    FOUR_IDLE,
    MODE_NAMES,
    RACES,
    assert_ends_by_the_rules,
    map_names,
    round_on,
)
from tests.scenario import RULES, TURN, A, B, C, D, arena, armed, guard, race

TOGETHER = RULES.timing.together
SWORD, BOW, FIRE = armed(Kind.REGULAR), armed(Kind.RANGED), armed(Kind.FIRE)
BLOCKS_SWORD, USELESS_GUARD = guard(Kind.RANGED), guard(Kind.SWIFT)


def dead_heat(*items, hp=(), **options):
    """Runners who hold these cross the line abreast. It stops at the verdict or the duel."""
    line_up = " ".join("ABCD"[: len(items)].ljust(4, "."))
    play = race(f"= = = = / {line_up}", **options)
    for runner, item in enumerate(items):
        play.give(runner, item)
    for runner, points in enumerate(hp):
        play.world.health[runner].hp = points
    play.until(lambda: play.result or play.game.mode is DUEL)
    return play


def fight(play, victor):
    """The victor strikes each rival from the next tile until the duel is over."""
    for rival in [runner for runner in play.world.intents if runner != victor]:
        for _ in range(RULES.modes["duel"].most_hp):
            if not play.fate(rival):
                column, row = play.cell(rival)
                play.place(victor, (column + (1 if column < 2 else -1), row))
                play.wait(max(RULES.combat.immunity, RULES.modes["duel"].truce))
                play.act(victor, ATTACK | (LEFT if column < 2 else RIGHT))
    return play.finish()


@pytest.mark.parametrize("mode", RACES)
def test_the_first_to_the_finish_wins(mode):
    play = race("= = = = / . B . . / A . . .", mode)
    play.world.health[B].hp = 1
    result = play.finish()
    assert (result.winner, result.end) == (B, End.FINISH)


@pytest.mark.parametrize("build", [race, arena])
def test_the_last_one_alive_wins(build):
    play = build("A B C .")
    play.hold(A, TURN_BACK)
    play.wait(RULES.runner.turn_back + TURN)
    assert not play.result
    play.hold(C, TURN_BACK)
    result = play.finish()
    assert (result.winner, result.end) == (B, End.LAST_ALIVE)


@pytest.mark.parametrize(("apart", "winner"), [(0, None), (TOGETHER, None), (TOGETHER + 1, B)])
def test_if_the_last_two_go_out_together_nobody_wins(apart, winner):
    play = race("A B . .")
    play.hold(A, TURN_BACK)
    play.wait(apart)
    play.hold(B, TURN_BACK)
    assert play.finish().winner == winner


def test_a_lone_runner_must_reach_the_finish():
    result = race("= = = = / . . . . / . . . . / A . . .").finish()
    assert (result.winner, result.end) == (A, End.FINISH)


def test_a_lone_team_must_reach_the_finish():
    play = race("A B . .", rules=load_rules(("teams",)))
    play.hold(A, TURN_BACK)
    play.wait(RULES.runner.turn_back + TURN)
    assert (play.fate(A), play.result) == (Cause.TURNED_BACK, None)


@pytest.mark.parametrize(("later", "winner"), [(0, B), (TOGETHER, B), (TOGETHER + 1, A)])
def test_of_runners_who_finish_together_the_one_with_more_hp_wins(later, winner):
    play = race("= = = = / A B . .")
    play.give(A, SWORD)
    play.world.health[A].hp -= 1
    play.hold(B, DOWN)
    play.wait(later)
    play.hold(B, 0)
    assert play.finish().winner == winner


@pytest.mark.parametrize(
    ("items", "winner"),
    [
        ((SWORD, None), A),
        ((None, SWORD), B),
        ((USELESS_GUARD, SWORD), B),
        ((None, USELESS_GUARD, SWORD), C),
        ((None, None, USELESS_GUARD, SWORD), D),
    ],
)
def test_the_only_armed_runner_wins_a_tie_unless_blocked(items, winner):
    result = dead_heat(*items).result
    assert (result.winner, result.end) == (winner, End.FINISH)


def test_a_teammates_guard_does_not_deny_the_only_armed_runner():
    play = dead_heat(SWORD, BLOCKS_SWORD, None, rules=load_rules(("teams",)))
    assert play.game.winners() == [A, B]


def test_teammates_who_tie_do_not_duel():
    assert dead_heat(SWORD, BOW, rules=load_rules(("teams",))).game.winners() == [A, B]


@pytest.mark.parametrize("items", [(SWORD, BOW), (SWORD, BOW, FIRE), (SWORD, BOW, FIRE, SWORD)])
def test_tied_runners_who_are_all_armed_fight_with_what_they_hold(items):
    play = dead_heat(*items)
    assert not play.world.picks
    assert [play.item(seat).weapon for seat in range(len(items))] == [one.weapon for one in items]
    result = fight(play, B)
    assert (result.winner, result.end) == (B, End.DUEL)


@pytest.mark.parametrize(
    "items",
    [
        (None, None),
        (SWORD, BLOCKS_SWORD),
        (USELESS_GUARD, None),
        (USELESS_GUARD, BLOCKS_SWORD),
        (None, None, None),
        (SWORD, None, BLOCKS_SWORD),
        (SWORD, BOW, None),
        (None, None, None, None),
        (SWORD, BOW, FIRE, USELESS_GUARD),
    ],
)
def test_otherwise_each_picks_a_weapon_and_they_fight(items):
    play = dead_heat(*items)
    seats = set(range(len(items)))
    assert set(play.world.picks) == seats
    play.together(dict.fromkeys(seats, ATTACK | UP) | {B: ATTACK | LEFT})
    assert not play.world.items, "the picks are secret until all are shown"
    play.wait(RULES.modes["duel"].pick_settle)
    assert set(play.world.items) == seats
    assert play.item(A).kind != play.item(B).kind
    result = fight(play, B)
    assert (result.winner, result.end) == (B, End.DUEL)


def test_any_weapon_can_be_picked():
    play, picked = dead_heat(None, None), set()
    for stick in (UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN | LEFT, LEFT, UP | LEFT):
        for _ in range(6):
            play.press(A, ATTACK | stick)
            play.wait(1)
            picked.add(play.world.picks[A].weapon)
    assert picked == set(RULES.weapons)
    assert not play.times(Happening.HOPPED)


def test_whoever_does_not_pick_is_handed_a_weapon():
    play = dead_heat(None, None)
    play.wait(RULES.modes["duel"].pick_time)
    assert set(play.world.items) == {A, B}


def test_only_those_with_the_most_hp_duel():
    assert set(dead_heat(None, SWORD, None, None, hp=(7, 6, 7, 5)).world.picks) == {A, C}


@pytest.mark.parametrize("runners", [2, 3, 4])
@pytest.mark.parametrize("item", [SWORD, None])
def test_a_duel_that_times_out_has_no_winner(runners, item):
    play = dead_heat(*[item] * runners)
    play.until(lambda: not play.world.picks)
    began = play.world.tick
    result = play.finish()
    assert (result.winner, result.end) == (None, End.NONE)
    assert result.ticks - began == RULES.modes["duel"].time_limit


@pytest.mark.parametrize(("leavers", "winner"), [((A,), B), ((A, B), None)])
def test_turning_back_during_the_pick_concedes_the_duel(leavers, winner):
    play = dead_heat(None, None)
    for runner in leavers:
        play.hold(runner, TURN_BACK)
    assert play.finish().winner == winner


@pytest.mark.parametrize("name", [*RACES, *map_names(*MODE_NAMES)])
def test_every_round_ends_with_four_idle_runners(name):
    assert_ends_by_the_rules(round_on(name, FOUR_IDLE))


def test_a_pick_takes_a_button_and_steps_through_the_kinds_weapons_in_order():
    play, picked = dead_heat(None, None), []
    play.press(A, UP)
    assert not play.world.picks[A].weapon
    for _ in RULES.weapons_of(Kind.RANGED):
        play.press(A, ATTACK | UP)
        play.wait(1)
        picked.append(play.world.picks[A].weapon)
    assert picked == RULES.weapons_of(Kind.RANGED)
    assert len(play.times(Happening.CHOSE_WEAPON, A)) == len(picked)


def test_a_truce_follows_the_pick():
    play = dead_heat(None, None)
    play.until_told(Happening.PICKED_UP, A)
    handed_out = play.world.tick
    for _ in range(RULES.modes["duel"].truce):
        play.press(A, ATTACK)
        play.wait(1)
    assert play.times(Happening.WOUND_UP)[0] == handed_out + RULES.modes["duel"].truce


@pytest.mark.parametrize(("build", "winner"), [(race, B), (arena, A)])
def test_a_surviving_team_is_led_by_its_foremost_in_a_race_or_else_its_healthiest(build, winner):
    play = build(". B . . / A . C .", rules=load_rules(("teams",)))
    play.world.health[B].hp, play.world.health[C].hp = 1, 0
    assert play.finish().winner == winner


def test_of_teammates_who_cross_the_line_on_one_tick_the_foremost_is_named():
    play = race("= = = = / A B . .", rules=load_rules(("teams",)))
    play.world.bodies[B].y += 1
    assert play.finish().winner == B
    assert play.world.finished_at[A] == play.world.finished_at[B]


def test_the_result_of_a_duel_gives_how_its_loser_went_out_there():
    play = dead_heat(SWORD, BOW)
    loser = fight(play, B).runners[A]
    assert (loser.hp, loser.cause, loser.culprit) == (0, Cause.WEAPON, B)

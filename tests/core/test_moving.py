"""Running, hopping, the slipstream and the chaser."""

import pytest

from game.core.command import DOWN, LEFT, NOTHING, RIGHT, TURN_BACK, UP, toward
from game.core.events import Happening
from game.core.queries import offset_between
from game.modes.rulebook import load_rules
from game.rules.grid import COMPASS, TILE
from game.rules.outcome import Cause
from tests.grounds import RACES, ground, map_names, round_on
from tests.scenario import RULES, TURN, A, B, arena, bridge, race, tuned


@pytest.mark.parametrize("mode", RACES)
def test_runners_go_forward_two_rows_a_turn(mode):
    assert race(". A . .", mode).rows_run(A) == 2


@pytest.mark.parametrize(("side", "lane"), [(LEFT, 0), (RIGHT, 2)])
def test_forward_left_and_forward_right_lose_no_ground(side, lane):
    play = race(". A . .")
    play.press(A, side)
    play.wait(TURN - 1)
    assert (play.lane(A), play.world.bodies[A].y) == (lane, 2 * TILE)


@pytest.mark.parametrize(("side", "lane"), [(LEFT, 0), (RIGHT, 2)])
def test_a_sidestep_gains_no_ground(side, lane):
    play = race(". A . .")
    play.hold(A, DOWN)
    play.act(A, side)
    assert (play.lane(A), play.world.bodies[A].y) == (lane, 0)


@pytest.mark.parametrize("stride", range(0, 24, 5))
def test_a_hop_starts_at_once_whatever_the_stride(stride):
    play = race("A . . .")
    play.wait(stride)
    play.press(A, RIGHT)
    assert play.world.bodies[A].x > 0
    play.settle()
    assert (play.world.tick - stride, play.world.bodies[A].x) == (RULES.runner.hop, TILE)


def test_turning_back_is_a_loss():
    play = race("A B . .")
    play.hold(A, TURN_BACK)
    result = play.finish()
    assert (play.fate(A), result.winner) == (Cause.TURNED_BACK, B)
    assert result.runners[A].out_tick == RULES.runner.turn_back


def test_turning_back_takes_one_unbroken_hold():
    play = race("A . . .")
    for _ in range(2):
        play.hold(A, TURN_BACK)
        play.wait(RULES.runner.turn_back - 1)
        play.hold(A, NOTHING)
        play.wait(1)
    assert not play.fate(A)


@pytest.mark.parametrize("way", [*COMPASS, (0, 0)])
def test_in_the_arena_a_runner_moves_in_eight_directions_or_stays(way):
    play = arena(". A / . .")
    play.press(A, toward(way))
    play.wait(TURN)
    assert play.cell(A) == (1 + way[0], 1 + way[1])


def test_two_keys_a_tick_apart_make_one_diagonal():
    play = arena("A")
    play.press(A, UP)
    play.act(A, UP | RIGHT)
    assert (play.cell(A), len(play.times(Happening.HOPPED))) == ((1, 1), 1)


def test_walls_stop_a_hop():
    play = arena("A")
    play.act(A, LEFT | DOWN)
    assert play.cell(A) == (0, 0)


def test_nobody_can_hop_off_the_bridge():
    play = bridge("_ . . . / A_ . . .")
    play.act(A, LEFT)
    assert (play.lane(A), play.fate(A)) == (0, None)


def test_running_close_behind_charges_a_burst_that_overtakes():
    play = race("A . . . / B . . .")
    play.until_told(Happening.SLIPSTREAMED, B)
    assert play.world.tick == RULES.slipstream.charge
    play.wait(RULES.slipstream.burst)
    assert play.world.bodies[B].y > play.world.bodies[A].y


@pytest.mark.parametrize(
    ("drawing", "variants"),
    [
        ("A . . . / . B . .", ()),
        ("A . . . / . . . . / . . . . / . . . . / B . . .", ()),
        ("A . . . / B . . .", ("original",)),
    ],
    ids=["another lane", "far behind", "original"],
)
def test_there_is_no_slipstream(drawing, variants):
    assert race(drawing, rules=load_rules(variants)).rows_run(B, 5 * TURN) == 10


@pytest.mark.parametrize("name", [*RACES, *map_names(*RACES)])
def test_a_race_is_four_tiles_wide(name):
    assert round_on(name).world.course.columns == 4


@pytest.mark.parametrize(("mode", "behind", "speed"), [("cave", 3, 2), ("truck", 6, 3)])
def test_the_chaser_starts_behind_and_keeps_its_speed(mode, behind, speed):
    play = race("A . . .", mode, threat=True)
    assert play.lead(A) == behind
    play.hold(A, DOWN)
    play.wait(TURN)
    assert play.lead(A) == behind - speed


@pytest.mark.parametrize(("mode", "gap"), [("cave", 5), ("truck", 8)])
def test_the_leader_drags_the_chaser_along(mode, gap):
    play = race("A . . .", mode, threat=True)
    play.place(A, (0, 30))
    play.wait(1)
    assert play.lead(A) == gap


@pytest.mark.parametrize(("mode", "turns"), [("cave", 1.5), ("truck", 2)])
def test_the_chaser_is_as_wide_as_the_path_and_puts_out_whom_it_reaches(mode, turns):
    play = race("A B C D", mode, threat=True)
    for runner in range(4):
        play.hold(runner, DOWN)
    fates = {(runner.cause, runner.out_tick) for runner in play.finish().runners}
    assert fates == {(Cause.CHASER, turns * TURN)}


def test_the_cave_has_elevations_0_to_3_and_the_bridge_none():
    def elevations(mode):
        return {tile.elevation for name in map_names(mode) for _, tile in ground(name).tiles()}

    assert (elevations("cave"), elevations("truck")) == ({0, 1, 2, 3}, {0})


@pytest.mark.parametrize(("build", "factor"), [(arena, 2), (race, 1)])
def test_slowing_lengthens_a_hop_in_an_arena_but_not_in_a_race(build, factor):
    play = build("A . . .")
    play.world.slowed[A] = TURN
    play.press(A, RIGHT)
    play.settle()
    assert play.times(Happening.LANDED, A) == [RULES.runner.hop * factor]


@pytest.mark.parametrize(("first", "second"), [(UP, RIGHT), (RIGHT, UP)])
@pytest.mark.parametrize(("late", "hops"), [(0, 1), (1, 2)])
def test_a_second_key_bends_a_hop_only_within_a_chord(first, second, late, hops):
    play = arena("A", rules=tuned(RULES, timing={"early_press": RULES.runner.hop}))
    play.press(A, first)
    play.wait(RULES.timing.chord - 1 + late)
    play.press(A, first | second)
    play.wait(TURN)
    assert len(play.times(Happening.HOPPED)) == hops


@pytest.mark.parametrize("second", [LEFT, UP, UP | LEFT])
def test_a_hop_is_not_bent_by_a_direction_that_leaves_out_its_own(second):
    play = arena(". A")
    play.press(A, RIGHT)
    play.press(A, second)
    play.until_told(Happening.LANDED)
    assert play.cell(A) == (2, 0)


def test_one_runners_diagonal_does_not_hold_up_anothers_hop():
    play = arena("A . . B")
    play.press(A, UP)
    play.together({A: UP | RIGHT, B: UP})
    assert play.times(Happening.HOPPED, B) == [2]


def test_a_held_direction_hops_again_after_a_pause():
    play = arena("A")
    play.hold(A, RIGHT)
    play.wait(TURN)
    assert play.times(Happening.HOPPED) == [1, 1 + RULES.runner.hop_repeat]


def test_a_leader_who_is_out_no_longer_drags_the_chaser():
    play = race("A B C .", threat=True)
    play.world.health[A].hp = 0
    play.wait(1)
    play.place(A, (0, 30))
    play.wait(1)
    assert not play.fate(B)


@pytest.mark.parametrize(("stopped", "gained"), [(False, 5), (True, 0)])
def test_a_slipstream_charges_in_any_lane_but_only_while_running(stopped, gained):
    play = race(". . A . / . . B .")
    play.hold(B, DOWN if stopped else NOTHING)
    play.wait(5)
    assert play.world.stamina[B].draft == gained


def test_a_slipstreams_charge_fades_out_of_it_and_does_not_build_during_a_burst():
    play = race("A . . . / B . . .")
    play.wait(9)
    play.place(A, (3, 1))
    play.wait(4)
    assert play.world.stamina[B].draft == 5
    play = race("A . . . / B . . .")
    play.until_told(Happening.SLIPSTREAMED)
    play.wait(3)
    assert play.world.stamina[B].draft == 0


@pytest.mark.parametrize(("apart", "tiles"), [(TILE // 2 - 1, 0), (TILE // 2, 1)])
def test_two_runners_agree_on_how_far_apart_they_are(apart, tiles):
    world = race("A B . .").world
    world.bodies[B].y += apart
    assert (offset_between(world, A, B), offset_between(world, B, A)) == ((1, tiles), (-1, -tiles))

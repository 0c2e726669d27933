"""The rides on the bridge."""

import pytest

from game.core.command import RIGHT
from game.core.components import Ride
from game.core.events import Happening
from game.core.harm import push
from game.levels.level import Level, Tile, VehiclePad
from game.levels.rails import with_tracks
from game.modes.rulebook import load_rules
from game.rules.grid import TILE
from game.rules.outcome import Cause
from tests.scenario import RULES, TURN, VEHICLES, A, B, bridge

each_vehicle = pytest.mark.parametrize("sign", VEHICLES)


def straight(sign, below=". A . .", **options):
    return bridge(". | . . /" * 7 + f". {sign} . . / {below}", **options)


def test_there_are_at_least_three_kinds_of_vehicle():
    assert len(set(RULES.vehicles.values())) >= 3


@each_vehicle
def test_a_vehicle_triggers_when_stepped_on_and_gives_a_short_burst_of_speed(sign):
    play = straight(sign)
    play.until_told(Happening.MOUNTED)
    speed = RULES.vehicles[VEHICLES[sign]].speed
    assert play.cell(A) == (1, 1)
    assert play.rows_run(A, TURN // 2) == pytest.approx(speed / 2, abs=0.05)
    assert speed > RULES.modes["truck"].chaser_speed
    play.until_told(Happening.DISMOUNTED)
    assert (play.cell(A), play.rows_run(A)) == ((1, 8), 2)


@each_vehicle
def test_a_vehicle_keeps_to_its_track(sign):
    play = bridge(f"""
        . . | .
        | | | .
        | . . .
        {sign} . . .
        A . . .
    """)
    passed = []
    for _ in range(3 * TURN):
        play.wait(1)
        passed.append(play.cell(A))
    assert list(dict.fromkeys(passed))[:7] == [
        (0, 0),
        (0, 1),
        (0, 2),
        (0, 3),
        (1, 3),
        (2, 3),
        (2, 4),
    ]


def test_a_track_does_nothing_to_a_runner_on_foot():
    play = bridge(". | | . / . A| . . / . m . .")
    assert (play.rows_run(A), play.lane(A)) == (2, 1)


@each_vehicle
def test_a_vehicle_is_there_for_the_next_runner(sign):
    play = straight(sign, ". A . . / . B . .")
    play.wait(TURN)
    assert len(play.times(Happening.MOUNTED)) == 2


@pytest.mark.parametrize(
    ("sign", "variants", "lane"),
    [("s", (), 2), ("m", (), 1), ("t", (), 1), ("s", ("original",), 1)],
)
def test_only_a_skateboard_can_be_left_early(sign, variants, lane):
    play = straight(sign, rules=load_rules(variants))
    play.until_told(Happening.MOUNTED)
    play.act(A, RIGHT)
    assert (play.lane(A), A in play.world.rides) == (lane, lane == 1)


@pytest.mark.parametrize(
    ("sign", "variants", "lane"),
    [("t", (), 2), ("m", (), 1), ("s", (), 1), ("t", ("original",), 1)],
)
def test_only_a_taxi_knocks_aside_whoever_is_in_its_way(sign, variants, lane):
    play = straight(sign, ". A . B", rules=load_rules(variants))
    play.place(B, (1, 2))
    play.until_told(Happening.DISMOUNTED)
    play.settle()
    assert play.lane(B) == lane


def test_last_place_coasts_on_after_a_ride():
    play = straight("m", ". A . B")
    play.place(B, (3, 20))
    play.until_told(Happening.DISMOUNTED)
    assert play.rows_run(A) > 2


def test_on_foot_the_truck_catches_a_flawless_runner_in_under_5_s():
    runner = bridge("A . . .", threat=True).finish().runners[A]
    assert (runner.cause, runner.out_tick) == (Cause.CHASER, 6 * TURN)


@pytest.mark.parametrize(
    ("rails", "track"),
    [
        ({(0, 1): ("ns",), (0, 2): ("ns",)}, ((0, 1), (0, 2))),
        ({(0, 1): ("es",), (1, 1): ("nw",), (1, 2): ("ns",)}, ((0, 1), (1, 1), (1, 2))),
        ({(0, 1): ("es", "ns"), (1, 1): ("nw",), (0, 2): ("ns",)}, ((0, 1), (0, 2))),
    ],
    ids=["straight", "curves", "straight on at a fork"],
)
def test_painted_tracks_steer_vehicles(rails, track):
    rows = [[Tile(rails=rails.get((x, y), ())) for x in range(4)] for y in range(5)]
    rows[0][0] = Tile(pad=VehiclePad("taxi"))
    level = with_tracks(Level("painted", "truck", tuple(map(tuple, rows))))
    assert level.tile((0, 0)).pad.track == track


def test_a_taxis_driver_gets_the_blame_for_whom_it_knocks_aside():
    play = straight("t", ". A . B")
    play.place(B, (1, 2))
    play.until_told(Happening.SHOVED, B)
    assert play.world.health[B].culprit == A


def test_a_rider_who_goes_out_rides_no_further():
    play = straight("m", ". A B C")
    play.until_told(Happening.MOUNTED)
    play.world.health[A].hp = 0
    play.wait(1)
    assert play.rows_run(A) == 0


@pytest.mark.parametrize(("lane", "lands_in"), [(0, 1), (1, 2), (2, 1), (3, 2)])
def test_a_taxi_knocks_toward_the_middle_of_the_road(lane, lands_in):
    def row_with(sign):
        return ". " * lane + sign + " ." * (3 - lane) + " / "

    play = bridge(row_with("|") * 7 + row_with("t") + row_with("AB"))
    play.place(B, (lane, 2))
    play.until_told(Happening.SHOVED, B)
    row = play.cell(B)[1]
    play.settle()
    assert play.cell(B) == (lands_in, row)


@pytest.mark.parametrize("spared", ["riding", "stumbling"])
def test_a_taxi_spares_riders_and_those_already_stumbling(spared):
    play = straight("t", ". A . B")
    play.until_told(Happening.MOUNTED)
    taxi, ahead = play.world.bodies[A], play.world.bodies[B]
    ahead.x, ahead.y = taxi.x, taxi.y + TILE // 4
    if spared == "riding":
        play.world.rides[B] = Ride("taxi", [(1, 8)])
    else:
        play.world.stumbling[B] = TURN
    play.wait(TURN // 2)
    assert not play.times(Happening.SHOVED)


def test_a_shove_unseats_a_rider():
    play = straight("m", ". A . B")
    play.until_told(Happening.MOUNTED)
    push(play.world, B, A, (-1, 0))
    play.settle()
    assert (play.lane(A), play.world.rides) == (0, {})


def test_slowing_and_a_burst_change_a_riders_pace():
    def rows(condition=None):
        play = straight("m")
        play.until_told(Happening.MOUNTED)
        if condition:
            getattr(play.world, condition)[A] = TURN
        return play.rows_run(A, TURN // 2)

    slowed, extra = RULES.combat.slowed_percent / 100, RULES.slipstream.extra_speed
    assert rows("slowed") == pytest.approx(rows() * slowed, abs=0.05)
    assert rows("bursting") == pytest.approx(rows() + extra / 2, abs=0.05)

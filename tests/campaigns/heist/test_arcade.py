"""Cards become a chase, and the chase decides what becomes of the cards."""

import pytest

from game.campaigns.autoplay import run_chase
from game.campaigns.heist import arcade, track, turn
from game.campaigns.heist.board import RunMark
from game.campaigns.heist.cards import BOX, CardKind
from game.core.command import DOWN, TURN_BACK
from game.match.round import Round
from game.modes.rulebook import load_rules
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause
from game.tiled.shelf import SHELF
from tests.campaigns.heist.tables import table

CHALLENGES = [key for key, card in BOX.opposition.items() if card.kind is CardKind.CHALLENGE]


def start(**layout):
    board = table(**layout)
    turn.choose(board, "run", seed=7)
    return board, arcade.chase(board, SHELF)


def rows_of(board, chase, place):
    return [chase.setup.ground.rows[row] for row in list(track.stretches(board))[place].rows]


def held(board, chase, command):
    game = Round(chase.setup)
    game.hand_over(0, "human")
    while not chase.is_over(game):
        game.step({0: command})
    arcade.settle(board, board.run, game)
    return game


@pytest.mark.parametrize("key", CHALLENGES)
def test_each_challenge_is_its_own_chunk(key):
    board, chase = start(guards=[key], his_crew=["mr-anvil"])
    chunk = SHELF.level(f"campaigns/heist/{key}").rows
    laid = rows_of(board, chase, 0)[: -track.BARRICADE_ROWS]
    assert [[(t.obstacle, t.trap) for t in row] for row in laid] == [
        [(t.obstacle, t.trap) for t in row] for row in chunk
    ]
    assert list(track.stretches(board))[-1].rows.stop == chase.setup.ground.finish_row


def test_a_bluff_is_an_empty_chunk():
    assert all(tile.harmless for row in rows_of(*start(), 0) for tile in row)


def test_a_slipped_challenge_has_an_open_bypass():
    rows = rows_of(*start(crew=["mrs-moth", "titch"], guards=["guard-dog"]), 0)
    assert all(row[0].harmless and row[1].harmless for row in rows)
    assert any(tile.obstacle for row in rows for tile in row)


def test_a_boost_adds_obstacles():
    plain, boosted = (rows_of(*start(guards=["geese"], purse=purse), 0) for purse in (0, 1))
    count = [sum(bool(t.obstacle) for row in rows[:-3] for t in row) for rows in (plain, boosted)]
    assert count[0] < count[1]


@pytest.mark.parametrize(("crew", "holes"), [("titch", 0), ("tusk+sledge", 1)])
def test_only_a_crew_that_would_win_the_fight_finds_a_gap_in_the_barricade(crew, holes):
    wall = rows_of(*start(crew=[crew], guards=["spike-pit"]), 0)[-2]
    assert [tile.obstacle.damage for tile in wall if tile.obstacle] == [5] * (4 - holes)


def test_the_shortest_and_longest_tracks_take_ten_to_twenty_five_seconds():
    rules = load_rules()
    for layout in ({}, {"guards": ["furnace"] * 3, "his_crew": ["mr-anvil"] * 2}):
        rows = start(**layout)[1].setup.ground.finish_row
        assert 10 <= rows / rules.runner.moves * rules.timing.turn / TICKS_PER_SECOND <= 25


def test_the_crew_is_a_team_with_its_gear_and_wounds_against_guards_where_seats_allow():
    board = table(crew=["titch", "big-enid+sledge", "dustbin"], guards=["night-porter", "geese"])
    board.you.crew[1].wounds = 2
    turn.choose(board, "run", seed=7)
    chase = arcade.chase(board, SHELF)
    seats = chase.setup.seats
    assert [seat.team for seat in seats] == [0, 0, 0, 1]
    assert (seats[0].weapon, 10 + seats[0].handicap) == ("hammer", 2 * (6 - 2))
    assert [chase.cast[0], *(one.name for one in chase.cast[1:])] == [
        0,
        "Titch",
        "Dustbin",
        "Geese",
    ]


def test_a_slipstream_gives_a_shorter_burst_than_in_a_race():
    _, chase = start()
    assert chase.setup.rules.slipstream.burst < load_rules().slipstream.burst


def test_getting_through_takes_the_prize_and_lost_hp_become_wounds():
    board, chase = start(crew=["big-enid"], guards=["time-lock"])
    game = run_chase(chase)
    arcade.settle(board, board.run, game)
    lost = game.chase.health[0].most - game.chase.health[0].hp
    assert board.run.took_it and board.guards[0].mark is RunMark.DOWN
    assert board.you.crew[0].wounds == (lost + 1) // 2 > 0


def test_whoever_is_flattened_is_discarded_and_what_was_not_reached_stays():
    board, chase = start(crew=["tusk+sledge"], guards=["furnace"])
    assert held(board, chase, DOWN).chase.fates[0].cause is Cause.CHASER
    turn.choose(board, "home")
    assert (board.reputation, board.you.pile.discards) == (0, ["tusk", "sledge"])
    assert board.guards[0].key == "furnace"


def test_turning_back_withdraws_the_whole_crew_unharmed():
    board, chase = start(crew=["tusk", "titch"], guards=["furnace"])
    held(board, chase, TURN_BACK)
    assert board.run.took_it is False and not any(one.wounds for one in board.you.crew)


def test_a_guard_who_finishes_first_keeps_the_prize():
    board, chase = start(guards=["night-porter"])
    game = Round(chase.setup)
    game.chase.finished_at[1] = 1
    arcade.settle(board, board.run, game)
    assert board.run.took_it is False and "locked up" in board.news[-1]


def test_a_second_copy_of_the_players_card_runs_under_another_name():
    _, chase = start(crew=("tusk", "tusk"))
    assert [extra.name for extra in chase.cast[1:]] == ["Tusk 2"]

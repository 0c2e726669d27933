"""Cards become a getaway, and the getaway decides what becomes of the cards."""

import pytest

from game.campaigns.autoplay import run_chase, with_first_player
from game.campaigns.frame import ChaseDue, Difficulty, Style
from game.campaigns.heist import arcade, turn
from game.campaigns.heist.board import Piece, RunMark
from game.campaigns.heist.campaign import CAMPAIGN
from game.campaigns.heist.cards import BOX, CardKind
from game.campaigns.heist.chances import chance
from game.campaigns.heist.forecast import forecast
from game.campaigns.heist.getaway import plan
from game.campaigns.heist.state import HeistState
from game.campaigns.heist.track import lay_track
from game.core.command import DOWN, NOTHING, TURN_BACK
from game.core.events import Happening
from game.levels.level import mirrored
from game.match.round import Round
from game.match.setup import IDLE, Seat
from game.modes.getaway.figures import GETAWAY
from game.rules.outcome import Cause
from game.storage.replay_file import open_replay
from game.tiled.shelf import SHELF
from tests.campaigns.heist.tables import new_game, steps, table
from tests.storage.replay_tools import recorded

CHALLENGES = [key for key, card in BOX.opposition.items() if card.kind is CardKind.CHALLENGE]
HEAVIES = ("big-enid", "tusk+sledge")


def start(job="petty-cash", **layout):
    """The first of the crew carries."""
    board = table(**layout)
    board.objective = Piece(job)
    turn.choose(board, "run", seed=7)
    turn.choose(board, "crew:0")
    return board, arcade.chase(board, SHELF)


def rows_of(board, place=0):
    track = lay_track(board, arcade.plan_of(board), SHELF)
    return [track.level.rows[row] for row in track.stretches[place].rows]


def played(board, chase, command=None):
    """By a hard bot, unless the carrier is to hold one command. Returns the crew's help too."""
    game, events = Round(chase.setup), []
    game.hand_over(0, "hard" if command is None else "human")
    while not game.result:
        events += game.step({0: command or NOTHING})
    arcade.settle(board, board.run, game)
    return game.chase, [(one.runner, one.detail) for one in events if one.kind is Happening.HELPED]


@pytest.mark.parametrize("key", CHALLENGES)
def test_a_fought_challenge_is_its_own_chunk_and_hits_for_its_attack(key):
    def pictures(rows):
        return [[[art.frames for art in tile.all_art] for tile in row] for row in rows]

    board, _ = start(guards=[key])
    chunk, laid = SHELF.level(f"campaigns/heist/{key}").rows, rows_of(board)[:-3]
    assert pictures(laid) in (pictures(chunk), pictures(map(mirrored, chunk)))
    hazards = [tile.obstacle or tile.timed or tile.trap for row in laid for tile in row]
    assert {one.damage for one in hazards if one} == {BOX.opposition[key].stats.attack}


def test_a_bluff_is_an_empty_chunk():
    assert all(tile.harmless for row in rows_of(start()[0]) for tile in row)


def test_a_boost_adds_obstacles():
    plain, boosted = (rows_of(start(guards=["geese"], purse=purse)[0]) for purse in (0, 1))
    count = [sum(bool(t.obstacle) for row in rows[:-3] for t in row) for rows in (plain, boosted)]
    assert count[0] < count[1]


@pytest.mark.parametrize(("mate", "gates"), [("titch", 0), ("tusk+sledge", 1)])
def test_only_a_crew_that_would_win_the_fight_has_a_gate_in_the_barricade(mate, gates):
    board, _ = start(crew=["titch", mate], guards=["spike-pit"], side="tip-off", purse=2)
    wall = rows_of(board)[-2]
    assert sum(tile.gate for tile in wall) == gates
    assert sum(bool(tile.obstacle) for tile in wall) == 4 - gates


def test_each_job_is_set_in_its_place_and_hands_off_never_gets_out_of_one():
    for job, card in BOX.objectives.items():
        board, chase = start(job, crew=["tusk+diving-helmet", "big-enid", "tusk"])
        assert chase.setup.ground.scenery == card.place.world
        arcade.settle(board, board.run, run_chase(with_first_player(chase, Seat(IDLE))))
        assert board.run.took_it is False


def test_you_choose_the_carrier_and_run_as_them_with_their_gear_and_wounds():
    board = table(crew=["titch", "big-enid+sledge", "dustbin"], guards=["night-porter", "geese"])
    board.you.crew[1].wounds = 2
    turn.choose(board, "run", seed=7)
    assert turn.choices(board) == ["crew:0", "crew:1", "crew:2", "withdraw"]
    turn.choose(board, "crew:1")
    chase = arcade.chase(board, SHELF)
    seats = chase.setup.seats
    assert [seat.team for seat in seats] == [0, 0, 0, 1]
    assert (seats[0].weapon, 10 + seats[0].handicap) == ("hammer", 2 * (6 - 2))
    names = [one.name for one in (chase.parts[0], *chase.cast[1:])]
    assert names == ["Big Enid", "Titch", "Dustbin", "Geese"]


def test_withdrawing_at_the_sight_of_the_route_costs_only_the_turn():
    board = table(crew=HEAVIES, guards=["furnace"])
    turn.choose(board, "run", seed=7)
    turn.choose(board, "withdraw")
    assert (board.time, [one.wounds for one in board.you.crew]) == (2, [0, 0])
    assert not board.guards[0].hidden


def test_the_mate_with_the_skill_opens_the_way_past_and_only_the_carrier_finishes():
    board, chase = start(crew=["big-enid", "titch", "mrs-moth"], guards=["guard-dog"])
    world, help_given = played(board, chase)
    assert help_given == [(2, "stealth")]
    assert list(world.finished_at) == [0] and board.run.took_it
    assert board.guards[0].mark is RunMark.SLIPPED


def test_alone_you_press_the_plate_yourself():
    board, chase = start(crew=["the-vicar"], guards=["night-porter"])
    assert played(board, chase)[1] == [] and board.run.took_it


def test_a_mate_smashes_the_barricade_takes_its_blow_and_floors_the_guard():
    board, chase = start(crew=HEAVIES, guards=["guard-dog"])
    world, help_given = played(board, chase)
    assert help_given[0] == (1, "attack") and world.fates[2].culprit == 1
    assert (board.you.crew[1].wounds, board.guards[0].mark) == (4 - 1, RunMark.DOWN)


def test_one_of_his_crew_who_was_slipped_past_gives_chase_on_the_way_out():
    board, chase = start(crew=["mrs-moth", "mrs-moth"], his_crew=["miss-thorn"])
    figures = GETAWAY.of(chase.setup.rules)
    way_out = lay_track(board, arcade.plan_of(board), SHELF).way_out
    assert (figures.guard_post[1], figures.alarm_row) == (way_out.start, None)
    assert chase.cast[-1].name == "Miss Thorn" and not figures.errands[0].floors_guard


def test_a_mate_who_goes_down_is_missed_at_the_next_barricade():
    board, _ = start(crew=["big-enid", "granny-fuse"], guards=["spike-pit", "spike-pit"])
    laid = arcade.plan_of(board)
    assert [stop.helper for stop in laid.stops[:2]] == [0, None]
    assert laid.margin < laid.hp and not laid.mates_left and not board.you.crew[1].wounds


def test_crashing_through_wounds_the_carrier_and_the_card():
    board, chase = start(crew=["big-enid"], guards=["time-lock"])
    world, _ = played(board, chase)
    lost = world.health[0].most - world.health[0].hp
    assert board.run.took_it and board.guards[0].wounds == 3 - 1
    assert board.you.crew[0].wounds == (lost + 1) // 2 > 0


def test_each_mate_holds_off_the_collector_once_and_a_caught_carrier_is_discarded():
    board, chase = start(crew=["tusk+sledge", "titch", "dustbin"], guards=["furnace"])
    world, help_given = played(board, chase, DOWN)
    assert help_given == [(1, "rescue"), (2, "rescue")] and world.fates[0].cause is Cause.CHASER
    turn.choose(board, "home")
    assert (board.reputation, board.you.pile.discards) == (0, ["tusk", "sledge"])
    assert (board.guards[0].key, board.guards[0].wounds) == ("furnace", 0)


def test_turning_back_drops_the_loot_and_keeps_the_crew():
    board, chase = start(crew=HEAVIES, guards=["furnace"])
    played(board, chase, TURN_BACK)
    assert board.run.took_it is False and not any(one.wounds for one in board.you.crew)


def test_better_cards_give_better_odds_and_walls_that_nobody_could_survive_give_none():
    crews = (
        ["titch"],
        ["big-enid"],
        ["big-enid+diving-helmet"],
        ["big-enid+diving-helmet", "tusk"],
    )
    guards = ["time-lock", "front-desk", "furnace"]
    odds = [chance(arcade.plan_of(start(crew=crew, guards=guards)[0])) for crew in crews]
    assert odds[0] == 0 and odds == sorted(set(odds))


def test_with_every_card_face_up_the_run_button_shows_the_best_carriers_odds():
    board = table(crew=HEAVIES, guards=["geese"])
    for piece in (*board.guards, board.side_card):
        piece.hidden = False
    shown = forecast(board, 50, chased=True).success
    turn.choose(board, "run", seed=7)
    assert shown == max(chance(plan(board, one)) for one in board.you.crew)


def test_an_easier_game_starts_richer_and_its_carrier_has_hp_to_spare():
    easy, normal, hard = (
        CAMPAIGN.new(Style.ARCADE, 1, new_game().players, None, one).board for one in Difficulty
    )
    assert easy.you.credits > normal.you.credits > hard.you.credits
    assert easy.spare_hp > normal.spare_hp and hard.enemy.credits > normal.enemy.credits


def test_a_save_from_before_there_were_carriers_asks_for_one():
    state = new_game(3, Style.ARCADE)
    next(step for step in steps(state) if isinstance(step, ChaseDue))
    saved = state.model_dump(mode="json")
    del saved["board"]["run"]["carrier"], saved["board"]["spare_hp"]
    assert CAMPAIGN.step(HeistState.model_validate(saved)).title == "Who carries it?"
    saved["board"]["run"]["carrier"] = 3
    with pytest.raises(ValueError, match="carry"):
        HeistState.model_validate(saved)


def test_a_getaway_can_be_replayed(tmp_path):
    setup = start(crew=HEAVIES, guards=["geese"])[1].setup
    recorded(setup, tmp_path / "a.replay")
    assert open_replay(tmp_path / "a.replay").verify().setup.rules.modes["getaway"].errands


def test_a_second_copy_of_the_players_card_runs_under_another_name():
    _, chase = start(crew=("tusk", "tusk"))
    assert [extra.name for extra in chase.cast[1:]] == ["Tusk 2"]

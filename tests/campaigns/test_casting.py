"""Everyone has one name and one face: in the story, on the track and in a replay."""

import pytest

from game.campaigns import campaign_named
from game.campaigns.extras import extra
from game.campaigns.frame import Chase, Player
from game.screens.campaigns.casting import chase_cast, story_cast
from game.screens.replays.replay_show import identities_of, replay_of
from game.screens.seating.party import Entrant
from game.storage.replay_file import read_replay, save_replay
from game.tiled.shelf import SHELF
from game.view.cast import EXTRAS, character_named
from tools.campaign_couch import chase_is_due, save_at, sit_down, until_listening
from tools.couch import setup_of

ANN = Player(name="Ann", runner="Pip/Miner", human=True)
BO = Player(name="Bo", runner="Bram", human=True)


def billing(identities):
    return [(one.name, one.character.look) for one in identities]


def first_chase(couch, name):
    state, pad = save_at(name, chase_is_due), couch.plug()
    until_listening(couch, sit_down(couch, [pad], name, None))
    couch.tap(pad, "south")
    return state, couch.round.show


def test_a_player_runs_in_their_own_outfit_under_the_name_that_the_story_gives():
    chase = Chase(setup_of("cave"), (0, 1), parts={0: ANN.model_copy(update={"name": "Ann-7"})})
    assert billing(chase_cast(chase, [ANN, BO], {})) == [("Ann-7", "Pip/Miner"), ("Bo", "Bram")]


def test_a_player_who_takes_an_extras_part_keeps_their_own_colour():
    chase = Chase(setup_of("cave"), (0, extra("protector"), 1), parts={1: extra("computer")})
    _, protector, computer = chase_cast(chase, [ANN, BO], {})
    assert billing([computer]) == [("Computer", "computer/brown")]
    assert protector.character.trim != "brown"


def test_a_player_keeps_their_number_and_corner_whichever_seat_they_run_in():
    cast = chase_cast(Chase(setup_of("cave"), (1, extra("protector"), 0)), [ANN, BO], {})
    assert [one.shown_seat(seat) for seat, one in enumerate(cast)] == [1, 2, 0]


def test_a_player_who_comes_back_in_another_look_has_it_in_the_story_and_on_the_track():
    players = [ANN, extra("protector")]
    came = {0: Entrant("Ann", character_named("Bram/Knight"))}
    on_track = chase_cast(Chase(setup_of("cave"), (0, 1)), players, came)
    in_the_story = [one.look for one in story_cast(players, came)]
    assert [one.character.look for one in on_track] == in_the_story
    assert in_the_story[0] == "Bram/Knight"


def test_an_extra_never_takes_a_players_name():
    assert extra("target", beside=[ANN]).name == "Juno"
    assert extra("target", beside=[ANN.model_copy(update={"name": "JUNO"})]).name == "Other Juno"


@pytest.mark.parametrize("name", ["lastday", "hunted", "heist"])
def test_a_real_chase_and_its_replay_show_the_storys_people(couch, tmp_path, name):
    state, show = first_chase(couch, name)
    chase = campaign_named(name).chase(state, SHELF)
    story = [
        chase.parts.get(who, state.players[who]) if isinstance(who, int) else who
        for who in chase.cast
    ]
    assert [(one.name, one.character.name) for one in show.identities] == [
        (one.name, one.runner_name) for one in story
    ]
    assert all(one.runner in EXTRAS for one in story if not one.human)
    save_replay(replay_of(show), tmp_path / "chase.replay")
    assert billing(identities_of(read_replay(tmp_path / "chase.replay"))) == billing(
        show.identities
    )

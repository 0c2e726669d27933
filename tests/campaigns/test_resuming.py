"""A chase that is left goes on from where it stopped, however it was left."""

import errno
import json
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from game.campaigns import NAMES, campaign_named
from game.campaigns.resuming import Leg, Rerun, leg_of, with_humans
from game.match.recording import Recorder
from game.match.round import Round
from game.screens.campaigns.chase import STEPS_A_LEG
from game.screens.campaigns.menus import CampaignScreen
from game.screens.campaigns.resume import ResumeScreen
from game.storage.chase_log import Start
from game.tiled.shelf import SHELF
from tools.campaign_couch import (
    chase_is_due,
    leave_a_chase,
    save_at,
    save_slot,
    sit_down,
    until_listening,
)

LASTDAY = campaign_named("lastday")


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)


def run_a_little(couch, hands=(None,), name="lastday"):
    save_at(name, chase_is_due, len(hands))
    until_listening(couch, sit_down(couch, hands, name, None))
    couch.tap(hands[0], "south")
    couch.until(lambda: couch.round.game.steps > 20)
    couch.tap(hands[0], "left", "west")
    couch.until(lambda: couch.round.game.steps > 70)
    return couch.round.game


def come_back(couch, hands=(None,), name="lastday"):
    couch.app.unwind(1)
    sit_down(couch, hands, name, None)
    assert isinstance(couch.top, ResumeScreen)
    couch.until(lambda: couch.top.rerun.finished)
    couch.tap(hands[0], "south")
    return couch.round.game


def moment(game):
    return game.steps, game.world.checksum(), game.recorder.recording


def logged(name="lastday"):
    slot = save_slot(campaign_named(name))
    assert slot.in_a_chase
    return slot.chase_log


@pytest.mark.parametrize("name", NAMES)
def test_a_rerun_chase_ends_just_as_an_unbroken_one(name):
    chase = campaign_named(name).chase(save_at(name, chase_is_due), SHELF)
    seat, random = chase.cast.index(0), Random(1)
    setup = with_humans(chase.setup, [seat])
    game, legs = Round(setup, Recorder()), []
    for player in ("human", "normal", "human"):
        game.hand_over(seat, player)
        for _ in range(25):
            game.step({seat: random.choice((0, 0, 1, 2, 16, 32))})
        legs.append(leg_of(game, since=legs[-1].end if legs else 0))
    rerun = Rerun(setup, legs, chase.is_over)
    rerun.advance(100)
    assert rerun.came_out_the_same
    for one in (game, rerun.game):
        one.hand_over(seat, "hard")
        while not (one.result or chase.is_over(one)):
            one.step()
    assert moment(rerun.game) == moment(game)


def test_quitting_is_no_retry_and_the_chase_goes_on_after_a_countdown(couch):
    left = run_a_little(couch)
    couch.tap(None, "escape")
    assert not [row for row in couch.top.menu.rows if "Restart" in row.title]
    couch.choose(None, "Quit")
    assert "in the middle of a chase" in couch.top.menu.rows[0].about
    game = come_back(couch)
    couch.frames(15, 0.1)
    assert game is not left
    assert moment(game) == moment(left)
    couch.until(lambda: game.steps > left.steps + STEPS_A_LEG)
    couch.round.close()
    assert moment(come_back(couch)) == moment(game)


def test_a_kill_costs_half_a_second_at_most_and_a_torn_line_only_itself(couch, home):
    left = run_a_little(couch)
    kept = logged().steps
    assert left.steps - kept < STEPS_A_LEG
    with (home / "saves" / "lastday.chase").open("ab") as file:
        file.write(b'{"end": 99, "chan')
    game = come_back(couch)
    assert game.steps == kept
    couch.until(lambda: game.steps > kept + STEPS_A_LEG)
    assert logged().steps > kept


def test_a_pad_pulled_out_and_then_fewer_people_lose_nothing(couch):
    pads = [couch.plug(), couch.plug()]
    left = run_a_little(couch, pads, "hunted")
    pads[1].unplug()
    couch.frames(2)
    assert logged("hunted").steps == left.steps
    game = come_back(couch, pads[:1], "hunted")
    assert moment(game) == moment(left)
    couch.frames()
    assert len(game.handovers) == 1


def test_a_chase_that_an_update_has_changed_starts_again_and_says_so(couch, monkeypatch):
    leave_a_chase(couch, None, "lastday")
    stage = LASTDAY.chase

    def other_ground(state, shelf):
        chase = stage(state, shelf)
        return replace(chase, setup=replace(chase.setup, seed=chase.setup.seed + 1))

    monkeypatch.setattr(LASTDAY, "chase", other_ground)
    sit_down(couch, [None], "lastday", None)
    couch.tap(None, "south")
    couch.frames(5)
    assert couch.top.menu.focused.title == "Start the chase again"
    couch.tap(None, "south")
    assert couch.round.game.steps == 0


def test_a_paused_window_gives_way_to_one_that_has_run_further(couch):
    game = run_a_little(couch)
    couch.tap(None, "escape")
    other = logged()
    other.add(other.legs[-1].model_copy(update={"end": game.steps + 300}))
    couch.choose(None, "Resume")
    assert isinstance(couch.top, CampaignScreen)
    assert "another window" in couch.app.notices.waiting[0]
    assert logged().legs == other.legs


def test_presses_wait_for_a_full_disk_and_quitting_warns(couch):
    game = run_a_little(couch)
    with patch("pathlib.Path.mkdir", side_effect=OSError(errno.ENOSPC, "No space")):
        couch.until(lambda: game.steps > 100)
        couch.tap(None, "escape")
        couch.choose(None, "Quit")
        assert couch.top.menu.focused.about == "Your game could not be saved."
    couch.frames(11, 0.1)
    assert logged().steps == game.steps


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"[]\n", json.dumps({"chase": 0}).encode()])
def test_a_damaged_log_leaves_the_save_whole(home, damage):
    state = save_at("lastday", chase_is_due)
    (home / "saves" / "lastday.chase").write_bytes(damage)
    slot = save_slot(LASTDAY)
    assert (slot.load(), slot.in_a_chase) == (state, False)
    slot.chase_log.begin(Start(chase=0, humans=[0]))
    assert json.loads((home / "saves" / "lastday.chase").read_bytes())["humans"] == [0]


def test_a_new_game_in_another_window_is_not_in_this_ones_chase():
    state, here = save_at("lastday", chase_is_due), save_slot(LASTDAY)
    here.chase_log.begin(Start(chase=0, humans=[0]))
    here.chase_log.add(Leg(end=30, changes=[], handovers=[], checksum=""))
    assert here.in_a_chase
    save_slot(LASTDAY).begin(state, guided=False)
    assert not here.in_a_chase


def test_a_newer_games_chase_is_left_alone(home):
    state, log = save_at("lastday", chase_is_due), home / "saves" / "lastday.chase"
    log.write_text("theirs")
    log.with_suffix(".json").write_text('{"format": 99}')
    slot = save_slot(LASTDAY)
    slot.begin(state, guided=False)
    slot.chase_log.begin(Start(chase=0, humans=[0]))
    assert log.read_text() == "theirs"

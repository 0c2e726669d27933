"""F5 in Tiled starts a second copy of the game, and no copy may undo another's progress."""

import subprocess
import sys
from dataclasses import replace

import pytest

from game.campaigns import NAMES, campaign_named
from game.campaigns.frame import Question, Style
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.screens.campaigns.menus import CampaignScreen
from game.storage.best_runs import save_if_best
from game.storage.profiles import Profile, Profiles
from game.storage.replay_file import read_replay
from game.storage.settings import Settings
from game.storage.stored import Stored
from tests.storage.test_failed_writes import disk_full, unreadable
from tools.campaign_couch import save_slot, sit_down, until_listening
from tools.couch import setup_of

WIN_MANY = """
import os
from game.storage.files import home
from game.storage.profiles import Profiles
from game.storage.stored import Stored
os.fsync = lambda _: None
stored = Stored(home() / "profiles.json", Profiles, print)
print("ready", flush=True)
input()
for _ in range(150):
    with stored.editing() as profiles:
        profiles.of("Ann").note_round(won=True, knockouts=0)
"""


def play_on_elsewhere(name):
    campaign = campaign_named(name)
    slot = save_slot(campaign)
    state = slot.load()
    for _ in range(12):
        if isinstance(step := campaign.step(state), Question):
            campaign.choose(state, campaign.advise(state, step))
    slot.save(state)
    return state


@pytest.mark.slow
def test_three_copies_winning_at_once_lose_no_point(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", WIN_MANY], **pipes) for _ in range(3)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert Stored(home / "profiles.json", Profiles, pytest.fail).value.players["Ann"].points == 450


def test_records_made_in_two_copies_keep_the_better_of_each(home):
    first, second = (Stored(home / "profiles.json", Profiles, print) for _ in range(2))
    with disk_full(), first.editing() as profiles:
        profiles.players["Ann"] = Profile(points=2, tour={"A": 3, "B": 1}, distances={"cave": 90})
    with second.editing() as profiles:
        profiles.players["Ann"] = Profile(points=5, tour={"A": 1}, distances={"cave": 40})
        profiles.of("Ann").runner = "Hex"
    first.sync()
    assert first.value.players["Ann"] == Profile(
        runner="Hex", points=7, tour={"A": 1, "B": 1}, distances={"cave": 90}
    )


def test_options_changed_in_two_copies_are_both_kept(home):
    first, second = (Stored(home / "settings.json", Settings, print) for _ in range(2))
    with disk_full(), first.editing() as settings:
        settings.cup.wins, settings.names[0] = 5, "Ann"
    with second.editing() as settings:
        settings.cup.mode, settings.names[1] = "truck", "Bob"
    first.sync()
    assert (first.value.cup.wins, first.value.cup.mode) == (5, "truck")
    assert first.value.names == {0: "Ann", 1: "Bob"}


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_a_step_in_a_forgotten_window_takes_no_campaign_back(couch, name):
    until_listening(couch, sit_down(couch, [None], name, Style.TABLE))
    later = play_on_elsewhere(name)
    couch.tap(None, "south")
    assert save_slot(campaign_named(name)).load() == later
    assert isinstance(couch.top, CampaignScreen)
    assert "another window" in couch.app.notices.waiting[0]
    couch.tap(None, "south", "south", "start")
    assert couch.top.state == later


@pytest.mark.slow
@pytest.mark.parametrize("choices", [(), ("Continue",), ("New game", "Yes")])
def test_nor_does_a_forgotten_menu_or_lobby(couch, choices):
    sit_down(couch, [None], "hunted", Style.TABLE)
    couch.app.unwind(1)
    couch.choose(None, "Campaigns", "Hunted", *choices)
    later = play_on_elsewhere("hunted")
    couch.tap(None, "south", "south", "start")
    assert save_slot(campaign_named("hunted")).load() == later


def test_a_game_begun_while_the_save_was_unreadable_replaces_nothing(couch, home):
    campaign = campaign_named("hunted")
    old = sit_down(couch, [None], "hunted", Style.TABLE).state
    with unreadable("hunted.json"):
        save_slot(campaign).save(old.model_copy(update={"scenes": 3}))
    assert save_slot(campaign).load() == old
    assert '"scenes": 3' in (home / "saves" / "hunted.damaged").read_text()


@pytest.mark.slow
def test_a_slower_run_never_replaces_a_best_time(home):
    def run(seed):
        game = Round(replace(setup_of("truck", "hard"), seed=seed), Recorder())
        game.play()
        return Replay.of(game)

    fast, slow = sorted(map(run, (1, 2)), key=lambda replay: replay.recording.steps)
    path = home / "best.replay"
    for replay in (slow, fast, slow):
        save_if_best(replay, path)
    assert read_replay(path).recording.steps == fast.recording.steps < slow.recording.steps
    with unreadable(path.name), pytest.raises(PermissionError):
        save_if_best(slow, path)
    assert not list(home.glob("*.unread"))

"""A change that could not be written is kept, and written when it can be."""

import errno
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from game.campaigns import campaign_named
from game.campaigns.frame import Style
from game.campaigns.heist.deck import starter
from game.screens.campaigns.heist.editor import EditorScreen
from game.screens.results.results import ResultsScreen
from game.storage import decks, replays
from game.storage.backlog import SECONDS_BETWEEN_TRIES
from game.storage.profiles import Profiles
from game.storage.stored import Stored
from tests.screens.steps import finish_round, relaunch
from tools.campaign_couch import save_slot, sit_down, until_listening
from tools.couch import setup_of


@contextmanager
def refusing(method, is_refused):
    real = getattr(Path, method)

    def refuse(path, *arguments, **options):
        if is_refused(path, *arguments):
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments, **options)

    with patch.object(Path, method, refuse):
        yield


def unreadable(name):
    return refusing("open", lambda path, *_: path.name == name)


def held_open(name):
    """As on Windows, while a backup or a virus scanner is reading it."""
    return refusing("replace", lambda _, target: target.name == name)


def disk_full(name=None):
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def win(stored):
    with stored.editing() as profiles:
        profiles.of("Ann").note_round(won=True, knockouts=1)


def ann(home):
    return Stored(home / "profiles.json", Profiles, pytest.fail).value.players["Ann"]


def wait_for_the_next_try(couch):
    couch.frames(1, SECONDS_BETWEEN_TRIES)


@pytest.mark.parametrize("fault", [unreadable, held_open, disk_full])
def test_wins_during_a_fault_reach_the_disk_when_it_passes(couch, home, fault):
    win(couch.app.profiles)
    with fault("profiles.json"):
        win(couch.app.profiles)
        wait_for_the_next_try(couch)
        win(couch.app.profiles)
    assert len(couch.app.notices.waiting) == 1
    wait_for_the_next_try(couch)
    assert [path.name for path in home.glob("profiles*")] == ["profiles.json"]
    assert (ann(home).wins, ann(home).streak) == (3, 3)


@pytest.mark.parametrize("fault", [unreadable, held_open, disk_full])
def test_a_fault_from_the_launch_on_loses_neither_the_old_nor_the_new(couch, home, fault):
    win(couch.app.profiles)
    with fault("profiles.json"):
        relaunch(couch, home)
        win(couch.app.profiles)
    couch.app.close()
    assert (ann(home).points, ann(home).best_streak) == (2, 2)


@pytest.mark.parametrize("fault", [unreadable, held_open])
def test_a_change_outlives_a_game_that_ends_during_the_fault(home, fault):
    path = home / "profiles.json"
    win(Stored(path, Profiles, print))
    with fault(path.name):
        stored = Stored(path, Profiles, print)
        win(stored)
        win(stored)
    assert [ann(home).wins, ann(home).wins] == [3, 3]
    stored.sync()
    assert ann(home).wins == 3, "and it is counted once, whichever copy saves it"


def test_a_file_that_is_really_held_open_loses_nothing(home):
    """Only Windows minds, so this has teeth in .ci/windows."""
    path = home / "profiles.json"
    stored = Stored(path, Profiles, print)
    win(stored)
    with path.open("rb"):
        win(stored)
    assert ann(home).wins == 2


def test_a_waiting_change_counts_once_though_its_note_cannot_be_removed(home):
    stored = Stored(home / "profiles.json", Profiles, print)
    with held_open("profiles.json"):
        win(stored)
    with refusing("unlink", lambda path: path.suffix == ".unsaved"):
        win(stored)
    assert ann(home).wins == 2


def test_a_folder_that_cannot_be_locked_can_still_be_read(home):
    win(Stored(home / "profiles.json", Profiles, print))
    (home / ".lock").unlink()
    (home / ".lock").mkdir()
    assert ann(home).wins == 1


def test_options_that_were_unreadable_at_launch_take_effect_once_read(couch, home):
    couch.choose(None, "Options", "Flashes")
    with unreadable("settings.json"):
        relaunch(couch, home)
    wait_for_the_next_try(couch)
    assert not couch.app.comfort.flashes


def test_a_replay_kept_on_a_full_disk_is_written_later(couch):
    couch.play(setup_of("cave", "human,human"))
    with disk_full():
        finish_round(couch)
        couch.until_on(ResultsScreen)
        couch.tap(None, "north")
    couch.app.unwind(1)
    wait_for_the_next_try(couch)
    assert (len(replays.listed("recent")), len(replays.listed("kept"))) == (0, 1)


def test_a_campaigns_step_is_written_after_its_screen_has_closed(couch):
    table = sit_down(couch, [None], "lastday", Style.TABLE)
    until_listening(couch, table)
    with disk_full():
        couch.tap(None, "south")
        couch.app.unwind(1)
    assert save_slot(campaign_named("lastday")).load() != table.state
    wait_for_the_next_try(couch)
    assert save_slot(campaign_named("lastday")).load() == table.state


def test_a_deck_saved_twice_on_a_full_disk_becomes_one_file(couch):
    couch.app.push(editor := EditorScreen(couch.app, starter("long-con"), None))
    editor.at = "Save"
    with disk_full():
        couch.tap(None, "south", "south")
    wait_for_the_next_try(couch)
    assert [entry.deck for entry in decks.entries()[3:]] == [editor.deck]


def test_a_round_that_was_won_counts_if_the_window_closes_on_an_unplugged_pad(couch, home):
    pad = couch.plug()
    game = couch.start(setup_of("cave", "human,idle")).game
    game.hand_over(0, "hard")
    game.play()
    pad.unplug()
    couch.frames()
    relaunch(couch, home)
    assert couch.app.profiles.value.players["Player 1"].wins == 1


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["Quit", "Restart round", None])
def test_a_record_distance_counts_though_the_run_is_given_up(couch, ending):
    couch.choose(None, "Single player", "Endless cave")
    couch.until(lambda: couch.round.game.world.tick > 60)
    couch.tap(None, "escape")
    couch.choose(None, ending) if ending else couch.app.close()
    assert couch.app.profiles.value.players["Player 1"].distances["cave"] > 0

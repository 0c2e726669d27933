import codecs
import errno
import json
import os
import subprocess
import sys

import pytest

from game.screens.title import TitleScreen
from game.storage.files import write_atomically
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.storage.stored import Stored
from tests.screens.steps import MIXED, finish_round, plug_in, relaunch, to_round

KILLED_IN_MID_WRITE = """
import os, sys
from pathlib import Path
from game.storage.files import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(Path(sys.argv[1]), b"half")
"""


@pytest.fixture
def path(home):
    home.mkdir(exist_ok=True)
    return home / "settings.json"


def set_music(path, level):
    notices = []
    with Stored(path, Settings, notices.append).editing() as settings:
        settings.music = level
    return notices


def test_options_are_saved_with_a_format_version(couch, home):
    couch.choose(None, "Options", "Music", "Game speed", "High contrast")
    relaunch(couch, home)
    settings = couch.app.settings.value
    assert (settings.music, settings.speed, couch.app.comfort.high_contrast) == (7, 110, True)
    assert json.loads((home / "settings.json").read_text())["format"] == Settings.FORMAT


def test_a_kill_in_mid_write_leaves_the_old_file_whole(path):
    set_music(path, 1)
    before = path.read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE, path]).returncode == 9
    assert path.read_bytes() == before


def test_the_next_launch_clears_away_what_a_killed_game_left(couch, home):
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE, home / "replays" / "a.replay"])
    download = home / ".map.tmx.part"
    download.touch()
    assert len(list(home.rglob("*.part"))) == 2
    relaunch(couch, home)
    assert list(home.rglob("*.part")) == [download]


def test_the_next_write_clears_away_a_draft_outside_the_users_folder(tmp_path):
    target = tmp_path / "out" / "[1].replay"
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE, target])
    write_atomically(target, b"whole")
    assert list(target.parent.iterdir()) == [target]


def test_a_full_disk_leaves_the_old_file_whole_and_says_so(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    set_music(path, 1)
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    [notice] = set_music(path, 2)
    assert notice.startswith("Could not save settings.json: No space left on device.")
    assert [file.read_bytes() for file in path.parent.glob("*settings*")] == [before]


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b'{"format": 1, "mu', b"\0" * 8, b"\xff\xfe\xfd", b"[]"),
        *(b'{"format": "one"}', b'{"format": 1, "music": 99}'),
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_file_is_set_aside_with_a_notice(path, data):
    path.write_bytes(data)
    [notice] = set_music(path, 2)
    assert "settings.damaged" in notice
    assert path.with_suffix(".damaged").read_bytes() == data
    assert json.loads(path.read_text())["music"] == 2


@pytest.mark.parametrize(
    ("text", "place"),
    [('{"format": 1,\n"music" 3}', "line 2"), ('{"format": 1, "cup": {"wins": 0}}', "cup/wins")],
)
def test_the_notice_says_where_a_hand_edit_went_wrong(path, text, place):
    path.write_text(text)
    assert place in set_music(path, 2)[0]


def test_the_game_starts_on_damaged_files_and_keeps_every_one(couch, home, path):
    for _ in range(2):
        path.write_text("{")
        (home / "profiles.json").write_text("{")
        relaunch(couch, home)
        assert isinstance(couch.top, TitleScreen)
        assert len(couch.app.notices.waiting) == 2
    assert len(list(home.glob("*.damaged"))) == 4


def test_a_file_from_a_newer_version_is_never_overwritten(path):
    running = Stored(path, Settings, print)
    newer = json.dumps({"format": Settings.FORMAT + 1, "music": "loud"})
    path.write_text(newer)
    assert "newer" in set_music(path, 2)[0]
    with running.editing() as settings:
        settings.music = 3
    assert path.read_text() == newer


def test_two_copies_of_the_game_keep_each_others_changes(path):
    first = Stored(path, Settings, print)
    set_music(path, 1)
    with first.editing() as settings:
        settings.effects = 2
    assert (first.value.music, first.value.effects) == (1, 2)


def test_people_can_play_where_nothing_can_be_saved(couch, home):
    home.write_text("A file is in the folder's place.")
    relaunch(couch, home)
    to_round(couch, [None, *plug_in(couch, MIXED[:3])])
    assert any("Could not save" in notice for notice in couch.app.notices.waiting)
    finish_round(couch)
    assert couch.app.profiles.value.players["Player 1"].wins == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["../x", "C:\\x", "Zoë 猫", "a\0b\n", "x" * 300])
def test_a_name_stays_text(couch, home, name):
    with couch.app.settings.editing() as settings:
        settings.names[0] = name
    to_round(couch, [None])
    assert list(Stored(home / "profiles.json", Profiles, print).value.players) == [name]
    files = {file.name for file in home.parent.rglob("*") if file.is_file()}
    assert files == {"settings.json", "profiles.json", ".lock"}


def test_a_file_saved_by_notepad_loads(path):
    set_music(path, 1)
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert Stored(path, Settings, pytest.fail).value.music == 1


def test_records_list_someone_whose_only_points_are_from_a_campaign(couch):
    couch.choose(None, "Records")
    empty = couch.picture().get_buffer().raw
    couch.app.profiles.value.of("Ann").points = 5
    couch.app.replace(type(couch.top)(couch.app))
    couch.frames()
    assert couch.picture().get_buffer().raw != empty

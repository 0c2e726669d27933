"""Our commands in an author's Tiled project follow the game, and nothing else changes."""

import codecs
import json
import sys
from pathlib import Path

import pytest

from game.commands.map_project import prepare_project
from game.errors import BadInputError
from game.tiled.project import PROJECT

PLAY, CHECK = "play --watch --map %mapfile", "map check %mapfile"
LAUNCHERS = {
    "pip": ("/old/.venv/bin/python3.12", "-m game ", "/old"),
    "pip on Windows": (r"C:\Old\.venv\Scripts\python.exe", "-m game ", r"C:\Old"),
    "quoted": ('"C:/Old Games/pythonw.exe"', "-m game ", "C:/Old Games"),
    "build": ("/old/runaway", "", "/old/_internal"),
    "build on Windows": (r"C:\Old\Runaway.EXE", "", r"C:\Old\_internal"),
    "renamed build": (r"C:\Old\Boulders.exe", "", r"C:\Old\_internal"),
    "build with Python's arguments": (r"C:\Old\runaway.exe", "-m game ", r"C:\Old\_internal"),
}
AUTHORS = [
    {"command": "git", "arguments": "commit -am save", "workingDirectory": "%mappath"},
    {"command": "python", "arguments": "-m gamekit map check %mapfile"},
    {"command": "python", "arguments": "-m game.tools %mapfile"},
    {"command": "python", "arguments": "-m game play --level 3", "workingDirectory": "/mine"},
    {"command": "python", "arguments": PLAY},
    {"command": "sox", "arguments": "play sound.wav"},
    {"command": "othergame", "arguments": CHECK, "name": "Check for Runaway", "shortcut": "F6"},
    {"command": "runaway-and-log.sh", "arguments": PLAY},
    {"command": "flatpak-spawn", "arguments": f"--host python -m game {PLAY}"},
    {"command": "/old/runaway", "arguments": "play a.wav", "workingDirectory": "/old/_internal"},
    {"command": "make"},
    {"command": None, "arguments": None},
    "not a command",
]


@pytest.fixture(params=["-m game ", ""], ids=["from pip", "from the build"])
def prefix(request, monkeypatch, tmp_path):
    """Sets up an installation, and is what its commands' arguments start with."""
    if not request.param:
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(tmp_path / "new" / "runaway.exe"))
    return request.param


def written_by(launcher, arguments, **more):
    program, start, folder = LAUNCHERS[launcher]
    return {"command": program, "arguments": start + arguments, "workingDirectory": folder, **more}


def mend(folder, saved):
    (folder / PROJECT).write_bytes(saved)
    return prepare_project(folder / "a.tmx").read_bytes()


def mend_commands(folder, commands):
    return json.loads(mend(folder, json.dumps({"commands": commands}).encode()))["commands"]


@pytest.mark.slow
@pytest.mark.parametrize("launcher", LAUNCHERS)
def test_ours_become_what_a_new_project_would_have(tmp_path, prefix, launcher):
    new = json.loads(prepare_project(tmp_path / "a.tmx").read_bytes())["commands"]
    assert [one["arguments"] for one in new] == [prefix + PLAY, prefix + CHECK]
    assert {one["command"] for one in new} == {sys.executable}
    old = [new[0] | written_by(launcher, PLAY), new[1] | written_by(launcher, CHECK)]
    assert mend_commands(tmp_path, old) == new


@pytest.mark.slow
@pytest.mark.parametrize("launcher", ["pip", "build"])
@pytest.mark.parametrize(
    "arguments",
    [
        'play --seats "human, hard" --watch --map=%mapfile --seed 3',
        'map check --heatmap %mappath/heat.png "%mapfile"',
        "simulate --map %mapfile --rounds 200",
        "play --mode truck",
        "map list",
    ],
)
def test_a_changed_copy_of_ours_keeps_its_changes(tmp_path, prefix, launcher, arguments):
    changes = {"name": "Jouer", "shortcut": "F9", "enabled": False, "later": [1]}
    commands = [written_by(launcher, CHECK), written_by(launcher, arguments, **changes)]
    copy = mend_commands(tmp_path, commands)[1]
    assert (copy["command"], copy["arguments"]) == (sys.executable, prefix + arguments)
    assert changes.items() <= copy.items()


def test_pythons_own_options_go_only_to_python(tmp_path, prefix):
    old = written_by("pip", PLAY) | {"arguments": f"-X utf8 -u -m game {PLAY}"}
    expected = old["arguments"] if prefix else PLAY
    assert mend_commands(tmp_path, [old])[0]["arguments"] == expected


def test_the_authors_commands_are_untouched(tmp_path, prefix):
    ours, *theirs = mend_commands(tmp_path, [written_by("build", PLAY), *AUTHORS])
    assert (ours["command"], theirs) == (sys.executable, AUTHORS)


@pytest.mark.parametrize("project", [{}, {"commands": None}, {"commands": AUTHORS}])
def test_a_project_with_nothing_to_mend_is_not_rewritten(tmp_path, prefix, project):
    saved = json.dumps(project, indent=1).encode()
    assert mend(tmp_path, saved) == saved


def test_only_the_lines_of_our_command_change(tmp_path, prefix):
    project = {"zebra": {"Łódź": [1.5, None, "洞窟 🙂"]}, "commands": [written_by("pip", PLAY)]}
    text = json.dumps(project, indent=4, ensure_ascii=False) + "\n"
    saved = codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()
    lines = zip(saved.split(b"\n"), mend(tmp_path, saved).split(b"\n"), strict=True)
    changed = {old.split(b'"')[1] for old, new in lines if old != new}
    assert changed - {b"arguments"} == {b"command", b"workingDirectory"}


def test_text_that_utf8_cannot_hold_survives(tmp_path):
    project = {"folders": ["caf\udce9"], "commands": [written_by("pip", PLAY)]}
    assert json.loads(mend(tmp_path, json.dumps(project).encode()))["folders"] == ["caf\udce9"]


@pytest.mark.parametrize("saved", [b"", b"[]", b'{"commands": 3}', b"[" * 100_000], ids=len)
def test_a_damaged_project_is_reported_and_kept(tmp_path, saved):
    with pytest.raises(BadInputError, match="damaged"):
        mend(tmp_path, saved)
    assert (tmp_path / PROJECT).read_bytes() == saved


def test_the_windowed_program_gives_tiled_the_one_that_prints(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Play Runaway.exe"))
    [check] = mend_commands(tmp_path, [written_by("pip", CHECK)])
    assert Path(check["command"]) == tmp_path / "runaway.exe"

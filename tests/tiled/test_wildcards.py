"""`map check` from a shell that expands nothing, such as Command Prompt."""

import shutil
import sys
from pathlib import Path

import pytest

from game.cli import main


@pytest.fixture
def folder(tmp_path, capsys):
    folder = tmp_path / "maps [new]"
    assert main(["map", "new", str(folder / "a.tmx")]) == 0
    for name in ("[a].tmx", "b.tmx"):
        shutil.copy(folder / "a.tmx", folder / name)
    capsys.readouterr()
    return folder


def checked(capsys):
    lines = capsys.readouterr().out.splitlines()
    return [Path(line.split(": no problems")[0]).name for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("*.tmx", ["[a].tmx", "a.tmx", "b.tmx"]),
        ("?.tmx", ["a.tmx", "b.tmx"]),
        ("[a].tmx", ["[a].tmx"]),
        ("[a]*", ["[a].tmx"]),
    ],
)
def test_stars_and_question_marks_match_and_brackets_are_letters(
    folder, capsys, monkeypatch, pattern, names
):
    assert main(["map", "check", str(folder / pattern)]) == 0
    assert checked(capsys) == names
    monkeypatch.chdir(folder)
    assert main(["map", "check", pattern]) == 0
    assert checked(capsys) == names


def test_a_pattern_that_matches_nothing_fails_and_the_rest_are_checked(folder, capsys):
    assert main(["map", "check", str(folder / "*.tmj"), str(folder / "a.tmx")]) == 2
    printed = capsys.readouterr()
    assert "*.tmj: no file matches" in printed.err
    assert "a.tmx: no problems" in printed.out


def test_a_heatmap_is_of_one_map_however_they_are_named(folder, capsys):
    assert main(["map", "check", str(folder / "*.tmx"), "--heatmap", str(folder / "a.png")]) == 2
    assert "name only one" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no ? in a name")
def test_a_real_file_comes_before_a_pattern(folder, capsys):
    shutil.copy(folder / "a.tmx", folder / "?.tmx")
    assert main(["map", "check", str(folder / "?.tmx")]) == 0
    assert checked(capsys) == ["?.tmx"]

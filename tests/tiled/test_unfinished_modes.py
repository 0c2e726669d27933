"""A mode that has no starter, no chunks or no maps yet."""

import shutil
import subprocess
import sys

import pytest

from game.errors import BadInputError
from game.modes import MODES
from game.paths import MAPS
from game.tiled import library
from game.tiled.kit import KIT
from game.tiled.loading import load_level


@pytest.fixture
def lacking(monkeypatch, tmp_path):
    def take_away(*folders):
        for name in folders:
            monkeypatch.setattr(library, name, tmp_path / "empty")

    # Without its cache, which would remember the chunks or their absence.
    monkeypatch.setattr(library, "shipped_chunks", library.shipped_chunks.__wrapped__)
    return take_away


@pytest.mark.parametrize("kind", [["cave"], ["minecart"], ["truck", "--chunk"]], ids=" ".join)
def test_with_no_starter_a_new_map_is_a_copy_of_a_shipped_one(runaway, lacking, tmp_path, kind):
    lacking("STARTERS")
    path = tmp_path / "mine" / "first.tmx"
    assert runaway("map", "new", path, "--mode", *kind)[0] == 0
    [line] = runaway("map", "check", path)[1].splitlines()
    assert "no problems" in line
    assert load_level(path).name == "first"
    assert f'source="{KIT}/' in path.read_text("utf-8")
    assert "../" not in path.read_text("utf-8")


def test_with_no_maps_at_all_the_missing_file_is_named(runaway, lacking, tmp_path):
    lacking("STARTERS", "CHUNKS", "MAPS")
    status, _, errors = runaway("map", "new", tmp_path / "mine" / "first.tmx")
    assert status and 'cave.tmx: no such file, and the mode "cave" has no other map' in errors
    assert not (tmp_path / "mine").exists()
    assert runaway("map", "list")[0] == 0
    assert runaway("map", "check", MAPS / "starters" / "cave.tmx")[0] == 0
    with pytest.raises(BadInputError, match="has no other map"):
        library.default_ground("cave")


def test_the_default_ground_is_the_best_that_there_is(lacking, tmp_path):
    lacking("CHUNKS")
    (tmp_path / "empty" / "cave").mkdir(parents=True)
    shutil.copy(MAPS / "chunks" / "cave" / "ends.tmx", tmp_path / "empty" / "cave")
    assert library.default_ground("cave") == load_level(library.shipped_maps("cave")[0])
    lacking("MAPS")
    assert library.default_ground("truck") == load_level(MAPS / "starters" / "truck.tmx")


def test_a_chunk_cannot_be_tried_out_before_its_mode_has_ends(runaway, lacking):
    lacking("CHUNKS")
    status, _, errors = runaway("simulate", "--map", MAPS / "starters" / "cave-chunk.tmx")
    assert status and "ends.tmx: no such file" in errors


@pytest.mark.parametrize("command", [["play"], ["simulate"], ["map", "new"]], ids=" ".join)
def test_help_offers_every_mode(runaway, monkeypatch, capsys, command):
    monkeypatch.setitem(MODES, "sumo", MODES["minecart"])
    with pytest.raises(SystemExit):
        runaway(*command, "--help")
    words = " ".join(capsys.readouterr().out.split())
    assert "cave (the default), truck" in words and "or sumo" in words


def test_the_modes_are_not_imported_to_read_the_command_line():
    code = (
        "import sys, game.cli as c; c._parser().parse_args([]); exit('game.modes' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

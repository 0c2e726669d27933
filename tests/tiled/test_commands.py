"""`runaway map`, as an author uses it."""

import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.commands import map_edit, map_heatmap
from game.match.setup import Seat
from game.modes import MODES
from game.paths import MAPS
from game.tiled.files import TEMPLATES
from game.tiled.kit import is_retired
from game.tiled.library import shipped_maps
from game.tiled.loading import load_level
from game.tiled.markings import CLASSES
from game.tiled.project import PROJECT, project_files, project_folder
from game.view.heatmap import heatmap
from tests.tiled.draft import Draft
from tools.tiled_templates import templates

STARTERS = [(mode,) for mode in MODES] + [("cave", "--chunk"), ("truck", "--chunk")]


def project_in(folder):
    return json.loads((folder / PROJECT).read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize("kind", STARTERS, ids=" ".join)
def test_a_new_map_passes_its_checks_and_plays(runaway, tmp_path, kind):
    path = tmp_path / "Zoë's maps" / "First go.tmx"
    assert runaway("map", "new", path, "--mode", *kind)[0] == 0
    assert "no problems" in runaway("map", "check", path)[1]
    assert json.loads(runaway("simulate", "--map", path, "--json")[1])["ticks"] > 200
    level = load_level(path)
    assert (level.name, level.mode, bool(level.difficulty)) == ("First go", kind[0], len(kind) > 1)
    assert level.cart_entries or any(tile.trap for _, tile in level.tiles())


def test_all_that_tiled_opens_lies_beside_a_new_map(runaway, tmp_path):
    runaway("map", "new", tmp_path / "first")
    named = [
        (path.parent / element.get("source")).resolve()
        for path in tmp_path.rglob("*.t*x")
        for element in ElementTree.parse(path).iterfind(".//*[@source]")
    ]
    named.append(tmp_path / project_in(tmp_path)["objectTypesFile"])
    assert (tmp_path / "first.tmx").is_file()
    assert all(path.is_file() and path.is_relative_to(tmp_path) for path in named)


def test_nothing_of_the_authors_is_overwritten(runaway, draft):
    draft.path.write_text("mine")
    draft.tileset.write_text("also mine")
    status, _, errors = runaway("map", "new", draft.path)
    assert status and "already exists" in errors
    assert runaway("map", "new", draft.path.with_stem("second"))[0] == 0
    assert (draft.path.read_text(), draft.tileset.read_text()) == ("mine", "also mine")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["new", "a.tmx", "--mode", "trukc"], 'did you mean "truck"?'),
        (["new", "a.tmx", "--mode", "minecart", "--chunk"], "only cave and truck"),
        (["new", "a.tmj"], "a new map is a .tmx"),
        (["new", "."], "it is a folder"),
        (["new", "file/a.tmx"], "cannot write"),
        (["edit", "a.tmx"], "a.tmx: no such file"),
        (["check", "a.tmx", "b.tmx", "--heatmap", "a.png"], "one map"),
        (["check", MAPS / "starters/cave.tmx", "--heatmap", "file"], "should end in .png"),
        (["check", MAPS / "starters/cave-chunk.tmx", "--heatmap", "a.png"], "needs a whole map"),
    ],
)
def test_bad_requests(runaway, tmp_path, monkeypatch, arguments, expected):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    status, _, errors = runaway("map", *arguments)
    assert status and expected in errors
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_the_project_offers_what_the_models_accept(draft):
    types = {one["name"]: one for one in project_in(draft.path.parent)["propertyTypes"]}
    assert types["Vehicle.vehicle"]["values"] == ["skateboard", "motorbike", "taxi"]
    assert types["Floor.elevation"]["values"] == ["0", "1", "2", "3"]
    assert sorted(one["type"] for one in types["trap"]["members"]) == ["int", *["object"] * 4]
    kit = draft.tileset.parents[1]
    assert [one.get("name") for one in ElementTree.parse(kit / "objecttypes.xml").getroot()] == [
        *CLASSES
    ]
    for path in (draft.save(), *kit.glob("tilesets/*.tsx"), kit / "objecttypes.xml"):
        for one in ElementTree.parse(path).iterfind(".//*[@propertytype]"):
            assert one.get("propertytype") in types


@pytest.mark.slow
def test_the_check_command_runs_as_tiled_runs_it(tmp_path):
    draft = Draft(tmp_path / "my maps")
    (draft.path.parent / "json.py").write_text("raise SystemExit('a map folder was imported')")
    play, check = project_in(draft.path.parent)["commands"]
    assert (play["shortcut"], play["saveBeforeExecute"]) == ("F5", True)
    words = [
        draft.save() if word == "%mapfile" else word for word in shlex.split(check["arguments"])
    ]
    output = subprocess.check_output(
        [check["command"], *words],
        cwd=check["workingDirectory"],
        env=os.environ | {"PATH": "", "PYTHONPATH": ""},
    )
    assert b"no problems" in output


def test_edit_opens_the_project_and_points_it_at_this_game(runaway, draft, monkeypatch):
    project, own = project_in(draft.path.parent), {"command": "zip", "arguments": "%mapfile"}
    project["commands"][0]["command"] = "/gone/python"
    project["commands"].append(own)
    (draft.path.parent / PROJECT).write_text(json.dumps(project))
    calls = []
    monkeypatch.setattr(map_edit, "PROGRAMS", ["no such editor", sys.executable])
    monkeypatch.setattr(
        subprocess,
        "run",
        lambda words, env: calls.append(words) or subprocess.CompletedProcess([], 0),
    )
    assert runaway("map", "edit", draft.save())[0] == 0
    assert calls == [[sys.executable, draft.path.parent / PROJECT, draft.path]]
    play, _, kept = project_in(draft.path.parent)["commands"]
    assert (play["command"], kept) == (sys.executable, own)


def test_edit_says_how_to_get_tiled(runaway, draft, monkeypatch):
    monkeypatch.setattr(map_edit, "PROGRAMS", [])
    status, _, errors = runaway("map", "edit", draft.save())
    assert status and "mapeditor.org" in errors


def test_our_own_maps_get_no_copy_of_the_tilesets():
    files = dict(project_files(project_folder(MAPS / "starters" / "cave.tmx")))
    assert {path.parent for path in files} == {MAPS}


def test_check_goes_on_past_a_broken_map(runaway, draft):
    status, output, errors = runaway("map", "check", "a.tmx", draft.save(), "b.tmx")
    assert status and "no problems" in output
    assert errors.splitlines() == ["a.tmx: no such file", "b.tmx: no such file"]


def test_the_heatmap_marks_where_bots_go_out(runaway, draft, tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(map_heatmap, "ROUNDS", 2)
    monkeypatch.setattr(map_heatmap, "BOTS", (Seat("idle"),) * 4)
    monkeypatch.setattr(map_heatmap, "heatmap", lambda *got: drawn.append(got) or heatmap(*got))
    draft.place("obstacle", 0, 25, {"damage": 10}, width=160)
    draft.place("obstacle", 2, 21, {"damage": 10}, width=160)
    output = runaway("map", "check", draft.save(), "--heatmap", tmp_path / "heat.png")[1]
    [(level, places, caption)] = drawn
    assert "8 bots went out: 8 obstacle" in output
    assert places == {(0, 2): 2, (1, 2): 2, (2, 6): 2, (3, 6): 2}
    hot = pygame.image.load(tmp_path / "heat.png")
    cold = heatmap(level, Counter(), caption)
    assert pygame.transform.average_color(hot)[0] > pygame.transform.average_color(cold)[0]


def test_list_has_ours_and_the_users_whole_maps(runaway, home):
    mine = Draft(home / "maps", "truck").save()
    Draft(home / "maps" / "pieces", chunk=True).save()
    (home / "maps" / "broken.tmx").write_text("<map")
    status, output, errors = runaway("map", "list", "--json")
    *ours, last = json.loads(output)
    assert (status, last) == (
        0,
        {"name": "draft", "mode": "truck", "world": "bridge", "path": str(mine)},
    )
    assert {one["mode"] for one in ours} == {mode for mode in MODES if shipped_maps(mode)}
    assert "broken.tmx" in errors
    listed = runaway("map", "list")[1]
    assert str(mine) in listed and listed.count("a chunk") == 1


def test_the_committed_templates_are_those_that_the_tool_writes():
    # Read as text, since Git on Windows may have checked them out with CRLF.
    generated = (path for path in TEMPLATES.iterdir() if not is_retired(path))
    committed = {path.name: path.read_text("utf-8").encode() for path in generated}
    assert dict(templates()) == committed

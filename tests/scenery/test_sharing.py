"""Worlds in commands, the picker, packs and replays."""

import gzip
import json
import shutil
from zipfile import ZipFile

import pytest

from game.packs.pack import load_pack
from game.scenery import library
from game.scenery.library import scenery_around
from game.scenery.ours import playable_worlds
from game.screens.lobby.courses import offers, users_maps
from game.storage.replay_file import read_replay
from game.storage.replay_worlds import world_from_stored
from game.storage.replays import name_for
from game.tiled.loading import load_level, load_with_notes
from game.tiled.sources import Sources
from tests.scenery.author import Author
from tests.tiled.draft import Draft, set_properties


def images_of(level):
    return {art.frames[0].image for _, tile in level.tiles() for art in tile.all_art}


@pytest.mark.slow
@pytest.mark.parametrize("base", playable_worlds())
def test_a_copy_of_any_of_ours_is_a_world_with_its_own_tiles(runaway, tmp_path, base):
    folder, path = tmp_path / "my ice", tmp_path / "first.tmx"
    assert runaway("map", "world", folder, "--from", base)[0] == 0
    assert runaway("map", "new", path, "--world", folder)[0] == 0
    level, notes = load_with_notes(path)
    assert (level.scenery, list(notes)) == (str(folder), [])
    assert scenery_around(level).title == "My ice"
    assert all(image.startswith(str(folder)) for image in images_of(level))


def test_a_skeleton_is_a_world_and_never_overwrites(runaway, tmp_path):
    assert runaway("map", "world", tmp_path / "ice")[0] == 0
    assert runaway("simulate", "--world", tmp_path / "ice", "--seats", "idle")[0] == 0
    assert "already exists" in runaway("map", "world", tmp_path / "ice")[2]
    assert 'did you mean "cave"' in runaway("map", "world", tmp_path / "x", "--from", "cavw")[2]


def test_a_world_changes_nothing_but_look_and_sound(runaway):
    command = "simulate", "--mode", "cave", "--seats", "idle,easy", "--json"
    assert runaway(*command, "--world", "Bridge") == runaway(*command)
    assert '--world: unknown world "mars"' in runaway("simulate", "--world", "mars")[2]


def test_saving_adding_or_removing_a_world_s_file_counts_as_a_change(ice):
    for edit in (
        lambda: ice.paint("race/far.png"),
        lambda: ice.paint("race/far.png", (300, 300)),
        lambda: ice.file("race/far.png").unlink(),
    ):
        sources = Sources(ice.draft.save())
        assert not sources.changed()
        edit()
        assert sources.changed()


def test_chunks_in_an_author_s_world_make_a_random_course_of_their_own(tmp_path):
    ice = Author(Draft(tmp_path, chunk=True)).write('title = "Ice"')
    found = {one.title: one for one in offers("cave", users_maps([ice.draft.save()])).values()}
    assert found["Random Ice"].grounds[0].scenery == str(ice.folder)
    assert "your chunks" not in found["Random"].about


@pytest.mark.parametrize("written", ["ice", "..\\elsewhere\\ice"])
def test_a_pack_carries_its_world_from_wherever_it_is(runaway, ice, tmp_path, written):
    ice.paint("race/far.png").write('title = "Ice"').file("diary.toml").touch()
    if written != "ice":
        shutil.move(ice.folder, tmp_path / "elsewhere" / "ice")
    set_properties(ice.draft.root, world=written)
    assert runaway("map", "pack", ice.draft.save().parent, tmp_path / "ice.zip")[0] == 0
    shutil.rmtree(ice.draft.path.parent)
    [level] = load_pack(tmp_path / "ice.zip").cup
    assert "unpacked" in scenery_around(level).strips["far"].path.parts
    assert not any("diary" in name for name in ZipFile(tmp_path / "ice.zip").namelist())


def test_a_pack_cannot_name_a_world_outside_it(ice, tmp_path):
    set_properties(ice.write("").draft.root, world=ice.folder)
    with ZipFile(tmp_path / "ice.zip", "w") as pack:
        pack.write(ice.draft.save(), "draft.tmx")
    assert "outside the pack" in load_pack(tmp_path / "ice.zip").problems[0]


def test_a_replay_finds_an_author_s_world_or_falls_back_on_its_base(
    runaway, ice, tmp_path, home, monkeypatch
):
    ice.write('title = "A/B: ice?"\nbased_on = "bridge"')
    file = tmp_path / "round.replay"
    runaway("simulate", "--map", ice.draft.save(), "--seats", "idle", "--record", file)
    stored = json.loads(gzip.decompress(file.read_bytes()))["replay"]["ground"]["level"]
    assert "ice" not in stored["scenery"]
    assert name_for(read_replay(file)).name.endswith(" A B ice.replay")

    monkeypatch.setattr(library, "_opened", {})
    assert read_replay(file).ground.level.scenery == "bridge"
    installed = shutil.move(ice.folder, home / "maps" / "ice")
    assert read_replay(file).ground.level.scenery == str(installed)


def test_a_replay_cannot_name_a_folder_and_outlives_a_world_of_ours(ice):
    world = load_level(ice.write("").draft.save()).scenery
    assert [world_from_stored(name) for name in (world, "moon", "mine")] == ["", "", "mine"]

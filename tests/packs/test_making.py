"""`runaway map pack`, and what a friend can do with the result."""

import json
import shutil
from xml.etree.ElementTree import SubElement
from zipfile import ZipFile

import pygame
import pytest

from game.packs.pack import load_pack
from game.screens.lobby.cup_setup import CupSetupScreen
from game.tiled.loading import load_level
from game.tiled.pixels import pixels_of
from tests.tiled.draft import Draft, checksum, set_properties

RED = bytes([255, 0, 0, 255])


def add_map(folder, name, mode="cave", *, chunk=False):
    draft = Draft(folder, mode, chunk=chunk)
    draft.path = folder / f"{name}.tmx"
    set_properties(draft.root, title=name)
    draft.save()
    return draft


def add_picture(draft, path, written):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface((8, 8))
    picture.fill("red")
    pygame.image.save(picture, path)
    SubElement(SubElement(draft.root, "imagelayer", name="Mine"), "image", source=written)
    draft.save()


def shows_red(level):
    pictures = {art.frames[0] for _, tile in level.tiles() for art in tile.art}
    return any(pixels_of(one).startswith(RED) for one in pictures)


@pytest.fixture
def levels(tmp_path):
    folder = tmp_path / "Zoë's levels"
    add_map(folder, "10-peak")
    add_map(folder, "2-pit", "minecart")
    return folder


@pytest.fixture
def packed(runaway, levels, tmp_path):
    def pack():
        out = tmp_path / "Winter.zip"
        status, _, errors = runaway("map", "pack", levels, out)
        assert (status, errors) == (0, "")
        return out

    return pack


def test_a_pack_plays_as_its_maps_did_once_they_are_gone(levels, packed):
    before = [checksum(load_level(levels / name)) for name in ("2-pit.tmx", "10-peak.tmx")]
    out = packed()
    shutil.rmtree(levels)
    pack = load_pack(out)
    assert pack.title == "Winter"
    assert [checksum(level) for level in pack.cup] == before


def test_the_index_gives_the_title_and_order_however_it_was_saved(levels, packed):
    add_map(levels, "unfinished").paint("Things", None, (0, 27)).save()
    text = 'title = "Zoë \\"Z\\" 雪"\r\nmaps = ["10-PEAK.tmx", "./2-pit.tmx", "10-peak.tmx"]\r\n'
    (levels / "pack.toml").write_text(text, encoding="utf-8-sig")
    pack = load_pack(packed())
    assert pack.title == 'Zoë "Z" 雪'
    assert [level.name for level in pack.cup] == ["10-peak", "2-pit", "10-peak"]


@pytest.mark.parametrize(
    ("text", "words"),
    [('maps = ["2-pat.tmx"]', 'did you mean "2-pit.tmx"'), ('name = "x"', "no such setting")],
)
def test_a_slip_in_the_index_is_named(runaway, levels, tmp_path, text, words):
    (levels / "pack.toml").write_text(text)
    status, _, errors = runaway("map", "pack", levels, tmp_path / "out.zip")
    assert status == 2
    assert "pack.toml" in errors
    assert words in errors


@pytest.mark.parametrize("how", ["relative", "absolute", "backslashes"])
def test_art_from_outside_the_folder_comes_along_without_its_path(levels, packed, tmp_path, how):
    picture = tmp_path / "private" / "red.png"
    ways = {"relative": "../private/red.png", "backslashes": "..\\private\\red.png"}
    add_picture(add_map(levels, "1-art"), picture, ways.get(how, str(picture)))
    out = packed()
    shutil.rmtree(picture.parent)
    assert shows_red(load_pack(out).cup[0])
    with ZipFile(out) as archive:
        assert not any(b"private" in archive.read(name) for name in archive.namelist())


def test_a_map_without_its_kit_is_packed_with_ours(levels, packed):
    shutil.rmtree(levels / "runaway-kit")
    assert len(load_pack(packed()).cup) == 2


def test_only_what_the_maps_use_goes_in_and_the_same_each_time(levels, packed):
    (levels / "diary.json").write_text("{}")
    first = packed().read_bytes()
    with ZipFile(packed()) as archive:
        assert not [name for name in archive.namelist() if "diary" in name or "project" in name]
    assert packed().read_bytes() == first


def test_a_broken_map_stops_the_pack_and_keeps_the_old_one(runaway, levels, packed):
    out = packed()
    before = out.read_bytes()
    add_map(levels, "bad").paint("Things", None, (0, 27)).save()
    status, _, errors = runaway("map", "pack", levels, out)
    assert status == 2
    assert "bad.tmx" in errors
    assert out.read_bytes() == before


def test_another_zip_is_never_overwritten(runaway, levels, tmp_path):
    with ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.png", "precious")
    assert runaway("map", "pack", levels, tmp_path / "photos.zip")[0] == 2
    with ZipFile(tmp_path / "photos.zip") as archive:
        assert archive.read("cat.png") == b"precious"


def test_the_commands_know_a_pack_and_see_it_change(runaway, levels, packed, home):
    (home / "maps").mkdir(parents=True)

    def listed():
        shutil.copy(packed(), home / "maps")
        return {one["name"]: one for one in json.loads(runaway("map", "list", "--json")[1])}

    assert runaway("simulate", "--map", listed()["2-pit"]["path"], "--seats", "idle")[0] == 0
    add_map(levels, "3-new")
    assert "3-new" in listed()
    assert runaway("map", "check", packed())[1].count("no problems") == 3


def test_checking_a_pack_names_it_and_not_its_unzipped_copy(runaway, packed):
    pack = packed()
    lines = runaway("map", "check", pack)[1].splitlines()
    assert f"{pack / '2-pit.tmx'}" in {line.partition(": ")[0] for line in lines}


def test_a_packs_chunk_is_no_round_of_its_cup(levels, packed):
    add_map(levels, "bend", chunk=True)
    pack = load_pack(packed())
    assert (len(pack.maps), len(pack.cup)) == (3, 2)


@pytest.mark.slow
def test_a_dropped_pack_is_kept_once_and_played_as_a_cup(couch, packed, home):
    out = packed()
    couch.app.push(CupSetupScreen(couch.app, {}))
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(out)))
        couch.frames()
    out.unlink()
    assert [path.name for path in (home / "maps").iterdir()] == ["Winter.zip"]
    couch.until_maps_are_read()
    couch.choose(None, "Start")
    assert couch.round.game.setup.ground.name == "2-pit"

"""The example pack that ships with the game."""

import json
from dataclasses import replace
from zipfile import ZipFile

import pygame
import pytest

from game.packs.contents import read_contents
from game.packs.making import bundle
from game.packs.pack import load_pack
from game.paths import EXAMPLE, EXAMPLE_PACK
from game.screens.lobby import course_finder
from game.screens.lobby.courses import EVERY_MODE, UsersMaps, offers
from game.storage.settings import Settings
from game.tiled.project import PROJECT
from game.tiled.vocabulary import object_types
from game.view.filling import joins_up

pytestmark = pytest.mark.slow
REMAKE = "python -m game map pack examples/frostbite examples/frostbite.zip"


def files_in(path):
    """Git may check text out with either line ending."""
    with ZipFile(path) as archive:
        return {name: archive.read(name).replace(b"\r\n", b"\n") for name in archive.namelist()}


def test_the_zip_holds_what_the_folder_packs_to(tmp_path):
    fresh = tmp_path / "fresh.zip"
    fresh.write_bytes(bundle(EXAMPLE, read_contents(EXAMPLE, EXAMPLE.name), fresh))
    shipped, today = files_in(EXAMPLE_PACK), files_in(fresh)
    assert [name for name in shipped | today if shipped.get(name) != today.get(name)] == [], REMAKE


@pytest.mark.parametrize("number", [0, 1])
def test_a_bot_finishes_each_map(runaway, number):
    path = load_pack(EXAMPLE_PACK).maps[number]
    _, output, _ = runaway("simulate", "--map", path, "--seats", "hard", "--seed", 1, "--json")
    assert json.loads(output)["end"] == "finish"


@pytest.mark.parametrize("layer", ["far", "mid", "near"])
def test_its_backdrop_is_never_reflected(couch, layer):
    assert joins_up(pygame.image.load(EXAMPLE / "ice" / "race" / f"{layer}.png").convert_alpha())


def test_the_picker_offers_it_as_one_cup_and_nowhere_else(monkeypatch):
    monkeypatch.setattr(course_finder, "EXAMPLE_PACKS", (EXAMPLE_PACK,))
    finder = course_finder.CourseFinder()
    finder.search(Settings())
    while finder.busy:
        finder.wait_until_playable()
    icy = [
        (shelf, offer.title, [ground.name for ground in offer.grounds])
        for shelf, found in finder.shelves.items()
        for offer in found.values()
        if any(ground.scenery.endswith("ice") for ground in offer.grounds)
    ]
    assert icy == [(EVERY_MODE, "Cup: Frostbite", ["Icicle Pass", "Thin Ice"])]


def test_a_copy_is_ready_for_tiled_and_is_never_overwritten(runaway, tmp_path):
    folder = tmp_path / "My Levels"
    assert runaway("map", "example", folder)[0] == 0
    assert (folder / PROJECT).is_file()
    assert (folder / "runaway-kit" / "tilesets" / "cave_wide.tsx").is_file()
    assert "no problems" in runaway("map", "check", folder / "icicle-pass.tmx")[1]
    status, _, errors = runaway("map", "example", folder)
    assert status != 0
    assert "already exists" in errors


def test_a_title_that_says_cup_is_not_told_so_twice():
    pack = replace(load_pack(EXAMPLE_PACK), title="Winter Cup")
    assert offers(EVERY_MODE, UsersMaps((), (), [pack]))[str(pack.path)].title == "Winter Cup"


def test_tiled_offers_a_second_picture_for_the_classes_that_have_one():
    offering = object_types().findall("objecttype/property[@name='other_tile']/..")
    assert {kind.get("name") for kind in offering} == {"timed", "gate", "switch"}

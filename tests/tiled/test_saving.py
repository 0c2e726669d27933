"""However Tiled saves a level, it plays the same."""

import codecs
from dataclasses import replace
from functools import cache

import pytest

from game.paths import MAPS
from game.tiled.loading import load_level
from tests.grounds import MODE_NAMES
from tests.tiled import resaves
from tests.tiled.draft import Draft, checksum


def meaning(level):
    """A checksum misses any tile that no bot happens to touch."""
    return (level.starts, level.finish_row, level.cart_entries), [
        replace(tile, art=(), obstacle=tile.obstacle and replace(tile.obstacle, art=None))
        for _, tile in level.tiles()
    ]


@cache
def original(mode):
    level = load_level(MAPS / "starters" / f"{mode}.tmx")
    return meaning(level), checksum(level)


def assert_plays_the_same(path, mode):
    level = load_level(path)
    assert (meaning(level), checksum(level)) == original(mode)


@pytest.mark.slow
@pytest.mark.parametrize("save", [Draft.save, resaves.save_as_json], ids=["tmx", "tmj"])
@pytest.mark.parametrize("way", resaves.WAYS)
@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_way_of_saving(tmp_path, mode, way, save):
    draft = Draft(tmp_path, mode)
    resaves.WAYS[way](draft)
    assert_plays_the_same(save(draft), mode)


def test_tiles_as_xml_elements(draft):
    resaves.xml_tiles(draft)
    assert_plays_the_same(draft.save(), "cave")


@pytest.mark.parametrize("save", [Draft.save, resaves.save_as_json], ids=["tmx", "tmj"])
def test_bom_crlf_and_an_awkward_path(tmp_path, save):
    path = save(Draft(tmp_path / "Zoë's 100% niveaux"))
    awkward = path.with_name(f"Grotte élevée{path.suffix.upper()}")
    awkward.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert_plays_the_same(awkward, "cave")


@pytest.mark.parametrize("way", ["csv", "embedded", "template objects"])
def test_one_file_sent_to_a_friend(draft, tmp_path, way):
    resaves.WAYS[way](draft)
    assert_plays_the_same(draft.sent_to(tmp_path / "friend"), "cave")


@pytest.mark.parametrize(
    "source",
    [
        r"C:\Users\Zoë\Runaway-Kit\tilesets\cave_wide.tsx",
        "../../../gone/runaway-kit/tilesets/cave_wide.tsx",
        "../../gone/game/assets/maps/tilesets/cave_wide.tsx",
    ],
)
def test_a_tileset_path_from_another_machine(draft, source):
    draft.root.find("tileset").set("source", source)
    assert_plays_the_same(draft.save(), "cave")

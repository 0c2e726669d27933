"""Our files stand in for the kit's, and never for an author's own."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pytest

from game.paths import MAPS, SPRITES
from game.tiled.kit import KIT, kit_files
from game.tiled.links import link
from game.tiled.loading import load_level, load_with_notes
from game.tiled.project import project_files
from game.tiled.sources import Sources
from tests.tiled import resaves
from tests.tiled.draft import problems_in, set_properties

TRAP = f"{KIT}/templates/cave-wide-trap.tx"
COLUMN, ROW = 1, 25
CELL = (1, 2)
"""The same tile, as a level counts it."""


def notes_on(path):
    return list(load_with_notes(path)[1])


def images_in(level):
    arts = [art for _, tile in level.tiles() for art in tile.art]
    return {Path(frame.image) for art in arts for frame in art.frames}


def set_damage(tileset, gid, damage):
    tree = ElementTree.parse(tileset)
    set_properties(tree.find(f"tile[@id='{gid - 1}']"), damage=damage)
    tree.write(tileset)


def place_template(draft, template):
    thing = draft.place("", COLUMN, ROW + 1, template=template)
    thing.attrib = {name: thing.get(name) for name in ("id", "template", "x", "y")}


def add_sheet(draft, image):
    sheet = SubElement(draft.root, "tileset", firstgid="500", tilewidth="80", tileheight="30")
    SubElement(sheet, "image", source=image)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        "cave_wide.tsx",
        "art/cave_wide.tsx",
        r"art\cave_wide.tsx",
        "art/tilesets/cave_wide.tsx",
        r"C:\Users\Zoë\cave_wide.tsx",
        f"{KIT}/cave_wide.tsx",
        f"{KIT}/tilesets/old/cave_wide.tsx",
        f"{KIT}/tilesets/../../art/cave_wide.tsx",
        f"my-{KIT}/tilesets/cave_wide.tsx",
    ],
)
def test_a_lost_tileset_with_our_name_is_a_problem(runaway, draft, source):
    draft.root.find("tileset").set("source", source)
    status, output, errors = runaway("map", "check", draft.save())
    assert (status, output) == (2, "")
    assert f'its tileset "{source}" is missing' in errors


@pytest.mark.parametrize(
    "image",
    [
        "my-art/cave.png",
        "my-art/cave_wide_tiles.png",
        "sprites/cave.png",
        "sprites/cave_wide_tiles.png",
        f"{KIT}/tilesets/icon.png",
    ],
)
def test_a_lost_image_with_our_name_is_a_problem(draft, image):
    add_sheet(draft, image)
    assert f'its image "{image}" is missing' in draft.problems()[0]


def test_an_authors_copy_of_our_tileset_needs_its_own_image(draft):
    shutil.copy(draft.tileset, draft.path.with_name("cave_wide.tsx"))
    draft.root.find("tileset").set("source", "cave_wide.tsx")
    assert 'its image "cave_wide_tiles.png" is missing' in draft.problems()[0]


@pytest.mark.parametrize(
    "template", ["cave-wide-trap.tx", "art/cave-wide-trap.tx", "templates/cave-wide-trap.tx"]
)
def test_a_lost_template_with_our_name_is_a_problem(draft, template):
    place_template(draft, template)
    assert f'its template "{template}" is missing' in draft.problems()[0]


def test_an_authors_template_needs_its_own_tileset(draft):
    shutil.copytree(draft.path.parent / KIT / "templates", draft.path.parent / "art" / "templates")
    place_template(draft, "art/templates/cave-wide-trap.tx")
    assert '"../tilesets/cave_wide.tsx" is missing' in draft.problems()[0]


def test_an_image_layer_with_our_name_is_left_out_and_noted(draft):
    SubElement(SubElement(draft.root, "imagelayer"), "image", source="art/icon.png")
    assert {path.name for path in images_in(draft.level())} == {"cave_wide_tiles.png"}
    assert '"art/icon.png" is missing' in notes_on(draft.path)[0]


def test_backslashes_lead_to_the_authors_file(draft):
    art = shutil.copytree(draft.tileset.parent, draft.path.parent / "art")
    set_damage(art / "cave_wide.tsx", draft.gid("lava"), 7)
    draft.root.find("tileset").set("source", r"art\cave_wide.tsx")
    level = draft.paint("Things", "lava", (COLUMN, ROW)).level()
    assert dict(level.tiles())[CELL].obstacle.damage == 7


@pytest.mark.parametrize("share", ["//server/share/", "\\\\server\\share\\"])
def test_a_network_path_is_never_a_place_to_look(draft, share):
    path = draft.save()
    own = link(f"{share}art/cave_wide.tsx", path)
    assert own.places() == []
    assert "on a network" in own.absence("tileset")
    assert link(f"{share}{KIT}/tilesets/cave_wide.tsx", path).places() == [
        MAPS / "tilesets/cave_wide.tsx"
    ]


def test_every_file_of_the_kit_has_a_stand_in(draft, tmp_path):
    sent = draft.sent_to(tmp_path / "friend")
    kit = draft.path.parent / KIT
    written = (path for path, _ in project_files(draft.path.parent, retired=True))
    copies = [path.relative_to(kit).as_posix() for path in written if path.parents[1] == kit]
    assert {name: link(f"{KIT}/{name}", sent).file("file") for name in copies} == kit_files()


@pytest.mark.parametrize("way", ["csv", "embedded", "template objects"])
def test_a_map_sent_without_its_kit_gets_no_note(draft, tmp_path, way):
    resaves.WAYS[way](draft)
    assert notes_on(draft.sent_to(tmp_path / "friend")) == notes_on(draft.path)


def test_our_template_stands_in_with_the_authors_changed_tileset(draft):
    gid = int(ElementTree.parse(draft.path.parent / TRAP).find("object").get("gid"))
    set_damage(draft.tileset, gid, 9)
    place_template(draft, TRAP)
    before = draft.level()
    assert dict(before.tiles())[CELL].trap.damage == 9
    shutil.rmtree(draft.path.parent / KIT / "templates")
    assert load_level(draft.path) == before


def test_our_tileset_stands_in_with_the_authors_repainted_image(draft):
    draft.tileset.unlink()
    assert images_in(draft.level()) == {draft.tileset.with_name("cave_wide_tiles.png").resolve()}


def test_our_image_stands_in_with_the_authors_changed_tileset(draft):
    set_damage(draft.tileset, draft.gid("lava"), 7)
    draft.tileset.with_name("cave_wide_tiles.png").unlink()
    level = draft.paint("Things", "lava", (COLUMN, ROW)).level()
    assert dict(level.tiles())[CELL].obstacle.damage == 7
    assert images_in(level) == {SPRITES / "cave_wide_tiles.png"}


@pytest.mark.parametrize(
    "lost",
    ["tilesets/cave_wide.tsx", "tilesets/cave_wide_tiles.png", "templates/cave-wide-trap.tx"],
)
def test_a_file_lost_from_a_kit_is_noted_once(draft, lost):
    place_template(draft, TRAP)
    (draft.path.parent / KIT / lost).unlink()
    [note] = notes_on(draft.save())
    assert f"{Path(lost).name}\" is missing, so the game's own is used" in note


@pytest.mark.parametrize("name", ["starters/cave.tmx", "chunks/truck/ends.tmx"])
def test_a_copy_of_one_of_our_maps_plays_with_a_note(tmp_path, name):
    folder = tmp_path / "my" / "levels"
    folder.mkdir(parents=True)
    copy = Path(shutil.copy(MAPS / name, folder))
    assert load_level(copy) == load_level(MAPS / name)
    assert "the game's own is used" in notes_on(copy)[0]


def test_one_of_our_maps_with_its_tileset_embedded_plays_anywhere(draft):
    resaves.WAYS["embedded"](draft)
    draft.root.find("tileset/image").set("source", "../../gone/sprites/cave_wide_tiles.png")
    assert images_in(draft.level()) == {SPRITES / "cave_wide_tiles.png"}


def test_a_folder_of_tilesets_that_is_there_is_the_authors(draft):
    draft.root.find("tileset").set("source", "tilesets/cave_wide.tsx")
    assert "the game's own is used" in notes_on(draft.save())[0]
    (draft.path.parent / "tilesets").mkdir()
    assert '"tilesets/cave_wide.tsx" is missing' in problems_in(draft.path)[0]


def test_in_a_map_with_a_kit_other_tilesets_are_the_authors(draft):
    SubElement(draft.root, "tileset", firstgid="500", source="../tilesets/cave_wide.tsx")
    assert '"../tilesets/cave_wide.tsx" is missing' in draft.problems()[0]


def test_a_path_that_cannot_exist_is_just_missing(draft):
    add_sheet(draft, f"{'long' * 100}/cave.png")
    assert "is missing" in draft.problems()[0]


def test_the_authors_tileset_is_watched_behind_our_template(draft):
    draft.root.remove(draft.root.find("tileset"))
    place_template(draft, TRAP)
    (draft.path.parent / TRAP).unlink()
    sources = Sources(draft.save())
    assert not sources.changed()
    os.utime(draft.tileset, (0, 0))
    assert sources.changed()

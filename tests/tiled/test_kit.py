"""The brushes, the view in which a map opens, and what an older project gains."""

import json
import shutil
from itertools import product
from xml.etree import ElementTree

import pytest

from game.commands.map_project import prepare_first_view, prepare_project
from game.tiled.files import TILESETS
from game.tiled.markings import CLASSES
from game.tiled.project import PROJECT, SESSION, object_types_file
from game.tiled.properties import PLAYED_AS, properties_of
from tests.tiled.draft import Draft
from tests.tiled.test_tile_sizes import RELEASED_MAPS
from tools.art import tilesets


def brush_of(name):
    """Each tile's four colours, with the properties of the tile that it is played as."""
    root = ElementTree.parse(TILESETS / f"{name}.tsx").getroot()
    tiles = {tile.get("id"): properties_of(tile) for tile in root.findall("tile")}
    [brush] = root.iter("wangset")
    first = int(brush.get("type") == "corner")
    for member in brush.iter("wangtile"):
        number = member.get("tileid")
        colours = tuple(map(int, member.get("wangid").split(",")[first::2]))
        yield int(number), colours, tiles[tiles[number].get(PLAYED_AS, number)]


@pytest.mark.parametrize("name", tilesets.TILESETS)
def test_a_brush_has_a_fitting_tile_for_every_way_in_which_it_can_be_dragged(name):
    brush = list(brush_of(name))
    painted = {colours for _, colours, _ in brush}
    if "elevation" in brush[0][2]:
        assert painted == set(product((1, 2, 3, 4), repeat=4))
        assert all(int(tile["elevation"]) == min(colours) - 1 for _, colours, tile in brush)
    else:
        assert painted == set(product((0, 1), repeat=4)) - {(0, 0, 0, 0)}
        for _, colours, tile in brush:
            assert all(side in tile["ends"] for side, on in zip("nesw", colours, strict=True) if on)


@pytest.mark.parametrize("name", tilesets.TILESETS)
def test_every_place_in_a_palette_has_its_picture(name):
    tiles = ElementTree.parse(TILESETS / f"{name}.tsx").findall("tile")
    pictures = {properties_of(tile).get("picture"): int(tile.get("id")) for tile in tiles}
    assert tilesets.TILESETS[name].ids.items() <= pictures.items()


def test_a_cliff_is_played_as_its_plain_floor(draft):
    number, _, floor = next(one for one in brush_of("cave_wide") if one[1] == (4, 3, 3, 4))
    cliff = draft.paint("Ground", number + 1, (2, 22)).level()
    assert cliff.tile((2, 5)).elevation == 2
    assert cliff == draft.paint("Ground", floor["picture"], (2, 22)).level()


def view_of(path):
    prepare_first_view(path)
    return json.loads(path.with_name(SESSION).read_bytes())["fileStates"][path.name]


@pytest.mark.parametrize(("mode", "things"), [("cave", 2), ("truck", 3)])
def test_a_map_opens_on_things_and_near_its_starts(tmp_path, mode, things):
    draft = Draft(tmp_path, mode)
    view = view_of(draft.save())
    assert view["selectedLayer"] == things
    assert view["viewCenter"]["y"] > int(draft.root.get("height")) * draft.mode.tile_size[1] / 2


def test_the_view_that_an_author_left_is_kept(draft):
    session = {"fileStates": {str(draft.save()): {"selectedLayer": 0}}}
    draft.path.with_name(SESSION).write_text(json.dumps(session))
    prepare_first_view(draft.path)
    states = json.loads(draft.path.with_name(SESSION).read_bytes())["fileStates"]
    assert states[str(draft.path)] == {"selectedLayer": 0} and draft.path.name not in states


def test_a_released_project_gains_the_new_classes_and_keeps_its_authors(tmp_path):
    folder = shutil.copytree(RELEASED_MAPS, tmp_path / "old")
    old = json.loads((folder / PROJECT).read_bytes())
    old["propertyTypes"].append({"id": 70, "name": "wall", "type": "enum", "values": ["brick"]})
    (folder / PROJECT).write_text(json.dumps(old))
    types = object_types_file(folder)
    types.write_text(types.read_text().replace("#ff5a3c", "#123456"))

    new = json.loads(prepare_project(folder / "first.tmx").read_bytes())["propertyTypes"]
    by_name = {one["name"]: one for one in new}
    assert CLASSES.keys() <= by_name.keys() and by_name["wall"]["values"] == ["brick"]
    assert [one["name"] for one in by_name["stash"]["members"]] == ["weapon"]
    assert len({one["id"] for one in new}) == len(new) == len(by_name)
    assert all(by_name[one["name"]]["id"] == one["id"] for one in old["propertyTypes"])
    kinds = {one.get("name"): one for one in ElementTree.parse(types).getroot()}
    assert kinds.keys() == CLASSES.keys() and kinds["trap"].get("color") == "#123456"

    saved = (folder / PROJECT).read_bytes(), types.read_bytes()
    prepare_project(folder / "first.tmx")
    assert ((folder / PROJECT).read_bytes(), types.read_bytes()) == saved

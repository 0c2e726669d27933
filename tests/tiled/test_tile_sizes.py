"""A map's tile size is its own, and maps made for the narrow track stay as they were."""

import shutil
from dataclasses import replace
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import pytest

from game.commands.map_project import prepare_project
from game.levels.level import without_art
from game.levels.tile_sizes import LEAST_ROWS_AHEAD, ROOM_ABOVE_CHASER
from game.match.round import Round
from game.paths import MAPS, SPRITES
from game.rules.grid import TILE
from game.storage.replay_file import read_replay
from game.tiled.kit import KIT, is_retired, kit_files
from game.tiled.library import chunks_among, levels_of, playable
from game.tiled.limits import MOST_ART_SIDE
from game.tiled.loading import load_level, load_with_notes
from game.tiled.pixels import pixels_of
from game.tiled.properties import properties_of
from game.tiled.resizing import resized, size_range
from game.tiled.stock import name_of
from game.view.camera import Camera
from tests.storage.replay_tools import RELEASED_FOLDER, recorded, rewrite
from tests.tiled.draft import Draft, checksum, gids_of, set_gids
from tools.couch import setup_of

RELEASED_MAPS = RELEASED_FOLDER.parent / "maps" / "mine"


def redrawn(draft, size):
    """As an author would: the map's tiles at that size, and its objects where they were."""
    (width, height), (old_width, old_height) = size, draft.mode.tile_size
    draft.root.attrib |= {"tilewidth": str(width), "tileheight": str(height)}
    for thing in draft.root.iter("object"):
        for name in ("x", "width"):
            thing.set(name, str(float(thing.get(name)) * width / old_width))
        for name in ("y", "height"):
            thing.set(name, str(float(thing.get(name)) * height / old_height))
    return draft


def made_narrow(draft):
    narrow = {0: 0}
    for tile in ElementTree.parse(MAPS / "tilesets" / "cave.tsx").iter("tile"):
        if picture := properties_of(tile).get("picture"):
            narrow[draft.gid(picture)] = int(tile.get("id")) + 1
    for layer in draft.root.iter("layer"):
        set_gids(layer, [narrow[gid] for gid in gids_of(layer)])
    for thing in draft.root.findall(".//object[@gid]"):
        thing.set("gid", str(narrow[int(thing.get("gid"))]))
    draft.root.find("tileset").set("source", f"{KIT}/tilesets/cave.tsx")
    return redrawn(draft, (48, 24))


def arts_of(level):
    return [art for _, tile in level.tiles() for art in tile.all_art]


def notes_on(path):
    return "\n".join(load_with_notes(path).notes)


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED_MAPS, tmp_path / "released") / "first.tmx"


@pytest.mark.parametrize(
    ("mode", "size", "played"),
    [
        ("cave", (48, 20), (48, 20)),
        ("cave", (65, 31), (65, 31)),
        ("cave", (88, 32), (88, 32)),
        ("cave", (96, 33), (80, 30)),
        ("cave", (97, 30), (80, 30)),
        ("cave", (16, 16), (80, 30)),
        ("truck", (64, 24), (64, 24)),
        ("truck", (80, 30), (80, 24)),
        ("minecart", (48, 24), (48, 40)),
    ],
)
def test_any_size_loads_and_means_the_same(tmp_path, mode, size, played):
    draft = Draft(tmp_path, mode)
    before = draft.level()
    level = redrawn(draft, size).level()
    assert level.tile_size == played
    assert [without_art(tile) for _, tile in level.tiles()] == [
        without_art(tile) for _, tile in before.tiles()
    ]
    assert ("its pictures are scaled to" in notes_on(draft.path)) == (played != size)


@pytest.mark.parametrize("mode", ["cave", "truck"])
def test_the_tallest_rows_leave_enough_in_sight(mode):
    level = replace(levels_of(mode)[0], tile_size=size_range(mode)[1])
    world = Round(setup_of(level)).world
    [(entity, chaser)] = world.chasers.items()
    world.bodies[0].y = world.bodies[entity].y + chaser.most_gap
    camera = Camera(world)
    assert camera.point(0, world.bodies[0].y + LEAST_ROWS_AHEAD * TILE)[1] >= 0
    assert camera.entity(entity)[1] <= ROOM_ABOVE_CHASER


def test_a_lead_too_long_for_the_screen_loses_the_chaser_and_not_the_way_ahead():
    """As Hunted's head starts are."""
    world = Round(setup_of("cave")).world
    [(entity, chaser)] = world.chasers.items()
    world.chasers[entity] = replace(chaser, most_gap=9 * TILE)
    world.bodies[entity].y = world.bodies[0].y - 9 * TILE
    assert Camera(world).point(0, world.bodies[0].y + LEAST_ROWS_AHEAD * TILE)[1] >= 0
    world.bodies[1].y = world.bodies[entity].y + TILE
    assert Camera(world).entity(entity)[1] <= ROOM_ABOVE_CHASER


def test_tiny_tiles_do_not_blow_a_picture_up_without_limit(draft):
    pictures = arts_of(redrawn(draft, (1, 1)).level())
    assert max(side for art in pictures for side in art.size) == MOST_ART_SIDE


def test_a_floor_that_does_not_fill_its_tile_is_noted(draft):
    assert "this floor is smaller than the map's tiles" in notes_on(redrawn(draft, (96, 30)).save())


@pytest.mark.parametrize(
    ("size", "picture"),
    [((52, 24), "cave/lava"), ((72, 28), "cave_wide/lava"), ((16, 16), "cave_wide/lava")],
)
def test_a_bare_shape_gets_the_picture_drawn_for_the_nearest_size(draft, size, picture):
    draft.place("obstacle", 0, 25, {"damage": 3})
    level = redrawn(draft, size).level()
    art = level.tile((0, 2)).obstacle.art
    assert (name_of(art.frames), art.size) == (picture, level.tile_size)


def test_a_narrow_chunk_joins_wide_ones_in_our_wide_pictures(tmp_path):
    draft = Draft(tmp_path, chunk=True)
    wide = draft.level()
    path = made_narrow(draft).save()
    [mixed] = chunks_among([path])
    assert mixed.tile_size == wide.tile_size
    for one, other in zip(arts_of(mixed), arts_of(wide), strict=True):
        assert (name_of(one.frames), one.size) == (name_of(other.frames), other.size)
    assert "among other chunks it is drawn at 80x30" in notes_on(path)


def test_a_chunk_is_tried_out_at_its_own_size(tmp_path):
    chunk = made_narrow(Draft(tmp_path, chunk=True)).level()
    course = Round(setup_of(playable(chunk))).world.course
    assert course.tile_size == (48, 24)
    assert {tile.art[0].frames[0].size for row in range(40) for tile in course.row(row)} == {
        (48, 24)
    }


def test_a_picture_on_its_side_is_scaled_as_it_is_seen(draft):
    draft.place("", 1.5, 20, gid=draft.gid("decor_1"), rotation=90)
    [turned] = [art for art in arts_of(resized(draft.level(), (40, 30))) if art.rotation]
    assert turned.size == (80, 15)


def test_a_replay_keeps_its_levels_size(draft, tmp_path):
    recorded(setup_of(redrawn(draft, (64, 28)).level()), tmp_path / "a.replay")
    assert read_replay(tmp_path / "a.replay").ground.level.tile_size == (64, 28)


def test_a_replay_that_claims_an_unplayable_size_gets_its_modes(draft, tmp_path):
    path = tmp_path / "a.replay"
    recorded(setup_of(draft.level()), path)
    rewrite(path, lambda content: content["replay"]["ground"].update(tile_size=[160, 60]))
    level = read_replay(path).ground.unpacked()
    assert (level.tile_size, level.tile((0, 0)).art[0].size) == ((80, 30), (40, 15))


def test_the_retired_files_are_still_those_that_were_released():
    for name, ours in kit_files().items():
        theirs = RELEASED_MAPS / KIT / name
        if is_retired(ours) and ours.parent in (SPRITES, MAPS / "templates"):
            assert ours.read_bytes().splitlines() == theirs.read_bytes().splitlines(), name


def test_a_released_map_is_the_same_with_its_kit_or_without(released):
    root = ElementTree.parse(released).getroot()
    stash = {"template": f"{KIT}/templates/cave-stash.tx", "id": "99", "x": "48", "y": "600"}
    SubElement(root.find("objectgroup"), "object", stash)
    ElementTree.ElementTree(root).write(released)
    kept = load_level(released)
    pixels = [(pixels_of(art.frames[0]), art.size, art.offset) for art in arts_of(kept)]
    assert (kept.tile_size, notes_on(released)) == ((48, 24), "")
    shutil.rmtree(released.parent / KIT)
    lost = load_level(released)
    assert [(pixels_of(art.frames[0]), art.size, art.offset) for art in arts_of(lost)] == pixels
    assert checksum(lost) == checksum(kept)


def test_a_released_kit_gains_the_wide_files_and_keeps_the_authors(released):
    kit = released.parent / KIT
    (kit / "tilesets" / "cave_tiles.png").write_bytes(b"repainted")
    before = {path: path.read_bytes() for path in kit.glob("*/*.*")}
    prepare_project(released.with_name("second.tmx"))
    assert all(path.read_bytes() == content for path, content in before.items())
    assert all((kit / name).is_file() for name in kit_files())


def test_a_new_kit_gets_the_retired_files_only_for_a_map_that_uses_them(released):
    kit = released.parent / KIT
    shutil.rmtree(kit)
    prepare_project(released.with_name("second.tmx"))
    assert not any(map(is_retired, kit.glob("*/*")))
    assert notes_on(released) == ""
    prepare_project(released)
    assert (kit / "tilesets" / "cave.tsx").is_file()

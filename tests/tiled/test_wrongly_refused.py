"""Maps that are sound, though they came from another computer or an old Tiled, and fair blame."""

import json
from xml.etree.ElementTree import SubElement

import pygame
import pytest

from game.tiled.loading import load_level, load_with_notes
from tests.tiled.draft import Draft, problems_in


def with_own_tile(draft, written, kept_at):
    path = draft.path.parent / kept_at
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.Surface((80, 30)), path)
    sheet = SubElement(draft.root, "tileset", firstgid="1000", tilewidth="80", tileheight="30")
    SubElement(sheet, "image", source=written)
    return draft.paint("Decor", 1000, (0, 3)).save()


@pytest.mark.parametrize(
    ("written", "kept_at", "is_noted"),
    [
        ("art\\ice.png", "art/ice.png", False),
        ("ART/Ice.PNG", "art/ice.png", False),
        ("zoe\u0308.png", "Zo\u00eb.png", False),
        ("C:/Users/Sam/Levels/ice.png", "ice.png", True),
        ("D:\\Levels\\Art\\ICE.png", "art/ice.png", True),
        ("/Users/sam/Desktop/ice.png", "ice.png", True),
        ("../../Pictures of Sam's/ice.png", "ice.png", True),
    ],
)
def test_a_picture_that_came_with_the_map_is_found(draft, written, kept_at, is_noted):
    loaded = load_with_notes(with_own_tile(draft, written, kept_at))
    images = {art.frames[0].image for art in loaded.level.rows[-4][0].art}
    assert any(draft.path.parent.joinpath(kept_at).samefile(image) for image in images)
    assert ("beside it is used" in "".join(loaded.notes)) == is_noted


def test_a_lost_picture_is_not_replaced_by_another_of_its_name(draft):
    path = with_own_tile(draft, "winter/tiles.png", "tiles.png")
    assert 'its image "winter/tiles.png" is missing' in problems_in(path)[0]


@pytest.mark.parametrize("name", ["star", "Stars", "star_2", "flood", "stairs", "trail", "witch"])
def test_an_ordinary_word_is_a_prop(draft, name):
    plain = draft.level()
    draft.place(name, 2, 5)
    assert draft.level() == plain


def test_a_misfit_rail_is_blamed_on_its_own_tile_and_layer(tmp_path):
    draft = Draft(tmp_path, "minecart")
    draft.paint("Tracks", "rail_ns_ew", *((x, y) for x in range(6) for y in range(6)))
    draft.paint("Tracks", "rail_ne", (2, 2)).paint("Things", "stash", (2, 2))
    [problem] = [one for one in draft.problems() if "rail" in one and "arena" not in one]
    assert problem.startswith('layer "Tracks", column 2, row 2: a rail ends here')


def old_json():
    def layer(gids):
        return {"type": "tilelayer", "name": "Tiles", "width": 4, "height": 8, "data": gids}

    tileset = {"firstgid": 1, "tilewidth": 80, "tileheight": 30, "image": "old.png"}
    tileset["tiles"] = {"1": {"type": "start"}, "2": {"type": "finish"}, "3": {"type": "obstacle"}}
    tileset["tileproperties"] = {"3": {"damage": 3}}
    things = [3] * 4 + [0] * 8 + [4] + [0] * 15 + [2] * 4
    size = {"width": 4, "height": 8, "tilewidth": 80, "tileheight": 30}
    layers = [layer([1] * 32), layer(things)]
    return size | {"properties": {"mode": "cave"}, "tilesets": [tileset], "layers": layers}


def saved(content, folder):
    pygame.image.save(pygame.Surface((320, 30)), folder / "old.png")
    (folder / "old.json").write_text(json.dumps(content))
    return folder / "old.json"


def test_json_from_before_tiled_1_2(tmp_path):
    level = load_level(saved(old_json() | {"width": 4.0}, tmp_path))
    assert (level.finish_row, level.tile((0, 4)).obstacle.damage) == (7, 3)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"properties": ["mode"]}, "not of the kind that Tiled writes"),
        ({"layers": [{}]}, 'something in it has no "type"'),
        ({"width": "four"}, 'it has "four" where a number should be'),
    ],
)
def test_a_damaged_map_is_described_in_an_authors_words(tmp_path, change, cause):
    assert cause in problems_in(saved(old_json() | change, tmp_path))[0]

"""Maps come from strangers: a bad one gets a message, and one that loads can be played."""

import base64
import json
import struct
import zlib
from collections import Counter
from random import Random
from xml.etree.ElementTree import SubElement

import pytest

from game.match.round import Round
from game.tiled import limits
from game.tiled.library import playable
from game.tiled.loading import MapError, load_with_notes
from game.view.heatmap import heatmap
from tests.effort import tries
from tests.grounds import MODE_NAMES
from tests.tiled import resaves
from tests.tiled.draft import Draft, gids_of, problems_in, set_gids, set_properties
from tools.couch import setup_of


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tmx", b"", "cut short"),
        ("a.tmx", b'<map width="4"><layer', "cut short"),
        ("a.tmx", b"\x89PNG\r\n", "not a Tiled map"),
        ("a.tmx", b"<tileset/>", "is a tileset file"),
        ("a.tmj", b'{"layers": [', "cut short"),
        ("a.tmj", b'{"name": "something else"}', "not a Tiled map"),
        ("a.tmj", b"[" * 100_000, "not a Tiled map"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_map(tmp_path, name, content, expected):
    (tmp_path / name).write_bytes(content)
    assert expected in problems_in(tmp_path / name)[0]


def test_no_file_at_all(tmp_path):
    assert problems_in(tmp_path / "a.tmx") == ["no such file"]
    assert "folder" in problems_in(tmp_path)[0]


def test_another_games_map_with_its_tileset_missing(draft):
    set_properties(draft.root, mode=None)
    draft.root.find("tileset").set("source", "desert.tsx")
    not_ours, missing = draft.problems()
    assert "not a Runaway level" in not_ours
    assert '"desert.tsx" is missing' in missing


def test_an_isometric_map(draft):
    draft.root.set("orientation", "isometric")
    assert "it is isometric" in draft.problems()[0]


def test_a_damaged_image(draft):
    draft.tileset.with_name("cave_wide_tiles.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert "cave_wide_tiles.png cannot be read" in draft.problems()[0]


def test_entities_are_never_fetched(draft, tmp_path):
    (tmp_path / "mode.txt").write_text("cave")
    entity = f'<!DOCTYPE map [<!ENTITY m SYSTEM "{(tmp_path / "mode.txt").as_uri()}">]>'
    draft.path.write_text(f"{entity}<map>&m;</map>")
    assert "declares entities" in problems_in(draft.path)[0]


def too_many_rows(draft):
    draft.root.set("height", str(limits.MOST_ROWS + 1))


def too_many_columns(draft):
    draft.root.set("width", str(10**9))


def too_large_an_area(draft):
    draft.root.attrib |= {"width": "60", "height": "5000"}


def too_many_tiles(draft):
    draft.layer("Ground").set("height", str(10**9))


def too_many_bytes(draft):
    draft.root.text = " " * limits.MOST_BYTES


def too_many_layers(draft):
    for _ in range(limits.MOST_LAYERS):
        SubElement(draft.root, "objectgroup")


def too_many_objects(draft):
    for _ in range(limits.MOST_OBJECTS):
        SubElement(draft.layer("Objects"), "object")


def too_many_tilesets(draft):
    for number in range(limits.MOST_TILESETS):
        SubElement(draft.root, "tileset", firstgid=str(1000 + number), source=str(draft.tileset))


def too_fine_a_tileset(draft):
    resaves.embedded(draft)
    draft.root.find("tileset").attrib |= {"tilewidth": "1", "tileheight": "1"}


def too_large_an_image(draft):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 60_000, 60_000)
    draft.tileset.with_name("cave_wide_tiles.png").write_bytes(header)


def too_large_a_tile(draft):
    draft.place("", 0, 5, gid=draft.gid("decor_0"), width=90_000)


def too_large_a_target(draft):
    draft.root.find(".//object[@type='target']").attrib |= {"width": "999", "height": "999"}


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [one for name, one in globals().items() if name[:4] == "too_"])
def test_a_map_past_a_limit(draft, spoil):
    spoil(draft)
    assert "limit" in draft.problems()[0]


def test_tiles_that_unpack_to_far_more_than_the_layer_holds(draft):
    resaves.packed("zlib", draft)
    draft.root.find("layer/data").text = base64.b64encode(zlib.compress(bytes(10**7))).decode()
    assert "does not hold the 112 tiles" in draft.problems()[0]


ODD_VALUES = ["", "0", "1", "-1", "3", "0.5", "300", "99999999999", "1e308", "nan", "inf", "é"]
ODD_VALUES += ["start", "trap", "rail", "vehicle", "floor", "duel", "..", "a" * 300]
EXTRA_ATTRIBUTES = ["opacity", "rotation", "offsetx", "offsety", "gid", "trans", "spacing", "type"]


def mutate_tree(draft, dice):
    element = dice.choice(dice.choice([[*draft.root], [*draft.root.iter()]]))
    match dice.randrange(4):
        case 0 if len(element):
            element.remove(dice.choice(element))
        case 1 if len(element):
            element.append(dice.choice(element))
        case _:
            element.set(dice.choice([*element.attrib, *EXTRA_ATTRIBUTES]), dice.choice(ODD_VALUES))


def scribble(draft, dice):
    layer = dice.choice(draft.root.findall("layer"))
    gids = gids_of(layer)
    gids[dice.randrange(len(gids))] = dice.randrange(45) | dice.choice(
        [0, dice.getrandbits(4) << 28]
    )
    set_gids(layer, gids)


def mutate_json(value, dice):
    while True:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if not (isinstance(value[key], dict | list) and value[key] and dice.random() < 0.8):
            value[key] = dice.choice([None, [], {}, True, -1, 2.5, "x", [[]], 10**30])
            return
        value = value[key]


def mutant(folder, seed):
    dice = Random(seed)
    mode = dice.choice(MODE_NAMES)
    draft = Draft(folder, mode, chunk=mode != "minecart" and dice.random() < 0.3)
    for _ in range(dice.randrange(3)):
        scribble(draft, dice)
    dice.choice(list(resaves.WAYS.values()) if seed % 2 else [resaves.embedded])(draft)
    if seed % 5 == 0:
        content, path = resaves.json_of(draft.root), draft.path.with_suffix(".tmj")
        mutate_json(content, dice)
        path.write_text(json.dumps(content))
        return path
    for _ in range(dice.randrange(3)):
        mutate_tree(draft, dice)
    return draft.save()


def survives(couch, path):
    """Whether it loads. If so, it must play to its end and be drawn from first row to last."""
    try:
        level, notes = load_with_notes(path)
    except MapError:
        return False
    assert all(notes)
    setup = setup_of(playable(level), "normal,idle" if level.difficulty is None else "idle")
    assert Round(setup).play().ticks
    couch.play(setup)
    couch.frames()
    assert heatmap(level, Counter(), "").width
    return True


@pytest.mark.slow
def test_mutated_maps_are_refused_or_can_be_played(couch, tmp_path):
    seeds = range(tries(70, 200))
    loaded = [survives(couch, mutant(tmp_path / str(seed), seed)) for seed in seeds]
    assert 0.2 < sum(loaded) / len(loaded) < 0.8

"""Walls, belts, timed hazards, gates and switches, as an author paints them."""

from xml.etree import ElementTree

import pytest

from game.levels.level import Switch, mirrored
from game.storage.replay_art import ArtReader, ArtWriter
from game.tiled.loading import load_unchecked, load_with_notes
from game.tiled.stock import name_of
from tests.tiled.draft import Draft, set_properties

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


@pytest.fixture
def draft(tmp_path):
    draft = Draft(tmp_path)
    set_properties(draft.root, edition=2)
    return draft


def row_of(draft, row):
    """Counted from the top, as in Tiled."""
    return load_unchecked(draft.save()).rows[-1 - row]


def notes_on(draft):
    return "\n".join(load_with_notes(draft.save()).notes)


@pytest.mark.parametrize("edition", [None, 1, "first", 3])
def test_an_older_map_keeps_its_own_names_for_decoration(draft, edition):
    set_properties(draft.root, edition=edition)
    for column, name in enumerate(["wall", "pit", "gates"]):
        draft.place(name, column, 8, {"direction": "up and away"})
    draft.place("wall", 3, 8, gid=draft.gid("decor_0"))
    draft.place("stash", 0, 9, {"weapon": "banana"})
    draft.place("stash", 1, 9, {"weapons": "many"})
    assert not load_unchecked(draft.save()).has_machines
    assert row_of(draft, 9)[0].weapon is None
    assert '"wall" is only decoration here; to turn it on' in notes_on(draft)


def test_our_own_tiles_count_on_an_older_map(draft):
    set_properties(draft.root, edition=None)
    draft.paint("Things", "wall", (0, 8)).paint("Things", "conveyor_e", (1, 8))
    wall, belt, *_ = row_of(draft, 8)
    assert (wall.wall, belt.conveyor) == (True, (1, 0))


@pytest.mark.parametrize(
    ("kind", "properties", "words"),
    [
        ("stash", {"weapon": "hamer"}, "hammer"),
        ("conveyor", {"direction": "sideways"}, "direction"),
        ("timed", {"off": 0}, "off"),
        ("switch", {"target1": 999}, "this switch points at object 999"),
    ],
)
def test_a_bad_property_is_named(draft, kind, properties, words):
    draft.place(kind, 0, 8, properties)
    assert words in draft.problems()[0]


@pytest.mark.parametrize(
    ("tile", "flips", "way"),
    [
        ("conveyor_e", FLIP_X, (-1, 0)),
        ("conveyor_n", FLIP_Y, (0, -1)),
        ("conveyor_n", FLIP_DIAGONAL | FLIP_X, (1, 0)),
    ],
)
def test_a_flipped_belt_carries_where_it_points(draft, tile, flips, way):
    draft.paint("Things", draft.gid(tile) | flips, (0, 8))
    assert row_of(draft, 8)[0].conveyor == way


def test_one_rectangle_makes_a_wave(draft):
    draft.place("timed", 0, 8, {"wave": "w", "off": 3}, width=4 * draft.mode.tile_size[0])
    assert [tile.timed.phase for tile in row_of(draft, 8)] == [0, 3, 2, 1]


def test_a_switch_opens_the_next_row_of_gates_ahead(draft):
    draft.paint("Things", "gate", (0, 5), (0, 8), (3, 8), (1, 13)).paint(
        "Things", "switch", (1, 12)
    )
    assert row_of(draft, 12)[1].switch == Switch(4, ((-1, 4), (2, 4)))


def test_a_channel_or_a_link_chooses_other_gates(draft):
    draft.place("gate", 0, 8, {"channel": "Red"})
    linked = draft.place("gate", 3, 6)
    draft.place("gate", 2, 10)
    draft.place("switch", 0, 12, {"channel": "red", "turns": 9})
    draft.place("switch", 3, 12, {"target1": linked.get("id")})
    by_channel, _, _, by_link = row_of(draft, 12)
    assert (by_channel.switch, by_link.switch.gates) == (Switch(9, ((0, 4),)), ((0, 6),))
    assert "column 2, row 10: no switch opens this gate" in notes_on(draft)


def test_a_mirrored_chunk_keeps_its_belts_and_wires(draft):
    draft.paint("Things", "gate", (2, 8)).paint("Things", "switch", (0, 10))
    draft.paint("Things", "conveyor_e", (1, 10))
    *_, belt, switch = mirrored(row_of(draft, 10))
    assert (belt.conveyor, switch.switch.gates) == ((-1, 0), ((-2, 2),))


def changing_art(draft):
    [art] = [art for art in row_of(draft, 8)[0].art if art.other is not None]
    return art


@pytest.mark.parametrize("painted", ["gate", "gate_open", None])
def test_our_tiles_and_bare_shapes_have_both_pictures(draft, painted):
    if painted:
        draft.paint("Things", painted, (0, 8))
    else:
        draft.place("gate", 0, 8)
    art = changing_art(draft)
    assert (name_of(art.frames), name_of(art.other)) == ("cave_wide/gate", "cave_wide/gate_open")


@pytest.mark.parametrize(("other", "shown"), [("lava", "cave_wide/lava"), (None, None)])
def test_an_authors_tile_names_its_second_picture_and_a_replay_keeps_it(draft, other, shown):
    tileset = ElementTree.parse(draft.tileset)
    tile = tileset.find(f"tile[@id='{draft.gid('decor_0') - 1}']")
    tile.set("type", "timed")
    set_properties(tile, other_tile=other and draft.gid(other) - 1)
    tileset.write(draft.tileset)
    art = changing_art(draft.paint("Things", "decor_0", (0, 8)))
    writer = ArtWriter()
    stored = writer.stored(art)
    kept = ArtReader(writer.own_pictures).art(stored).other
    assert (name_of(kept) if kept else kept) == (shown or ())


def test_a_second_picture_that_does_not_exist_is_done_without(draft):
    tileset = ElementTree.parse(draft.tileset)
    set_properties(tileset.find(f"tile[@id='{draft.gid('gate') - 1}']"), other_tile=9999)
    tileset.write(draft.tileset)
    assert changing_art(draft.paint("Things", "gate", (0, 8))).other == ()

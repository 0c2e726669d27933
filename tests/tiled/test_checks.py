"""Every problem is named at once, with its place and its fix."""

from xml.etree import ElementTree

import pytest

from game.tiled.loading import load_level, load_unchecked
from game.tiled.proving import load_and_prove
from tests.tiled import resaves
from tests.tiled.draft import SHIPPED, Draft, gids_of, set_gids, set_properties


@pytest.mark.slow
def test_every_shipped_map_passes_the_checks_that_launching_skips():
    assert all(load_level(path) == load_unchecked(path) for path in SHIPPED)


def test_many_problems_are_named_at_once(draft):
    set_properties(draft.root, titel="Mine", difficulty="hard")
    draft.paint("Things", "lava", (0, 21), (1, 21), (2, 21)).paint("Things", None, (0, 27))
    draft.paint("Decor", 999, (2, 4)).paint("Ground", None, (3, 2), (3, 3))
    draft.place("trap", 0, 25, {"target1": 77})
    draft.place("", 3, 13, {"damge": 2}, gid=draft.gid("thorns"))
    draft.place("stach", 2, 2)
    problems = draft.problems()
    for expected in [
        'map properties: unknown property "titel"; did you mean "title"?',
        "map properties: difficulty: Input should be a valid integer",
        'layer "Decor", column 2, row 4: no tileset has tile 999; erase it',
        'layer "Objects", column 3, row 13: unknown property "damge"; did you mean "damage"?',
        'layer "Objects", column 2, row 2: unknown class "stach"; did you mean "stash"?',
        'layer "Objects", column 0, row 25: this trap points at object 77, which is gone',
        "it has 3 starts; place 4",
        "column 3, row 2: the floor is missing",
    ]:
        assert sum(problem.startswith(expected) for problem in problems) == 1, expected
    assert len(problems) == 8


def test_a_stray_start_is_pointed_out(draft):
    assert draft.paint("Things", "start", (2, 7)).problems() == [
        'layer "Things", column 2, row 7: it has 5 starts, with this one; keep 4'
    ]


def test_a_hurdle_loads_and_gets_a_note(draft):
    draft.paint("Things", "lava", *((column, 21) for column in range(4)))
    notes = list(load_and_prove(draft.save()).notes)
    assert "note: row 22: from any start, no line was found that gets past here unhurt" in notes


def test_a_truck_that_cannot_be_outrun(tmp_path):
    draft = Draft(tmp_path, "truck").paint("Things", None, (0, 21), (3, 21), (1, 10), (2, 10))
    assert all("cannot be outrun" in problem for problem in draft.problems())


def test_broken_rails(tmp_path):
    draft = Draft(tmp_path, "minecart").paint("Tracks", "rail_ns", (2, 4))
    assert 'layer "Tracks", column 2, row 4: a rail ends here' in "\n".join(draft.problems())


def test_a_wrong_size(draft):
    for element in (draft.root, *draft.root.iter("layer")):
        element.attrib |= {"width": "14", "height": "8"}
    report = "\n".join(draft.problems())
    assert "it is 14 tiles wide; resize it to 3 to 8" in report


def test_places_on_an_infinite_map_are_as_tiled_shows_them(draft):
    draft.paint("Decor", 999, (2, 4))
    resaves.infinite(draft)
    assert draft.problems()[0].startswith('layer "Decor", column -16, row -3:')


@pytest.mark.parametrize(
    ("kind", "properties", "expected"),
    [
        ("obstacle", {}, "does nothing"),
        ("obstacle", {"damage": 99}, "damage: Input should be less than or equal to 10"),
        ("trap", {"target": 1}, 'did you mean "target1"?'),
        ("vehicle", {"vehicle": "taxy"}, 'did you mean "taxi"?'),
        ("rail", {"ends": "north"}, "write pairs of sides"),
    ],
)
def test_a_bad_property(draft, kind, properties, expected):
    draft.place(kind, 0, 21, properties)
    assert expected in draft.problems()[0]


def test_a_misspelt_mode(draft):
    set_properties(draft.root, mode="cavee")
    assert 'did you mean "cave"?' in draft.problems()[0]


def test_an_arena_is_never_a_chunk(tmp_path):
    draft = Draft(tmp_path, "minecart")
    set_properties(draft.root, difficulty=2)
    assert draft.problems() == ["map properties: only races have chunks; set difficulty to 0"]


def test_a_thing_off_the_map(draft):
    draft.place("stash", 6, 3)
    assert draft.problems() == ['layer "Objects", column 6, row 3: this is off the map; move it']


def test_any_frame_of_an_animated_hazard_is_that_hazard(draft):
    thorns = ElementTree.parse(draft.tileset).find(f"tile[@id='{draft.gid('thorns') - 1}']")
    spare_frame_of_thorns = int(thorns.find("animation")[-1].get("tileid")) + 1
    layer = draft.layer("Things")
    set_gids(layer, [spare_frame_of_thorns, *gids_of(layer)[1:]])
    assert draft.level().rows[-1][0].obstacle.damage == 1

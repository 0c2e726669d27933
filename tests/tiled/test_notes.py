"""`map check` says where the game will differ from what an author sees or means."""

import re
from xml.etree.ElementTree import SubElement

import pytest

from game.tiled.loading import load_with_notes
from tests.tiled import resaves
from tests.tiled.draft import SHIPPED, Draft, gids_of, set_gids, set_properties

EITHER_FORMAT = pytest.mark.parametrize(
    "save", [Draft.save, resaves.save_as_json], ids=["tmx", "tmj"]
)


def notes_in(path):
    return [note.removeprefix("note: ") for note in load_with_notes(path)[1]]


@pytest.mark.slow
def test_our_own_maps_have_none_but_on_their_shape():
    """The newer worlds depart from the original game on purpose. test_shapes.py holds the rest."""
    meant = re.compile("original (game|arena)|are squeezed to")
    noted = [(path.name, note) for path in SHIPPED for note in notes_in(path)]
    assert [(name, note) for name, note in noted if not meant.search(note)] == []


def test_check_prints_them_and_passes_the_map(runaway, draft):
    draft.layer("Things").set("parallaxy", "0.5")
    status, output, _ = runaway("map", "check", draft.save())
    passed, note = output.splitlines()
    assert status == 0 and "no problems" in passed
    assert note.startswith(f'{draft.path}: note: layer "Things": its parallax factor is ignored')


def test_check_prints_them_for_a_broken_map_too(runaway, draft):
    draft.layer("Things").set("visible", "0")
    status, _, errors = runaway("map", "check", draft.save())
    assert status and 'note: layer "Things": it is hidden' in errors


@pytest.mark.slow
@EITHER_FORMAT
@pytest.mark.parametrize(
    ("layer", "name", "value", "expected"),
    [
        ("Things", "parallaxx", "2", "its parallax"),
        ("Decor", "mode", "multiply", "its blend mode"),
        ("Mural", "repeaty", "1", "its image is drawn once"),
        ("Decor", "visible", "0", "it is hidden"),
        ("Decor", "opacity", "0", "it is fully transparent"),
        ("Decor", "class", "obstacle", "a layer's class"),
    ],
)
def test_a_layers_setting(draft, save, layer, name, value, expected):
    resaves.grouped(draft)
    draft.layer("Level").remove(draft.layer("Level")[-1])
    SubElement(draft.root, "imagelayer", name="Mural", parallaxx="1")
    draft.layer(layer).set(name, value)
    [note] = notes_in(save(draft))
    assert note.startswith(f'layer "{layer}": {expected}')


def missing_image(draft):
    SubElement(SubElement(draft.root, "imagelayer"), "image", source="gone.png")
    return '"gone.png" is missing'


def tiles_fitted_to_the_grid(draft):
    text = draft.tileset.read_text()
    draft.tileset.write_text(text.replace("<tileset ", '<tileset tilerendersize="grid" '))
    return 'tileset "cave_wide": its tile render size'


def hidden_object(draft):
    draft.place("stash", 1, 21, visible=0)
    return "hidden objects are left out"


def property_on_a_layer(draft):
    set_properties(draft.layer("Things"), damage=5)
    return "a layer's class and properties do nothing"


def property_with_no_class(draft):
    draft.place("", 1, 21, {"damage": 3})
    return 'column 1, row 21: "damage" does nothing here; it needs the class obstacle or trap'


def property_of_another_class(draft):
    draft.place("trap", 1, 21, {"knockback": 1})
    return '"knockback" does nothing here'


def unlinked_target(draft):
    draft.place("target", 1, 21)
    return "column 1, row 21: no trap points at this target"


def stretched_hazard(draft):
    draft.place("", 0, 21, gid=draft.gid("lava"), width=240)
    return "column 1, row 21: a stretched tile acts only here"


def picture_off_the_map(draft):
    draft.place("", 5, 21, gid=draft.gid("decor_0"))
    return "column 5, row 21: this picture is off the map"


def hazard_under_the_floor(draft):
    draft.paint("Decor", "lava", (1, 21)).paint(
        "Things", gids_of(draft.layer("Ground"))[0], (1, 21)
    )
    return 'layer "Decor", column 1, row 21: this is under the floor'


def stash_in_place_of_the_floor(draft):
    draft.paint("Ground", "stash", (1, 21))
    return 'layer "Ground", column 1, row 21: there is no floor tile here'


@pytest.mark.slow
@pytest.mark.parametrize(
    "slip",
    [
        missing_image,
        tiles_fitted_to_the_grid,
        hidden_object,
        property_on_a_layer,
        property_with_no_class,
        property_of_another_class,
        unlinked_target,
        stretched_hazard,
        picture_off_the_map,
        hazard_under_the_floor,
        stash_in_place_of_the_floor,
    ],
)
def test_a_slip(draft, slip):
    expected = slip(draft)
    [note] = notes_in(draft.save())
    assert expected in note


def test_a_chunk_with_no_obstacle_to_fill_its_maybes(tmp_path):
    draft = Draft(tmp_path, chunk=True)
    maybe, things = draft.gid("maybe_obstacle"), draft.layer("Things")
    set_gids(things, [gid * (gid == maybe) for gid in gids_of(things)])
    [note] = notes_in(draft.save())
    assert "paint one real obstacle" in note

"""Our worlds are held to what an author's are."""

import pytest

from game.modes import MODES
from game.paths import WORLDS
from game.scenery.checks import checked_folder
from game.scenery.library import scenery_of
from game.scenery.notes import world_notes
from game.scenery.ours import our_worlds, playable_worlds
from game.screens.lobby.courses import EVERY_MODE, UsersMaps, offers
from game.tiled.files import TILESETS
from game.tiled.library import CHUNKS, default_ground, shelves, shipped_maps
from game.tiled.map_world import written_world


@pytest.mark.parametrize("name", our_worlds())
def test_each_passes_the_checks_with_nothing_to_note(name):
    assert world_notes(checked_folder(WORLDS / name)) == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", playable_worlds())
def test_any_mode_finds_all_that_it_needs_in_any_world(name, mode):
    scenery = scenery_of(name, mode)
    needed = {"far", "chaser", "finish_gate"} if scenery.look == "race" else {"backdrop", "cart_e"}
    assert needed | {"trap_strike", "debris", "splash", "taxi"} <= scenery.strips.keys()
    assert {"music", "rumble"} <= scenery.sounds.keys()
    assert (TILESETS / f"{scenery.tileset}.tsx").is_file()


def test_the_maps_on_a_shelf_are_in_its_world():
    for shelf in shelves():
        maps = [*shipped_maps(shelf), *(CHUNKS / shelf).glob("*.tmx")]
        assert set(map(written_world, maps)) == {"" if shelf in MODES else shelf}


def test_a_mode_s_default_ground_is_in_its_own_world_unless_another_is_asked_for():
    assert [default_ground(mode).scenery for mode in MODES] == [""] * len(MODES)
    assert default_ground("cave", "bridge").chunks == default_ground("cave").chunks
    assert default_ground("cave", "bridge").scenery == "bridge"


@pytest.mark.slow
def test_the_mixed_cups_draw_on_every_world():
    cups = offers(EVERY_MODE, UsersMaps((), ()))

    def shelves_of(key):
        return {ground.scenery or ground.mode for ground in cups[key].in_order()}

    assert shelves_of("") == shelves_of("shuffle") == set(shelves())
    assert shelves_of("originals") == set(MODES)
    assert {ground.mode for ground in cups["arenas"].grounds} == {"minecart"}

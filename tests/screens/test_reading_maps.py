"""A long list of the user's maps must not hold every tile of every one."""

import gc
from threading import Event

from game.levels.level import Tile
from game.screens.lobby.courses import offers, read_each, users_maps
from game.tiled.loading import load_level
from tools.hitches import fill_with_maps


def tiles_in_memory():
    gc.collect()
    return sum(isinstance(one, Tile) for one in gc.get_objects())


def copies(folder, count):
    fill_with_maps(folder, count)
    return sorted(folder.glob("*.tmx"))


def test_listing_a_map_keeps_none_of_its_tiles_and_playing_it_has_them_all(tmp_path):
    first, *others = copies(tmp_path, 3)
    offers("cave", users_maps([first]))
    before = tiles_in_memory()
    found = offers("cave", users_maps(others))
    assert tiles_in_memory() <= before
    assert found[str(others[0])].grounds == (load_level(others[0]),)


def test_a_search_stops_between_two_maps(tmp_path):
    paths, stopped = copies(tmp_path, 3), Event()
    reading = read_each(paths, stopped)
    assert next(reading).whole[0].path == paths[0]
    stopped.set()
    assert list(reading) == []

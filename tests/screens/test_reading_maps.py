"""A long list of the user's maps must not hold every tile of every one."""

from threading import Event

from game.screens.lobby.courses import offers, read_each, users_maps
from game.tiled.loading import load_level
from tools.hitches import fill_with_maps


def copies(folder, count):
    fill_with_maps(folder, count)
    return sorted(folder.glob("*.tmx"))


def test_a_listed_map_is_small_and_is_played_whole(tmp_path):
    [path] = copies(tmp_path, 1)
    offer = offers("cave", users_maps([path]))[str(path)]
    [held] = offer.held
    assert held.outline.rows == ()
    assert len(held.data) < 30_000
    assert offer.grounds == (load_level(path),)


def test_a_search_stops_between_two_maps(tmp_path):
    paths, stopped = copies(tmp_path, 3), Event()
    reading = read_each(paths, stopped)
    assert next(reading).whole[0].path == paths[0]
    stopped.set()
    assert list(reading) == []

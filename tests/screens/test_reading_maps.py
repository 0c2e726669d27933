"""Reading many of the user's maps."""

import gc
from threading import Event

from game.screens.lobby.reading import MAPS_A_FREEZE, read_each


def broken_maps(folder, count):
    paths = [folder / f"{number}.tmx" for number in range(count)]
    for path in paths:
        path.write_text("<map")
    return paths


def test_many_new_maps_are_hidden_from_the_collector_but_not_again_at_each_search(
    tmp_path, monkeypatch
):
    calls = []
    for name in ("collect", "freeze"):
        monkeypatch.setattr(gc, name, lambda name=name: calls.append(name))
    paths = broken_maps(tmp_path, MAPS_A_FREEZE + 1)
    for _ in range(2):
        assert [maps.whole[0].path for maps in read_each(paths, Event())] == paths
        assert calls == ["collect", "freeze"]


def test_a_search_stops_before_the_next_file(tmp_path):
    stopped = Event()
    search = read_each(broken_maps(tmp_path, 2), stopped)
    next(search)
    stopped.set()
    assert list(search) == []

"""Layers with a parallax factor scroll as they do in Tiled, unless they count in play."""

from xml.etree.ElementTree import Element, SubElement

import pygame
import pytest

from game.match.round import Round
from game.storage.replay_file import read_replay
from game.tiled.library import playable
from game.tiled.loading import load_with_notes
from game.view.backdrop.map_layers import MapLayer
from game.view.camera import Camera
from game.view.style import HEIGHT, SIZE
from tests.storage.replay_tools import recorded
from tests.tiled.draft import Draft, checksum
from tools.couch import setup_of

MARK = (255, 0, 255)


def with_sky(draft, at=None, **attributes):
    """A picture wider than the map, and clear but for one pixel."""
    sky = pygame.Surface((500, 90), pygame.SRCALPHA)
    sky.set_at((10, 50), MARK)
    pygame.image.save(sky, draft.path.with_name("sky.png"))
    layer = Element("imagelayer", attributes, name="Sky", offsetx="-100", offsety="300")
    SubElement(layer, "image", source="sky.png")
    draft.root.insert(len(draft.root) if at is None else at, layer)
    return layer


@pytest.mark.parametrize(("across", "down", "origin"), [(1, 0.5, 0), (0.5, 0, 150), (1, 1.5, 0)])
def test_a_layer_is_where_tiled_shows_it_even_beside_the_map(couch, draft, across, down, origin):
    with_sky(draft, parallaxx=str(across), parallaxy=str(down)).set("offsety", str(600 * down))
    draft.root.set("parallaxoriginy", str(origin))
    level = draft.level()
    camera = Camera(Round(setup_of(playable(level))).chase)
    layer = MapLayer(level.parallax[0], camera)
    for camera.scroll in (300, 340):
        screen, blits = pygame.Surface(SIZE), []
        layer.add_to(blits, 0)
        screen.fblits(blits)
        map_top = camera.scroll + 15 - 30 * len(level.rows)
        x = camera.left - 100 + 10 + 160 * (1 - across)
        y = map_top + 600 * down + 50 + (HEIGHT / 2 - map_top - origin) * (1 - down)
        [found] = pygame.mask.from_threshold(screen, MARK, (3, 3, 3)).get_bounding_rects()
        assert found.topleft == pytest.approx((x, y), abs=0.5)


def test_a_layer_is_behind_the_track_or_in_front_and_groups_multiply(draft):
    plain = checksum(draft.level())
    with_sky(draft, at=2, parallaxy="0.5")
    layer = with_sky(draft, parallaxy="3")
    draft.root.remove(layer)
    SubElement(draft.root, "group", parallaxy="0.5").append(layer)
    level = draft.level()
    assert [(one.speed, one.in_front) for one in level.parallax] == [(0.5, False), (1.5, True)]
    assert checksum(level) == plain


@pytest.mark.parametrize("name", ["Ground", "Things"])
def test_what_counts_in_play_stays_on_the_ground(draft, name):
    plain = draft.level()
    draft.layer(name).set("parallaxy", "0.5")
    loaded = load_with_notes(draft.save())
    assert loaded.level == plain
    assert f'layer "{name}": its parallax factor is ignored; floor' in "".join(loaded.notes)


def test_an_arena_does_not_scroll(tmp_path):
    draft = Draft(tmp_path, "minecart")
    draft.layer("Decor").set("parallaxx", "2")
    assert "only a whole race scrolls" in "".join(load_with_notes(draft.save()).notes)


def test_a_replay_keeps_the_layer(couch, draft, tmp_path):
    draft.layer("Decor").set("parallaxy", "0.5")
    level = draft.level()
    recorded(setup_of(level), tmp_path / "a.replay")
    [kept], [layer] = read_replay(tmp_path / "a.replay").ground.level.parallax, level.parallax
    assert [one.cell for one in kept.pictures] == [one.cell for one in layer.pictures] != []
    assert (kept.speed, kept.level_at) == (layer.speed, layer.level_at)

"""A campaign's place changes how a chase looks, and nothing else."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.campaigns import NAMES, campaign_named
from game.campaigns.places import Place, set_in
from game.levels.course import FixedCourse
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.paths import WORLDS
from game.scenery.checks import checked_folder
from game.scenery.library import scenery_around, scenery_of
from game.scenery.ours import our_places, our_worlds
from game.storage.replay_format import replay_as_data, replay_from_data
from game.tiled.library import default_ground
from game.tiled.shelf import SHELF
from game.tiled.stock import name_of
from game.view.repainting import VARIANTS, own_pictures, repainted_art
from game.view.scenery_pictures import SceneryPictures
from game.view.tiles import row_coats
from tools.campaign_couch import chase_is_due, save_at
from tools.couch import setup_of

LUMA = (0.299, 0.587, 0.114)


def grey(picture, floor=None):
    plain = pygame.Surface(picture.size)
    plain.fblits((one, (0, 0)) for one in (floor, picture) if one)
    return pygame.surfarray.array3d(plain) @ LUMA


def pictures(place, mode="cave"):
    return SceneryPictures(scenery_of(place.world, mode))


def played(ground):
    game = Round(setup_of(ground, "normal"), Recorder())
    for _ in range(240):
        game.step({})
    return game


def test_each_has_a_folder_and_is_no_world_for_maps():
    assert set(our_places()) == {place.world for place in Place}
    assert not set(our_places()) & set(our_worlds())


@pytest.mark.parametrize("place", [Place.NURSERY, Place.DOCKS])
def test_they_pass_the_checks_on_an_author_s_world(place):
    assert checked_folder(WORLDS / place.world).manifest.based_on in our_worlds()


def test_each_of_lastday_s_has_a_chaser_of_its_own():
    ages = Place.NURSERY, Place.MAZE, Place.PLEASURE_DOME, Place.CEREMONY, Place.RUINS
    for mode in ("cave", "truck"):
        sceneries = [scenery_of(age.world, mode) for age in ages]
        assert len({one.chaser for one in sceneries}) == len(ages)
        assert [one.strips["chaser"].path.parts[-3] for one in sceneries] == list(ages)


def test_play_is_the_same_and_a_replay_keeps_the_place():
    ground = default_ground("cave")
    game = played(set_in(ground, Place.MAZE))
    assert game.world.checksum() == played(ground).world.checksum()
    data = replay_as_data(Replay.of(game))
    assert scenery_around(replay_from_data(data, "").ground.level).chaser == "the Wall"
    data["ground"]["level"]["scenery"] = "places/moon"
    assert scenery_around(replay_from_data(data, "").ground.level).chaser == "the boulder"


@pytest.mark.usefixtures("couch")
@pytest.mark.parametrize(
    ("mode", "world", "place"),
    [("cave", "", Place.NURSERY), ("cave", "vault", Place.FOREST), ("truck", "", Place.CEREMONY)],
)
def test_only_litter_is_left_out_and_everything_fits_its_tile(mode, world, place):
    shown = pictures(place, mode)
    for chunk in default_ground(mode, world).chunks:
        for cell, tile in chunk.tiles():
            names = [name_of(art.frames) for art in tile.all_art]
            own = [one for _, one in own_pictures(shown, tile, cell, chunk.tile_size)]
            drawn = [*own, *repainted_art(shown, tile)]
            assert len(drawn) == sum("/decor" not in name for name in names)
            assert all(one.size <= chunk.tile_size for one in drawn)


@pytest.mark.usefixtures("couch")
def test_an_obstacle_is_redrawn_as_one_that_does_the_same():
    shown, found = pictures(Place.NURSERY), {}
    for chunk in default_ground("cave").chunks:
        for _, tile in chunk.tiles():
            if tile.obstacle:
                alone = replace(tile, art=())
                redrawn = [name_of(art.frames) for art in repainted_art(shown, alone)]
                found[name_of(tile.obstacle.art.frames)] = redrawn
    assert found["cave_wide/lava"] == ["dome/plasma"]
    assert found["cave_wide/geyser"] == ["dome/blower"]
    assert found["cave_wide/thorns"] == [], "the nursery has its own"


@pytest.mark.usefixtures("couch")
def test_outside_a_place_a_map_is_as_it_was_painted():
    course, dome = FixedCourse(default_ground("truck").ends), scenery_of("dome", "truck")
    size = course.tile_size
    assert row_coats(course, 1, size, scenery=SceneryPictures(dome)) == row_coats(course, 1, size)


@pytest.mark.slow
@pytest.mark.usefixtures("couch")
def test_in_grey_every_floor_is_quiet_and_shows_its_height_and_its_hazards():
    for place in Place:
        shown = pictures(place)
        floors = np.array([grey(one) for one in shown["floor"].frames])
        by_elevation = floors.reshape(-1, VARIANTS, floors[0].size).mean(axis=2)
        assert (by_elevation[1:].min(axis=1) > by_elevation[:-1].max(axis=1) + 12).all(), place
        assert 50 < by_elevation.min() < by_elevation.max() < 170, place
        road = shown["floor_short"].frames[0]
        for name in (name for name in shown.strips if name.startswith("obstacle")):
            assert grey(shown[name].frames[0], road).std() > 3 * grey(road).std(), (place, name)


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("name", NAMES)
def test_each_campaign_sets_its_chase_in_a_place(name):
    chase = campaign_named(name).chase(save_at(name, chase_is_due), SHELF)
    assert chase.setup.ground.scenery in our_places()

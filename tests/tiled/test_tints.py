"""A layer's tint, from the map to the screen and through a replay."""

from dataclasses import replace

import pygame
import pytest

from game.levels.level import Box
from game.storage.replay_file import read_replay
from game.tiled.loading import load_level
from game.view.sprites import run_length_encoded
from game.view.tiles import animation_of
from tests.storage.replay_tools import recorded
from tests.tiled import resaves
from tests.tiled.draft import Draft, checksum
from tools.couch import setup_of


def floor_of(level):
    return level.tile((0, 0)).art[0]


@pytest.mark.parametrize("save", [Draft.save, resaves.save_as_json], ids=["tmx", "tmj"])
def test_the_tints_of_a_layer_and_its_groups_multiply(draft, save):
    resaves.grouped(draft)
    draft.layer("Level").set("tintcolor", "#80FF8000")
    draft.layer("Ground").set("tintcolor", "#8080ff")
    art = floor_of(load_level(save(draft)))
    assert (art.tint, art.opacity) == ("804000", 128 / 255)


def test_a_tint_changes_the_picture_and_not_the_round(couch, draft):
    plain = draft.level()
    draft.layer("Ground").set("tintcolor", "#ff0000")
    tinted = draft.level()
    before, after = (
        pygame.transform.average_color(animation_of(floor_of(level)).frames[0])
        for level in (plain, tinted)
    )
    assert tuple(after) == (before[0], 0, 0, before[3]) != tuple(before)
    assert checksum(tinted) == checksum(plain)


@pytest.mark.parametrize("colour", ["#ffffff", "#ffffffff", "", "no colour"])
def test_a_tint_that_does_nothing(draft, colour):
    plain = draft.level()
    draft.layer("Ground").set("tintcolor", colour)
    assert draft.level() == plain


def test_a_replay_keeps_tints(draft, tmp_path):
    for name in ("Ground", "Things"):
        draft.layer(name).set("tintcolor", "#ff8040")
    recorded(setup_of(draft.level()), tmp_path / "a.replay")
    assert floor_of(read_replay(tmp_path / "a.replay").ground.unpacked()).tint == "ff8040"


def test_pure_magenta_in_an_authors_picture_is_not_taken_for_a_hole(couch, draft):
    art = floor_of(load_level(draft.save()))
    page = pygame.Surface(art.size)
    page.fill("#ff00ff")
    pygame.image.save(page, path := draft.path.with_suffix(".png"))
    picture = replace(art.frames[0], image=str(path), box=Box(0, 0, *art.size))
    image = run_length_encoded(animation_of(replace(art, frames=(picture,))).frames[0])
    assert pygame.mask.from_surface(image).count() == art.size[0] * art.size[1]

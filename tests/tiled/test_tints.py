"""A layer's tint, from the map to the screen and through a replay."""

import gzip
import json
from dataclasses import replace

import pygame
import pytest

from game.levels.level import Box
from game.storage.replay_file import open_replay, read_replay, save_replay
from game.tiled.loading import load_level
from game.view.sprites import run_length_encoded
from game.view.tiles import animation_of
from tests.storage.test_replay_files import RECORDED, recorded
from tests.tiled import resaves
from tests.tiled.draft import Draft, checksum
from tools.couch import setup_of


def floor_of(level):
    return level.tile((0, 0)).art[0]


def stored(path):
    return json.loads(gzip.decompress(path.read_bytes()))


@pytest.mark.parametrize("save", [Draft.save, resaves.save_as_json], ids=["tmx", "tmj"])
def test_the_tints_of_a_layer_and_its_groups_multiply(draft, save):
    resaves.grouped(draft)
    draft.layer("Level").set("tintcolor", "#80FF8000")
    draft.layer("Ground").set("tintcolor", "#8080ff")
    art = floor_of(load_level(save(draft)))
    assert (art.frames[0].tint, art.opacity) == ("804000", 128 / 255)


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


def test_a_replay_keeps_tints_in_a_file_of_the_same_shape(draft, tmp_path):
    for name in ("Ground", "Things"):
        draft.layer(name).set("tintcolor", "#ff8040")
    level, path = draft.level(), tmp_path / "a.replay"
    recorded(setup_of(level), path)
    replay = open_replay(path).replay
    assert replay.ground.unpacked().rows[: len(level.rows)] == level.rows
    assert '"tint"' not in json.dumps(stored(path))
    save_replay(replay, tmp_path / "again.replay")
    assert stored(tmp_path / "again.replay") == stored(path)


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_untinted_tiles_are_stored_as_in_released_replays(path, tmp_path):
    save_replay(read_replay(path), tmp_path / "a.replay")
    now, then = (stored(one)["replay"]["ground"]["tiles"] for one in (tmp_path / "a.replay", path))
    assert json.dumps(now) == json.dumps(then)


def test_pure_magenta_in_an_authors_picture_is_not_taken_for_a_hole(couch, draft):
    art = floor_of(load_level(draft.save()))
    page = pygame.Surface(art.size)
    page.fill("#ff00ff")
    pygame.image.save(page, path := draft.path.with_suffix(".png"))
    picture = replace(art.frames[0], image=str(path), box=Box(0, 0, *art.size))
    image = run_length_encoded(animation_of(replace(art, frames=(picture,))).frames[0])
    assert pygame.mask.from_surface(image).count() == art.size[0] * art.size[1]

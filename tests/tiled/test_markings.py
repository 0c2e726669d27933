"""Each class says what it does to a Tile, and can be told from one."""

from dataclasses import fields

import pytest

from game.levels.level import Tile
from game.tiled.markings import CLASSES

RELEASED_NAMES = (
    "floor obstacle trap rail vehicle target sanctuary stash start finish maybe_obstacle gap"
    " cart_entry decor"
)


def example(model):
    return model.model_validate({"damage": 2, "elevation": 1})


def test_the_names_that_authors_have_typed_still_work():
    assert set(RELEASED_NAMES.split()) <= set(CLASSES)


@pytest.mark.parametrize("name", CLASSES)
def test_what_is_drawn_on_a_tile_can_be_told_from_it(name):
    model = CLASSES[name]
    tile = example(model).put_on(Tile())
    if model.drawn_in_play and tile != Tile():
        assert model.found_on(tile) == [example(model)]
        assert example(model) not in model.found_on(Tile())


def test_some_class_sets_each_field_of_a_tile():
    tiles = [example(model).put_on(Tile()) for model in CLASSES.values()]
    tiles.append(CLASSES["stash"](weapon="bow").put_on(Tile()))
    for field in fields(Tile):
        if field.name not in ("art", "signs"):
            assert any(getattr(tile, field.name) for tile in tiles), field.name

"""Our worlds' pictures, for tests."""

from game.scenery.library import our_folder, scenery_of
from game.view.scenery_pictures import pictures_of


def race_pictures(world):
    return pictures_of(scenery_of(world, our_folder(world).manifest.race.mode))

"""Our worlds' pictures, for tests."""

from game.scenery.library import scenery_of
from game.scenery.ours import our_folder
from game.view.scenery_pictures import pictures_of


def race_pictures(world):
    return pictures_of(scenery_of(world, our_folder(world).manifest.race.mode))

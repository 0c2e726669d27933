"""A world being made by a test, and a map in it."""

import wave

import pygame
from PIL import Image

from game.scenery.library import scenery_around
from game.view.scenery_pictures import SceneryPictures
from tests.tiled.draft import set_properties

GREEN, CYAN = (0, 200, 0), (0, 220, 220)


class Author:
    def __init__(self, draft, name="ice"):
        self.draft, self.folder = draft, draft.path.parent / name
        self.folder.mkdir()
        set_properties(draft.root, world=name, edition=2)

    def file(self, name):
        (self.folder / name).parent.mkdir(exist_ok=True)
        return self.folder / name

    def write(self, text):
        self.file("world.toml").write_text(text, "utf-8")
        return self

    def paint(self, name, size=(32, 32), colour=GREEN):
        Image.new("RGBA", size, colour).save(self.file(name), "PNG")
        return self

    def record(self, name, seconds=0.1):
        with wave.open(str(self.file(name)), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(2 * round(8000 * seconds)))
        return self

    def scenery(self):
        return scenery_around(self.draft.level())

    def pictures(self):
        return SceneryPictures(self.scenery())


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (5, 5, 5)).count()

"""A prompt shows the very control that it means."""

import pygame
import pytest

from game.input.buttons import DOWN, LEFT, NORTH, RIGHT, SOUTH, UP, WEST
from game.input.controls import Controls
from game.view.prompts import button_picture

ARROWS = {UP: "pad_up", DOWN: "pad_down", LEFT: "pad_left", RIGHT: "pad_right"}


def only_pad(couch, **kind):
    couch.plug(**kind)
    [pad] = couch.app.devices.pads.values()
    return pad


@pytest.mark.parametrize("known", [True, False])
def test_each_direction_has_its_own_picture_even_when_remapped(couch, known):
    controls = Controls(only_pad(couch, known=known))
    controls.remap({"south": "west", "west": "south"})
    assert {button: controls.glyph(button) for button in ARROWS} == ARROWS
    pictures = {pygame.image.tobytes(button_picture(name), "RGB") for name in ARROWS.values()}
    assert len(pictures) == len(ARROWS)


def test_an_odd_pad_shows_whatever_each_job_was_given_to(couch):
    pad = only_pad(couch, known=False)
    pad.layout = {"button 12": "down", "axis 5 +": "south", "hat 0 left": "west"}
    glyphs = [pad.glyph(button) for button in (DOWN, SOUTH, WEST, NORTH)]
    assert glyphs == ["pad_down", "pad_shoulder", "pad_left", "?"]

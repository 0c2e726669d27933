from random import Random

import pygame
import pytest

from game.core.command import EVERYTHING, LEFT, SHOVE
from game.match.round import Round
from tools.couch import setup_of

pytestmark = pytest.mark.slow

TICKS = 240
STALL = 2.0


def script(tick):
    return {0: Random(tick // 7).randrange(EVERYTHING + 1)}


@pytest.mark.parametrize(
    ("rate", "speed", "effects"),
    [(30, 100, True), (60, 100, True), (144, 100, True), (30, 50, True), (60, 150, False)],
)
def test_frames_stalls_and_options_never_change_a_round(couch, rate, speed, effects):
    setup = setup_of("cave", "human,hard,normal,easy", 5)
    alone = Round(setup)
    expected = []
    while alone.world.tick < TICKS:
        alone.step(script(alone.world.tick))
        expected.append(alone.world.checksum())

    with couch.app.settings.editing() as settings:
        settings.speed, settings.shake, settings.flashes = speed, effects, effects
        settings.high_contrast = not effects
    couch.app.apply_settings()
    screen = couch.play(setup)
    world = screen.game.world
    screen._commands = lambda: script(world.tick)
    couch.until(lambda: world.tick)
    before = world.tick
    couch.frames(1, STALL)
    assert world.tick - before < 15, "a stall is not made up for"
    couch.until(lambda: world.tick > TICKS - 10, 1 / rate)
    assert world.checksum() == expected[world.tick - 1]


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_second_is_sixty_ticks_at_any_frame_rate(couch, rate):
    world = couch.start(setup_of("cave", "human,idle")).game.world
    before = world.tick
    couch.frames(rate, 1 / rate)
    assert world.tick - before == pytest.approx(60, abs=1)


@pytest.mark.parametrize("button", ["left", "south"])
@pytest.mark.parametrize(("rate", "wait"), [(60, 5), (144, 10), (144, 11), (144, 12)])
def test_a_press_changes_the_very_next_frame(couch, rate, wait, button):
    def picture(pressed):
        setup = setup_of("cave", "human,idle")
        screen = couch.play(setup)
        couch.until(lambda: screen.game.world.tick > setup.rules.timing.truce)
        couch.frames(wait, 1 / rate)
        couch.set(None, button, pressed)
        couch.frames(1, 1 / rate)
        couch.set(None, button, False)
        return pygame.image.tobytes(couch.picture(), "RGB"), screen.game.world.commands[0]

    untouched, twin, (touched, command) = picture(False), picture(False), picture(True)
    assert untouched == twin, "so any difference is down to the press"
    assert command
    assert touched != untouched[0]


@pytest.mark.parametrize("rate", [30, 144])
@pytest.mark.parametrize("on_a_pad", [True, False])
def test_taps_shorter_than_a_frame_are_not_lost(couch, rate, on_a_pad):
    hand = couch.plug() if on_a_pad else None
    game = couch.start(setup_of("cave", "human,idle")).game
    told, step = [], game.step
    game.step = lambda commands: told.append(commands[0]) or step(commands)
    for button in ("left", "south", "left"):
        for down in (True, False):
            couch.set(hand, button, down)
            pygame.event.pump()
    couch.frames(10, 1 / rate)
    assert told[:4] == [LEFT | SHOVE, 0, LEFT, 0]

import pygame

from game.audio.cues import SOUNDS, SOUNDS_BY_CAUSE
from game.audio.mixer import takes
from game.screens.app import App
from game.screens.title import TitleScreen
from tools.couch import setup_of


def test_with_no_sound_device_the_game_runs_silently(couch, monkeypatch):
    couch.app.close()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    couch.app = App(couch.app.surface)
    couch.app.push(TitleScreen(couch.app))
    world = couch.start(setup_of("cave")).game.world
    couch.frames(30, 0.1)
    assert world.tick > 100
    assert not pygame.mixer.get_init()


def test_every_cue_has_a_sound(couch):
    assert [name for name in (*SOUNDS.values(), *SOUNDS_BY_CAUSE.values()) if not takes(name)] == []

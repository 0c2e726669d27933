import os
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.audio import mixer
from game.audio.cues import SOUNDS, SOUNDS_BY_CAUSE
from game.audio.effects import decoded, every_version, versions_of
from game.screens.opening import open_app
from tools.couch import setup_of


@pytest.fixture
def effects_only_when_played():
    """Here they are decoded ahead, as in the game."""


def test_with_no_sound_device_the_game_runs_silently(couch, monkeypatch):
    couch.app.close()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    couch.app = open_app(couch.app.surface)
    world = couch.start(setup_of("cave")).game.world
    couch.frames(30, 0.1)
    assert world.tick > 100
    assert not pygame.mixer.get_init()


def test_every_cue_has_a_sound(couch):
    by_cause = [name for sounds in SOUNDS_BY_CAUSE.values() for name in sounds.values()]
    assert [name for name in (*SOUNDS.values(), *by_cause) if not versions_of(name)] == []


@pytest.mark.parametrize(
    ("platform", "devices", "driver", "asked"),
    [
        ("win32", 0, "", False),
        ("win32", 1, "", True),
        ("win32", 0, "disk", True),
        ("linux", 0, "", True),
    ],
)
def test_sdl_is_not_left_waiting_for_a_device_that_windows_lacks(
    monkeypatch, platform, devices, driver, asked
):
    ctypes, init = Mock(), Mock(side_effect=pygame.error)
    ctypes.windll.winmm.waveOutGetNumDevs.return_value = devices
    monkeypatch.setattr(mixer, "ctypes", ctypes)
    monkeypatch.setattr(mixer, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pygame.mixer, "init", init)
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    assert not mixer.Mixer().working
    assert init.called == asked
    assert os.environ["SDL_AUDIODRIVER"] == driver


def test_short_effects_stay_decoded_and_only_the_latest_long_ones(couch):
    couch.app.mixer._loader.join()
    short, long = versions_of("menu_move")[0], versions_of("win")[0]
    before = decoded(short), decoded(long)
    for version in [one for one in every_version() if one != long]:
        decoded(version)
    assert decoded(short) is before[0]
    assert decoded(long) is not before[1]
    assert decoded(long).get_raw() == before[1].get_raw()

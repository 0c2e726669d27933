"""Plays sounds/, or nothing at all where there is no sound device."""

import ctypes
import os
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from random import choice
from threading import Thread

import pygame
from pygame.mixer import Channel, Sound

from game.audio.effects import decoded, every_version, forget_effects, versions_of
from game.audio.layers import Layer
from game.audio.music import Music
from game.paths import SOUNDS
from game.scenery.scenery import MUSIC, RUMBLE, Scenery

CHANNELS = 27
RATE = 44_100
BUFFER = 512
HEADROOM = 0.6
"""Effects play below full scale, so that a brawl over the music does not clip."""
FURTHEST_PAN = 0.6


def _readable(paths: Iterable[Path]) -> list[Sound]:
    """A world's. Its author may be saving over any of them, and the game is whole without it."""
    sounds = []
    for path in paths:
        with suppress(pygame.error, OSError):
            sounds.append(Sound(path))
    return sounds


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear. A driver of the user's may need none."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        devices: int = ctypes.windll.winmm.waveOutGetNumDevs()
        return devices == 0
    return False


class Mixer:
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._scenery: Scenery | None = None
        self._scenery_sounds: dict[str, list[Sound]] = {}
        """The current world's, which take the place of any in sounds/ of the same names."""
        self._rumbling = False
        self._held_back: dict[str, float] = {}
        """Effects that wait for a tune to load, and their pans."""
        self._closing = False
        self.working = False
        if _windows_has_no_device():
            return
        try:
            # SDL converts the finished mix for the device. Were each sound converted instead,
            # rounding would part the layers from their tune, and surround would treble their size.
            pygame.mixer.init(RATE, buffer=BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self.working = True
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(1 + len(Layer))
        self._threat = Channel(0)
        channels = {layer: Channel(number) for number, layer in enumerate(Layer, start=1)}
        self._music = Music(channels, 1000 * BUFFER // RATE)
        # SDL sets up its decoder on first use, which must not happen on two threads at once.
        decoded(versions_of("menu_move")[0])
        self._loader = Thread(target=self._load_all, daemon=True)
        self._loader.start()

    def set_volumes(self, music: float, effects: float) -> None:
        self._effects_volume = effects * HEADROOM
        if self.working:
            self._music.set_volume(music * HEADROOM)

    def update(self) -> None:
        """Call it every frame."""
        if not self.working:
            return
        self._music.update()
        while self._held_back and not self._music.loading:
            self.play(*self._held_back.popitem())

    def play(self, name: str, pan: float = 0) -> None:
        """Pan runs from -1 on the left to 1 on the right."""
        if not self.working or self._music.hushed:
            return
        if self._music.loading:
            self._held_back[name] = pan
            return
        sound = self.sound_of(name)
        if not sound:
            return
        # A channel starts at full volume, and may be heard before it can be turned down.
        sound.set_volume(self._effects_volume)
        # There is no channel if all of them are busy.
        if channel := sound.play():
            lean = FURTHEST_PAN * max(-1, min(1, pan))
            channel.set_volume(min(1, 1 - lean), min(1, 1 + lean))

    def sound_of(self, name: str) -> Sound | None:
        """Any one of its versions. The round's world may have its own."""
        if own := self._scenery_sounds.get(name):
            return choice(own)
        versions = versions_of(name)
        return decoded(choice(versions)) if versions else None

    def music(self, name: str) -> None:
        """For a screen that is in no world."""
        if self.working:
            self._scenery, self._scenery_sounds = None, {}
            self._music.play(SOUNDS / "music" / f"{name}.ogg")

    def enter(self, scenery: Scenery) -> None:
        """Plays that world's tune, and its own sounds from now on."""
        if not self.working or scenery is self._scenery:
            return
        self._stop_rumbling()
        self._scenery = scenery
        effects = (name for name in scenery.sounds if not name.startswith(MUSIC))
        self._scenery_sounds = {name: _readable(scenery.sounds[name]) for name in effects}
        self._music.play(scenery.sounds[MUSIC][0])

    def layers(self, layers: Collection[Layer]) -> None:
        """These fade in, if the tune has them, and the others fade out."""
        if self.working:
            self._music.set_layers(layers)

    def calm(self) -> None:
        """For when a round is paused or left. Only the tune plays on."""
        self.threat(0)
        self.layers(())

    def hush(self, hushed: bool) -> None:
        if self.working:
            self._stop_rumbling()
            self._music.hush(hushed)

    def threat(self, loudness: float) -> None:
        """The chaser's or carts' own noise. A loudness of 0 stops it."""
        if not self.working or self._music.loading:
            return
        rumbles = self._scenery_sounds.get(RUMBLE)
        if not (rumbles and loudness):
            self._stop_rumbling()
            return
        rumbles[0].set_volume(loudness * self._effects_volume)
        if not self._rumbling:
            self._rumbling = True
            self._threat.play(rumbles[0], -1)

    def _stop_rumbling(self) -> None:
        if self._rumbling:
            self._rumbling = False
            self._threat.stop()

    def close(self) -> None:
        if self.working:
            self._closing = True
            self._loader.join()
            self._music.close()
            self.working = False
            forget_effects()
            self._scenery_sounds.clear()
            pygame.mixer.quit()

    def _load_all(self) -> None:
        """A brawl would otherwise have several to decode in one frame."""
        for version in every_version():
            if not self._closing:
                decoded(version)

"""Plays sounds/, or nothing at all where there is no sound device."""

import ctypes
import os
import sys
from functools import cache
from random import choice
from threading import Thread

import pygame
from pygame.mixer import Channel, Sound

from game.paths import SOUNDS

CHANNELS = 24
BUFFER = 512
MUSIC_FADE_MS = 300
HEADROOM = 0.6
"""Effects play below full scale, so that a brawl over the music does not clip."""
FURTHEST_PAN = 0.6


@cache
def versions_of(name: str) -> list[Sound]:
    """An effect can have several, so that it does not sound the same each time."""
    return [Sound(path) for path in sorted(SOUNDS.glob(f"{name}_[0-9].ogg"))]


@cache
def _loop(name: str) -> Sound:
    return Sound(SOUNDS / "loops" / f"{name}.ogg")


def _windows_has_no_device() -> bool:
    """SDL would wait eight seconds for one to appear. A driver of the user's may need none."""
    if sys.platform == "win32" and not os.environ.get("SDL_AUDIODRIVER"):
        devices: int = ctypes.windll.winmm.waveOutGetNumDevs()
        return devices == 0
    return False


class Mixer:
    def __init__(self) -> None:
        self._effects_volume = 1.0
        self._tune = self._looping = ""
        self._closing = False
        self.working = False
        if _windows_has_no_device():
            return
        try:
            pygame.mixer.init(buffer=BUFFER)
        except (pygame.error, NotImplementedError):
            return
        self.working = True
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(1)
        self._threat = Channel(0)
        # SDL sets up its decoder on first use, which must not happen on two threads at once.
        versions_of("menu_move")
        self._loader = Thread(target=self._load_all, daemon=True)
        self._loader.start()

    def set_volumes(self, music: float, effects: float) -> None:
        self._effects_volume = effects * HEADROOM
        if self.working:
            pygame.mixer.music.set_volume(music * HEADROOM)

    def play(self, name: str, pan: float = 0) -> None:
        """Pan runs from -1 on the left to 1 on the right."""
        sounds = versions_of(name) if self.working else []
        if not sounds:
            return
        # There is no channel if all of them are busy.
        if channel := choice(sounds).play():
            volume, lean = self._effects_volume, FURTHEST_PAN * max(-1, min(1, pan))
            channel.set_volume(volume * min(1, 1 - lean), volume * min(1, 1 + lean))

    def music(self, name: str) -> None:
        if self.working and name != self._tune:
            self._tune = name
            pygame.mixer.music.load(SOUNDS / "music" / f"{name}.ogg")
            pygame.mixer.music.play(-1, fade_ms=MUSIC_FADE_MS)

    def threat(self, name: str, loudness: float) -> None:
        """The chaser's or carts' own noise. An empty name stops it."""
        if not self.working:
            return
        if name != self._looping:
            self._looping = name
            self._threat.stop()
            if name:
                self._threat.play(_loop(name), -1)
        self._threat.set_volume(loudness * self._effects_volume)

    def close(self) -> None:
        if self.working:
            self._closing = True
            self._loader.join()
            versions_of.cache_clear()
            _loop.cache_clear()
            pygame.mixer.quit()

    def _load_all(self) -> None:
        """Decoding on first use would cost a frame in the middle of a round."""
        for path in SOUNDS.glob("loops/*.ogg"):
            _loop(path.stem)
        for path in SOUNDS.glob("*_0.ogg"):
            if not self._closing:
                versions_of(path.stem.removesuffix("_0"))

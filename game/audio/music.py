"""Plays a tune, with whichever layers it has in step beside it.

The tune is streamed. SDL streams only one file, so layers are short loops, decoded whole. They all
start with the tune and never stop: a layer that is off is only silent, and so cannot fall behind.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

import pygame
from pygame.mixer import Channel, Sound

from game.audio.fade import Fade
from game.audio.layers import Layer
from game.scenery.folder import SOUND_SUFFIXES, files_among
from game.tiled.files import Stamp, stamp

TUNE_FADE_MS = 300


def layer_files(tune: Path) -> dict[Layer, Path]:
    """Those that lie beside it. A tune may have any of them, or none."""
    beside = {path.stem.lower(): path for path in files_among(tune.parent, SOUND_SUFFIXES)}
    names = {layer: f"{tune.stem.lower()}.{layer}" for layer in Layer}
    return {layer: beside[name] for layer, name in names.items() if name in beside}


class Music:
    def __init__(self, channels: Mapping[Layer, Channel], buffer_ms: int) -> None:
        """SDL mixes a buffer of so many milliseconds at a time."""
        self._channels, self._buffer_ms = channels, buffer_ms
        self._volume = 1.0
        self.hushed = False
        self._wanted: Path | None = None
        self._tune: Path | None = None
        self._saved: list[Stamp] = []
        self._loader: Thread | None = None
        self._due_to_start = False
        self._sounds: dict[Layer, Sound] = {}
        self._fades: dict[Layer, Fade] = {}
        self._layers_on: Collection[Layer] = ()
        self._settled = True
        """Whether every layer is as loud as it should be, so that a frame has nothing to do."""

    @property
    def loading(self) -> bool:
        """SDL locks its mixer while it decodes. Whoever touched it now would lose frames."""
        return self._loader is not None and self._loader.is_alive()

    def play(self, tune: Path) -> None:
        """One that is playing already plays on, unless it has been saved since."""
        saved = [stamp(path) for path in (tune, *layer_files(tune).values()) if path.is_file()]
        if saved != self._saved:
            self._tune = None
        self._wanted, self._saved = tune, saved
        self.update()

    def set_layers(self, layers: Collection[Layer]) -> None:
        if layers != self._layers_on:
            self._layers_on, self._settled = layers, False

    def set_volume(self, volume: float) -> None:
        self._volume, self._settled = volume, False
        pygame.mixer.music.set_volume(volume)

    def update(self) -> None:
        if self.loading or self.hushed:
            return
        if self._wanted and self._wanted != self._tune:
            self._load(self._wanted)
        elif self._due_to_start:
            self._start()
        elif not self._settled:
            self._fade(pygame.mixer.music.get_pos() / 1000)

    def hush(self, hushed: bool) -> None:
        """The tune then starts again. Were it paused instead, its layers might slip out of step."""
        self.hushed = hushed
        if hushed:
            pygame.mixer.music.stop()
            for channel in self._channels.values():
                channel.stop()
            self._tune = None

    def close(self) -> None:
        if self._loader:
            self._loader.join()
        self._sounds.clear()

    def _load(self, tune: Path) -> None:
        """The last tune's layers are freed first, because there is only room for one tune's."""
        for channel in self._channels.values():
            channel.stop()
        self._sounds.clear()
        self._tune, self._due_to_start = tune, False
        try:
            pygame.mixer.music.load(tune)
        except (pygame.error, OSError):
            # A world's author may be saving over it.
            pygame.mixer.music.stop()
            return
        self._due_to_start = True
        if files := layer_files(tune):
            self._loader = Thread(target=self._decode, args=(files,), daemon=True)
            self._loader.start()

    def _decode(self, files: dict[Layer, Path]) -> None:
        # Decoding needs as much room again. The short drum loop goes last, to use what is left.
        for layer, path in reversed(files.items()):
            # The tune is whole without a layer that cannot be read.
            with suppress(pygame.error, OSError):
                self._sounds[layer] = Sound(path)
                self._sounds[layer].set_volume(0)

    def _start(self) -> None:
        pygame.mixer.music.play(-1, fade_ms=TUNE_FADE_MS)
        for layer, sound in self._sounds.items():
            self._channels[layer].play(sound, -1)
        # If SDL mixed a buffer between those lines, the tune is ahead. The next frame tries again.
        self._due_to_start = bool(self._sounds) and pygame.mixer.music.get_pos() >= self._buffer_ms
        self._fades = dict.fromkeys(self._sounds, Fade())
        self._settled = False

    def _fade(self, now: float) -> None:
        for layer, sound in self._sounds.items():
            on = layer in self._layers_on
            if on != bool(self._fades[layer].end_level):
                self._fades[layer] = self._fades[layer].turned(now, on=on)
            sound.set_volume(self._fades[layer].level(now) * self._volume)
        self._settled = all(now >= fade.ends_at for fade in self._fades.values())

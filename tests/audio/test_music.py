"""What SDL really mixes, which its disk driver writes to a file."""

import sys
import time
from threading import Event

import numpy as np
import pygame
import pytest
from pygame.mixer import Channel, Sound

from game.audio import music as music_module
from game.audio.fade import BAR, Fade
from game.audio.layers import Layer
from game.audio.mixer import BUFFER, RATE, Mixer
from game.audio.music import Music
from tools.sound.ogg import write_ogg

LOOP = RATE // 2
HISS = 0.1 * np.random.default_rng(1).standard_normal(LOOP)
SILENCE = np.zeros(LOOP)


class Studio:
    """The tune is a hiss on the left, and its layer is the same hiss on the right."""

    def __init__(self, folder):
        self.tune, self._tape = folder / "mine.v2.ogg", folder / "sdlaudio.raw"
        self.layer = folder / "mine.v2.last_two.ogg"
        write_ogg(self.tune, np.tile(np.stack([HISS, SILENCE], axis=1), (2, 1)))
        write_ogg(self.layer, np.stack([SILENCE, HISS], axis=1))
        pygame.mixer.init(RATE, buffer=BUFFER, allowedchanges=0)
        self.music = Music({layer: Channel(n) for n, layer in enumerate(Layer)}, 11)

    def listen(self, seconds):
        """The left and right of the last loop's length."""
        if sys.platform == "win32":
            pytest.skip("There, SDL lets nobody read the tape while it is writing it.")
        deadline = time.monotonic() + 30
        # Until the tune starts, SDL gives the position that an earlier test's tune had reached.
        playing = pygame.mixer.music.get_busy
        end = (pygame.mixer.music.get_pos() if playing() else 0) + 1000 * seconds
        while self.music.loading or not playing() or pygame.mixer.music.get_pos() < end:
            assert time.monotonic() < deadline
            self.music.update()
            time.sleep(0.002)
        tape = np.frombuffer(self._tape.read_bytes(), np.int16).reshape(-1, 2)
        return tape[-LOOP:].T / 2**15


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    # The tape has SDL's own name, since on Windows SDL mixes up a chosen one with the delay.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    studio = Studio(tmp_path)
    yield studio
    studio.music.close()
    pygame.mixer.quit()


def in_step(left, right):
    """A hiss that is one sample out is hardly like itself."""
    return np.corrcoef(left, right)[0, 1] > 0.8


@pytest.mark.slow
def test_a_layer_comes_in_on_the_very_sample_obeys_the_volume_and_goes(studio):
    studio.music.play(studio.tune)
    left, right = studio.listen(2)
    assert right.std() < 0.01 * left.std()
    studio.music.set_layers({Layer.LAST_TWO, Layer.MATCH_POINT})
    left, right = studio.listen(4)
    assert in_step(left, right)
    studio.music.set_volume(0.5)
    studio.music.play(studio.tune)
    assert studio.listen(2).std(axis=1) == pytest.approx([left.std() / 2] * 2, rel=0.1)
    studio.music.set_layers(())
    left, right = studio.listen(5)
    assert right.std() < 0.01 * left.std()


@pytest.mark.slow
def test_a_start_that_is_interrupted_is_made_again(studio, monkeypatch):
    play = pygame.mixer.music.play

    def play_and_stall(*arguments, **options):
        monkeypatch.setattr(pygame.mixer.music, "play", play)
        play(*arguments, **options)
        while pygame.mixer.music.get_pos() < 100:
            time.sleep(0.002)

    monkeypatch.setattr(pygame.mixer.music, "play", play_and_stall)
    studio.music.set_layers({Layer.LAST_TWO})
    studio.music.play(studio.tune)
    assert in_step(*studio.listen(4))


@pytest.mark.slow
@pytest.mark.parametrize("damaged", [False, True])
def test_a_tune_plays_without_a_layer_that_is_missing_or_damaged(studio, damaged):
    studio.layer.unlink()
    if damaged:
        studio.layer.write_text("not a sound")
    studio.music.set_layers(set(Layer))
    studio.music.play(studio.tune)
    left, right = studio.listen(3)
    assert right.std() < 0.001 < left.std()


def test_effects_wait_while_layers_load_and_are_not_lost(monkeypatch):
    loaded = Event()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(music_module, "Sound", lambda path: loaded.wait() and Sound(path))
    mixer = Mixer()
    try:
        mixer.music("hunted")
        mixer.play("win")
        mixer.update()
        assert not pygame.mixer.get_busy()
        loaded.set()
        while not pygame.mixer.music.get_busy():
            mixer.update()
            time.sleep(0.002)
        assert Channel(1 + len(Layer)).get_busy()
    finally:
        loaded.set()
        mixer.close()


@pytest.mark.parametrize("now", [0, 1.5, 7.3])
def test_a_fade_starts_at_once_ends_on_a_bar_and_turns_without_a_jump(now):
    rise = Fade().turned(now, on=True)
    assert rise.level(now) == 0 < rise.level(now + 0.1) < 0.5
    assert rise.level(rise.ends_at) == 1
    assert rise.ends_at / BAR == pytest.approx(round(rise.ends_at / BAR))
    fall = rise.turned(now + 0.3, on=False)
    assert fall.level(now + 0.3) == rise.level(now + 0.3)
    assert fall.level(now + 0.3 + 2 * BAR) == 0

"""Plays a tune into a stereo loop. Everything is circular, so tails wrap round to the start."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from tools.sound.drums import kit
from tools.sound.filters import band_looped, convolve_looped, hall
from tools.sound.mixing import add_looped, at_loudness, at_rms, gain, limit
from tools.sound.notation import STEP_SECONDS, STEPS_PER_BAR, Note, hertz
from tools.sound.score import Section, Tune, Voice
from tools.sound.synth import Signal, samples

# RMS, well under the hits and jingles.
_DECIBELS = -21
# All three together add about 3 dB to their tune.
_LAYER_DECIBELS = -26
_LAYER_CEILING = 0.27
_STEP = samples(STEP_SECONDS)
_ACCENTS = (1.0, 0.8, 0.9, 0.8)
_DRUM_PANS = {"h": 0.35, "o": 0.35, "c": -0.3, "t": -0.4, "l": 0.3, "w": -0.45, "a": 0.45}
_DRUM_PANS |= {"D": -0.2, "d": 0.3, "j": -0.5, "b": 0.4, "x": 0.5, "z": -0.4}
_DRUM_REVERB = 0.14
_ECHO_STEPS = 3
_ECHO_FEEDBACK = 0.45


def render_tune(tune: Tune) -> Signal:
    return limit(at_rms(_played(tune), _DECIBELS))


def render_layer(layer: Section) -> Signal:
    return limit(at_rms(_played((layer,)), _LAYER_DECIBELS + layer.decibels), _LAYER_CEILING)


def _played(tune: Tune) -> Signal:
    length = sum(section.bars for section in tune) * STEPS_PER_BAR * _STEP
    stereo = np.zeros((2, length))
    echo_send, reverb_send = np.zeros((2, length))

    for voice, notes in _notes_by_voice(tune).items():
        track = _track(voice, notes, length)
        stereo += _panned(track, voice.pan)
        echo_send += voice.echo * track
        reverb_send += voice.reverb * track
    for letter, track in _drum_tracks(tune, length).items():
        stereo += _panned(track, _DRUM_PANS.get(letter, 0))
        reverb_send += _DRUM_REVERB * track

    stereo += _ping_pong(echo_send)
    for channel, side in enumerate(("left", "right")):
        wet = convolve_looped(reverb_send, hall(1.5, side))
        stereo[channel] = band_looped(stereo[channel] + wet, 38, 11_000)
    stereo *= _dynamics(tune, length)
    return stereo.T


def _placed(tune: Tune) -> Iterator[tuple[int, Section]]:
    first_step = 0
    for section in tune:
        yield first_step, section
        first_step += section.bars * STEPS_PER_BAR


def _notes_by_voice(tune: Tune) -> dict[Voice, list[Note]]:
    notes = defaultdict(list)
    for first_step, section in _placed(tune):
        for voice, note in section.notes:
            notes[voice].append(Note(first_step + note.step, note.length, note.pitch))
    return notes


def _track(voice: Voice, notes: list[Note], length: int) -> Signal:
    @cache
    def sound(pitch: int, steps: int) -> Signal:
        played = voice.instrument(hertz(pitch), steps * STEP_SECONDS * voice.gate)
        return at_loudness(played, voice.decibels)

    track = np.zeros(length)
    for note in notes:
        # A long note off the beat is a syncopation, which a player leans on.
        accent = _ACCENTS[note.step % 4] if note.length <= 2 else 1.0
        add_looped(track, note.step * _STEP, accent * sound(note.pitch, note.length))
    if voice.pumps:
        beat = np.arange(length) / (4 * _STEP) % 1
        track *= np.interp(beat, (0, 0.03, 0.6, 1), (1, 0.25, 1, 1))
    return track


def _drum_tracks(tune: Tune, length: int) -> dict[str, Signal]:
    tracks: dict[str, Signal] = defaultdict(lambda: np.zeros(length))
    for first_step, section in _placed(tune):
        for step, letter in section.hits:
            add_looped(
                tracks[letter], (first_step + step) * _STEP, _ACCENTS[step % 4] * kit()[letter]
            )
    return tracks


def _dynamics(tune: Tune, length: int) -> Signal:
    """Each section holds its level, then swells or sinks to the next one's during its fill."""
    steps, levels = [], []
    for first_step, section in _placed(tune):
        steps += [first_step, first_step + (section.bars - 1) * STEPS_PER_BAR]
        levels += [gain(section.decibels)] * 2
    return np.interp(np.arange(length) / _STEP, steps, levels, period=length / _STEP)


def _panned(track: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), track)


def _ping_pong(send: Signal) -> Signal:
    dulled = band_looped(send, 300, 2800)
    echoes = np.zeros((2, len(send)))
    for repeat in range(4):
        echoes[repeat % 2] += _ECHO_FEEDBACK**repeat * np.roll(
            dulled, (repeat + 1) * _ECHO_STEPS * _STEP
        )
    return echoes

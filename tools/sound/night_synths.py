"""The synthesisers of the night streets. Each plays one note, as those of instruments.py do."""

import numpy as np

from tools.sound.filters import band, drive, sweep
from tools.sound.synth import (
    Signal,
    clock,
    decay,
    fade,
    fm,
    glide,
    pulse,
    saw,
    sine,
    square,
    vibrato,
)


def _dying(like: Signal, seconds: float) -> Signal:
    """From 1 toward 0."""
    return np.exp(-clock(len(like)) / seconds)


def acid_bass(hz: float, seconds: float) -> Signal:
    """A saw through a ringing filter that snaps shut."""
    pitch = glide(seconds + 0.01, hz)
    wave = saw(pitch)
    squelch = sweep(wave, 320 + 1700 * _dying(wave, 0.08), 0.25)
    return fade(band(drive(0.6 * band(wave, 40, 500) + 2 * squelch, 2.4), 45, 3200), 0.003, 0.02)


def growl_bass(hz: float, seconds: float) -> Signal:
    """Two saws, far enough out of tune to churn, over a steady sine."""
    pitch = glide(seconds, hz)
    churn = band(saw(pitch * 1.014) + saw(pitch * 0.986), 130, 900)
    return fade(drive(churn, 2) + 0.7 * sine(pitch), 0.006, 0.03)


def snarl_lead(hz: float, seconds: float) -> Signal:
    """A peak slides down through its harmonics, as when one oscillator resets another."""
    pitch = vibrato(glide(seconds + 0.02, hz), 0.25, 6.2, 0.2)
    wave = saw(pitch) + 0.5 * pulse(pitch * 1.005, 0.35)
    peak = sweep(wave, pitch * (2 + 4 * _dying(wave, 0.14)), 0.35)
    return fade(band(drive(0.6 * wave + 2 * peak, 1.6), 200, 3800), 0.004, 0.04)


def talk_box(hz: float, seconds: float) -> Signal:
    """A buzz through two vowel peaks, which open and close as if it said "wow"."""
    pitch = glide(seconds + 0.03, hz)
    buzz = saw(vibrato(pitch * np.exp2(-1.5 * _dying(pitch, 0.03) / 12), 0.3, 5.8))
    mouth = (1 - _dying(buzz, 0.05)) * _dying(buzz, 0.7)
    vowel = sweep(buzz, 420 + 650 * mouth, 0.4) + 1.6 * sweep(buzz, 950 + 1300 * mouth, 0.3)
    return fade(drive(vowel + 0.2 * band(buzz, 200, 900), 1.8), 0.012, 0.05)


def raindrop(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds + 0.3, hz)
    return decay(fm(pitch, 7, 0.9 * _dying(pitch, 0.05)), 3.5)


def stab(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds + 0.06, hz)
    stack = saw(pitch * 1.008) + saw(pitch * 0.992) + 0.7 * square(pitch * 2)
    return decay(band(stack, 300, 3000), 2)


def two_tone_horn(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds, hz)
    return fade(band(pulse(pitch, 0.4) + 0.6 * saw(pitch * 1.006), 500, 2200), 0.02, 0.04)

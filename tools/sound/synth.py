"""Oscillators and envelopes. Oscillators take a frequency in Hz for every sample."""

import zlib
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
# Far enough below Nyquist that nothing aliases, and low enough that pulses do not fizz.
HIGHEST_PARTIAL = 11_000.0
_TABLE_SIZE = 8192

Signal = NDArray[np.float64]
Oscillator = Callable[[Signal], Signal]


def seeded(label: str) -> np.random.Generator:
    """One stream per label, so that editing one sound leaves the others unchanged."""
    return np.random.default_rng(zlib.crc32(label.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(length: int) -> Signal:
    return np.arange(length, dtype=np.float64) / RATE


def line(length: int, *levels: float) -> Signal:
    """A curve through evenly spaced levels."""
    return np.interp(np.linspace(0, len(levels) - 1, length), np.arange(len(levels)), levels)


def glide(seconds: float, *hz: float) -> Signal:
    """A pitch curve through evenly spaced frequencies; a single one is held."""
    return np.exp(line(samples(seconds), *np.log(hz)))


def vibrato(hz: Signal, semitones: float, rate: float = 6.0, delay: float = 0.14) -> Signal:
    """The delay keeps short notes dead in tune."""
    time = clock(len(hz))
    depth = semitones * np.clip((time - delay) / 0.15, 0, 1)
    return hz * np.exp2(depth * np.sin(2 * np.pi * rate * time) / 12)


def cycles(hz: Signal) -> Signal:
    return np.cumsum(hz) / RATE


def sine(hz: Signal) -> Signal:
    return np.sin(2 * np.pi * cycles(hz))


def _band_limited(hz: Signal, amplitude_of: Callable[[Signal], Signal]) -> Signal:
    count = int(np.clip(HIGHEST_PARTIAL / hz.max(), 1, 200))
    spectrum = np.zeros(_TABLE_SIZE // 2 + 1, dtype=np.complex128)
    spectrum[1 : count + 1] = -1j * amplitude_of(np.arange(1.0, count + 1))
    table = np.fft.irfft(spectrum)
    table = np.append(table, table[0]) / np.abs(table).max()
    wave: Signal = np.interp(cycles(hz) % 1 * _TABLE_SIZE, np.arange(_TABLE_SIZE + 1), table)
    return wave


def saw(hz: Signal) -> Signal:
    return _band_limited(hz, lambda harmonic: 1 / harmonic)


def pulse(hz: Signal, duty: float = 0.25) -> Signal:
    return _band_limited(hz, lambda harmonic: np.sin(np.pi * harmonic * duty) / harmonic)


def square(hz: Signal) -> Signal:
    return pulse(hz, 0.5)


def triangle(hz: Signal) -> Signal:
    return _band_limited(hz, lambda harmonic: np.sin(np.pi * harmonic / 2) / harmonic**2)


def fm(hz: Signal, ratio: float, index: Signal) -> Signal:
    """Two operators. The index is capped by Carson's rule so that high notes do not alias."""
    widest = max(0.0, (HIGHEST_PARTIAL / hz.max() - 1) / ratio - 1)
    phase = 2 * np.pi * cycles(hz)
    wave: Signal = np.sin(phase + np.minimum(index, widest) * np.sin(ratio * phase))
    return wave


def modes(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck or plucked body, from each partial's (Hz, amplitude, decay time)."""
    time = clock(samples(seconds))
    body = np.zeros(len(time))
    for hz, amplitude, decay_time in partials:
        if hz < HIGHEST_PARTIAL:
            audible = time[: samples(9 * decay_time)]
            body[: len(audible)] += (
                amplitude * np.exp(-audible / decay_time) * np.sin(2 * np.pi * hz * audible)
            )
    return fade(body, 0.0005, min(0.03, seconds / 3))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    time = clock(len(signal))
    faded: Signal = signal * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return faded


def decay(signal: Signal, steepness: float = 4.0) -> Signal:
    """A percussive envelope that ends at zero."""
    fall = np.exp(line(len(signal), 0, -steepness))
    return fade(signal * fall, 0.001, len(signal) / RATE / 4)


def shape(signal: Signal, *levels: float) -> Signal:
    """An envelope through evenly spaced levels."""
    return fade(signal * line(len(signal), *levels), 0.002, 0.006)


def tremolo(signal: Signal, rate: float, depth: float) -> Signal:
    return signal * (1 - depth * (0.5 - 0.5 * np.cos(2 * np.pi * rate * clock(len(signal)))))

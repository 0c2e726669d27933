"""Layering, loudness and limiting."""

import numpy as np

from tools.sound.filters import band
from tools.sound.synth import Signal, samples

# Vorbis overshoots, and the game sums several sounds.
CEILING = 0.7


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def after(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (samples(seconds), 0))


def mix(*layers: Signal) -> Signal:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def add_looped(loop: Signal, start: int, sound: Signal) -> None:
    """Whatever overhangs the loop's end is added at its start."""
    start %= len(loop)
    head = sound[: len(loop) - start]
    loop[start : start + len(head)] += head
    loop[: len(sound) - len(head)] += sound[len(head) :]


def loudness(signal: Signal) -> float:
    """RMS of the loudest tenth of a second, weighted roughly as the ear hears a television."""
    window = samples(0.1)
    heard = band(signal, 90, 14_000) + 0.5 * band(signal, 1800, 14_000)
    energy = np.cumsum(np.pad(heard, window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    return signal * gain(decibels) / loudness(signal)


def at_rms(signal: Signal, decibels: float) -> Signal:
    return signal * gain(decibels) / rms(signal)


def limit(signal: Signal, ceiling: float = CEILING) -> Signal:
    """Round off the peaks above the knee and leave the rest untouched."""
    knee = 0.65 * ceiling
    room = ceiling - knee
    inside = np.clip(signal, -knee, knee)
    return inside + room * np.tanh((signal - inside) / room)

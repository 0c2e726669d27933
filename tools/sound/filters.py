"""Filters and spaces. All work in the frequency domain, which numpy does quickly."""

import numpy as np

from tools.sound.synth import RATE, Signal, clock, fade, samples, seeded


def band_gain(length: int, low: float, high: float) -> Signal:
    """12 dB an octave on either side, for each bin of a real FFT."""
    hz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-6)
    gain: Signal = 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4))
    return gain


def band_looped(signal: Signal, low: float, high: float) -> Signal:
    """Band-pass a signal whose end joins its start."""
    return np.fft.irfft(np.fft.rfft(signal) * band_gain(len(signal), low, high), len(signal))


def band(signal: Signal, low: float, high: float) -> Signal:
    size = _fft_size(len(signal) + samples(0.05))
    return band_looped(np.pad(signal, (0, size - len(signal))), low, high)[: len(signal)]


def sweep(signal: Signal, centre_hz: Signal, octaves: float) -> Signal:
    """A band-pass whose centre moves."""
    size, hop = 512, 128
    window = np.hanning(size)
    padded = np.pad(signal, size)
    pitch = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1.0))
    swept = np.zeros(len(padded))
    for start in range(0, len(padded) - size, hop):
        centre = centre_hz[np.clip(start - size // 2, 0, len(signal) - 1)]
        gain = np.exp(-0.5 * ((pitch - np.log2(centre)) / octaves) ** 2)
        frame = np.fft.rfft(padded[start : start + size] * window)
        swept[start : start + size] += np.fft.irfft(frame * gain) * window
    return swept[size:-size] / 1.5


def drive(signal: Signal, amount: float) -> Signal:
    """Saturate. The overtones let a small speaker suggest bass that it cannot play."""
    driven: Signal = np.tanh(amount * signal / np.abs(signal).max())
    return driven


def hall(seconds: float, seed: str) -> Signal:
    """An impulse response of unit energy, whose highs die first."""
    noise = seeded(seed).standard_normal(samples(seconds))
    age = clock(len(noise)) / seconds
    response = band(noise, 250, 1800) * np.exp(-6 * age)
    response += 0.5 * band(noise, 1800, 5500) * np.exp(-11 * age)
    response = np.pad(fade(response, 0.01, seconds / 5), (samples(0.012), 0))
    normalised: Signal = response / np.linalg.norm(response)
    return normalised


def convolve_looped(signal: Signal, response: Signal) -> Signal:
    """The tail comes round to the start."""
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, len(signal)), len(signal))


def reverb(signal: Signal, seconds: float, wet: float) -> Signal:
    response = hall(seconds, "room")
    length = len(signal) + len(response)
    dry = np.pad(signal, (0, _fft_size(length) - len(signal)))
    return (dry + wet * convolve_looped(dry, response))[:length]


def _fft_size(length: int) -> int:
    return 1 << (length - 1).bit_length()

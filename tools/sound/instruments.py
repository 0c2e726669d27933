"""Pitched instruments. Each plays one note, given its frequency and how long it is held."""

from collections.abc import Callable

import numpy as np

from tools.sound.filters import band, drive, sweep
from tools.sound.synth import (
    Signal,
    clock,
    fade,
    fm,
    glide,
    modes,
    pulse,
    saw,
    sine,
    square,
    tremolo,
    triangle,
    vibrato,
)

Instrument = Callable[[float, float], Signal]


def _settling(like: Signal, start: float, end: float, seconds: float) -> Signal:
    return end + (start - end) * np.exp(-clock(len(like)) / seconds)


def _scooped(hz: float, seconds: float, semitones: float) -> Signal:
    """Sliding up into a note, as a player does."""
    pitch = glide(seconds, hz)
    return pitch * np.exp2(_settling(pitch, -semitones, 0, 0.018) / 12)


def pulse_lead(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.02, 0.4), 0.25)
    tone = pulse(pitch) + 0.25 * saw(pitch * 1.004) + 0.3 * triangle(pitch / 2)
    return fade(band(tone, 120, 4200) * _settling(tone, 1, 0.68, 0.1), 0.004, 0.04)


def hollow_lead(hz: float, seconds: float) -> Signal:
    tone = square(vibrato(glide(seconds + 0.02, hz), 0.18, 5.5))
    return fade(band(tone, 120, 2800) * _settling(tone, 1, 0.7, 0.12), 0.006, 0.04)


def saw_lead(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.02, 0.8), 0.22, 5.6, 0.2)
    tone = saw(pitch) + 0.4 * (saw(pitch * 1.006) + saw(pitch * 0.995)) + 0.35 * square(pitch / 2)
    return fade(band(tone, 180, 3800) * _settling(tone, 1, 0.8, 0.15), 0.005, 0.05)


def brass(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.02, 0.6), 0.2, 5.4, 0.2)
    bite = _settling(pitch, 3.4, 2.2, 0.15) * _settling(pitch, 0.2, 1, 0.02)
    tone = fm(pitch, 1, bite) + 0.6 * saw(pitch * 1.003)
    return fade(band(tone, 130, 3800) * _settling(tone, 1, 0.75, 0.15), 0.012, 0.05)


def muted_trumpet(hz: float, seconds: float) -> Signal:
    """The mute takes away the body of the note, and leaves a buzz through the nose."""
    horn = saw(vibrato(_scooped(hz, seconds + 0.02, 0.9), 0.2, 6.2, 0.16))
    tone = 0.5 * band(horn, 300, 1100) + 1.6 * band(horn, 1600, 2600)
    return fade(drive(tone, 1.6) * _settling(tone, 1, 0.7, 0.07), 0.008, 0.03)


def baritone_sax(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.02, 1.1), 0.2, 5)
    reed = tremolo(drive(saw(pitch) + 0.7 * pulse(pitch, 0.36), 2.2), 31, 0.18)
    tone = band(reed, 140, 900) + 0.9 * band(reed, 1200, 2300)
    return fade(tone * _settling(tone, 1, 0.7, 0.1), 0.012, 0.04)


def organ(hz: float, seconds: float) -> Signal:
    """Four drawbars and a percussive third harmonic, through a turning speaker."""
    pitch = vibrato(glide(seconds + 0.02, hz), 0.1, 6.7, delay=0)
    drawbars = ((0.5, 0.6), (1, 1), (1.5, 0.45), (2, 0.5))
    tone = np.sum([level * sine(pitch * ratio) for ratio, level in drawbars], axis=0)
    tone += sine(3 * pitch) * _settling(pitch, 0.9, 0.1, 0.06)
    return fade(tremolo(band(drive(tone, 1.4), 150, 5000), 6.7, 0.22), 0.003, 0.02)


def flute(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.04, 0.7), 0.28, 5.5)
    tone = triangle(pitch) + 0.18 * sine(2 * pitch)
    return fade(tone * _settling(tone, 1, 0.8, 0.3), 0.025, 0.07)


def fiddle(hz: float, seconds: float) -> Signal:
    string = saw(vibrato(_scooped(hz, seconds + 0.015, 0.6), 0.3, 6.6, 0.12))
    body = band(string, 280, 1300) + 0.9 * band(string, 2200, 3300)
    return fade(body * _settling(body, 1, 0.75, 0.08), 0.01, 0.03)


def harmonica(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.02, 1.2), 0.12, 5.2)
    reed = pulse(pitch, 0.3) + 0.5 * saw(pitch * 1.004)
    cupped = band(reed, 400, 3200) + 1.2 * band(reed, 1400, 2200)
    return fade(tremolo(cupped, 5.2, 0.25), 0.025, 0.05)


def lead_guitar(hz: float, seconds: float) -> Signal:
    """Overdriven, and bent up into each note."""
    pitch = vibrato(_scooped(hz, seconds + 0.03, 1.5), 0.4, 5.8, 0.2)
    string = (saw(pitch) + 0.6 * sine(2 * pitch)) * _settling(pitch, 1, 0.4, 0.4)
    amplified = band(drive(band(string, 300, 1800), 6), 250, 3200)
    return fade(amplified, 0.004, 0.05)


def strings(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds + 0.15, hz)
    tone = saw(pitch) + 0.6 * (saw(pitch * 1.005) + saw(vibrato(pitch * 0.996, 0.08, 4.5)))
    return fade(band(tone, 160, 1900), 0.08, 0.2)


def chip_pluck(hz: float, seconds: float) -> Signal:
    tone = band(pulse(glide(seconds + 0.04, hz), 0.18), 200, 3200)
    return fade(tone * _settling(tone, 1, 0.08, 0.06), 0.002, 0.04)


def _string(hz: float, seconds: float, pick: float, ring: float, damping: float) -> Signal:
    """Plucking nearer the bridge (a smaller pick) leaves more of the high partials."""
    return modes(
        seconds,
        (
            (hz * n, np.sin(np.pi * n * pick) / n, ring / (1 + damping * (n - 1)))
            for n in range(1, 25)
        ),
    )


def banjo(hz: float, seconds: float) -> Signal:
    length = seconds + 0.18
    head = modes(length, [(410, 0.25, 0.012), (1250, 0.2, 0.006)])
    return fade(band(_string(hz, length, 0.09, 0.2, 0.28) + head, 260, 5000), 0.001, 0.08)


def twang_guitar(hz: float, seconds: float) -> Signal:
    tone = drive(_string(hz, seconds + 0.12, 0.13, 0.8, 0.35), 1.6)
    return fade(band(tone, 110, 3400), 0.002, 0.1)


def glass_lead(hz: float, seconds: float) -> Signal:
    """A bell's strike that sustains like an organ."""
    pitch = vibrato(glide(seconds + 0.06, hz), 0.12, 6.4)
    tone = fm(pitch, 2, _settling(pitch, 2.2, 0.9, 0.09)) + 0.5 * triangle(pitch * 0.502)
    tone += 0.4 * fm(pitch, 3.5, _settling(pitch, 1.6, 0, 0.04))
    return fade(band(tone, 200, 5200) * _settling(tone, 1, 0.6, 0.14), 0.003, 0.07)


def theremin(hz: float, seconds: float) -> Signal:
    pitch = vibrato(_scooped(hz, seconds + 0.05, 3), 0.45, 6.3, 0.05)
    return fade(sine(pitch) + 0.3 * sine(2 * pitch) + 0.12 * sine(3 * pitch), 0.04, 0.08)


def bubble(hz: float, seconds: float) -> Signal:
    """A saw through a ringing filter that snaps shut."""
    tone = saw(glide(seconds + 0.06, hz))
    rung = sweep(tone, _settling(tone, 4200, 1.5 * hz, 0.045), 0.45)
    return fade((rung + 0.2 * band(tone, 150, 900)) * _settling(tone, 1, 0.2, 0.08), 0.002, 0.04)


def choir(hz: float, seconds: float) -> Signal:
    """Three singers on "ah", whose vowel is two bands of their buzz."""
    pitch = glide(seconds + 0.12, hz)
    singers = ((1, 5.1), (1.006, 5.8), (0.995, 4.6))
    buzz = np.sum([saw(vibrato(pitch * off, 0.15, rate)) for off, rate in singers], axis=0)
    return fade(band(buzz, 600, 1100) + 0.3 * band(buzz, 2500, 2900), 0.06, 0.16)


def marimba(hz: float, seconds: float) -> Signal:
    return modes(seconds + 0.35, [(hz, 1, 0.16), (hz * 4, 0.35, 0.04), (hz * 9.8, 0.1, 0.012)])


def electric_piano(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds + 0.2, hz)
    tone = fm(pitch, 1, _settling(pitch, 1.8, 0.5, 0.25))
    tone += 0.3 * fm(pitch, 5, _settling(pitch, 1.2, 0, 0.05))
    return fade(band(tone, 120, 5000) * _settling(tone, 1, 0.15, 0.5), 0.002, 0.2)


def chime(hz: float, seconds: float) -> Signal:
    ring = 0.08 + seconds / 2
    partials = [(hz, 1, ring), (hz * 2.003, 0.35, ring / 2), (hz * 4.07, 0.12, ring / 5)]
    return fade(modes(4 * ring, partials), 0.001, ring)


def church_bell(hz: float, seconds: float) -> Signal:
    # The partial at 1.2 is the minor third that makes a bell mournful.
    partials = [(0.5, 0.5), (1, 1), (1.2, 0.55), (1.5, 0.25), (2, 0.8), (3.01, 0.4), (4.16, 0.2)]
    tone = modes(seconds + 1, [(hz * ratio, level, 0.9 / ratio**0.6) for ratio, level in partials])
    return fade(tone, 0.001, 0.8)


def chip_bass(hz: float, seconds: float) -> Signal:
    pitch = glide(seconds, hz)
    tone = triangle(pitch) + 0.7 * band(pulse(pitch), 100, 1300) * _settling(pitch, 1, 0.4, 0.08)
    return fade(tone * _settling(tone, 1, 0.7, 0.1), 0.003, 0.025)


def synth_bass(hz: float, seconds: float) -> Signal:
    """High partials die quickly, like a saw through a closing filter."""
    tone = modes(seconds, ((hz * n, 1 / n, 0.5 / (1 + 0.55 * n)) for n in range(1, 36)))
    return fade(drive(tone, 1.5), 0.003, 0.02)


def upright_bass(hz: float, seconds: float) -> Signal:
    return fade(drive(_string(hz, seconds + 0.03, 0.2, 0.35, 0.7), 1.4), 0.003, 0.05)

"""The layers that effects are built from, each varied a little from take to take."""

import numpy as np

from tools.sound.filters import band, drive, sweep
from tools.sound.instruments import Instrument
from tools.sound.mixing import after, mix, rms
from tools.sound.notation import hertz, pitch_of
from tools.sound.synth import Oscillator, Signal, decay, glide, modes, samples, seeded, sine

_SEMITONES_BY_TAKE = (0.0, 0.8, -0.7)
_NOISE_RMS = 0.4


class Take:
    """Layers come out about equally loud, so that a recipe's gains mean what they say."""

    def __init__(self, name: str, number: int) -> None:
        self.random = seeded(f"{name} {number}")
        self.pitch: float = 2 ** (_SEMITONES_BY_TAKE[number] / 12)

    def glide(self, seconds: float, *hz: float) -> Signal:
        return glide(seconds, *hz) * self.pitch

    def tone(self, oscillator: Oscillator, seconds: float, *hz: float) -> Signal:
        return oscillator(self.glide(seconds, *hz))

    def noise(self, seconds: float, low: float, high: float) -> Signal:
        coloured = band(self._white(seconds), low * self.pitch, high * self.pitch)
        return coloured * _NOISE_RMS / rms(coloured)

    def air(self, seconds: float, *hz: float, octaves: float = 0.5) -> Signal:
        """Noise whose pitch moves: swings, gusts and flames."""
        centre = self.glide(seconds, *hz)
        # A band an octave higher holds twice the energy.
        swept = sweep(self._white(seconds), centre, octaves) / np.sqrt(centre)
        return swept * _NOISE_RMS / rms(swept)

    def snap(self, seconds: float, low: float, high: float) -> Signal:
        return 1.2 * decay(self.noise(seconds, low, high), 4)

    def thump(self, seconds: float, start_hz: float, end_hz: float) -> Signal:
        body = self.tone(sine, seconds, start_hz, end_hz * 1.4, end_hz * 1.1, end_hz)
        return 0.6 * drive(decay(body), 2.6)

    def wood(self, hz: float) -> Signal:
        return self._struck(0.14, hz, (1, 1.62, 2.71, 4.3))

    def metal(self, seconds: float, hz: float) -> Signal:
        return self._struck(seconds, hz, (1, 1.51, 2.32, 2.76, 3.9, 5.4))

    def glass(self, seconds: float, hz: float) -> Signal:
        return self._struck(seconds, hz, (1, 1.012, 2.32))

    def debris(self, seconds: float, count: int, low: float, high: float) -> Signal:
        return self._scatter(
            seconds, [self.snap(0.03, hz, hz * 1.6) for hz in self._pitches(count, low, high)]
        )

    def shards(self, seconds: float, count: int, low: float, high: float) -> Signal:
        return self._scatter(
            seconds, [self.glass(0.14, hz) for hz in self._pitches(count, low, high)]
        )

    def bubbles(self, seconds: float, count: int, low: float, high: float) -> Signal:
        pitches = self._pitches(count, low, high)
        return self._scatter(
            seconds, [decay(self.tone(sine, 0.06, hz, hz * 1.9), 3) for hz in pitches]
        )

    def notes(self, instrument: Instrument, names: str, gap: float, last: float) -> Signal:
        """An even run, with the last note held. It varies less, so as to stay in key."""
        pitches = [hertz(pitch_of(name)) * self.pitch**0.2 for name in names.split()]
        lengths = [gap] * (len(pitches) - 1) + [last]
        played = map(instrument, pitches, lengths)
        return mix(*(after(gap * n, note / np.abs(note).max()) for n, note in enumerate(played)))

    def _white(self, seconds: float) -> Signal:
        return self.random.standard_normal(samples(seconds))

    def _pitches(self, count: int, low: float, high: float) -> list[float]:
        return [low * (high / low) ** self.random.random() for _ in range(count)]

    def _struck(self, seconds: float, hz: float, ratios: tuple[float, ...]) -> Signal:
        partials = [
            (
                hz * self.pitch * ratio,
                self.random.uniform(0.4, 0.6) / ratio,
                seconds / 4 / ratio**0.6,
            )
            for ratio in ratios
        ]
        return modes(seconds, partials)

    def _scatter(self, seconds: float, grains: list[Signal]) -> Signal:
        """Grains that thin out and fade."""
        places = (np.arange(len(grains)) + self.random.random(len(grains))) / len(grains)
        return mix(
            *(
                after(seconds * place**1.4, grain * (1 - 0.8 * place))
                for place, grain in zip(places, grains, strict=True)
            )
        )

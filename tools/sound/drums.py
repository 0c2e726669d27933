"""The drum kit, keyed by the letters that drum patterns use."""

from functools import cache

from tools.sound.filters import band, drive, reverb
from tools.sound.mixing import after, at_loudness, mix
from tools.sound.synth import Signal, decay, glide, modes, samples, seeded, shape, sine, tremolo


def _noise(seconds: float, low: float, high: float) -> Signal:
    return band(seeded(f"drum {low}").standard_normal(samples(seconds)), low, high)


def _kick() -> Signal:
    body = decay(sine(glide(0.2, 190, 72, 56, 50, 47, 45)), 3.5)
    return mix(drive(body, 1.8), 0.5 * decay(_noise(0.015, 900, 4000)))


def _snare() -> Signal:
    return mix(0.7 * decay(sine(glide(0.1, 260, 185, 175))), decay(_noise(0.18, 900, 6000), 4.5))


def _gated_snare() -> Signal:
    claps = (after(0.011 * n, decay(_noise(0.03, 700 + n, 3500))) for n in range(3))
    return mix(_snare(), *claps, 0.4 * shape(_noise(0.22, 500, 4500), 1, 0.7, 0.5, 0.4, 0))


def _tom(hz: float) -> Signal:
    skin = drive(decay(sine(glide(0.28, hz * 1.6, hz * 1.1, hz, hz * 0.92))), 1.5)
    return reverb(mix(skin, 0.6 * decay(_noise(0.04, 300, 2500))), 0.4, 0.2)


def _war_drum(hz: float) -> Signal:
    """The slap of the stick carries it on a speaker that cannot play its boom."""
    skin = modes(0.4, [(hz, 1, 0.11), (hz * 1.59, 0.8, 0.08), (hz * 2.3, 0.7, 0.05)])
    return reverb(drive(mix(skin, 2.5 * decay(_noise(0.06, 350, 2200))), 2.5), 0.5, 0.3)


def _clap() -> Signal:
    hands = (after(0.009 * n, decay(_noise(0.025, 1000 + n, 3000))) for n in range(3))
    return drive(mix(*hands, after(0.025, 0.7 * decay(_noise(0.12, 1100, 3200)))), 2)


def _tambourine() -> Signal:
    jingles = modes(0.12, [(hz, 0.12, 0.03) for hz in (4730, 5410, 6170, 7020, 8350)])
    return mix(jingles, decay(_noise(0.09, 4500, 9000)))


@cache
def kit() -> dict[str, Signal]:
    """Levels are in dB against a lead voice."""
    woodblock = modes(0.09, [(880, 1, 0.014), (1410, 0.5, 0.008), (2500, 0.2, 0.004)])
    anvil = modes(0.4, [(1175, 1, 0.08), (1965, 0.6, 0.06), (3130, 0.4, 0.04), (4700, 0.2, 0.02)])
    drums = {
        "k": (_kick(), 0),
        "s": (_snare(), -3),
        "g": (_snare(), -13),
        "S": (_gated_snare(), -2),
        "h": (decay(_noise(0.05, 6000, 9500)), -15),
        "o": (decay(_noise(0.18, 5500, 9500), 3), -13),
        "c": (decay(_noise(1.4, 3200, 8000), 5), -10),
        "t": (_tom(175), -3),
        "m": (_tom(130), -3),
        "l": (_tom(92), -2),
        "w": (woodblock, -12),
        "a": (anvil, -10),
        # The rest are kept for layers, so that a layer is heard as a new player.
        "D": (_war_drum(98), 0),
        "d": (_war_drum(165), -3),
        "p": (_clap(), -3),
        "j": (_tambourine(), -8),
        "b": (modes(0.2, [(587, 1, 0.04), (880, 0.8, 0.035), (1765, 0.4, 0.02)]), -6),
        "x": (modes(0.05, [(1900, 1, 0.008), (2750, 0.7, 0.006), (4100, 0.3, 0.004)]), -9),
        "z": (shape(tremolo(_noise(0.09, 1800, 5500), 70, 0.8), 1, 0.8, 0), -7),
    }
    return {letter: at_loudness(sound, level) for letter, (sound, level) in drums.items()}

"""The domed city's own voices. A name that ends in _dome stands in for the usual sound there."""

from tools.sound import instruments
from tools.sound.effects.effect import LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, pulse, saw, shape, sine, tremolo


def roar_dome(take: Take) -> Signal:
    """The Computer says no, twice, and its saws spin up."""

    def syllable(seconds: float, *hz: float) -> Signal:
        voice = take.tone(pulse, seconds, *hz) * take.tone(sine, seconds, 410, 290)
        return shape(band(drive(voice, 3), 180, 2400), 1, 1, 0.8, 0)

    saws = tremolo(take.tone(saw, 0.8, 300, 1100, 1500, 1400), 47, 0.6)
    return mix(
        syllable(0.18, 147, 147),
        after(0.22, syllable(0.5, 104, 104, 78)),
        0.3 * shape(band(saws, 500, 4000), 0.2, 1, 0.8, 0),
    )


def cart_warning_dome(take: Take) -> Signal:
    """A station's chime, a tritone out."""
    return take.notes(instruments.glass_lead, "D6 G#5 D6", gap=0.12, last=0.18)


def cart_enter_dome(take: Take) -> Signal:
    """A pop of air from the tube, and a motor going by."""
    motor = take.tone(saw, 0.55, 420, 660, 620, 380) + take.tone(sine, 0.55, 840, 1320, 1240, 760)
    return mix(
        0.8 * take.thump(0.1, 260, 110),
        shape(take.air(0.55, 700, 2200, 600, octaves=0.6), 0.6, 1, 0.5, 0),
        0.25 * shape(band(motor, 300, 2400), 0.2, 1, 0.6, 0),
    )


def trap_strike_dome(take: Take) -> Signal:
    beam = take.tone(saw, 0.3, 2600, 700, 240, 130) * take.tone(sine, 0.3, 190, 60)
    return mix(decay(band(beam, 150, 5000), 2.5), after(0.04, take.thump(0.22, 190, 60)))


def belt_dome(take: Take) -> Signal:
    """A walkway's slats purr under you, and it pings politely."""
    slats = tremolo(take.air(0.22, 500, 900, 1100), 42, 0.9)
    motor = 0.3 * take.tone(pulse, 0.22, 147, 220)
    return mix(shape(slats + motor, 0.5, 1, 0), after(0.12, 0.5 * take.glass(0.16, 1175)))


EFFECTS = (
    Effect(roar_dome, LOUD, takes=1),
    Effect(cart_warning_dome, NORMAL - 2, takes=1),
    Effect(cart_enter_dome, NORMAL - 2, takes=2),
    Effect(trap_strike_dome, LOUD - 1, takes=2),
    Effect(belt_dome, QUIET - 3, takes=2),
)

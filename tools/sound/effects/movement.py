"""Runners moving, falling and using abilities."""

from tools.sound.effects.effect import FAINT, LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, reverb
from tools.sound.instruments import chip_pluck, hollow_lead
from tools.sound.mixing import after, mix
from tools.sound.synth import (
    Signal,
    decay,
    pulse,
    saw,
    shape,
    sine,
    square,
    tremolo,
    triangle,
    vibrato,
)


def hop(take: Take) -> Signal:
    chirp = band(take.tone(pulse, 0.09, 270, 430, 560), 200, 1800)
    return mix(decay(chirp, 2), 0.3 * shape(take.air(0.08, 900, 2200), 1, 0.6, 0))


def land(take: Take) -> Signal:
    return mix(0.7 * take.thump(0.07, 240, 110), 0.8 * take.snap(0.07, 400, 2200))


def bump(take: Take) -> Signal:
    return mix(take.thump(0.13, 210, 95), 0.9 * take.wood(290), 0.4 * take.snap(0.03, 400, 1600))


def bounce(take: Take) -> Signal:
    spring = vibrato(take.glide(0.4, 150, 330, 400, 430), 4, 19, delay=-0.1)
    return mix(decay(triangle(spring) + 0.3 * pulse(spring), 3), 0.6 * take.thump(0.08, 260, 110))


def fall(take: Take) -> Signal:
    return mix(
        take.thump(0.3, 190, 52),
        take.snap(0.2, 180, 1300),
        after(0.13, 0.5 * take.thump(0.12, 170, 80)),
        after(0.04, 0.5 * take.debris(0.3, 9, 600, 2400)),
    )


def slowed(take: Take) -> Signal:
    droop = vibrato(take.glide(0.55, 520, 330, 190, 130), 1.5, 9, delay=0)
    return mix(
        shape(band(square(droop), 120, 1100), 1, 0.8, 0.6, 0), 0.3 * take.bubbles(0.4, 4, 160, 300)
    )


def slipstream(take: Take) -> Signal:
    return mix(
        shape(take.air(0.45, 600, 1900, 3200, octaves=0.3), 0.3, 1, 0.5, 0),
        0.25 * shape(take.tone(sine, 0.4, 620, 930, 1500), 0, 1, 0.6, 0),
    )


def stride(take: Take) -> Signal:
    return mix(
        shape(take.air(0.2, 1200, 2600), 0.5, 1, 0),
        0.4 * take.notes(chip_pluck, "A5 E6", 0.06, 0.08),
    )


def not_yet(take: Take) -> Signal:
    """For a refused press. It is only a dull tick, since some people press five times a second."""
    return decay(band(take.tone(square, 0.05, 190, 150), 170, 1100), 2)


def rush(take: Take) -> Signal:
    return mix(
        0.6 * take.thump(0.08, 260, 110),
        shape(take.air(0.32, 500, 2400, 1500), 0.5, 1, 0.4, 0),
        0.5 * decay(tremolo(take.tone(pulse, 0.3, 260, 620, 1040), 32, 0.7), 2.5),
    )


def super_rush(take: Take) -> Signal:
    jet = take.tone(saw, 0.65, 110, 420, 760, 1050) + take.tone(saw, 0.65, 165, 634, 1146, 1580)
    layers = mix(
        take.thump(0.3, 260, 55),
        shape(take.air(0.75, 350, 2400, 3000, 1500, octaves=0.8), 0.7, 1, 0.6, 0.2, 0),
        0.35 * shape(tremolo(band(jet, 100, 3500), 26, 0.5), 0.6, 1, 0.7, 0),
        after(0.2, 0.4 * take.notes(chip_pluck, "E5 B5 E6 B6", 0.05, 0.15)),
    )
    return reverb(layers, 0.4, 0.2)


def adrenaline(take: Take) -> Signal:
    stab = take.notes(hollow_lead, "A4 E5 A5", 0.03, 0.08)
    beat = mix(take.thump(0.12, 190, 70), 0.4 * stab)
    return mix(0.7 * beat, after(0.16, beat), 0.4 * shape(take.air(0.4, 900, 3500), 0, 0.6, 1, 0))


def heartbeat(take: Take) -> Signal:
    lub = mix(take.thump(0.16, 190, 75), 0.6 * take.snap(0.08, 170, 420))
    dub = mix(take.thump(0.13, 230, 90), 0.6 * take.snap(0.06, 200, 480))
    return band(mix(lub, after(0.17, 0.75 * dub)), 55, 700)


EFFECTS = (
    Effect(hop, FAINT + 1),
    Effect(land, FAINT - 1),
    Effect(bump, QUIET),
    Effect(bounce, NORMAL),
    Effect(fall, LOUD),
    Effect(slowed, NORMAL - 2, takes=2),
    Effect(slipstream, QUIET + 1),
    Effect(stride, FAINT - 2),
    Effect(not_yet, FAINT - 1),
    Effect(rush, NORMAL),
    Effect(super_rush, LOUD, takes=2),
    Effect(adrenaline, NORMAL),
    Effect(heartbeat, NORMAL - 2),
)

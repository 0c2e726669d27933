"""Hazards, sanctuaries and vehicles."""

from tools.sound.effects.effect import LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import chime, flute
from tools.sound.mixing import after, mix
from tools.sound.synth import (
    Signal,
    decay,
    fade,
    pulse,
    saw,
    shape,
    square,
    tremolo,
    triangle,
    vibrato,
)


def obstacle(take: Take) -> Signal:
    crash = mix(take.thump(0.18, 230, 75), take.wood(240), 1.2 * take.snap(0.16, 300, 2600))
    return mix(drive(crash, 1.8), after(0.04, 0.9 * take.debris(0.28, 10, 500, 2800)))


def trap_click(take: Take) -> Signal:
    latch = mix(take.metal(0.06, 1350), 0.7 * take.snap(0.015, 1500, 5000))
    return mix(0.7 * latch, 0.5 * take.wood(480), after(0.075, mix(latch, take.wood(950))))


def trap_strike(take: Take) -> Signal:
    spikes = (
        after(0.025 * n, 0.6 * take.metal(0.25, hz)) for n, hz in enumerate((720, 1010, 1390))
    )
    return mix(
        decay(take.air(0.16, 1600, 4500), 2.5),
        *spikes,
        after(0.03, 0.8 * take.thump(0.18, 260, 70)),
    )


def shelter(take: Take) -> Signal:
    glow = shape(take.notes(flute, "G4", 0, 0.5), 0.3, 1, 0.5, 0)
    return reverb(mix(take.notes(chime, "G5 B5 D6 A6", 0.07, 0.25), 0.6 * glow), 0.7, 0.4)


def cart_warning(take: Take) -> Signal:
    strikes = (mix(take.metal(0.4, 1050), 0.2 * take.snap(0.01, 2000, 6000)) for _ in range(3))
    return mix(*(after(0.13 * n, strike) for n, strike in enumerate(strikes)))


def cart_enter(take: Take) -> Signal:
    joints = (
        after(time, mix(take.metal(0.1, 390), take.snap(0.04, 500, 2500)))
        for time in (0, 0.08, 0.24, 0.32)
    )
    squeal = triangle(vibrato(take.glide(0.45, 1950, 1750), 0.4, 23, delay=0))
    return mix(
        shape(take.air(0.6, 240, 620, 300, octaves=0.8), 0.5, 1, 0.6, 0),
        *joints,
        0.12 * shape(squeal, 0, 1, 0),
    )


def skateboard(take: Take) -> Signal:
    wheels = tremolo(take.air(0.6, 450, 850, 750), 34, 0.5)
    return mix(
        take.wood(640),
        0.6 * take.snap(0.03, 1200, 4500),
        after(0.07, take.wood(420)),
        after(0.07, 0.55 * shape(wheels, 0.8, 1, 0.6, 0)),
        after(0.32, 0.3 * take.wood(520)),
    )


def motorbike(take: Take) -> Signal:
    revs = take.glide(0.8, 62, 135, 185, 125, 175, 225, 250)
    engine = drive(pulse(revs) + 0.6 * saw(revs / 2) + 0.35 * take.noise(0.8, 200, 1500), 3)
    return shape(band(engine, 110, 2400), 0.7, 1, 0.8, 1, 0.6, 0)


def taxi(take: Take) -> Signal:
    def beep(seconds: float) -> Signal:
        reeds = take.tone(square, seconds, 415) + take.tone(pulse, seconds, 523)
        return fade(band(reeds, 350, 2600), 0.006, 0.02)

    engine = shape(band(take.tone(saw, 0.7, 55, 95, 140), 90, 700), 0.5, 1, 0.7, 0)
    return mix(0.5 * beep(0.09), after(0.14, 0.5 * beep(0.17)), 0.7 * engine)


EFFECTS = (
    Effect(obstacle, LOUD - 1),
    Effect(trap_click, NORMAL - 2),
    Effect(trap_strike, LOUD - 1),
    Effect(shelter, QUIET + 1, takes=2),
    Effect(cart_warning, NORMAL - 1, takes=2),
    Effect(cart_enter, NORMAL - 2, takes=2),
    Effect(skateboard, NORMAL - 2, takes=2),
    Effect(motorbike, NORMAL - 1, takes=2),
    Effect(taxi, NORMAL - 1, takes=2),
)

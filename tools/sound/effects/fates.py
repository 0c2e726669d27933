"""A sound for each way of going out, and the roars that warn of one."""

from tools.sound.effects.effect import HUGE, LOUD, NORMAL, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import chime, hollow_lead
from tools.sound.mixing import after, mix
from tools.sound.synth import (
    Signal,
    decay,
    fade,
    pulse,
    saw,
    shape,
    sine,
    tremolo,
    triangle,
    vibrato,
)


def out(take: Take) -> Signal:
    tumble = vibrato(take.glide(0.65, 880, 620, 330, 130), 1.6, 14, delay=0)
    layers = mix(
        take.thump(0.3, 280, 55),
        take.snap(0.16, 400, 3500),
        after(0.08, 0.55 * shape(band(pulse(tumble), 100, 3000), 1, 0.9, 0.6, 0)),
    )
    return reverb(layers, 0.5, 0.2)


def squash(take: Take) -> Signal:
    crunch = mix(take.thump(0.4, 170, 45), 1.2 * take.snap(0.22, 200, 2200))
    return mix(
        drive(crunch, 2),
        after(0.03, 0.9 * decay(tremolo(take.air(0.3, 1900, 600, 260, octaves=0.3), 38, 0.8), 2)),
        after(0.2, 0.3 * shape(take.tone(triangle, 0.2, 950, 1300, 520), 0.3, 1, 0)),
        after(0.05, 0.5 * take.debris(0.45, 12, 400, 2000)),
    )


def splash(take: Take) -> Signal:
    water = mix(
        0.8 * decay(take.tone(sine, 0.16, 240, 110, 330), 2.5),
        1.3 * decay(take.air(0.75, 900, 2600, 1900, 1200, octaves=1)),
        after(0.1, 0.35 * take.bubbles(0.6, 14, 350, 1300)),
    )
    return mix(0.3 * shape(take.tone(sine, 0.3, 1500, 1150, 650), 1, 1, 0.3), after(0.28, water))


def run_over(take: Take) -> Signal:
    """Iron rings, the runner is sent flying, and the wheels clatter on."""
    clang = mix(take.thump(0.2, 240, 70), 1.6 * take.metal(0.6, 330), take.snap(0.08, 800, 5000))
    flight = triangle(vibrato(take.glide(0.5, 500, 1300, 1900), 0.8, 16, delay=0))
    wheels = (after(time, 0.45 * take.metal(0.1, 440)) for time in (0.24, 0.32, 0.5, 0.58))
    return mix(drive(clang, 2), after(0.08, 0.3 * shape(flight, 0.6, 1, 0.6, 0)), *wheels)


def spirited_away(take: Take) -> Signal:
    """No blow lands: a cold chime, and two voices a tritone apart that are drawn upward."""
    voices = (
        sine(vibrato(take.glide(0.7, hz, hz * 0.9, hz * 1.3, hz * 2.4), 0.7, 9, delay=0))
        for hz in (370, 523)
    )
    layers = mix(
        0.7 * take.notes(chime, "C6 F#5", 0.06, 0.1),
        0.5 * shape(mix(*voices), 0.6, 1, 0.8, 0),
        0.4 * shape(take.air(0.7, 600, 1400, 4200), 0.2, 0.6, 1, 0),
    )
    return reverb(layers, 0.4, 0.4)


def turn_back(take: Take) -> Signal:
    """A skid, a sheepish three notes, and footsteps going away."""
    steps = (after(0.3 + 0.09 * n, 0.6 * 0.75**n * take.wood(420 - 60 * (n % 2))) for n in range(6))
    return mix(
        0.7 * shape(take.air(0.16, 2400, 1500, octaves=0.25), 1, 0.8, 0),
        after(0.12, 0.5 * decay(take.notes(hollow_lead, "G4 E4 C4", 0.12, 0.25), 1)),
        *steps,
    )


def roar_cave(take: Take) -> Signal:
    """The boulder leaps with a groan of rock, and comes down."""
    groan = drive(tremolo(take.tone(saw, 0.6, 62, 104, 92, 58), 27, 0.7), 3)
    grinding = tremolo(take.air(0.6, 260, 760, 560, 240, octaves=0.7), 27, 0.6)
    return mix(
        shape(mix(band(groan, 130, 1100), 1.3 * grinding), 0.4, 1, 0.9, 0.3),
        after(0.48, 1.2 * take.thump(0.3, 170, 48)),
        after(0.48, 0.7 * take.debris(0.3, 10, 400, 2000)),
    )


def roar_bridge(take: Take) -> Signal:
    """Two blasts of the truck's horn, over its engine."""

    def blast(seconds: float) -> Signal:
        reeds = (take.tone(saw, seconds, hz * 0.96, *[hz] * 7, hz * 0.98) for hz in (156, 196, 233))
        return fade(band(drive(mix(*reeds), 2), 200, 2200), 0.02, 0.06)

    engine = drive(take.tone(pulse, 0.8, 48, 96, 112, 84) + 0.5 * take.noise(0.8, 150, 900), 3)
    return mix(
        blast(0.15), after(0.2, blast(0.5)), 0.4 * shape(band(engine, 90, 1400), 0.5, 1, 0.8, 0)
    )


def roar_hunted(take: Take) -> Signal:
    """The hunter's servos scream up to speed, over a metal growl."""
    servo = take.tone(saw, 0.7, 240, 900, 1250, 1100) * take.tone(sine, 0.7, 170, 310)
    growl = drive(tremolo(take.tone(pulse, 0.7, 70, 110, 82), 38, 0.8), 3)
    voice = mix(band(servo, 300, 3200), 0.6 * band(growl, 120, 1300))
    return mix(take.metal(0.25, 262), shape(voice, 0.4, 1, 0.9, 0))


EFFECTS = (
    Effect(out, HUGE, takes=2),
    Effect(squash, HUGE, takes=2),
    Effect(splash, LOUD, takes=2),
    Effect(run_over, HUGE, takes=2),
    Effect(spirited_away, LOUD, takes=1),
    Effect(turn_back, NORMAL, takes=1),
    Effect(roar_cave, LOUD, takes=2),
    Effect(roar_bridge, LOUD - 1, takes=1),
    Effect(roar_hunted, LOUD - 1, takes=1),
)

"""Boosts, belts, gates, timed hazards and pits."""

from tools.sound.effects.effect import FAINT, LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import chime
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, pulse, saw, shape, sine, tremolo, vibrato


def boost(take: Take) -> Signal:
    rise = band(take.tone(saw, 0.3, 220, 520, 1250), 200, 3200)
    return mix(0.6 * shape(rise, 0.7, 1, 0.6, 0), shape(take.air(0.4, 700, 2400, 4200), 0.5, 1, 0))


def belt(take: Take) -> Signal:
    return shape(tremolo(take.air(0.14, 380, 560), 55, 0.8), 0.6, 1, 0)


def switch(take: Take) -> Signal:
    """A clunk and two rising notes, so that it is never taken for a trap's click."""
    return mix(take.wood(330), after(0.04, 0.6 * take.notes(chime, "C5 G5", 0.07, 0.1)))


def gate_open(take: Take) -> Signal:
    ratchet = (after(0.045 * n, take.metal(0.05, 420 + 70 * n)) for n in range(6))
    return mix(*ratchet, 0.5 * shape(take.air(0.3, 400, 1300), 0.4, 1, 0))


def gate_shut(take: Take) -> Signal:
    slam = mix(take.thump(0.2, 200, 60), take.metal(0.3, 290))
    return mix(0.4 * shape(take.air(0.08, 1300, 500), 0.3, 1), after(0.07, drive(slam, 1.6)))


def timed_on(take: Take) -> Signal:
    return mix(0.7 * take.snap(0.02, 1200, 4500), decay(take.air(0.3, 500, 1900, 1300), 2))


def scorch(take: Take) -> Signal:
    buzz = band(tremolo(take.tone(pulse, 0.22, 150, 110), 60, 0.8), 200, 3000)
    return mix(take.thump(0.14, 240, 80), decay(mix(buzz, take.noise(0.22, 2000, 6000)), 2))


def cart_crash(take: Take) -> Signal:
    crash = mix(take.thump(0.25, 190, 55), take.metal(0.35, 310), take.snap(0.12, 400, 3500))
    return mix(drive(crash, 1.8), after(0.05, 0.7 * take.debris(0.35, 10, 500, 2800)))


def plummet(take: Take) -> Signal:
    """A whistle that falls away, and a thud from far below."""
    whistle = sine(vibrato(take.glide(0.7, 1400, 1000, 560, 260), 0.5, 11, delay=0))
    thud = after(0.72, 0.5 * take.thump(0.2, 130, 50))
    return reverb(mix(shape(whistle, 0.8, 1, 0.5, 0.1), thud), 0.5, 0.3)


EFFECTS = (
    Effect(boost, NORMAL - 1, takes=2),
    Effect(belt, FAINT, takes=2),
    Effect(switch, NORMAL - 2, takes=1),
    Effect(gate_open, NORMAL - 2, takes=1),
    Effect(gate_shut, NORMAL - 2, takes=1),
    Effect(timed_on, QUIET - 2, takes=2),
    Effect(scorch, LOUD - 1, takes=2),
    Effect(cart_crash, NORMAL - 2, takes=1),
    Effect(plummet, LOUD, takes=1),
)

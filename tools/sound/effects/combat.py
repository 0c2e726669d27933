"""Shoves, hits and guards."""

from tools.sound.effects.effect import FAINT, HUGE, LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import chime, chip_pluck
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, pulse, shape, sine, square, tremolo, triangle, vibrato


def windup(take: Take) -> Signal:
    tension = tremolo(take.tone(triangle, 0.15, 240, 330, 620), 45, 0.6)
    return shape(mix(0.7 * tension, take.air(0.15, 400, 1500)), 0.3, 0.6, 1, 0.4)


def shove_windup(take: Take) -> Signal:
    """A knock to react to, and then a whistle that climbs as the ring closes."""
    climb = band(take.tone(pulse, 0.3, 330, 440, 880), 250, 3000)
    return mix(
        1.2 * take.wood(880),
        0.6 * take.snap(0.02, 1500, 5000),
        after(0.03, 0.45 * shape(tremolo(climb, 30, 0.5), 0.4, 0.6, 1, 0.2)),
    )


def raise_guard(take: Take) -> Signal:
    return mix(
        shape(take.air(0.1, 2200, 5200, octaves=0.3), 0.6, 1, 0), 0.3 * take.glass(0.12, 1570)
    )


def parry(take: Take) -> Signal:
    """A crack and a high bell that rings through the freeze, and then a flourish."""
    layers = mix(
        1.3 * take.snap(0.025, 2500, 8000),
        0.8 * take.thump(0.2, 420, 60),
        1.3 * take.glass(0.9, 2093),
        0.8 * take.glass(0.7, 3136),
        0.5 * take.metal(0.3, 1047),
        after(0.17, 0.45 * take.notes(chip_pluck, "C6 E6 G6 C7", 0.04, 0.22)),
        after(0.17, 0.5 * shape(take.air(0.25, 3500, 700), 1, 0.6, 0)),
    )
    return reverb(layers, 0.7, 0.3)


def feint(take: Take) -> Signal:
    """The wind-up's whistle, let down again."""
    return decay(band(take.tone(pulse, 0.12, 700, 520, 300), 250, 2500), 2)


def teeter(take: Take) -> Signal:
    return shape(
        triangle(vibrato(take.glide(0.3, 520, 440, 300), 3, 13, delay=-0.1)), 0.6, 1, 0.7, 0
    )


def glance(take: Take) -> Signal:
    """Off a bubble."""
    return mix(
        decay(take.tone(sine, 0.12, 380, 900, 1100), 3),
        after(0.06, 0.4 * take.bubbles(0.08, 2, 800, 1200)),
    )


def shove(take: Take) -> Signal:
    return mix(
        take.thump(0.16, 300, 90),
        1.1 * take.snap(0.07, 400, 2000),
        0.6 * shape(take.air(0.22, 1400, 450), 0.5, 1, 0.4, 0),
    )


def whiff(take: Take) -> Signal:
    return shape(take.air(0.17, 900, 1900, 600, octaves=0.4), 0.1, 1, 0.4, 0)


def hit(take: Take) -> Signal:
    layers = mix(
        take.thump(0.16, 340, 80),
        1.4 * take.snap(0.11, 700, 4200),
        0.6 * decay(take.tone(square, 0.13, 720, 260, 150), 3),
    )
    return drive(layers, 2)


def hit_double(take: Take) -> Signal:
    second = mix(
        take.thump(0.34, 300, 52),
        1.4 * take.snap(0.24, 500, 4500),
        0.7 * decay(take.tone(pulse, 0.28, 1250, 380, 140), 3),
        0.7 * take.metal(0.4, 620),
    )
    return reverb(mix(0.7 * hit(take), after(0.085, drive(second, 2.5))), 0.4, 0.2)


def block(take: Take) -> Signal:
    """A clang that resolves upward into a major chord: the defender has won the exchange."""
    layers = mix(
        take.snap(0.03, 1500, 6000),
        0.6 * take.thump(0.08, 380, 170),
        take.metal(0.4, 784),
        after(0.06, 0.4 * take.notes(chime, "G5 D6 G6", 0.055, 0.2)),
        after(0.06, 0.35 * take.notes(chip_pluck, "B5 D6 B6", 0.055, 0.2)),
    )
    return reverb(layers, 0.5, 0.25)


def guard_break(take: Take) -> Signal:
    return mix(
        0.7 * take.thump(0.16, 280, 80),
        take.snap(0.16, 1000, 5500),
        0.8 * take.metal(0.25, 470),
        0.5 * take.shards(0.42, 14, 1100, 3400),
        after(0.08, 0.45 * take.notes(chip_pluck, "G5 C#5 G4", 0.08, 0.14)),
    )


EFFECTS = (
    Effect(windup, FAINT + 2),
    Effect(shove_windup, NORMAL - 1),
    Effect(raise_guard, QUIET - 2),
    Effect(parry, HUGE + 1, takes=2),
    Effect(feint, QUIET),
    Effect(teeter, QUIET),
    Effect(glance, QUIET + 1),
    Effect(shove, NORMAL + 1),
    Effect(whiff, QUIET - 2),
    Effect(hit, LOUD),
    Effect(hit_double, HUGE, takes=2),
    Effect(block, LOUD + 1, takes=2),
    Effect(guard_break, LOUD, takes=2),
)

"""Gaining, changing and losing items."""

from tools.sound.effects.effect import NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import reverb
from tools.sound.instruments import chime, chip_pluck, hollow_lead, marimba
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, shape, tremolo, triangle


def pickup(take: Take) -> Signal:
    return mix(
        take.notes(chip_pluck, "D5 A5 D6", 0.045, 0.14),
        after(0.09, 0.4 * take.notes(chime, "A6", 0, 0.04)),
        0.4 * take.wood(700),
    )


def drop(take: Take) -> Signal:
    return mix(
        0.5 * decay(take.tone(triangle, 0.09, 620, 300), 2),
        after(0.05, take.wood(410)),
        after(0.14, 0.4 * take.wood(460)),
    )


def convert(take: Take) -> Signal:
    morph = shape(tremolo(take.tone(triangle, 0.16, 300, 900), 40, 0.7), 0.5, 1, 0.8)
    lock = mix(
        take.metal(0.3, 590),
        0.5 * take.thump(0.08, 300, 140),
        0.4 * take.notes(hollow_lead, "D5", 0, 0.1),
    )
    return reverb(mix(0.5 * morph, after(0.15, lock)), 0.3, 0.2)


def item_spent(take: Take) -> Signal:
    return mix(
        0.7 * take.debris(0.06, 3, 1200, 3000),
        0.6 * take.notes(chip_pluck, "E5 C5 F4", 0.06, 0.1),
        after(0.08, 0.4 * decay(take.air(0.25, 2000, 500), 2)),
    )


def stash_appear(take: Take) -> Signal:
    layers = mix(
        0.8 * decay(take.tone(triangle, 0.07, 220, 700), 2),
        after(0.05, 0.6 * take.notes(marimba, "G5 A5 D6 E6 A6", 0.05, 0.05)),
        after(0.2, 0.15 * take.shards(0.25, 5, 2600, 3800)),
    )
    return reverb(layers, 0.4, 0.25)


def card(take: Take) -> Signal:
    """Slid off the deck and snapped down on the table."""
    return mix(
        0.5 * shape(take.air(0.08, 1800, 4200), 0.6, 1, 0.2),
        after(0.07, take.snap(0.05, 900, 3600)),
        after(0.07, 0.35 * take.thump(0.06, 240, 130)),
    )


EFFECTS = (
    Effect(pickup, NORMAL - 1),
    Effect(drop, QUIET),
    Effect(convert, NORMAL, takes=2),
    Effect(item_spent, QUIET + 1),
    Effect(stash_appear, QUIET + 1, takes=2),
    Effect(card, QUIET + 1),
)

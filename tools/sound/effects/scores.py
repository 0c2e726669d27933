"""The scoreboard and the podium. All are in D major, like the jingle that they sound beside."""

from tools.sound.effects.effect import LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, reverb
from tools.sound.instruments import chime, chip_pluck, marimba
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, saw, shape, tremolo


def score_tick(take: Take) -> Signal:
    """Short enough to repeat fifteen times a second."""
    return mix(decay(take.notes(chip_pluck, "A6", 0, 0.02)), 0.5 * decay(take.wood(1175), 8))


def score_win(take: Take) -> Signal:
    """A trophy stamped into its slot, and its gleam."""
    layers = mix(
        take.thump(0.12, 300, 110),
        0.7 * take.snap(0.03, 1500, 6000),
        0.6 * take.notes(chip_pluck, "A5 D6", 0.07, 0.2),
        after(0.07, 0.5 * take.notes(chime, "D6 F#6 A6", 0.045, 0.1)),
    )
    return reverb(layers, 0.3, 0.2)


def podium_rise(take: Take) -> Signal:
    """Stone grinds upward for half a second, and locks."""
    winch = tremolo(band(take.tone(saw, 0.5, 73, 98, 147), 110, 1200), 24, 0.6)
    grinding = mix(winch, take.air(0.5, 280, 520, 1100, octaves=0.7))
    lock = mix(take.thump(0.16, 240, 73), take.wood(294), 0.5 * take.notes(marimba, "D5", 0, 0))
    return mix(0.5 * shape(grinding, 0.5, 0.7, 1, 0.8), after(0.48, lock))


def feat(take: Take) -> Signal:
    """Light enough to sit over a round."""
    return reverb(take.notes(chime, "A5 D6 A6 D7", 0.06, 0.2), 0.3, 0.2)


def unlock(take: Take) -> Signal:
    """A latch, and a short fanfare."""
    layers = mix(
        0.7 * take.snap(0.03, 1500, 6000),
        take.thump(0.12, 300, 110),
        after(0.05, 0.7 * take.notes(chip_pluck, "D5 F#5 A5 D6 A5 D6 F#6", 0.075, 0.35)),
        after(0.5, 0.5 * take.notes(chime, "D6 F#6 A6 D7", 0.04, 0.3)),
    )
    return reverb(layers, 0.4, 0.25)


EFFECTS = (
    Effect(feat, NORMAL, takes=1),
    Effect(unlock, LOUD - 1, takes=1),
    Effect(score_tick, QUIET - 2),
    Effect(score_win, LOUD - 1, takes=1),
    Effect(podium_rise, NORMAL, takes=1),
)

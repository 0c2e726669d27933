"""The vault's own sounds: the Collector, the alarm beams and the bullion trolleys."""

from tools.sound.effects.effect import LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import chime
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, pulse, saw, shape, sine, tremolo


def roar_vault(take: Take) -> Signal:
    """A croak through iron pipes, the press coming down, and the till's bell."""
    throat = tremolo(take.tone(saw, 0.6, 70, 125, 105, 62), 27, 0.85)
    croak = shape(drive(band(throat, 220, 1500), 4), 0.6, 1, 1, 0.3)
    press = mix(take.thump(0.25, 200, 55), take.metal(0.4, 233), take.snap(0.08, 400, 3000))
    till = mix(take.glass(0.6, 2093), take.glass(0.6, 2637), take.shards(0.4, 9, 2600, 5200))
    return reverb(mix(croak, after(0.3, press), after(0.42, 0.45 * till)), 0.6, 0.25)


def timed_on_vault(take: Take) -> Signal:
    """A relay closes, and the beam whips up to a buzz."""
    whip = decay(take.tone(sine, 0.1, 500, 2600, 1570), 2)
    buzz = band(take.tone(pulse, 0.26, 196) + take.tone(saw, 0.26, 787), 500, 3600)
    return mix(0.6 * take.snap(0.015, 1500, 5000), 0.6 * whip, 0.5 * shape(buzz, 0.4, 1, 0.5, 0))


def cart_warning_vault(take: Take) -> Signal:
    """A counter bell, rung by someone impatient."""
    return take.notes(chime, "G6 G6 G6", 0.12, 0.15)


def cart_enter_vault(take: Take) -> Signal:
    """A grille rattles up, and the bars clink as the castors cross the sill."""
    grille = shape(tremolo(take.air(0.25, 700, 1900), 42, 0.9), 0.7, 1, 0.2)
    castors = shape(tremolo(take.air(0.45, 260, 480, 300), 24, 0.5), 0.3, 1, 0)
    clinks = (
        after(0.16 + 0.09 * n, take.metal(0.16, hz)) for n, hz in enumerate((930, 1240, 1040))
    )
    return mix(0.7 * grille, after(0.12, 0.8 * castors), *clinks)


EFFECTS = (
    Effect(roar_vault, LOUD, takes=1),
    Effect(timed_on_vault, QUIET, takes=2),
    Effect(cart_warning_vault, NORMAL - 1, takes=1),
    Effect(cart_enter_vault, NORMAL - 2, takes=2),
)

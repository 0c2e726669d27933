"""The streets' own sounds: the sweeper, the holes in the road, the steam and the trams."""

from tools.sound.effects.effect import HUGE, LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, pulse, saw, shape, sine, tremolo


def roar_streets(take: Take) -> Signal:
    """The siren whoops, and the brushes bite into the kerb."""
    whoop = band(take.tone(pulse, 0.36, 330, 620, 990, 1100), 400, 2600)
    blades = drive(tremolo(take.tone(saw, 0.8, 120, 310, 350, 240), 61, 0.7), 3)
    grinding = mix(band(blades, 200, 2400), tremolo(take.air(0.8, 1200, 3400, 2400), 61, 0.6))
    whoops = (after(0.3 * n, 0.7 * shape(whoop, 0.5, 1, 1, 0)) for n in range(2))
    return mix(shape(grinding, 0.4, 1, 0.9, 0), *whoops, 0.6 * take.thump(0.2, 180, 55))


def plummet_streets(take: Take) -> Signal:
    """The rim rings, a whistle falls away, and there is a splash a long way down."""
    rim = mix(take.metal(0.3, 196), take.snap(0.04, 500, 2600))
    whistle = shape(take.tone(sine, 0.5, 1300, 900, 380), 0.7, 0.5, 0.1)
    water = mix(decay(take.air(0.25, 1100, 500)), take.bubbles(0.25, 5, 250, 600))
    return mix(rim, after(0.05, 0.5 * whistle), after(0.52, 0.6 * reverb(water, 0.6, 0.9)))


def timed_on_streets(take: Take) -> Signal:
    """A pipe knocks, and the steam comes."""
    hiss = shape(take.air(0.45, 1800, 4600, 3800, octaves=0.7), 0.5, 1, 0.6, 0.3, 0)
    return mix(0.5 * take.metal(0.09, 310), hiss)


def cart_warning_streets(take: Take) -> Signal:
    """A tram's gong, stamped on twice."""
    gong = mix(
        take.glass(0.5, 1319), 0.6 * take.metal(0.35, 988), 0.3 * take.snap(0.01, 2000, 6000)
    )
    return mix(gong, after(0.17, gong))


def cart_enter_streets(take: Take) -> Signal:
    """The pole spits on the wire, and the motor winds up."""
    arc = decay(tremolo(take.noise(0.14, 2000, 7000), 100, 1), 2)
    motor = band(take.tone(saw, 0.6, 170, 300, 392) + take.tone(sine, 0.6, 510, 1176), 200, 1600)
    joints = (after(time, 0.7 * take.metal(0.1, 262)) for time in (0.16, 0.27))
    return mix(0.7 * arc, 0.4 * shape(motor, 0.3, 1, 0.7, 0), *joints)


EFFECTS = (
    Effect(roar_streets, LOUD - 1, takes=1),
    Effect(plummet_streets, HUGE - 1, takes=1),
    Effect(timed_on_streets, QUIET, takes=2),
    Effect(cart_warning_streets, NORMAL - 1, takes=1),
    Effect(cart_enter_streets, NORMAL - 2, takes=2),
)

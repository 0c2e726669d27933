"""A weapon being used. Weapons of a kind share a material, so the kind can be told by ear."""

from tools.sound.effects.effect import NORMAL, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, drive, reverb
from tools.sound.instruments import twang_guitar
from tools.sound.mixing import after, mix
from tools.sound.synth import Signal, decay, saw, shape, sine, tremolo, triangle


def bow(take: Take) -> Signal:
    return mix(
        decay(twang_guitar(196 * take.pitch, 0.16)),
        0.4 * take.wood(620),
        after(0.02, 0.45 * shape(take.air(0.24, 3400, 1700, octaves=0.2), 0.2, 1, 0.4, 0)),
    )


def crossbow(take: Take) -> Signal:
    release = mix(
        take.wood(360),
        0.8 * decay(twang_guitar(104 * take.pitch, 0.08)),
        0.6 * decay(take.air(0.16, 4400, 2200, octaves=0.25), 2),
    )
    return mix(
        0.7 * take.metal(0.04, 1700), 0.6 * take.snap(0.02, 1500, 5000), after(0.035, release)
    )


def bolas(take: Take) -> Signal:
    whirl = mix(
        take.air(0.45, 500, 1100, 800, octaves=0.35), 0.4 * take.tone(triangle, 0.45, 230, 380, 300)
    )
    return mix(shape(tremolo(whirl, 14, 1), 0.7, 1, 0.8, 0), 0.4 * take.wood(900))


def sword(take: Take) -> Signal:
    return mix(
        shape(take.air(0.2, 900, 3200, 1400), 0.2, 1, 0.4, 0),
        after(0.05, 0.6 * take.metal(0.4, 1480)),
    )


def spear(take: Take) -> Signal:
    shaft = decay(tremolo(take.tone(triangle, 0.22, 310, 280), 30, 0.9), 3)
    return mix(
        shape(take.air(0.11, 500, 2400, octaves=0.35), 0.2, 0.6, 1),
        after(0.09, mix(0.7 * take.wood(520), 0.5 * shaft, 0.3 * take.metal(0.12, 1250))),
    )


def dagger(take: Take) -> Signal:
    flick = shape(take.air(0.06, 2200, 4400, octaves=0.35), 0.3, 1, 0)
    return mix(0.7 * flick, after(0.065, flick), after(0.08, 0.4 * take.metal(0.13, 2350)))


def whip(take: Take) -> Signal:
    crack = drive(
        mix(take.snap(0.06, 1400, 6500), 0.5 * decay(take.tone(sine, 0.03, 2600, 700))), 3
    )
    swing = 0.35 * shape(take.air(0.11, 500, 1000, 3200, octaves=0.25), 0.2, 0.5, 1)
    return reverb(mix(swing, after(0.11, crack)), 0.3, 0.25)


def hammer(take: Take) -> Signal:
    blow = mix(
        take.thump(0.3, 210, 50), 0.9 * take.metal(0.3, 270), 0.8 * take.snap(0.1, 250, 1800)
    )
    return mix(0.6 * shape(take.air(0.11, 220, 650), 0.3, 1, 0.7), after(0.09, blow))


def axe(take: Take) -> Signal:
    chop = mix(
        take.wood(330),
        0.6 * take.thump(0.13, 260, 90),
        take.snap(0.08, 900, 3800),
        0.4 * take.metal(0.3, 830),
    )
    return mix(0.8 * shape(take.air(0.14, 350, 1200, 600), 0.2, 1, 0.6), after(0.12, chop))


def fireball(take: Take) -> Signal:
    roar = tremolo(take.air(0.5, 300, 1300, 700, 350, octaves=0.8), 27, 0.4)
    return mix(
        shape(roar, 0.6, 1, 0.5, 0.2, 0),
        0.5 * take.thump(0.2, 240, 75),
        0.25 * decay(band(take.tone(saw, 0.35, 520, 130), 100, 1500), 2),
        0.4 * take.debris(0.45, 8, 1800, 4200),
    )


def flamejet(take: Take) -> Signal:
    burn = mix(take.air(0.65, 700, 1500, 1400, 1000, octaves=1), 0.9 * take.noise(0.65, 110, 380))
    return mix(
        shape(tremolo(burn, 41, 0.45), 0.5, 1, 0.9, 0.9, 0.6, 0),
        0.7 * take.debris(0.6, 18, 1800, 4500),
    )


def wave(take: Take) -> Signal:
    return mix(
        shape(take.air(0.65, 300, 800, 2200, 1300, octaves=0.7), 0.3, 1, 0.7, 0.3, 0),
        0.5 * decay(take.tone(sine, 0.18, 170, 420), 2),
        after(0.12, 0.5 * take.bubbles(0.45, 8, 280, 750)),
    )


def torrent(take: Take) -> Signal:
    jet = tremolo(take.air(0.6, 1500, 2600, 2100, octaves=0.6), 17, 0.5)
    return mix(0.7 * shape(jet, 0.9, 1, 0.8, 0.6, 0), 0.6 * take.bubbles(0.55, 30, 400, 1500))


def icicle(take: Take) -> Signal:
    layers = mix(
        0.6 * take.snap(0.025, 2500, 7000),
        *(after(0.035 * n, 0.6 * take.glass(0.22, hz)) for n, hz in enumerate((1570, 2090, 2790))),
        0.35 * decay(take.tone(triangle, 0.16, 2200, 700), 2),
    )
    return reverb(layers, 0.35, 0.25)


def blizzard(take: Take) -> Signal:
    howl = take.air(0.85, 700, 1400, 1000, 1500, 900, octaves=0.12)
    wind = shape(mix(howl, 0.35 * take.noise(0.85, 2000, 5500)), 0.4, 1, 0.8, 0.6, 0)
    return mix(wind, 0.4 * take.shards(0.7, 12, 1900, 3600))


EFFECTS = (
    Effect(bow, NORMAL),
    Effect(crossbow, NORMAL),
    Effect(bolas, NORMAL - 1),
    Effect(sword, NORMAL),
    Effect(spear, NORMAL),
    Effect(dagger, NORMAL - 2),
    Effect(whip, NORMAL),
    Effect(hammer, NORMAL + 2),
    Effect(axe, NORMAL + 1),
    Effect(fireball, NORMAL + 1),
    Effect(flamejet, NORMAL, takes=2),
    Effect(wave, NORMAL, takes=2),
    Effect(torrent, NORMAL, takes=2),
    Effect(icicle, NORMAL - 1),
    Effect(blizzard, NORMAL, takes=2),
)

"""Menus, the countdown and the jingles."""

from tools.sound.drums import kit
from tools.sound.effects.effect import FAINT, HUGE, LOUD, NORMAL, QUIET, Effect
from tools.sound.effects.take import Take
from tools.sound.filters import band, reverb
from tools.sound.instruments import (
    Instrument,
    brass,
    chime,
    chip_bass,
    chip_pluck,
    hollow_lead,
    marimba,
    pulse_lead,
)
from tools.sound.mixing import after, at_loudness, mix
from tools.sound.notation import STEP_SECONDS, hertz, parse_notes
from tools.sound.synth import Signal, decay, fade, modes, shape, sine, square


def _phrase(instrument: Instrument, text: str, decibels: float) -> Signal:
    played = (
        after(note.step * STEP_SECONDS, instrument(hertz(note.pitch), note.length * STEP_SECONDS))
        for note in parse_notes(text)
    )
    return at_loudness(mix(*played), decibels)


def menu_move(take: Take) -> Signal:
    return mix(decay(take.notes(hollow_lead, "A5", 0, 0.04)), 0.3 * decay(take.wood(1320)))


def menu_accept(take: Take) -> Signal:
    return mix(
        take.notes(chip_pluck, "A5 D6", 0.06, 0.14), 0.5 * take.notes(marimba, "D5 F#5", 0.06, 0)
    )


def menu_back(take: Take) -> Signal:
    return decay(take.notes(hollow_lead, "D5 A4", 0.06, 0.1), 2)


def refuse(take: Take) -> Signal:
    buzz = fade(
        band(take.tone(square, 0.08, 156) + take.tone(square, 0.08, 165), 180, 1400), 0.003, 0.015
    )
    return mix(buzz, after(0.11, buzz))


def pause(take: Take) -> Signal:
    return take.notes(marimba, "A5 F#5 D5", 0.07, 0.1)


def join(take: Take) -> Signal:
    layers = mix(
        take.notes(pulse_lead, "D5 F#5 A5 D6", 0.055, 0.14),
        0.6 * take.thump(0.1, 260, 110),
        after(0.165, 0.4 * take.notes(chime, "F#6", 0, 0.1)),
    )
    return reverb(layers, 0.4, 0.2)


def pick(take: Take) -> Signal:
    """The same for every weapon, because the duel's pick is secret."""
    return mix(
        take.wood(560), 0.5 * take.snap(0.02, 1200, 4500), after(0.05, 0.7 * take.metal(0.2, 1175))
    )


def dice(take: Take) -> Signal:
    """Each bounce comes sooner and softer than the last."""
    bounces = (
        after(
            0.62 * (1 - 0.74**bounce),
            0.84**bounce
            * mix(take.wood(take.random.uniform(760, 1180)), 0.5 * take.snap(0.015, 1800, 6000)),
        )
        for bounce in range(8)
    )
    return mix(0.4 * take.thump(0.07, 240, 130), *bounces)


def whoosh(take: Take) -> Signal:
    air = mix(take.air(0.45, 250, 900, 2600, 900, octaves=0.7), 0.4 * take.air(0.45, 140, 420, 200))
    return shape(air, 0.05, 0.4, 1, 0.35, 0)


def count(take: Take) -> Signal:
    beep = decay(take.notes(hollow_lead, "D5", 0, 0.22), 1.5)
    return reverb(mix(beep, 0.5 * take.thump(0.08, 280, 140)), 0.3, 0.15)


def go(take: Take) -> Signal:
    chord = mix(
        take.notes(pulse_lead, "D6", 0, 0.5),
        *(0.6 * take.notes(brass, name, 0, 0.5) for name in ("D5", "A5")),
    )
    layers = mix(0.6 * decay(chord, 1), take.thump(0.2, 260, 65), 0.7 * take.snap(0.4, 1200, 6000))
    return reverb(layers, 0.5, 0.2)


def finish(take: Take) -> Signal:
    layers = mix(
        take.snap(0.06, 900, 5000),
        0.6 * take.notes(pulse_lead, "A4 D5 F#5 A5 D6", 0.05, 0.3),
        after(0.2, 0.4 * take.notes(chime, "D6 F#6 A6", 0.06, 0.2)),
        after(0.15, 0.3 * shape(take.air(0.7, 1200, 1900, 1500, octaves=0.8), 0, 1, 0.5, 0)),
    )
    return reverb(layers, 0.6, 0.25)


def win(take: Take) -> Signal:
    """The title tune's opening figure, lifted through its closing cadence."""
    hits = [
        (0, "k"),
        (0, "s"),
        (4, "k"),
        (6, "s"),
        (8, "k"),
        (10, "s"),
        (11, "s"),
        (12, "k"),
        (12, "c"),
    ]
    band_mix = mix(
        _phrase(pulse_lead, "F#5:1 E5 D5 A5 r A5 Bb5:2 F5:1 Bb5 C6 E6 D6:4", 0),
        _phrase(brass, "A4:1 G4 F#4 F#5 r F#5 F5:2 D5:1 F5 G5 G5 F#5:4", -4),
        _phrase(chip_bass, "D3:3 A2 Bb2:4 C3:2 D3:4", -2),
        after(1.6, 0.4 * take.notes(chime, "D6 F#6 A6 D7", 0.06, 0.3)),
        *(
            after(1.6, decay(take.notes(brass, name, 0, 0.8), 1.5))
            for name in ("D4", "A4", "F#5", "D6")
        ),
        after(1.6, 0.8 * decay(take.notes(chip_bass, "D2", 0, 0.8), 2)),
        *(after(step * STEP_SECONDS, 0.7 * kit()[letter]) for step, letter in hits),
    )
    return reverb(band_mix, 0.5, 0.25)


def draw(take: Take) -> Signal:
    """A shrug that ends on the dominant: nothing was settled."""
    band_mix = mix(
        _phrase(hollow_lead, "F5:2 E5:1 D5 r Eb5:2 D5:1 Bb4 r A4:6", 0),
        _phrase(brass, "A4:4 r:1 G4:4 r:1 C#4:6", -6),
        _phrase(chip_bass, "D3:4 r:1 Eb3:4 r:1 A2:6", -3),
        after(1.65, 2 * take.wood(330)),
    )
    return reverb(band_mix, 0.5, 0.2)


def duel(take: Take) -> Signal:
    partials = [
        (73.4 * ratio * detune, 0.2 / ratio**0.25, 1.1 / ratio**0.35)
        for ratio in (1, 2, 2.98, 3.52, 4.7, 5.93, 7.3, 9.1, 11.4, 14.2, 17.9, 23.3)
        for detune in (1, take.random.uniform(1.004, 1.014))
    ]
    layers = mix(
        fade(modes(2.2, partials), 0.002, 1.0),
        take.thump(0.3, 170, 55),
        0.3 * shape(take.air(1.6, 900, 2400, 1700, 1300), 0.5, 1, 0.5, 0.25, 0.1, 0),
        *(0.4 * decay(take.notes(brass, name, 0, 0.7), 2) for name in ("D4", "A4", "Eb5")),
    )
    return reverb(layers, 0.7, 0.3)


def haunt(take: Take) -> Signal:
    wail = shape(take.tone(sine, 0.7, 420, 700, 620, 330), 0.3, 1, 0.8, 0.5, 0)
    return reverb(
        mix(fade(wail, 0.005, 0.05), 0.3 * shape(take.air(0.7, 900, 1500, 600), 0, 1, 0)), 0.5, 0.4
    )


EFFECTS = (
    Effect(haunt, NORMAL - 2, takes=2),
    Effect(menu_move, FAINT + 1, takes=1),
    Effect(menu_accept, QUIET + 2, takes=1),
    Effect(menu_back, QUIET, takes=1),
    Effect(refuse, QUIET),
    Effect(pause, QUIET + 2, takes=1),
    Effect(join, NORMAL, takes=1),
    Effect(pick, NORMAL - 2),
    Effect(dice, NORMAL - 2, takes=2),
    Effect(whoosh, QUIET, takes=1),
    Effect(count, NORMAL + 1, takes=1),
    Effect(go, LOUD + 1, takes=1),
    Effect(finish, LOUD, takes=1),
    Effect(win, HUGE, takes=1),
    Effect(draw, LOUD - 1, takes=1),
    Effect(duel, HUGE, takes=1),
)

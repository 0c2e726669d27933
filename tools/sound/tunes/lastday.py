"""Lastday, in A minor: a music box, the city's pulse, and a way out in the major."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

MUSIC_BOX = Voice(instruments.chime, -2, pan=0.1, echo=0.35, reverb=0.45, gate=0.6)
LEAD = Voice(instruments.hollow_lead, -1, echo=0.3, reverb=0.35)
FLUTE = Voice(instruments.flute, 0, pan=-0.1, echo=0.3, reverb=0.45)
SECOND = Voice(instruments.electric_piano, -8, pan=0.4, reverb=0.35)
CIRCUITS = Voice(instruments.chip_pluck, -13, pan=0.5, echo=0.35)
CLOCK = Voice(instruments.marimba, -11, pan=-0.5, echo=0.2)
STRINGS = Voice(instruments.strings, -13, pan=-0.3, reverb=0.55)
BASS = Voice(instruments.synth_bass, -5, reverb=0, gate=0.8)

NURSERY_CHORDS = "Am | Fmaj7 | C | E | Am | Dm | E7 | Am"
NURSERY = """
    E5:3 E5:1 A5:4 E5 C6 | A5:8 E5:4 r | E5:3 E5:1 G5:4 E5 C6 | B5:8 G#5:4 r |
    E5:3 E5:1 A5:4 C6 E6 | D6:6 A5:2 F5:4 A5 | B5:3 C6:1 D6:4 B5 G#5 | A5:12 r:4
"""

CITY_CHORDS = "Dm | Am | Bb | F | Dm | Am | B7 | E"
CITY = """
    r:2 D5 F5 A5:6 G5:2 F5 | E5:6 C5:2 A4:8 | r:2 D5 F5 Bb5:6 A5:2 G5 | A5:6 F5:2 C5:8 |
    r:2 F5 A5 D6:6 C6:2 A5 | C6:6 A5:2 E5:8 | D#5:4 F#5 A5 B5 | G#5:12 r:4
"""

OUTSIDE_CHORDS = "F | G | Em | Am | F | G | Esus4 | E"
OUTSIDE = """
    A5:12 G5:2 A5 | B5:8 D6:4 B5 | G5:12 E5:2 G5 | A5:8 C6:4 E6 |
    C6:12 A5:2 C6 | D6:6 B5:2 G5:4 D6 | B5:8 A5 | G#5:8 E5:4 r
"""

TICKING = "k............... ....w.......w..."
WINDING = "k.......k....... w...w...w.w.w.ww"
PULSE = "k.....k.k....... ....g.......g... ..h...h...h...h."
STRIDE = "k...s...k.k.s... h.h.h.h.h.h.h.o."
TUMBLE = "k...k...k....... g.g.g.ggt.t.m.l."

PENDULUM = "0:4 2 1 2"
COUNTING = "0:2 1 2 3 2 1 2 1"

TUNE = (
    Section(NURSERY_CHORDS, decibels=-4)
    .line(MUSIC_BOX, NURSERY)
    .arpeggio(CLOCK, PENDULUM, "A3")
    .pad(STRINGS, "E3")
    .bass(BASS, "1:12 5:4")
    .drums(TICKING, WINDING),
    Section(CITY_CHORDS, decibels=-1.5)
    .line(LEAD, CITY)
    .arpeggio(CIRCUITS, COUNTING, "A3")
    .pad(STRINGS, "F3")
    .bass(BASS, "1:2 1 r 1 1 r 5 8")
    .drums(PULSE, TUMBLE),
    Section(NURSERY_CHORDS, decibels=-1)
    .line(LEAD, NURSERY)
    .harmony(SECOND, NURSERY)
    .arpeggio(CIRCUITS, COUNTING, "E4")
    .bass(BASS, "1:2 1 8 1 1 8 5 8")
    .drums(PULSE, TUMBLE),
    Section(OUTSIDE_CHORDS)
    .line(FLUTE, OUTSIDE)
    .harmony(SECOND, OUTSIDE)
    .arpeggio(CLOCK, COUNTING, "G3")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:6 1:2 5:4 8")
    .drums(STRIDE, WINDING),
)

"""Cave Runner, in E minor: a gallop, a soaring escape, and underground rapids."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

LEAD = Voice(instruments.pulse_lead, 0, echo=0.2, gate=0.85)
TRUMPET = Voice(instruments.brass, -1, echo=0.18, reverb=0.35, gate=0.95)
SECOND = Voice(instruments.hollow_lead, -7, pan=0.4)
HORN = Voice(instruments.brass, -7, pan=-0.4, reverb=0.35, gate=0.95)
FLUTE = Voice(instruments.flute, -1, pan=0.1, echo=0.3, reverb=0.35)
MARIMBA = Voice(instruments.marimba, -10, pan=0.5, echo=0.2)
DRIPS = Voice(instruments.chime, -11, pan=-0.6, echo=0.8, reverb=0.6, gate=0.2)
SPARKS = Voice(instruments.chip_pluck, -12, pan=0.5, echo=0.25)
STRINGS = Voice(instruments.strings, -15, pan=-0.4, reverb=0.45)
BASS = Voice(instruments.chip_bass, -3, reverb=0, gate=0.85)
VIOLIN = Voice(instruments.fiddle, 0, pan=-0.35, echo=0.15, reverb=0.45, gate=1)
TROMBONES = Voice(instruments.brass, 0, pan=0.25, reverb=0.3, gate=0.6)
TUBA = Voice(instruments.brass, -5, pan=-0.2, reverb=0.2, gate=0.6)

CHASE_CHORDS = "Em | Em | C | D | Em | G | Am | B7"
CHASE = """
    E5:2 r:1 E5 B4:2 E5 G5:3 F#5 E5:2 | B5:6 A5:2 G5 F#5 G5:4 |
    E5:2 r:1 E5 C5:2 E5 G5:3 F#5 E5:2 | A5:6 G5:2 F#5 E5 D5:4 |
    E5:2 r:1 E5 B4:2 E5 G5:3 F#5 E5:2 | B5:6 A5:2 B5 D6 B5:4 |
    C6:3 B5 A5:2 E5:3 G5 A5:2 | F#5:8 D#5:4 B4
"""

ANSWER_CHORDS = "Em | Em | C | D | Am7 | Em | F | B7"
ANSWER = """
    E5:2 r:1 E5 B4:2 E5 G5:3 F#5 E5:2 | B5:6 A5:2 G5 F#5 G5:4 |
    E5:2 r:1 E5 C5:2 E5 G5:3 F#5 E5:2 | A5:6 G5:2 F#5 E5 D5:4 |
    A5:2 r:1 A5 E5:2 A5 C6:3 B5 A5:2 | B5:6 G5:2 E5 G5 B5:4 |
    C6:6 A5:2 F5 G5 A5:4 | B5:3 A5 F#5:2 D#5:3 E5 F#5:2
"""
ANSWER_HORN = """
    G4:8 B4 | G4:2 r:1 G4 E4:2 F#4 B4:8 | C5:8 E4 | F#4:2 r:1 F#4 D4:2 E4 A4:8 |
    C5:8 A4 | G4:2 r:1 G4 E4:2 G4 B4:8 | A4:2 r:1 A4 F4:2 A4 C5:8 | B4:8 A4:4 F#4
"""

ESCAPE_CHORDS = "C | G | Am | Bm | C | G | Am | B7"
ESCAPE = """
    G5:12 E5:2 G5 | B5:8 G5:4 D5 | E5:12 C5:2 E5 | F#5:8 D5:4 F#5 |
    G5:8 C6:4 G5 | B5:6 A5:2 G5:4 D5 | E5:6 A5:2 C6:4 A5 | D#5:4 F#5 A5 B5
"""

RAPIDS_CHORDS = "Em | Em | Am | D | Em | G | F | B7"
RAPIDS = """
    r:2 B4 E5 G5 B5:3 A5 G5:2 | E5:3 G5 B4:2 E5:8 | r:2 C5 E5 A5 C6:3 B5 A5:2 |
    F#5:3 A5 D5:2 F#5:8 | r:2 E5 G5 B5 B5:3 A5 G5:2 | B5:3 G5 D5:2 G5:8 |
    A5:3 G5 F5:2 C5:3 F5 A5:2 | F#5:4 D#5 B5:6 r:2
"""

# It holds while the tune is busy, and moves while the tune holds.
DESCANT = """
    G6:8 E6 | D6:2 E6 G6 E6 D6:4 B5 | C6:8 E6 | F#6:2 E6 D6 A5 D6:4 F#6 |
    G6:8 E6 | G6:2 F#6 E6 D6 B5:4 D6 | A6:6 G6:2 A6:4 C6 | B5:2 D#6 F#6 A6 F#6:8
"""
# The brass climbs an octave and a half, a bar at a time.
STAIRS = """
    E3 G3 E3 | G3 B3 A3 | C4 E4 C4 | D4 F#4 D4 | E4 G4 E4 | G4 B4 G4 | A4 C5 A4 | B4 D#5 F#5
"""

ROCK = "k...s..kk.k.s... h.hhh.hhh.hhh.hh"
OPEN = "k...s...k.k.s..g h.o.h.o.h.o.h.o."
JUNGLE = "k...s..kk...s... l..l..m.l..m.tm. h.whh.hhw.whh.hw"
TUMBLE = "k...k...k...k... s.sss.s.ttmmllll"
ROLL = "k...k...k.k.k.k. g.g.gggsgsgsssss"

GALLOP = "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 5:2 8"
SKIP = "0:2 2:1 1 3:2 2 0 2:1 1 3:2 1"
HAMMER = "0:3 0 0:2 1:3 1 2:2"
CLIMB = "0:1 1 2 3 1 2 3 4 2 3 4 5 4 3 2 1"

TUNE = (
    Section(CHASE_CHORDS)
    .line(LEAD, CHASE)
    .arpeggio(MARIMBA, SKIP, "G3")
    .pad(STRINGS, "G3")
    .bass(BASS, GALLOP)
    .drums(ROCK, TUMBLE),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .line(HORN, ANSWER_HORN)
    .arpeggio(MARIMBA, SKIP, "G3")
    .bass(BASS, GALLOP)
    .drums(ROCK, ROLL),
    Section(ESCAPE_CHORDS)
    .line(TRUMPET, ESCAPE)
    .harmony(SECOND, ESCAPE)
    .arpeggio(SPARKS, CLIMB, "G3")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:2 8 1 8 1 8 5 8")
    .drums(OPEN, TUMBLE),
    Section(RAPIDS_CHORDS)
    .line(FLUTE, RAPIDS)
    .line(SECOND, RAPIDS, octave=-1)
    .arpeggio(MARIMBA, SKIP, "E3")
    .arpeggio(DRIPS, "r:2 2:1 r:13 | r:10 1:1 r:5", "B5")
    .pad(STRINGS, "E3")
    .bass(BASS, "1:3 1 1:2 8 1 5 1")
    .drums(JUNGLE, ROLL),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .harmony(SECOND, ANSWER)
    .line(HORN, ANSWER_HORN)
    .arpeggio(SPARKS, CLIMB, "B3")
    .bass(BASS, GALLOP)
    .drums(OPEN, TUMBLE),
)

LAYERS: Layers = {
    "last_stretch": Section("Em | Em | C | D", decibels=1).percussion(
        "D..D..D.D.d.d.dd D..D..D.D.dddd.d D..D..D.D.d.d.dd D.dD.dD.ddddDDDD",
        "j.jjj.jjj.jjj.jj",
        "c............... ................",
    ),
    "last_two": Section(CHASE_CHORDS, decibels=-1).line(VIOLIN, DESCANT),
    "match_point": Section(CHASE_CHORDS, decibels=-1)
    .riff(TROMBONES, HAMMER, STAIRS)
    .riff(TUBA, HAMMER, STAIRS, octave=-1),
}

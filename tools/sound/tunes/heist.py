"""Heist, in E minor: a walking bass on tiptoe, and a big band when the alarm goes."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

VIBES = Voice(instruments.marimba, 0, pan=0.1, echo=0.25, reverb=0.3)
FLUTE = Voice(instruments.flute, -2, pan=-0.1, echo=0.2, reverb=0.3, gate=0.75)
GUITAR = Voice(instruments.twang_guitar, -1, echo=0.25, reverb=0.3)
TRUMPET = Voice(instruments.brass, -1, echo=0.12, reverb=0.3, gate=0.8)
HORNS = Voice(instruments.brass, -9, pan=-0.45, reverb=0.3, gate=0.7)
PIANO = Voice(instruments.electric_piano, -10, pan=0.45, gate=0.6)
TUMBLERS = Voice(instruments.chip_pluck, -14, pan=0.55, echo=0.3)
STRINGS = Voice(instruments.strings, -15, pan=-0.4, reverb=0.5)
BASS = Voice(instruments.upright_bass, -1, reverb=0.05, gate=0.85)

CASING_CHORDS = "Em7 | Em7 | Am7 | Em7 | C7 | B7 | Em7 A7 | B7"
CASING = """
    r:4 B4:3 E5:1 G5:3 F#5:1 E5:4 | Bb4:3 B4:1 r:4 D5:3 B4:1 r:4 |
    r:4 C5:3 E5:1 A5:3 G5:1 E5:4 | Eb5:3 E5:1 r:4 G4:3 B4:1 r:4 |
    G5:3 E5:1 C5:3 Bb4:5 C5:3 E5:1 | F#5:3 D#5:1 B4:3 A4:5 r:4 |
    G4:3 B4:1 E5:4 G5:3 E5:1 C#5:4 | B4:8 r:3 F#4:1 A4:3 A#4:1
"""

SAFE_CHORDS = "Cmaj7 | Bm7 | Am7 | Gmaj7 | Fmaj7 | Am7 | F#dim | B7"
SAFE = """
    E5:7 G5:1 B5:8 | A5:3 F#5:1 D5:8 B4:4 | C5:7 E5:1 G5:8 | F#5:3 D5:1 B4:8 G4:4 |
    A4:3 C5:1 E5:4 A5:7 G5:1 | E5:12 C5:3 B4:1 | A4:4 C5 F#5 A5 | B5:3 A5:1 F#5:3 D#5:1 B4:4 r
"""

ALARM_CHORDS = "Am | Em | B7 | Em | Am | G | C7 B7 | Em"
ALARM = """
    A5:3 A5:1 r:3 G5:1 A5:3 C6:5 | B5:3 G5:1 E5:4 r:3 E5:1 G5:3 E5:1 |
    F#5:3 F#5:1 r:3 D#5:1 F#5:3 A5:5 | G5:3 E5:1 B4:8 r:4 |
    A5:3 A5:1 r:3 G5:1 A5:3 C6:5 | D6:3 B5:1 G5:4 r:3 G5:1 A5:3 B5:1 |
    Bb5:3 G5:1 E5:4 A5:3 F#5:1 D#5:4 | E5:8 r:8
"""

TIPTOE = "k.......k....... ....w.......w... h...h..hh...h..h"
SWING = "k......kk....... ....s.......s..g h...o..hh...o..h"
TICK = "k............... w...w...w...w... ..h...h...h...h."
SHUFFLE = "k.......k....... ....s..gs..gs.gs"
TOMS = "k...k...k...k... s..st..tm..ml..l"

WALK = "1:4 3 5 8:3 5:1 | 8:4 5 3 5:3 3:1"
CREEP = "1:7 5:1 8:4 5"
COMPING = "r:4 x:2 r:5 x:3 r:2"

TUNE = (
    Section(CASING_CHORDS, decibels=-2)
    .line(VIBES, CASING)
    .stabs(PIANO, COMPING, "G3")
    .bass(BASS, WALK)
    .drums(TIPTOE, SHUFFLE),
    Section(CASING_CHORDS, decibels=-1)
    .line(GUITAR, CASING, octave=-1)
    .harmony(PIANO, CASING)
    .pad(STRINGS, "G3")
    .bass(BASS, WALK)
    .drums(SWING, SHUFFLE),
    Section(SAFE_CHORDS, decibels=-3)
    .line(FLUTE, SAFE)
    .arpeggio(TUMBLERS, "0:3 2:1 1:3 3:1 2:3 4:1 3:3 1:1", "E4")
    .pad(STRINGS, "G3")
    .bass(BASS, CREEP)
    .drums(TICK, TOMS),
    Section(ALARM_CHORDS)
    .line(TRUMPET, ALARM)
    .harmony(HORNS, ALARM)
    .stabs(PIANO, COMPING, "G3")
    .bass(BASS, WALK)
    .drums(SWING, TOMS),
)

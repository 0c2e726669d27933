"""Doom on Eighteen Wheels, in C minor: a synth chase over octave bass."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

LEAD = Voice(instruments.saw_lead, 0, echo=0.28, reverb=0.3)
VERSE_LEAD = Voice(instruments.hollow_lead, -1, echo=0.35, reverb=0.25, gate=0.8)
SECOND = Voice(instruments.pulse_lead, -8, pan=-0.45, echo=0.15)
PIANO = Voice(instruments.electric_piano, -1, pan=-0.1, echo=0.35, reverb=0.35)
NEON = Voice(instruments.electric_piano, -8, pan=0.45, echo=0.3)
ARPEGGIO = Voice(instruments.chip_pluck, -11, pan=0.55, echo=0.3)
PAD = Voice(instruments.strings, -12, pan=-0.35, reverb=0.4, gate=0.95, pumps=True)
BASS = Voice(instruments.synth_bass, -3, reverb=0, gate=0.92)
GUITAR = Voice(instruments.lead_guitar, 0, pan=-0.3, echo=0.2, reverb=0.25, gate=1)
ALARM = Voice(instruments.chip_pluck, 0, pan=0.35, echo=0.2, gate=0.7)
AIR_HORNS = Voice(instruments.brass, 0, pan=-0.15, reverb=0.35, gate=0.7)

VERSE_CHORDS = "Cm | Fm7 | Cm7 | Gm7 | Ab | Fm7 | Db | G7"
VERSE = """
    r:4 C5:2 r C5 Bb4 C5 Eb5 | C5:6 Ab4:2 Ab4:8 | r:4 C5:2 r C5 Bb4 C5 G5 | F5:6 D5:2 D5:8 |
    r:4 Eb5:2 r Eb5 C5 Eb5 Ab5 | F5:6 Eb5:2 C5:8 | Db5:6 C5:2 Db5:4 F5 | B4:4 D5 G5 F5
"""
VERSE_NEON = """
    r:16 | r:8 Ab5:2 Eb5 C6:4 | r:16 | r:8 G5:2 D5 Bb5:4 |
    r:16 | r:8 Ab5:2 F5 C6:4 | r:16 | r:16
"""

HOOK_CHORDS = "Cm | Ab | Eb | Bb | Cm | Ab | Fm | G"
HOOK = """
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 D5:2 Eb5:4 Ab4 |
    G5:3 G5 F5:2 G5:4 Bb5:2 G5 | F5:10 D5:2 Bb4:4 |
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 F5:2 Ab5:4 C6 |
    C6:3 Bb5 Ab5:2 F5:4 Ab5 | G5:8 D5:4 B4
"""

ANSWER_CHORDS = "Cm | Ab | Eb | Bb | Fm7 | Ab | Fm | G"
ANSWER = """
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 D5:2 Eb5:4 Ab4 |
    G5:3 G5 F5:2 G5:4 Bb5:2 G5 | F5:10 G5:2 Bb5:4 |
    C6:3 C6 Bb5:2 C6:4 F5:2 G5 | Ab5:3 Ab5 Bb5:2 C6:4 Eb6 |
    C6:3 C6 Bb5:2 Ab5:4 C6 | D6:6 B5:2 G5:8
"""
ANSWER_NEON = """
    Eb4:8 G4 | Ab4:8 C5:4 Eb4 | Bb4:8 Eb5 | D5:4 Bb4:2 F4 D5:8 |
    Ab4:8 C5 | Eb5:8 Ab4 | F5:8 C5 | D5:4 G5:2 D5 B4 G4 D4:4
"""

SKYLINE_CHORDS = "Abmaj7 | Fm7 | Eb | Gm7 | Abmaj7 | Fm7 | Dbmaj7 | G"
SKYLINE = """
    C5:3 Eb5 G5:10 | Ab5:3 G5 F5:6 C5:2 Eb5 | Bb4:3 Eb5 G5:10 | F5:3 D5 Bb4:6 D5:2 F5 |
    Eb5:3 G5 C6:10 | Ab5:3 G5 F5:6 C5:4 | F5:3 Ab5 C6:10 | B5:4 G5 D5 B4
"""

# Under the tune, and falling where that rises.
SOLO = """
    G4:6 Eb4:2 C4:4 Eb4 | Ab4:2 F4 Eb4 C4 Eb4:8 | G4:6 Eb4:2 Bb3:4 Eb4 | F4:2 G4 Bb4 G4 F4:4 D4 |
    Eb4:6 C4:2 Eb4:4 C5 | C5:2 Bb4 Ab4 Eb4 Ab4:8 | Ab4:6 G4:2 F4:4 Ab4 | G4:2 B4 D5 B4 G4:8
"""
SIREN = "C6 Eb6 | C6 Eb6 | Bb5 Eb6 | Bb5 D6 | C6 Eb6 | C6 Eb6 | Ab5 F6 | D6 G6"

CRUISE = "k...k...k...k... ....S.......S... h.hhh.hhh.hhh.hh"
CHASE = "k...k...k...k... ....S.......S... hho.hho.hho.hho."
BREAKBEAT = "k.....k.k.k..... ....S.......S..g h.hhh.hhh.hhh.hh"
TOMS = "k...k...k...k... ....S.t.ttm.mmll"
BUILD = "k...k...k.k.k.k. g.g.s.s.ssssSsSS"

ENGINE = "1:1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8"
OCTAVES = "1:2 8:1 8 1:2 8:1 8 1:2 8:1 8 1:2 8:1 5"
FLASHING = "1:1 0 0 1 0 0 1 0 1 0 0 1 0 0 1 1"
LAMPS = "0:1 2 3 0 2 3 0 2 4 2 3 0 2 3 1 2"

TUNE = (
    Section(HOOK_CHORDS)
    .line(LEAD, HOOK)
    .arpeggio(ARPEGGIO, LAMPS, "C4")
    .pad(PAD, "G3")
    .bass(BASS, OCTAVES)
    .drums(CHASE, TOMS),
    Section(VERSE_CHORDS)
    .line(VERSE_LEAD, VERSE)
    .line(NEON, VERSE_NEON)
    .arpeggio(ARPEGGIO, LAMPS, "G3")
    .pad(PAD, "F3")
    .bass(BASS, ENGINE)
    .drums(CRUISE, BUILD),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .line(NEON, ANSWER_NEON)
    .pad(PAD, "G3")
    .bass(BASS, OCTAVES)
    .drums(CHASE, TOMS),
    Section(SKYLINE_CHORDS)
    .line(PIANO, SKYLINE)
    .line(SECOND, SKYLINE)
    .arpeggio(ARPEGGIO, LAMPS, "C4")
    .pad(PAD, "G3")
    .bass(BASS, OCTAVES)
    .drums(BREAKBEAT, BUILD),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .harmony(SECOND, ANSWER)
    .arpeggio(ARPEGGIO, LAMPS, "G4")
    .pad(PAD, "G3")
    .bass(BASS, ENGINE)
    .drums(CHASE, TOMS),
)

LAYERS: Layers = {
    "last_stretch": Section("Cm | Ab | Eb | Bb", decibels=1).percussion(
        "....p..p....p... ....p..p..p.p.pp",
        "..d...d...dd..d. ..d...d...d.d.d. ..d...d...dd..d. d.dd.dd.ddddDDDD",
        "b..b..b...b..b..",
        "jjjjjjjjjjjjjjjj",
        "c............... ................",
    ),
    "last_two": Section(HOOK_CHORDS).line(GUITAR, SOLO),
    "match_point": Section(HOOK_CHORDS, decibels=-2)
    .riff(ALARM, FLASHING, SIREN)
    .riff(AIR_HORNS, "0:3 0 r:10 | 0:3 0 r:6 0:2 0", SIREN, octave=-2)
    .riff(AIR_HORNS, "1:3 1 r:10 | 1:3 1 r:6 1:2 1", SIREN, octave=-2),
}

"""Doom on Eighteen Wheels, in C minor: a synth chase over octave bass."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

LEAD = Voice(instruments.saw_lead, 0, echo=0.28, reverb=0.3)
VERSE_LEAD = Voice(instruments.hollow_lead, -1, echo=0.35, reverb=0.25, gate=0.8)
SECOND = Voice(instruments.pulse_lead, -8, pan=-0.45, echo=0.15)
PIANO = Voice(instruments.electric_piano, -1, pan=-0.1, echo=0.35, reverb=0.35)
NEON = Voice(instruments.electric_piano, -8, pan=0.45, echo=0.3)
ARPEGGIO = Voice(instruments.chip_pluck, -11, pan=0.55, echo=0.3)
PAD = Voice(instruments.strings, -12, pan=-0.35, reverb=0.4, gate=0.95, pumps=True)
BASS = Voice(instruments.synth_bass, -3, reverb=0, gate=0.92)

VERSE_CHORDS = "Cm | Cm | Ab | Ab | Fm7 | Fm7 | Gsus4 | G7"
VERSE = """
    r:4 C5:2 r C5 Bb4 C5 Eb5 | C5:6 G4:2 G4:8 | r:4 C5:2 r C5 Bb4 C5 G5 | Eb5:6 C5:2 C5:8 |
    r:4 F5:2 r F5 Eb5 F5 Ab5 | F5:6 Eb5:2 C5:8 | D5:6 C5:2 D5:4 G5 | B4:4 D5 G5 F5
"""
VERSE_NEON = """
    r:16 | r:8 G5:2 Eb5 C6:4 | r:16 | r:8 Ab5:2 Eb5 C6:4 |
    r:16 | r:8 Ab5:2 F5 C6:4 | r:16 | r:16
"""

HOOK_CHORDS = "Cm | Ab | Eb | Bb | Cm | Ab | Fm | G"
HOOK = """
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 D5:2 Eb5:4 Ab4 |
    G5:3 G5 F5:2 G5:4 Bb5:2 G5 | F5:10 D5:2 Bb4:4 |
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 F5:2 Ab5:4 C6 |
    C6:3 Bb5 Ab5:2 F5:4 Ab5 | G5:8 D5:4 B4
"""

ANSWER_CHORDS = "Cm | Ab | Eb | Bb | Fm | Ab | Bb G | Cm"
ANSWER = """
    G5:3 G5 F5:2 G5:4 C5:2 D5 | Eb5:3 Eb5 D5:2 Eb5:4 Ab4 |
    G5:3 G5 F5:2 G5:4 Bb5:2 G5 | F5:10 G5:2 Bb5:4 |
    C6:3 C6 Bb5:2 C6:4 F5:2 G5 | Ab5:3 Ab5 Bb5:2 C6:4 Eb6 |
    D6:3 C6 Bb5:2 B5:4 D6 | C6:12 r:4
"""
ANSWER_NEON = """
    Eb4:8 G4 | Ab4:8 C5:4 Eb4 | Bb4:8 Eb5 | D5:4 Bb4:2 F4 D5:8 |
    Ab4:8 C5 | Eb5:8 Ab4 | F5:8 D5 | Eb5:4 G5:2 Eb5 C5 G4 Eb4:4
"""

SKYLINE_CHORDS = "Abmaj7 | Bb | Gm7 | Cm | Fm7 | Dbmaj7 | Gsus4 | G"
SKYLINE = """
    C5:3 Eb5 G5:10 | F5:3 D5 Bb4:6 C5:2 D5 | Bb4:3 D5 F5:10 | Eb5:3 D5 C5:6 Eb5:2 G5 |
    Ab5:3 G5 F5:6 C5:4 | F5:3 Ab5 C6:10 | D6:3 C6 G5:10 | B5:4 G5 D5 B4
"""

CRUISE = "k...k...k...k... ....S.......S... h.hhh.hhh.hhh.hh"
CHASE = "k...k...k...k... ....S.......S... hho.hho.hho.hho."
COAST = "k.....k......... ........S....... h.h.h.h.h.h.h.hh"
TOMS = "k...k...k...k... ....S.t.ttm.mmll"
BUILD = "k...k...k.k.k.k. g.g.s.s.ssssSsSS"

ENGINE = "1:1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8"
OCTAVES = "1:2 8:1 8 1:2 8:1 8 1:2 8:1 8 1:2 8:1 5"
LAMPS = "0:1 2 3 0 2 3 0 2 4 2 3 0 2 3 1 2"

TUNE = (
    Section(HOOK_CHORDS)
    .line(LEAD, HOOK)
    .arpeggio(ARPEGGIO, LAMPS, "C4")
    .pad(PAD, "G3")
    .bass(BASS, OCTAVES)
    .drums(CHASE, TOMS),
    Section(VERSE_CHORDS, decibels=-1)
    .line(VERSE_LEAD, VERSE)
    .line(NEON, VERSE_NEON)
    .pad(PAD, "F3")
    .bass(BASS, ENGINE)
    .drums(CRUISE, BUILD),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .line(NEON, ANSWER_NEON)
    .pad(PAD, "G3")
    .bass(BASS, OCTAVES)
    .drums(CHASE, TOMS),
    Section(SKYLINE_CHORDS, decibels=-3)
    .line(PIANO, SKYLINE)
    .arpeggio(ARPEGGIO, LAMPS, "C4")
    .pad(PAD, "G3")
    .bass(BASS, "1:6 1 5:2 8")
    .drums(COAST, BUILD),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .harmony(SECOND, ANSWER)
    .arpeggio(ARPEGGIO, LAMPS, "G4")
    .pad(PAD, "G3")
    .bass(BASS, ENGINE)
    .drums(CHASE, TOMS),
)

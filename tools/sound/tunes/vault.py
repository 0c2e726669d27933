"""The Vault, in C minor: a getaway at double time, with the brass answering back."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

MUTED = Voice(instruments.muted_trumpet, 0, pan=0.1, echo=0.14, reverb=0.25, gate=0.8)
TRUMPETS = Voice(instruments.brass, 0, echo=0.1, reverb=0.3, gate=0.75)
SAX = Voice(instruments.baritone_sax, -2, pan=-0.2, reverb=0.2, gate=0.8)
LOW_SAX = Voice(instruments.baritone_sax, -7, pan=-0.35, gate=0.75)
ORGAN = Voice(instruments.organ, -1, pan=0.15, echo=0.12, reverb=0.3)
COMPING = Voice(instruments.organ, -13, pan=0.5, gate=0.6)
STABS = Voice(instruments.brass, -6, pan=-0.4, reverb=0.35, gate=0.7)
COINS = Voice(instruments.chime, -14, pan=0.6, echo=0.4, reverb=0.3, gate=0.4)
BASS = Voice(instruments.upright_bass, -2.5, reverb=0.03, gate=0.95)
SIREN = Voice(instruments.flute, 0, pan=-0.3, echo=0.2, reverb=0.4, gate=1)
ALARM_BELL = Voice(instruments.chime, 0, pan=0.4, reverb=0.3, gate=0.7)
TROMBONES = Voice(instruments.brass, -2, pan=-0.2, reverb=0.25, gate=0.9)

GETAWAY_CHORDS = "Cm | Eb | F7 | Ab7 | Cm | Eb | D7 | G7"
# Every second bar stops short, and leaves a hole for the brass.
GETAWAY = """
    C5:2 r:1 Eb5:2 r:1 F#5:2 G5 r C6 r | Bb5:3 G5 F5:1 F#5 G5:2 r:6 |
    C5:2 r:1 Eb5:2 r:1 F5:2 A5 r C6 r | Eb6:3 C6 Ab5:1 G5 Gb5:2 r:6 |
    C5:2 r:1 Eb5:2 r:1 F#5:2 G5 r C6 r | Bb5:3 G5 Bb5:1 C6 Eb6:2 r:6 |
    D6:3 C6 A5:2 F#5:3 A5 C6:2 | B5:2 r:1 G5:2 r:1 F5:2 D5:1 Db5 C5 B4 G4:2 r
"""
GETAWAY_WALK = """
    C2:2 Eb2 G2 A2 C3 G2 F2 E2 | Eb2 G2 Bb2 C3 Eb3 Bb2 G2 Gb2 |
    F2 A2 C3 D3 Eb3 C3 A2 G2 | Ab2 C3 Eb3 C3 Ab2 Gb2 Eb2 Db2 |
    C2 D2 Eb2 F2 G2 F2 Eb2 D2 | Eb2 Bb2 G2 Bb2 Eb3 Bb2 G2 Eb2 |
    D2 F#2 A2 C3 D3 C3 A2 Ab2 | G2 B2 D3 B2 G2 F2 Eb2 D2
"""

TUMBLERS_CHORDS = "Abmaj7 | Gm7 | Fm7 | Abmaj7 | Fm7 | Gm7 | Ddim | G7"
TUMBLERS = """
    G5:6 Eb5:2 C5:1 Eb5 G5 Ab5 G5:4 | F5:6 D5:2 Bb4:1 D5 F5 G5 F5:4 |
    Eb5:3 F5 Ab5:2 C6:3 Bb5 Ab5:2 | G5:10 r:2 Eb5:1 F5 G5 Ab5 |
    C6:6 Ab5:2 F5:1 Ab5 C6 Eb6 C6:4 | D6:6 Bb5:2 G5:1 Bb5 D6 F6 D6:4 |
    F6:1 D6 Ab5 F6 D6 Ab5 F6 D6 Ab5 F6 D6 Ab5 F5:2 Ab5 | G5:3 B5 D6:2 G6:4 r
"""
TUMBLERS_WALK = """
    Ab2:2 C3 Eb3 C3 Ab2 Eb2 F2 Gb2 | G2 Bb2 D3 Bb2 G2 D2 G2 Gb2 |
    F2 Ab2 C3 Eb3 C3 Ab2 F2 G2 | Ab2 Bb2 C3 Eb3 C3 Ab2 G2 Gb2 |
    F2 C2 Eb2 F2 Ab2 C3 Bb2 Ab2 | G2 D2 F2 G2 Bb2 G2 F2 Eb2 |
    D2 F2 Ab2 C3 D3 C3 Ab2 F2 | G2 A2 B2 D3 G2 F2 D2 Db2
"""

SWAG_CHORDS = "Cm7 | Cm7 | F7 | Fm7 | Ab7 | Eb | D7 | G7"
# The saxophone boasts for a bar, and the whole band shouts it down.
BOAST = """
    C3:2 C3:1 Eb3:2 C3:1 F3:2 F#3:1 G3:3 Bb3:2 C4 | r:16 |
    F3:2 F3:1 A3:2 F3:1 Bb3:2 B3:1 C4:3 Eb4:2 F4 | r:16 |
    Gb4:3 Eb4 C4:2 Ab3:3 C4 Eb4:2 | r:16 | D3:2 F#3 A3 C4 D4 C4 A3 F#3 | G3:3 G3 G3:2 G3:4 r
"""
SHOUT = """
    r:16 | G5:3 G5 Bb5:2 r C6:4 r:2 | r:16 | Ab5:3 Ab5 C6:2 r Eb6:4 r:2 |
    r:16 | Eb6:3 Bb5 G5:2 r Bb5:4 r:2 | r:2 A5:4 C6 D6:6 | D6:3 D6 B5:2 G5:4 r
"""
SWAG_WALK = """
    C2:2 G2 Bb2 G2 C3 Bb2 G2 Eb2 | C2 Eb2 F2 F#2 G2 Bb2 G2 Gb2 |
    F2 C3 Eb3 C3 A2 F2 Eb2 E2 | F2 Ab2 Bb2 B2 C3 Ab2 F2 G2 |
    Ab2 Eb2 Gb2 Ab2 C3 Ab2 Gb2 E2 | Eb2 F2 G2 Bb2 C3 Bb2 G2 Eb2 |
    D2 E2 F#2 A2 C3 A2 F#2 Ab2 | G2 G2 F2 F2 Eb2 Eb2 D2 Db2
"""

# Two notes that wail to and fro, as a police car's do.
WAIL = """
    G6:4 Eb6 G6 Eb6 | G6 Bb5 G6 Bb5 | F6 C6 F6 C6 | Eb6 C6 Ab6:8 |
    Eb6:4 C6 Eb6 C6 | G6 F6 G6 Bb6 | D6 C6 D6 C6 | D6 F6 G6:8
"""
BELL_NOTES = "C6 | Bb5 | C6 | Eb6 | C6 | G6 | D6 | G6"
CLOSING_IN = "C3 G3 | Bb2 G3 | C3 F3 | Eb3 Ab3 | Eb3 C4 | G3 Bb3 | C4 D4 | D4 G4"

ANSWER = "x:2 r:14 | r:11 x:1 r:2 x:2"
PUNCHES = "r:16 | x:3 x x:2 r x:4 r:2"
CHARLESTON = "x:3 r x:2 r:4 x:1 r:3"
SPILL = "r:16 | r:10 5:1 4 3 2 1 0"

BOOGALOO = "k..ks..k..k.s..g h.hhh.hhh.hhh.ho"
BONGOS = "k...g..k..k.g... t.tm..t.tm.t..m. h.h.o.h.h.h.o.h."
STOMP = "k..ks.k.k..ks.g. o.h.o.h.o.h.o.h."
SET_UP = "k..k..k.k...k... s..s..s.ttmms.ss"

TUNE = (
    Section(GETAWAY_CHORDS)
    .line(MUTED, GETAWAY)
    .stabs(STABS, ANSWER, "G4")
    .stabs(COMPING, CHARLESTON, "G3")
    .line(BASS, GETAWAY_WALK)
    .drums(BOOGALOO, SET_UP),
    Section(GETAWAY_CHORDS)
    .line(TRUMPETS, GETAWAY)
    .line(LOW_SAX, GETAWAY, octave=-2)
    .stabs(STABS, ANSWER, "C4")
    .arpeggio(COINS, SPILL, "C5")
    .line(BASS, GETAWAY_WALK)
    .drums(BOOGALOO, SET_UP),
    Section(TUMBLERS_CHORDS)
    .line(ORGAN, TUMBLERS)
    .stabs(STABS, "r:6 x:1 r:7 x:2", "C4")
    .line(BASS, TUMBLERS_WALK)
    .drums(BONGOS, SET_UP),
    Section(SWAG_CHORDS)
    .line(SAX, BOAST)
    .line(TRUMPETS, SHOUT)
    .stabs(STABS, PUNCHES, "C4")
    .stabs(COMPING, CHARLESTON, "C4")
    .line(BASS, SWAG_WALK)
    .drums(STOMP, SET_UP),
    Section(GETAWAY_CHORDS)
    .line(TRUMPETS, GETAWAY)
    .harmony(LOW_SAX, GETAWAY)
    .stabs(STABS, ANSWER, "G4")
    .stabs(COMPING, CHARLESTON, "G3")
    .line(BASS, GETAWAY_WALK)
    .drums(STOMP, SET_UP),
)

LAYERS: Layers = {
    "last_stretch": Section("Cm | Eb | F7 | Ab7", decibels=1).percussion(
        "b..b..b...b.b... b..b..b...b.b.bb",
        "....p.......p... ....p..p....p...",
        "x.xxx.xxx.xxx.xx",
        "D.....d.D.....dd",
    ),
    "last_two": Section(GETAWAY_CHORDS, decibels=-2).line(SIREN, WAIL),
    "match_point": Section(GETAWAY_CHORDS, decibels=-1)
    .riff(ALARM_BELL, "0:1 0 0 0 0 0 0 0 r:8", BELL_NOTES)
    .riff(TROMBONES, "r:8 0:3 0 1:2", CLOSING_IN),
}

"""Runaway Minecart, in G major: banjo and fiddle trade a reel, then the brakes fail."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

BANJO = Voice(instruments.banjo, 0, pan=0.15, reverb=0.18)
ROLLS = Voice(instruments.banjo, -8, pan=0.5, reverb=0.12)
FIDDLE = Voice(instruments.fiddle, -1, pan=-0.15, reverb=0.25)
SECOND_FIDDLE = Voice(instruments.fiddle, -8, pan=-0.5, reverb=0.25)
WHISTLE = Voice(instruments.flute, -8, pan=0.35, echo=0.2, reverb=0.35)
CHOP = Voice(instruments.chip_pluck, -12, pan=-0.45, gate=0.5)
BASS = Voice(instruments.upright_bass, -2, reverb=0, gate=0.85)
HARMONICA = Voice(instruments.harmonica, 0, pan=0.35, echo=0.12, reverb=0.35, gate=1)
TROMBONES = Voice(instruments.brass, 0, pan=-0.25, reverb=0.2, gate=0.65)
BELL = Voice(instruments.chime, -7, pan=0.5, reverb=0.3, gate=0.5)

REEL_CHORDS = "G | C G | G Em | A7 D | G | C G | C D7 | G"
REEL = """
    G5:2 G5:1 A5 B5:2 G5 D5:1 E5 G5 E5 D5:2 B4 | C5:2 E5:1 G5 E5:2 C5 B4:1 C5 D5 B4 G4:4 |
    G5:2 G5:1 A5 B5:2 G5 E5:1 F#5 G5 A5 B5:2 G5 | A5:1 B5 A5 G5 E5:2 C#5 D5 F#5 A5:4 |
    G5:2 G5:1 A5 B5:2 G5 D5:1 E5 G5 E5 D5:2 B4 | C5:2 E5:1 G5 E5:2 C5 B4:1 C5 D5 B4 G4:4 |
    E5:1 G5 C6:2 G5:1 E5 C5:2 D5:1 F#5 A5:2 F#5:1 E5 D5:2 | G5:2 Bb4:1 B4 D5 E5 D5 B4 G4:4 r
"""
REEL_BOWING = """
    B4:4 D5:2 B4 G4:8 | E4:4 G4 D4:8 | B4:4 D5:2 B4 G4:8 | E4:4 G4 F#4:8 |
    B4:4 D5:2 B4 G4:8 | E4:4 G4 D4:8 | G4:8 F#4:4 A4 | B4:2 r:6 B3:4 r
"""

HOLLER_CHORDS = "G | F | Em | D | G | F | C D | G"
HOLLER = """
    B5:6 A5:2 B5 D6 B5 G5 | A5:6 G5:2 A5 C6 A5 F5 |
    G5:6 E5:2 G5:1 A5 G5 E5 B4:2 E5 | D5:2 A4:1 D5 F#5:2 D5 A5:4 r |
    B5:6 A5:2 B5 D6 B5 G5 | A5:6 G5:2 A5 C6 A5 F5 |
    E5:2 G5 C6 G5 F#5 A5 D6 A5 | B5:1 A5 G5 E5 D5:2 E5 G5:4 r
"""

RUNAWAY_CHORDS = "Em | Am | Em | A7 D | Em | C | Am D7 | G"
RUNAWAY = """
    E4:1 G4 B4 E4 G4 B4 A#4 B4 E5:2 B4 G4 B4 | A4:1 C5 E5 A4 C5 E5 D#5 E5 A5:2 G5 E5:4 |
    E4:1 G4 B4 E4 G4 B4 A#4 B4 G5:2 F#5 E5:4 | A4:1 C#5 E5 A4 C#5 E5 D#5 E5 F#5:2 D5 A4 D5 |
    E4:1 G4 B4 E4 G4 B4 A#4 B4 E5:2 B4 G4 B4 | G4:1 C5 E5 G4 C5 E5 D#5 E5 G5:2 E5 C5 E5 |
    A4:1 C5 E5 A4 C5 E5 G5 A5 C6 B5 A5 G5 F#5 E5 D5 C5 | B4:2 D5 G5 D5 B4:1 D5 E5 F#5 G5:4
"""
STEAM = "r:16 | A5:3 r:1 A5:6 r:6 | r:16 | r:8 A5:2 A5:6 | r:16 | G5:3 r:1 G5:8 r:4 | r:16 | r:16"

# Long, lonesome notes over a tune that has few.
WAIL = """
    D6:6 B5:2 D6 E6 D6:4 | C6:6 D6:2 G6:8 | G6:6 E6:2 D6:4 B5 | E6:8 D6:2 E6 F#6:4 |
    G6:6 E6:2 D6:4 B5 | C6:6 A5:2 D6:8 | E6:6 G6:2 A6:4 F#6 | G6:2 E6 D6 B5 D6:8
"""
PISTONS = "G3 D4 E4 | G3 C4 D4 | G3 D4 E4 | A3 E4 F#4 | G3 D4 E4 | G3 C4 D4 | A3 E4 F#4 | B3 D4 G4"
CROSSING = "G5 | G5 | G5 | A5 | G5 | G5 | A5 | B5"

TRAIN = "k...k...k...k... ggsgggsgggsgggsg"
SPOONS = "k...k...k...k... ..s...s...s...s. .w.w...ww..w.w.w"
STOMP = "k...k...k...k... ....a.......a... h.hhh.hhh.hhh.hh"
TURNAROUND = "k...k...k....... ..s...s.s...wwss"
TUMBLE = "k...k...k...k... ssgssgssttmmllss"

OOM_PAH = "1:3 r:1 5:3 r:1 1:3 r:1 5:3 r:1"
WALK = "1:4 3 5 3 | 1:4 5 8 5:2 3"
OFFBEATS = "r:2 x r x r x r x"
CHUG = "0:2 0:1 0 1:2 0:1 0 0:2 0:1 0 2:2 0"
FORWARD_ROLL = "0:1 1 3 0 1 3 0 2 1 2 3 1 2 3 2 1"

TUNE = (
    Section(REEL_CHORDS)
    .line(BANJO, REEL)
    .line(SECOND_FIDDLE, REEL_BOWING)
    .stabs(CHOP, OFFBEATS, "G3")
    .bass(BASS, OOM_PAH)
    .drums(SPOONS, TURNAROUND),
    Section(REEL_CHORDS)
    .line(FIDDLE, REEL)
    .arpeggio(ROLLS, FORWARD_ROLL, "G3")
    .stabs(CHOP, OFFBEATS, "G3")
    .bass(BASS, OOM_PAH)
    .drums(TRAIN, TUMBLE),
    Section(HOLLER_CHORDS)
    .line(FIDDLE, HOLLER)
    .harmony(SECOND_FIDDLE, HOLLER)
    .arpeggio(ROLLS, FORWARD_ROLL, "B3")
    .bass(BASS, WALK)
    .drums(TRAIN, TURNAROUND),
    Section(RUNAWAY_CHORDS)
    .line(BANJO, RUNAWAY)
    .line(WHISTLE, STEAM)
    .harmony(WHISTLE, STEAM)
    .stabs(CHOP, OFFBEATS, "G3")
    .bass(BASS, "1:2 1 5 1 1 1 5 8")
    .drums(STOMP, TUMBLE),
    Section(HOLLER_CHORDS)
    .line(FIDDLE, HOLLER)
    .line(ROLLS, HOLLER, octave=-1)
    .harmony(SECOND_FIDDLE, HOLLER)
    .stabs(CHOP, OFFBEATS, "G3")
    .bass(BASS, WALK)
    .drums(SPOONS, TUMBLE),
)

LAYERS: Layers = {
    "last_stretch": Section("G | C | G | D", decibels=1).percussion(
        "D..dD.d.D..dD.dd D..dD.d.D.ddD.d. D..dD.d.D..dD.dd D.ddD.ddD.ddDDDD",
        "..p...p...p...p. ..p...p...p..ppp",
        "zz.zzz.zzz.zzz.z",
        "c............... ................",
    ),
    "last_two": Section(REEL_CHORDS, decibels=-1).line(HARMONICA, WAIL),
    "match_point": Section(REEL_CHORDS, decibels=-1)
    .riff(TROMBONES, CHUG, PISTONS)
    .riff(BELL, "0:4 0 0 0", CROSSING, octave=1),
}

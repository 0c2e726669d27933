"""Runaway Minecart, in G major: banjo and fiddle trade a reel, then the brakes fail."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

BANJO = Voice(instruments.banjo, 0, pan=0.15, reverb=0.18)
ROLLS = Voice(instruments.banjo, -8, pan=0.5, reverb=0.12)
FIDDLE = Voice(instruments.fiddle, -1, pan=-0.15, reverb=0.25)
SECOND_FIDDLE = Voice(instruments.fiddle, -8, pan=-0.5, reverb=0.25)
WHISTLE = Voice(instruments.flute, -8, pan=0.35, echo=0.2, reverb=0.35)
CHOP = Voice(instruments.chip_pluck, -12, pan=-0.45, gate=0.5)
BASS = Voice(instruments.upright_bass, -2, reverb=0, gate=0.85)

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

HOLLER_CHORDS = "G | F | C | G | G | F | C D | G"
HOLLER = """
    B5:6 A5:2 B5 D6 B5 G5 | A5:6 G5:2 A5 C6 A5 F5 |
    G5:6 E5:2 G5:1 A5 G5 E5 C5:2 E5 | D5:2 B4:1 D5 G5:2 D5 B4:4 r |
    B5:6 A5:2 B5 D6 B5 G5 | A5:6 G5:2 A5 C6 A5 F5 |
    E5:2 G5 C6 G5 F#5 A5 D6 A5 | B5:1 A5 G5 E5 D5:2 E5 G5:4 r
"""

RUNAWAY_CHORDS = "Em | Em | B7 | Em | C | A7 | D | D7"
RUNAWAY = """
    E4:1 G4 B4 E4 G4 B4 A#4 B4 E5:2 B4 G4 B4 | E4:1 G4 B4 E4 G4 B4 A#4 B4 G5:2 F#5 E5:4 |
    F#4:1 A4 B4 F#4 A4 B4 A#4 B4 F#5:2 D#5 B4 D#5 | E5:1 D5 B4 A4 G4 A4 A#4 B4 E4:4 r |
    G4:1 C5 E5 G4 C5 E5 D#5 E5 G5:2 E5 C5 E5 | A4:1 C#5 E5 A4 C#5 E5 D#5 E5 A5:2 G5 E5 C#5 |
    A4:1 D5 F#5 A4 D5 F#5 F5 F#5 A5:2 F#5 D5 F#5 | C6:1 B5 A5 G5 F#5 E5 D5 C5 A4:2 D5 E5 F#5
"""
STEAM = "r:16 | B5:3 r:1 B5:6 r:6 | r:16 | r:8 B5:2 B5:6 | r:16 | A5:3 r:1 A5:8 r:4 | r:16 | r:16"

TRAIN = "k...k...k...k... ggsgggsgggsgggsg"
SPOONS = "k...k...k...k... ..s...s...s...s. .w.w...ww..w.w.w"
STOMP = "k...k...k...k... ....a.......a... h.hhh.hhh.hhh.hh"
TURNAROUND = "k...k...k....... ..s...s.s...wwss"
TUMBLE = "k...k...k...k... ssgssgssttmmllss"

OOM_PAH = "1:3 r:1 5:3 r:1 1:3 r:1 5:3 r:1"
WALK = "1:4 3 5 3 | 1:4 5 8 5:2 3"
OFFBEATS = "r:2 x r x r x r x"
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

"""The duel, in D minor: guitar, whistle and trumpet face off under a tolling bell."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

GUITAR = Voice(instruments.twang_guitar, 1, pan=-0.1, echo=0.22, reverb=0.28, gate=1)
PICKING = Voice(instruments.twang_guitar, -10, pan=0.5, gate=0.6)
WHISTLE = Voice(instruments.flute, -2, pan=0.1, echo=0.25, reverb=0.35)
TRUMPET = Voice(instruments.brass, 0, echo=0.18, reverb=0.4)
HORN = Voice(instruments.brass, -7, pan=-0.4, reverb=0.35)
BELL = Voice(instruments.church_bell, -7, pan=0.4, reverb=0.5)
NERVES = Voice(instruments.chip_pluck, -12, pan=0.5, echo=0.2)
STRINGS = Voice(instruments.strings, -14, pan=-0.4, reverb=0.5)
BASS = Voice(instruments.synth_bass, -3, reverb=0, gate=0.8)

STARE_CHORDS = "Dm | Dm | Eb | Dm | Gm | Dm | Eb | A7"
STARE = """
    D4:6 A4:2 A4:8 | A4:2 G#4 A4 F4 D4:8 | Eb4:6 Bb4:2 Bb4:8 | A4:2 Bb4 A4 G4 F4:8 |
    G4:6 D5:2 D5:8 | F5:4 E5:2 D5 A4:8 | Bb4:6 G4:2 Eb4:4 G4 | A4:8 C#5:4 E5
"""
STARE_HORN = """
    r:8 F4:3 E4 D4:2 | F4:8 A4 | r:8 G4:3 F4 Eb4:2 | D4:8 A4 |
    r:8 Bb4:3 A4 G4:2 | A4:8 F4 | G4:8 Bb4 | C#5:8 A4:4 G4
"""
TOLL = "D4:16 | r | r | D4 | G4 | D4 | r | r"

CHARGE_CHORDS = "Dm | C | Bb | A | Gm | Dm | E7 | A7"
CHARGE = """
    A5:1 r A5 A5 A5:8 G5:2 F5 | G5:1 r G5 G5 G5:8 F5:2 E5 |
    F5:1 r F5 F5 F5:6 G5:2 F5 D5 | E5:6 F5:1 E5 C#5:4 A4 |
    Bb5:1 r Bb5 Bb5 Bb5:8 A5:2 G5 | A5:6 F5:2 D5:4 F5 |
    E5:4 G#5 B5 D6 | C#6:12 r:4
"""

CLOCK_CHORDS = "Dm | Eb | Edim | Fm | F#dim | Gm | G#dim | A"
CLOCK = """
    D4:2 r:4 A4:2 r:4 D4 | Eb4:2 r:4 Bb4:2 r:4 Eb4 | E4:2 r:4 Bb4:2 r:4 E4 |
    F4:2 r:4 C5:2 r:4 F4 | F#4:3 A4 C5:2 F#4:3 A4 C5:2 | G4:3 Bb4 D5:2 G4:3 Bb4 D5:2 |
    G#4:2 B4 D5 G#4 B4 D5 B4 D5 | E5:2 C#5 A4 G4 E4 C#4 A3:4
"""

PULSE = "k..k....k..k.... ....w.......w... ......l.......ml"
GALLOP = "k...k...k...k... g.ggs.ggg.ggs.gg"
ATTACK = "k..kk...k..kk... ....S.......S... h.hhh.hhh.hhh.hh"
TICKING = "k..k....k..k.... w.h.w.h.w.h.w.h."
ROLL = "k...k...k...k... ggggggggsgsgssss"
TOMS = "k...k...k...k... s.sst.ttm.mmllll"

HEART = "1:3 1 r:2 1:3 1 5:2"
HOOVES = "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 5:2 1"
TREMBLE = "2:1 0 1 0 2 0 1 0 3 0 1 0 2 0 1 0"

TUNE = (
    Section(STARE_CHORDS)
    .line(GUITAR, STARE)
    .line(BELL, TOLL)
    .pad(STRINGS, "F3")
    .bass(BASS, HEART)
    .drums(PULSE, ROLL),
    Section(STARE_CHORDS, decibels=1.5)
    .line(WHISTLE, STARE, octave=1)
    .line(HORN, STARE_HORN)
    .arpeggio(PICKING, "0:2 1:1 1 2:2 1 0 1:1 1 2:2 1", "F3")
    .bass(BASS, HOOVES)
    .drums(GALLOP, TOMS),
    Section(CHARGE_CHORDS)
    .line(TRUMPET, CHARGE)
    .harmony(HORN, CHARGE)
    .arpeggio(PICKING, TREMBLE, "A3")
    .pad(STRINGS, "F3")
    .bass(BASS, HOOVES)
    .drums(ATTACK, TOMS),
    Section(CLOCK_CHORDS)
    .line(GUITAR, CLOCK)
    .arpeggio(NERVES, TREMBLE, "D5")
    .pad(STRINGS, "A3")
    .bass(BASS, HEART)
    .drums(TICKING, ROLL),
)

# Its chords wander too far for a pitched layer, and a duel is always between the last two.
LAYERS: Layers = {
    "last_stretch": Section("Dm | Dm | Eb | Dm", decibels=1).percussion(
        "D.ddD.ddD.ddD.d. D.ddD.ddD.ddDDd. D.ddD.ddD.ddD.d. D.ddD.ddddddDDDD",
        "....j.......j...",
        "c............... ................",
    ),
    "match_point": Section("Dm | Dm | Eb | Dm", decibels=-4).percussion(
        "x.xxx.x.x.xxx.x. x.xxx.x.xxxxxxxx",
        "p..p..p...p.p...",
        "................ ........zzzzzzzz",
        "a...............",
    ),
}

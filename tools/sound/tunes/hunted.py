"""Hunted, in C minor: footsteps that never vary, a tune in hiding, and a dash for the door."""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

KEYS = Voice(instruments.electric_piano, -1, pan=-0.1, echo=0.35, reverb=0.4)
SIREN = Voice(instruments.saw_lead, -1, echo=0.25, reverb=0.3, gate=0.92)
SHADOW = Voice(instruments.hollow_lead, -8, pan=0.4, reverb=0.3)
RADAR = Voice(instruments.chime, -12, pan=-0.6, echo=0.7, reverb=0.5, gate=0.3)
RELAYS = Voice(instruments.chip_pluck, -12, pan=0.5, echo=0.2)
FOG = Voice(instruments.strings, -14, pan=-0.3, reverb=0.55)
MOTOR = Voice(instruments.synth_bass, -3, reverb=0, gate=0.6)

HIDING_CHORDS = "Cm | Cm | Ab | G | Cm | Db | Fm | G7"
HIDING = """
    r:4 G4:2 C5 D5 Eb5:6 | D5:2 C5 G4:8 r:4 | r:4 Ab4:2 C5 Eb5 G5:6 | F5:2 Eb5 D5:8 B4:4 |
    r:4 G4:2 C5 D5 Eb5:6 | F5:6 Eb5:2 Db5:4 Ab4 | C5:6 Ab4:2 F4:4 Ab4 | G4:4 B4 D5 r
"""

DASH_CHORDS = "Fm | Cm | Db | Eb | Fm | Cm | D7 | G7"
DASH = """
    C5:3 F5 Ab5:2 G5:3 F5 C5:2 | Eb5:3 G5 C6:6 Bb5:2 G5 |
    Ab5:3 F5 Db5:2 F5:3 Ab5 Db6:2 | Bb5:10 G5:2 Eb5:4 |
    C5:3 F5 Ab5:2 C6:3 Bb5 Ab5:2 | G5:3 Eb5 C5:6 Eb5:2 G5 |
    F#5:3 A5 C6:2 A5:3 F#5 D5:2 | G5:4 F5 D5 B4
"""

FOOTSTEP_CHORDS = "Cm | Cm | Db | Db | Cm | Cm | Bdim | G"
FOOTSTEPS = """
    C4:4 r Eb4 r | D4 r G3 r | Db4 r F4 r | Eb4 r Ab3 r |
    C4 G4 Eb4 G4 | D4 G4 C4 G4 | B3:2 D4 F4 Ab4 B3 D4 F4 Ab4 | G4:8 B4:4 D5
"""

TREAD = "k...k...k...k... ..h...h...h...ha"
PURSUIT = "k...k...k...k... ....S.......S... h.h.h.hhh.h.h.hh"
STAMP = "k...k...k...k... a.......a....... ......l.......l."
STUMBLE = "k...k...k...k... ....s...t.tmm.ll"

IDLING = "1:2 1 1 1 1 1 8 1"
RACING = "1:1 1 8 1 1 1 8 1 1 1 8 1 5 5 8 5"
COUNTING = "0:1 2 1 2 0 2 1 2 0 2 1 2 3 2 1 2"
PING = "r:6 2:2 r:8 | r:16"

TUNE = (
    Section(HIDING_CHORDS, decibels=-1)
    .line(KEYS, HIDING)
    .arpeggio(RADAR, PING, "C6")
    .pad(FOG, "G3")
    .bass(MOTOR, IDLING)
    .drums(TREAD, STUMBLE),
    Section(HIDING_CHORDS, decibels=-1)
    .line(SIREN, HIDING)
    .arpeggio(RELAYS, COUNTING, "G3")
    .pad(FOG, "G3")
    .bass(MOTOR, IDLING)
    .drums(PURSUIT, STUMBLE),
    Section(DASH_CHORDS)
    .line(SIREN, DASH)
    .harmony(SHADOW, DASH)
    .arpeggio(RELAYS, COUNTING, "C4")
    .bass(MOTOR, RACING)
    .drums(PURSUIT, STUMBLE),
    Section(FOOTSTEP_CHORDS, decibels=-1)
    .line(KEYS, FOOTSTEPS)
    .arpeggio(RADAR, PING, "G5")
    .pad(FOG, "Eb3")
    .bass(MOTOR, "1:4 1 1 1")
    .drums(STAMP, STUMBLE),
)

LAYERS: Layers = {
    "last_stretch": Section("Cm | Cm | Ab | G", decibels=1).percussion(
        "D...D..dD...D.dd D...D..dD.d.D.dd D...D..dD...D.dd D.d.D.d.ddddDDDD",
        "..z...z...z..zz.",
        "....a.......a...",
    ),
}

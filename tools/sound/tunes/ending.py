"""The Tour's ending, in G major. The title's three steps back are now three steps up, and home."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

FLUTE = Voice(instruments.flute, -1, echo=0.25, reverb=0.35)
TRUMPET = Voice(instruments.brass, -1, pan=-0.1, echo=0.12, reverb=0.35)
HORN = Voice(instruments.brass, -7, pan=-0.4, reverb=0.35, gate=0.96)
LEAD = Voice(instruments.pulse_lead, -1, echo=0.25)
BELLS = Voice(instruments.chime, -13, pan=0.5, echo=0.3, gate=0.4)
HARP = Voice(instruments.chip_pluck, -12, pan=0.55, echo=0.25)
STRINGS = Voice(instruments.strings, -13, pan=-0.35, reverb=0.45)
BASS = Voice(instruments.chip_bass, -3, reverb=0, gate=0.9)

FAREWELL_CHORDS = "G | Bm | C | G | Em | Am | C | Dsus4 D"
FAREWELL = """
    G4:3 A4 B4:2 D5:8 | F#5:6 E5:2 D5:8 | C5:3 D5 E5:2 G5:8 | D5:12 r:4 |
    E5:3 F#5 G5:2 B5:8 | A5:6 G5:2 E5:4 C5 | E5:6 G5:2 E5:4 C5 | D5:12 r:4
"""
ROAD_CHORDS = "Em | C | G | D | Em | C | Am | D"
ROAD = """
    B4:4 E5 G5:6 F#5:2 | E5:12 G5:4 | D5:4 G5 B5:6 A5:2 | A5:8 F#5:4 D5 |
    B4:4 E5 G5:6 A5:2 | G5:8 C6 | C6:4 B5 A5 E5 | F#5:4 G5 A5:8
"""
SUNRISE_CHORDS = "G | Bm | C | G | Em | Am | Eb F | G"
SUNRISE = """
    G4:3 A4 B4:2 D5:8 | F#5:6 E5:2 D5:8 | C5:3 D5 E5:2 G5:8 | B5:12 A5:4 |
    E5:3 F#5 G5:2 B5:8 | C6:6 B5:2 A5:4 E5 | G5:3 Bb5 G5:2 A5:3 C6 A5:2 | B5:12 r:4
"""
SUNRISE_HORN = """
    D4:16 | F#4:8 B4 | G4:8 E4 | G4:4 B4 D5:8 | B4:8 G4 | A4:8 C5 | Bb4:8 C5 | D5:8 B4:4 G4
"""

STROLL = "k.......s....... h...h...h...h..."
MARCH = "k...s..kk.k.s... h.h.h.h.h.h.h.o."
ROLL = "k...k...k...k... s.ggs.ggsgsgssss"
RIPPLE = "0:2 1 2 3 4 3 2 1"

TUNE = (
    Section(FAREWELL_CHORDS, decibels=-2)
    .line(FLUTE, FAREWELL)
    .arpeggio(HARP, RIPPLE, "G3")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:8 5:8")
    .drums(STROLL, STROLL),
    Section(ROAD_CHORDS)
    .line(LEAD, ROAD)
    .arpeggio(BELLS, "0:2 1 2 3 r 2 3 1", "E5")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:6 1:2 5:6 8:2")
    .drums(STROLL, ROLL),
    Section(SUNRISE_CHORDS)
    .line(TRUMPET, SUNRISE)
    .line(HORN, SUNRISE_HORN)
    .arpeggio(HARP, RIPPLE, "B3")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:3 1 5:2 8:3 5 1:2")
    .drums(MARCH, ROLL),
    Section(SUNRISE_CHORDS)
    .line(LEAD, SUNRISE)
    .line(HORN, SUNRISE_HORN)
    .arpeggio(BELLS, RIPPLE, "G4")
    .pad(STRINGS, "G3")
    .bass(BASS, "1:2 1 8 1 5 1 8 5")
    .drums(MARCH, STROLL),
)

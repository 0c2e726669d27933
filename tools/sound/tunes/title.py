"""Title, in D major. The theme takes three steps back for a run-up, then leaps."""

from tools.sound import instruments
from tools.sound.score import Section, Voice

LEAD = Voice(instruments.pulse_lead, 0, echo=0.2)
TRUMPET = Voice(instruments.brass, -1, pan=-0.1, echo=0.12, reverb=0.3)
SECOND = Voice(instruments.hollow_lead, -7, pan=0.4)
HORN = Voice(instruments.brass, -7, pan=-0.4, reverb=0.35, gate=0.96)
FLUTE = Voice(instruments.flute, -2, echo=0.25, reverb=0.35)
BELLS = Voice(instruments.chime, -13, pan=0.5, echo=0.3, gate=0.4)
HARP = Voice(instruments.chip_pluck, -12, pan=0.55, echo=0.25)
STRINGS = Voice(instruments.strings, -15, pan=-0.35, reverb=0.45)
BASS = Voice(instruments.chip_bass, -3, reverb=0, gate=0.85)

FANFARE_CHORDS = "D | C | Bb | Asus4 A"
FANFARE = """
    A4:2 r:1 A4 D5:2 E5 F#5:4 A5 | G5:3 E5 C5:2 G5:8 |
    Bb4:2 r:1 Bb4 D5:2 E5 F5:4 Bb5 | A5:12 r:2 E5
"""

THEME_CHORDS = "D | Em7 | G | A | Bm | G | E7 | A"
THEME = """
    F#5:3 E5 D5:2 A5:6 F#5:2 | G5:3 F#5 E5:2 B5:8 |
    B5:3 A5 G5:2 D5:4 G5:2 B5 | A5:6 F#5:2 E5:6 r:2 |
    F#5:3 E5 D5:2 B5:6 A5:2 | G5:3 F#5 G5:2 D5:6 B4:2 |
    E5:4 G#5:2 A5 B5:4 G#5 | A5:12 r:4
"""

ANSWER_CHORDS = "D | Em7 | G | F#7 | Bm | G | Bb C | D"
ANSWER = """
    F#5:3 E5 D5:2 A5:6 F#5:2 | G5:3 F#5 E5:2 B5:8 |
    B5:3 A5 G5:2 D5:4 G5:2 B5 | A#5:6 C#6:2 F#5:6 r:2 |
    D6:3 C#6 B5:2 F#5:6 A5:2 | B5:3 A5 G5:2 D5:4 G5 |
    F5:3 G5 Bb5:2 G5:3 A5 C6:2 | D6:12 r:4
"""
ANSWER_HORN = """
    D4:8 F#4:3 G4 A4:2 | B4:8 G4:3 E4 G4:2 | D4:8 B4:4 G4 | F#4:8 A#4:3 C#5 E5:2 |
    B4:8 D5:4 B4 | G4:8 B4 | D5:8 E5 | F#5:6 D5:2 A4:4 F#4
"""

VIEW_CHORDS = "G | A | F#m | Bm | Em | F#m | G | Asus4 A"
VIEW = """
    B4:8 D5:4 G5 | E5:12 C#5:2 B4 | A4:8 C#5:4 F#5 | D5:12 C#5:2 B4 |
    G4:4 B4 E5 G5 | F#5:6 E5:2 C#5:4 A4 | B4:4 D5 G5 B5 | A5:12 r:4
"""
VIEW_HORN = """
    r:16 | r:4 A3 C#4 E4 | F#4:16 | r:4 B3 D4 F#4 | E4:8 G4 | A4:8 F#4 | G4:8 B4 | D5:8 C#5
"""

MARCH = "k..ks..gk.k.s.gg h.h.h.h.h.h.h.h."
DRIVE = "k...s..kk.k.s... h.h.h.o.h.h.h.o."
HALF_TIME = "k.....k.s....... h...h.h.h...h.h."
ROLL = "k...k...k...k... s.ggs.ggsgsgssss"
TOMS = "k...k...k....... s..s..s.ssttmmll"

STRIDE = "1:3 1 5:2 8:3 5 1:2"
RUN = "1:2 1 8 1 5 1 8 5"
RIPPLE = "0:1 1 2 3 4 3 2 1 0 1 2 3 4 3 2 1"

TUNE = (
    Section(FANFARE_CHORDS)
    .line(TRUMPET, FANFARE)
    .harmony(HORN, FANFARE)
    .pad(STRINGS, "A3")
    .bass(BASS, "1:3 1:1 1:4 1:4 5:2 8")
    .drums(MARCH, ROLL),
    Section(THEME_CHORDS)
    .line(LEAD, THEME)
    .arpeggio(HARP, RIPPLE, "A3")
    .pad(STRINGS, "F#3")
    .bass(BASS, STRIDE)
    .drums(MARCH, TOMS),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .line(HORN, ANSWER_HORN)
    .arpeggio(HARP, RIPPLE, "A3")
    .bass(BASS, RUN)
    .drums(DRIVE, TOMS),
    Section(VIEW_CHORDS, decibels=-3)
    .line(FLUTE, VIEW)
    .line(HORN, VIEW_HORN)
    .arpeggio(BELLS, "0:2 1 2 3 r 2 3 1", "F#5")
    .pad(STRINGS, "A3")
    .bass(BASS, "1:6 1:2 5:6 8:2")
    .drums(HALF_TIME, ROLL),
    Section(ANSWER_CHORDS)
    .line(LEAD, ANSWER)
    .harmony(SECOND, ANSWER)
    .line(HORN, ANSWER_HORN)
    .arpeggio(HARP, RIPPLE, "D4")
    .pad(STRINGS, "F#3")
    .bass(BASS, RUN)
    .drums(DRIVE, TOMS),
)

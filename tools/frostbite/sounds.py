"""A sleigh ride in B minor that has got out of hand, and the yeti's roar."""

from tools.sound import instruments
from tools.sound.filters import band, drive, reverb
from tools.sound.mixing import at_loudness, limit
from tools.sound.score import Section, Voice
from tools.sound.synth import Signal, glide, saw, shape, tremolo

GLASS = Voice(instruments.glass_lead, 0, echo=0.25, reverb=0.35)
FIDDLE = Voice(instruments.fiddle, -1, pan=-0.2, reverb=0.35, gate=1)
BELLS = Voice(instruments.chime, -12, pan=0.5, echo=0.4, gate=0.4)
CHOIR = Voice(instruments.choir, -14, pan=-0.4, reverb=0.5)
PLUCK = Voice(instruments.chip_pluck, -13, pan=0.3)
BASS = Voice(instruments.chip_bass, -3, reverb=0, gate=0.7)

SLEIGH_CHORDS = "Bm | Bm | G | F#7 | Bm | D | Em F#7 | Bm"
SLEIGH = """
    B4:2 D5 F#5 F#5 F#5:1 G5 F#5:2 D5:4 | B5:4 F#5:2 D5 F#5:8 |
    G5:2 B5 G5 D5 G5:1 A5 G5:2 D5:4 | F#5:2 E5 C#5 A#4 C#5:8 |
    B4:2 D5 F#5 F#5 F#5:1 G5 F#5:2 B5:4 | A5:4 F#5:2 A5 D6:8 |
    B5:2 G5 E5 G5 F#5 E5 C#5 A#4 | B4:4 F#5 B4 r
"""
AURORA_CHORDS = "G | A | D | Bm | Em | G | F#sus4 | F#7"
AURORA = """
    D5:6 G5:2 B5:8 | C#6:6 B5:2 A5:4 E5 | F#5:6 A5:2 D6:8 | D6:4 C#6 B5 F#5 |
    G5:6 F#5:2 E5:4 B5 | B5:6 A5:2 G5:4 D5 | C#5:4 F#5 B5:8 | A#5:8 F#5:2 E5 C#5 A#4
"""

TROT = "k...s...k...s... j.jjj.jjj.jjj.jj"
SLIDE = "k...k...k...k... s.s.s.ssttmmllll"

TUNE = (
    Section(SLEIGH_CHORDS)
    .line(GLASS, SLEIGH)
    .stabs(PLUCK, "r:2 x r x r x r x", "F#3")
    .bass(BASS, "1:4 5 1 5")
    .drums(TROT, SLIDE),
    Section(AURORA_CHORDS)
    .line(FIDDLE, AURORA)
    .arpeggio(BELLS, "0:2 1 2 3 4 3 2 1", "B4")
    .pad(CHOIR, "A3")
    .bass(BASS, "1:2 1 8 1 1 8 5 8")
    .drums(TROT, SLIDE),
    Section(SLEIGH_CHORDS)
    .line(GLASS, SLEIGH)
    .line(FIDDLE, SLEIGH, octave=-1)
    .arpeggio(BELLS, "0:2 2 1 3 0 2 1 3", "B4")
    .bass(BASS, "1:2 8 5 8 1 8 5 8")
    .drums(TROT, SLIDE),
)


def roar() -> Signal:
    throat = saw(glide(0.9, 80, 150, 135, 65)) + saw(glide(0.9, 123, 214, 190, 92))
    growl = band(drive(tremolo(throat, 31, 0.7), 3), 150, 1500)
    return limit(at_loudness(reverb(shape(growl, 0, 1, 0.9, 0.6, 0), 0.6, 0.3), -17))

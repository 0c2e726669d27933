"""The domed city, in D: a tune too bright to trust. Its fourth is sharp, and its sixth goes flat.

A sequencer runs under all of it in threes against the beat's fours, so it never quite settles.
"""

from tools.sound import instruments
from tools.sound.score import Layers, Section, Voice

LEAD = Voice(instruments.glass_lead, 0, echo=0.3, reverb=0.3, gate=0.8)
THEREMIN = Voice(instruments.theremin, -1, pan=-0.1, echo=0.25, reverb=0.45, gate=1)
SHADOW = Voice(instruments.theremin, -8, pan=-0.45, reverb=0.45, gate=1)
COMPUTER = Voice(instruments.hollow_lead, -1, echo=0.35, gate=0.55)
SEQUENCER = Voice(instruments.bubble, -7, pan=0.45, echo=0.4, gate=0.8)
CRYSTALS = Voice(instruments.chime, -12, pan=-0.6, echo=0.6, reverb=0.5, gate=0.4)
CHOIR = Voice(instruments.choir, -13, pan=-0.3, reverb=0.55, gate=1, pumps=True)
BASS = Voice(instruments.synth_bass, -3, reverb=0, gate=0.7)
SOPRANO = Voice(instruments.choir, 0, pan=0.3, echo=0.15, reverb=0.5, gate=1)
KLAXON = Voice(instruments.saw_lead, 0, pan=-0.25, reverb=0.25, gate=0.6)

CITY_CHORDS = "Dmaj7 | E | Dmaj7 | Bb | Bm | E | Gm | A"
CITY = """
    A5:3 D6 C#6:2 A5:4 F#5:2 A5 | G#5:6 E5:2 B5:8 |
    A5:3 D6 C#6:2 A5:4 F#5:2 A5 | Bb5:6 F5:2 D5:8 |
    F#5:3 B5 A5:2 F#5:4 D5:2 F#5 | G#5:3 B5 E6:2 D6:4 B5 |
    D6:3 Bb5 G5:2 D5:4 G5:2 Bb5 | A5:8 E5:2 C#5 E5 G5
"""
CITY_AGAIN = """
    A5:3 D6 C#6:2 A5:4 F#5:2 A5 | G#5:6 E5:2 B5:8 |
    A5:3 D6 E6:2 F#6:4 E6:2 D6 | F6:6 D6:2 Bb5:8 |
    D6:3 B5 F#5:2 B5:4 C#6:2 D6 | E6:3 B5 G#5:2 B5:4 E6 |
    D6:3 Bb5 G5:2 Bb5:4 A5:2 G5 | E5:4 A5 C#6:6 r:2
"""

CAROUSEL_CHORDS = "Bm | E | F#m | Gm | D | C#m | Bb | A7"
CAROUSEL = """
    F#5:8 B5:6 A5:2 | G#5:12 E5:4 | F#5:8 C#6:6 A5:2 | Bb5:12 G5:4 |
    A5:8 D6:6 F#6:2 | E6:8 C#6:4 G#5 | Bb5:6 D6:2 F6:4 D6 | E6:6 C#6:2 A5:4 G5
"""

QUESTIONS_CHORDS = "D | C#m | Bm | Bb | G | E | Gm | A"
QUESTIONS = """
    D5:1 D5 r D5 A5:2 D5:1 D5 r:2 F#5 A5 F#5 | E5:1 E5 r E5 G#5:2 E5:1 E5 C#5:4 r |
    D5:1 D5 r D5 B5:2 D5:1 D5 r:2 F#5 B5 F#5 | F5:1 F5 r F5 Bb5:2 F5:1 F5 D5:4 r |
    G5:1 G5 r G5 D6:2 G5:1 G5 r:2 B5 D6 B5 | G#5:1 G#5 r G#5 E6:2 B5:1 B5 G#5:4 r |
    G5:2 Bb5 D6 Bb5 G5 Bb5 D6 G6 | E6:4 C#6 A5 E5
"""

# It climbs through the notes that each bar's chords share, as the renewed do.
ASCENT = """
    D5:8 F#5 | E5:8 G#5 | F#5:16 | D5:8 Bb5 | D6:16 | G#5:8 E6 | Bb5:8 D6 | C#6:8 E6
"""
ALERT = "D4 F#4 | E4 G#4 | F#4 F#3 | D4 Bb4 | D4 D5 | E4 G#4 | D4 Bb4 | E4 A4"

GLIDE = "k...k...k...k... ....S.......S... ..o...o...o...o."
FLOAT = "k.....k...k..... ....S.......S... h.hhh.hhh.hhh.hh"
CLOCKWORK = "k..k..k.k..k..k. ....s.......s..g hhwhhwhhhhwhhwhw"
WHIRL = "k...k...k...k... ....S...t.tm.mll"
RUSH = "k...k...k.k.k.k. ....S..gg.sgssSS"

THREES = "0:1 2 4 0 2 4 0 2 4 0 2 4 1 3 5 3"
FALLING = "5:1 3 1 5 3 1 4 2 0 4 2 0 3 2 1 0"
TWINKLE = "r:6 2:1 r:5 1:1 r:3 | r:3 0:1 r:6 3:1 r:5"
PULSE = "1:1 r 8 1 1 r 8 1 1 r 8 1 1 5 8 5"

TUNE = (
    Section(CITY_CHORDS)
    .line(LEAD, CITY)
    .arpeggio(SEQUENCER, THREES, "A3")
    .pad(CHOIR, "A3")
    .bass(BASS, PULSE)
    .drums(GLIDE, WHIRL),
    Section(CITY_CHORDS)
    .line(LEAD, CITY_AGAIN)
    .harmony(SHADOW, CITY_AGAIN)
    .arpeggio(SEQUENCER, THREES, "D4")
    .arpeggio(CRYSTALS, TWINKLE, "A5")
    .bass(BASS, PULSE)
    .drums(GLIDE, RUSH),
    Section(CAROUSEL_CHORDS)
    .line(THEREMIN, CAROUSEL)
    .arpeggio(SEQUENCER, FALLING, "D4")
    .pad(CHOIR, "F#3")
    .bass(BASS, "1:3 1 8:2 1 1 5 8")
    .drums(FLOAT, WHIRL),
    Section(QUESTIONS_CHORDS)
    .line(COMPUTER, QUESTIONS)
    .arpeggio(SEQUENCER, THREES, "F#3")
    .arpeggio(CRYSTALS, TWINKLE, "D6")
    .stabs(CHOIR, "x:3 x x:2 x:3 x x:2", "A3")
    .bass(BASS, "1:3 1 1:2 1:3 1 8:2")
    .drums(CLOCKWORK, RUSH),
    Section(CITY_CHORDS)
    .line(LEAD, CITY_AGAIN)
    .line(SHADOW, CITY_AGAIN, octave=-1)
    .arpeggio(SEQUENCER, FALLING, "A3")
    .pad(CHOIR, "A3")
    .bass(BASS, PULSE)
    .drums(GLIDE, WHIRL),
)

LAYERS: Layers = {
    "last_stretch": Section("Dmaj7 | E | Dmaj7 | Bb", decibels=1).percussion(
        "....p..p....p... ....p..p....p.pp",
        "x.xx.xx.x.xx.xx.",
        "D.....d...D..d.. D.....d...D.dddd",
    ),
    "last_two": Section(CITY_CHORDS, decibels=-1).line(SOPRANO, ASCENT),
    "match_point": Section(CITY_CHORDS, decibels=-1).riff(KLAXON, "1:2 0 1 0 r 1:1 1 0:2 0", ALERT),
}

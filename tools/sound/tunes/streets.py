"""Night Streets, in B minor: a snarling hook over a breakbeat and an acid bass."""

from tools.sound import instruments
from tools.sound import night_synths as synths
from tools.sound.score import Layers, Section, Voice

LEAD = Voice(synths.snarl_lead, 0, echo=0.2, reverb=0.25)
LOW_LEAD = Voice(synths.snarl_lead, -7, pan=0.4, reverb=0.2)
TALKER = Voice(synths.talk_box, -1, pan=0.1, echo=0.3, reverb=0.45, gate=1)
GLASS = Voice(synths.raindrop, -4, pan=-0.25, echo=0.3, reverb=0.4)
RAINDROPS = Voice(synths.raindrop, -11, pan=0.55, echo=0.4, reverb=0.4)
STABS = Voice(synths.stab, -9, pan=-0.45, echo=0.25, gate=0.7)
ACID = Voice(synths.acid_bass, -2, reverb=0, gate=0.8)
HIGH_ACID = Voice(synths.acid_bass, -9, pan=0.35, echo=0.25, gate=0.7)
GROWL = Voice(synths.growl_bass, -4, reverb=0, gate=0.97)
BUSKER = Voice(instruments.harmonica, 0, pan=-0.35, echo=0.15, reverb=0.25, gate=1)
POLICE = Voice(synths.two_tone_horn, 0, pan=0.35, echo=0.3, reverb=0.5, gate=1)

HOOK_CHORDS = "Bm | Bm | Em7 | Bm | G7 | Em7 | C#dim | F#7"
HOOK = """
    B4:2 r:1 D5:3 F#5:2 F5:1 F#5:3 r:2 E5:1 D5 | E5:3 D5 B4:6 r:2 A4:1 A#4 |
    B4:2 r:1 E5:3 G5:2 F#5:1 G5:3 r:2 A5:1 G5 | F#5:3 D5 B4:6 r:4 |
    B5:3 G5 F5:2 r D5 F5 G5 | B5:3 G5 E5:2 r D5 E5 G5 |
    G5:3 E5 C#5:2 G5:3 E5 C#5:2 | F#5:2 r F#5:1 F#5 r:2 E5 C#5 A#4 F#4
"""
# The bass creeps up on each bar by semitones.
PROWL = """
    B2:2 B2 D3 B2:1 E3:3 F3:2 F#3 D3 | B2:2 B2 D3 B2:1 A2:3 F#2:2 D2 D#2 |
    E2:2 E2 G2 E2:1 A2:3 A#2:2 B2 A#2 | B2:2 B2 D3 B2:1 A2:3 F#2:2 F2 F#2 |
    G2:2 G2 B2 G2:1 D3:3 B2:2 G2 F2 | E2:2 E2 G2 E2:1 A2:3 A#2:2 B2 C3 |
    C#3:2 C#3 E3 C#3:1 G2:3 E2:2 G2 F2 | F#2:2 r F#2:1 F#2 r:2 F#2 G#2 A2 A#2
"""

ALLEY_CHORDS = "Bm | Gmaj7 | Em | Bm7 | G | A | Em | F#7"
ALLEY = """
    r:2 F#5 B5 C#6 D6:6 C#6:2 | B5:3 F#5:9 r:2 G5:1 F#5 | E5:2 G5 B5 E6:6 D6:2 B5 |
    A5:3 F#5:9 r:4 | r:2 D5 G5 A5 B5:4 D6 | C#6:3 A5 E5:6 F#5:2 A5 |
    G5:3 B5 E6:2 D6 B5 G5 E5 | F#5:6 A#5:2 C#6:4 E6
"""

ROOFTOP_CHORDS = "Gmaj7 | D | A7 | D | Em7 | Em | C#dim | F#7"
ROOFTOPS = """
    F#5:6 G5:2 B5:6 A5:2 | A5:6 F#5:2 D5:8 | E5:6 F#5:2 G5:4 C#6 | D6:6 A5:2 F#5:8 |
    G5:6 B5:2 D6:6 B5:2 | E6:6 B5:2 G5:4 B5 | C#6:3 G5 E5:2 C#6:3 G5 E5:2 | A#5:4 F#5 E5 C#5
"""

# It answers the hook, in the gaps that the lead leaves.
SOLO = """
    F#4:8 B4:4 D5 | F#5:1 E5 D5 B4 F#5 E5 D5 B4 F#5:8 | E5:8 B4:4 G4 |
    B4:1 D5 E5 F#5 A5 F#5 E5 D5 F#5:4 B5 | D5:6 B4:2 G4:8 | E5:1 G5 A5 A#5 B5:4 E5 B4 |
    E5:8 G5 | F#5:1 E5 C#5 A#4 C#5 E5 F#5 A#5 C#6:8
"""
SIRENS = "B5 F#5 | B5 F#5 | B5 E5 | B5 F#5 | B5 G5 | B5 E5 | G5 E5 | A#5 F#5"

BREAK = "k.k.......kk.... ....s..g.g..s..g h.h.h.h.h.h.o.h."
TWO_STEP = "k.........k..k.. ....s..g..g.s... h.hhh.hhh.hhh.hh"
CHOPPED = "k.k...k...k..k.. ....s..s.g..s.gs o.h.o.hho.h.o.hh"
ROLL = "k.....k.k...k... s.gs.gs.ssttmmll"

LURCHING = "1:6 1:4 8:2 5 1 | 1:10 5:2 8:4"
JABS = "r:2 x:1 r:3 x:2 r:6 x:2 | r:3 x:3 r:4 x:2 r:4"
DRIZZLE = "r:2 3:1 r:2 1:1 r:2 2:1 r:2 0:1 r:2 4:2"
SQUELCH = "0:1 0 3 0 r 2 0 3 0 r 1 0 3 2 r 1"

TUNE = (
    Section(HOOK_CHORDS)
    .line(LEAD, HOOK, octave=-1)
    .line(GLASS, HOOK)
    .stabs(STABS, JABS, "F#3")
    .line(ACID, PROWL)
    .drums(BREAK, ROLL),
    Section(ALLEY_CHORDS)
    .line(TALKER, ALLEY, octave=-1)
    .arpeggio(RAINDROPS, DRIZZLE, "B4")
    .arpeggio(HIGH_ACID, SQUELCH, "B2")
    .bass(GROWL, LURCHING)
    .drums(TWO_STEP, ROLL),
    Section(HOOK_CHORDS)
    .line(LEAD, HOOK)
    .harmony(LOW_LEAD, HOOK)
    .stabs(STABS, JABS, "B3")
    .line(ACID, PROWL)
    .drums(BREAK, ROLL),
    Section(ROOFTOP_CHORDS)
    .line(TALKER, ROOFTOPS)
    .line(LOW_LEAD, ROOFTOPS, octave=-1)
    .arpeggio(RAINDROPS, SQUELCH, "F#4")
    .stabs(STABS, "x:3 x x:2 r:8", "A3")
    .bass(GROWL, LURCHING)
    .drums(CHOPPED, ROLL),
)

LAYERS: Layers = {
    "last_stretch": Section("Bm | Bm | Em7 | Bm", decibels=1).percussion(
        "d..d..D.d.d..dD. d..d..D.d.d..dD. d..d..D.d.d..dD. d.ddD.ddD.ddDDDD",
        "x..x..x...x.x...",
        "zjzjzjzjzjzjzjzj",
    ),
    "last_two": Section(HOOK_CHORDS).line(BUSKER, SOLO),
    "match_point": Section(HOOK_CHORDS, decibels=-3).riff(POLICE, "0:4 1 0 1", SIRENS),
}

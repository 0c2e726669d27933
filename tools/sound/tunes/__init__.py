"""The music, one file a tune.

A layer is decoded whole, so it is at most eight bars long and is heard against every section. The
sections of a tune with pitched layers therefore share a ground: bar for bar, their chords have
notes in common, and the layers lean on those. Such a tune has no quiet section, because it plays
on from round to round and any bar may fall on a finish.
"""

from tools.sound.tunes import (
    bridge,
    cave,
    dome,
    duel,
    ending,
    heist,
    hunted,
    lastday,
    mine,
    streets,
    title,
    vault,
)

TUNES = {
    "title": title.TUNE,
    "cave": cave.TUNE,
    "bridge": bridge.TUNE,
    "mine": mine.TUNE,
    "vault": vault.TUNE,
    "dome": dome.TUNE,
    "streets": streets.TUNE,
    "duel": duel.TUNE,
    "heist": heist.TUNE,
    "hunted": hunted.TUNE,
    "lastday": lastday.TUNE,
    "ending": ending.TUNE,
}
LAYERS = {
    "cave": cave.LAYERS,
    "bridge": bridge.LAYERS,
    "mine": mine.LAYERS,
    "vault": vault.LAYERS,
    "dome": dome.LAYERS,
    "streets": streets.LAYERS,
    "duel": duel.LAYERS,
    "hunted": hunted.LAYERS,
}

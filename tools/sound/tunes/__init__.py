"""The music, one file a tune."""

from tools.sound.tunes import bridge, cave, duel, heist, hunted, lastday, mine, title

TUNES = {
    "title": title.TUNE,
    "cave": cave.TUNE,
    "bridge": bridge.TUNE,
    "mine": mine.TUNE,
    "duel": duel.TUNE,
    "heist": heist.TUNE,
    "hunted": hunted.TUNE,
    "lastday": lastday.TUNE,
}

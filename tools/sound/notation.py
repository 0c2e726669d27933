"""Reads the text that tunes are written in.

Bars are split by "|" and hold sixteen steps. "F#5:3" lasts three steps; a token without a
length keeps the previous one, and "r" rests. "Dm | Bb C" is a bar of D minor, then half a
bar each of B flat and C.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

STEPS_PER_BAR = 16
# At 150 bpm, two beats are one game turn.
STEP_SECONDS = 0.1

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int


@dataclass(frozen=True)
class Chord:
    step: int
    length: int
    root: int
    intervals: tuple[int, ...]

    def tones_from(self, lowest: int) -> list[int]:
        """Every pitch of the chord in the three octaves from `lowest` up."""
        pitches = range(lowest, lowest + 36)
        return [pitch for pitch in pitches if (pitch - self.root) % 12 in self.intervals]


def _split_name(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if match is None:
        raise ValueError(f"{name!r} does not start with a note name")
    return _LETTERS[match[1]] + _ACCIDENTALS[match[2]], match[3]


def pitch_of(name: str) -> int:
    """The MIDI number: C4 is 60."""
    semitone, octave = _split_name(name)
    return semitone + 12 * (int(octave) + 1)


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def timed_tokens(text: str) -> Iterator[tuple[int, int, str]]:
    """The (step, length, name) of everything but the rests."""
    step, length = 0, 1
    for number, bar in enumerate(text.split("|"), start=1):
        for token in bar.split():
            name, _, given_length = token.partition(":")
            length = int(given_length or length)
            if name != "r":
                yield step, length, name
            step += length
        if step != number * STEPS_PER_BAR:
            raise ValueError(f"bar {number} is not {STEPS_PER_BAR} steps long: {bar.strip()}")


def parse_notes(text: str) -> list[Note]:
    return [Note(step, length, pitch_of(name)) for step, length, name in timed_tokens(text)]


def parse_chords(text: str) -> list[Chord]:
    chords = []
    for number, bar in enumerate(text.split("|")):
        names = bar.split()
        length = STEPS_PER_BAR // len(names)
        for place, name in enumerate(names):
            root, quality = _split_name(name)
            step = number * STEPS_PER_BAR + place * length
            chords.append(Chord(step, length, root % 12, _QUALITIES[quality]))
    return chords

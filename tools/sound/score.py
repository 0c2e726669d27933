"""Sections of a tune: written lines, and accompaniment worked out from the chords."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from typing import Self

from tools.sound.instruments import Instrument
from tools.sound.notation import (
    STEPS_PER_BAR,
    Chord,
    Note,
    parse_chords,
    parse_notes,
    pitch_of,
    timed_tokens,
)

_LOWEST_ROOT = pitch_of("D2")
# Thirds and sixths first; a fourth or fifth only when the chord offers neither.
_HARMONY_INTERVALS = (3, 4, 8, 9, 5, 7)


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    decibels: float
    pan: float = 0.0
    echo: float = 0.0
    reverb: float = 0.2
    # The share of a note's written length that is held.
    gate: float = 0.9
    # Dips on every beat, as if pushed aside by the kick drum.
    pumps: bool = False


class Section:
    """A chord sequence, and the parts that its methods add to it."""

    def __init__(self, chords: str, decibels: float = 0) -> None:
        self.decibels = decibels
        self.chords = parse_chords(chords)
        self.bars = chords.count("|") + 1
        self.notes: list[tuple[Voice, Note]] = []
        self.hits: list[tuple[int, str]] = []

    def chord_at(self, step: int) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.step <= step)

    def line(self, voice: Voice, text: str, octave: int = 0) -> Self:
        if text.count("|") + 1 != self.bars:
            raise ValueError(f"the line is not {self.bars} bars long: {text}")
        for note in parse_notes(text):
            self._add(voice, note.step, note.length, note.pitch + 12 * octave)
        return self

    def harmony(self, voice: Voice, melody: str) -> Self:
        """A chord tone under each note of the melody."""
        for note in parse_notes(melody):
            tones = self.chord_at(note.step).tones_from(note.pitch - 12)
            gap = next((gap for gap in _HARMONY_INTERVALS if note.pitch - gap in tones), 12)
            self._add(voice, note.step, note.length, note.pitch - gap)
        return self

    def bass(self, voice: Voice, pattern: str) -> Self:
        """The pattern names degrees of the chord: 1, 3, 5 and 8."""
        for step, length, degree in self._repeat(pattern):
            chord = self.chord_at(step)
            root = _LOWEST_ROOT + (chord.root - _LOWEST_ROOT) % 12
            above = {"1": 0, "3": chord.intervals[1], "5": chord.intervals[2], "8": 12}[degree]
            self._add(voice, step, length, root + above)
        return self

    def arpeggio(self, voice: Voice, pattern: str, lowest: str) -> Self:
        """The pattern counts chord tones upward from `lowest`, starting at 0."""
        for step, length, index in self._repeat(pattern):
            tones = self.chord_at(step).tones_from(pitch_of(lowest))
            self._add(voice, step, length, tones[int(index)])
        return self

    def riff(self, voice: Voice, pattern: str, pitches: str, octave: int = 0) -> Self:
        """One figure through changing notes. The pattern counts each bar's pitches from 0."""
        by_bar = [bar.split() for bar in pitches.split("|")]
        for step, length, index in self._repeat(pattern):
            name = by_bar[step // STEPS_PER_BAR][int(index)]
            self._add(voice, step, length, pitch_of(name) + 12 * octave)
        return self

    def stabs(self, voice: Voice, rhythm: str, lowest: str) -> Self:
        """The whole chord on each "x"."""
        for step, length, _ in self._repeat(rhythm):
            self._add_chord(voice, step, length, lowest)
        return self

    def pad(self, voice: Voice, lowest: str) -> Self:
        for chord in self.chords:
            self._add_chord(voice, chord.step, chord.length, lowest)
        return self

    def drums(self, groove: str, fill: str) -> Self:
        """Both are lanes of sixteen kit letters or dots.

        A crash opens the section, the fill closes it, and its last beat marks every fourth bar.
        """
        self.hits.append((0, "c"))
        for step in range(self.bars * STEPS_PER_BAR):
            bar, place = divmod(step, STEPS_PER_BAR)
            filling = bar == self.bars - 1 or (bar % 4 == 3 and place >= 12)
            lanes = (fill if filling else groove).split()
            self.hits += [(step, lane[place]) for lane in lanes if lane[place] != "."]
        return self

    def percussion(self, *lanes: str) -> Self:
        """Each lane is bars of sixteen kit letters or dots, and repeats to the section's end."""
        for lane in lanes:
            letters = cycle(lane.replace(" ", ""))
            steps = zip(range(self.bars * STEPS_PER_BAR), letters, strict=False)
            self.hits += [(step, letter) for step, letter in steps if letter != "."]
        return self

    def _repeat(self, pattern: str) -> Iterator[tuple[int, int, str]]:
        for bar in range(0, self.bars, pattern.count("|") + 1):
            for step, length, name in timed_tokens(pattern):
                yield bar * STEPS_PER_BAR + step, length, name

    def _add_chord(self, voice: Voice, step: int, length: int, lowest: str) -> None:
        chord = self.chord_at(step)
        for pitch in chord.tones_from(pitch_of(lowest))[: len(chord.intervals)]:
            self._add(voice, step, length, pitch)

    def _add(self, voice: Voice, step: int, length: int, pitch: int) -> None:
        self.notes.append((voice, Note(step, length, pitch)))


Tune = tuple[Section, ...]
Layers = dict[str, Section]
"""By the names in game/audio/layers.py. Each loops beside every section of its tune."""

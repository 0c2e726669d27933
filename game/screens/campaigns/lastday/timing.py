"""The timing of what a step sets in motion: dice, the token, the pen and their sounds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.campaigns.lastday.sheet import EntryKind
from game.campaigns.lastday.state import PROLOGUE, Lastday, StoryPhase

THROW = 0.65
STROKE = 0.35
"""Seconds for the token to slide, or for the pen to write or cross out."""
_FANFARES = {StoryPhase.DEATH: "out", StoryPhase.LAP: "win"}


class SoundCue(NamedTuple):
    seconds: float
    sound: str


@dataclass(slots=True)
class StepTiming:
    before: Lastday
    """What is drawn until the die lands, so that nothing gives its result away."""
    called: bool = False
    """The Computer throws for a new scene."""
    thrown: bool = False
    cues: list[SoundCue] = field(default_factory=list)

    @property
    def lands(self) -> float:
        return THROW if self.called or self.thrown else 0

    def stroke(self, seconds: float) -> float:
        """From 0 to 1, once the die has landed."""
        return min(max((seconds - self.lands) / STROKE, 0), 1)


def timing_of(before: Lastday, now: Lastday) -> StepTiming:
    between_scenes = (*PROLOGUE, StoryPhase.AFTER, StoryPhase.DEATH, StoryPhase.FAREWELL)
    opening = (StoryPhase.PICK, StoryPhase.PRESS, StoryPhase.APPROACH, StoryPhase.ATTEMPT)
    called = before.phase in between_scenes and now.phase in opening
    thrown = now.scene.attempts > before.scene.attempts and not now.arcade
    timing = StepTiming(before, called, thrown)
    if timing.lands:
        timing.cues.append(SoundCue(0, "dice"))
    if before.turn == now.turn and (sound := _sound_of(before, now)):
        timing.cues.append(SoundCue(timing.lands, sound))
    return timing


def _sound_of(before: Lastday, now: Lastday) -> str | None:
    was, runner = before.runner, now.runner
    if now.phase is not before.phase and now.phase in _FANFARES:
        return _FANFARES[now.phase]
    if runner.bubbles > was.bubbles:
        return "finish"
    if now.scene.attempts > before.scene.attempts:
        return "hit"
    for mark, gained, spent in (
        (EntryKind.ASSET, "pickup", "item_spent"),
        (EntryKind.LIABILITY, "slowed", "haunt"),
    ):
        if change := len(runner.holding(mark)) - len(was.holding(mark)):
            return gained if change > 0 else spent
    return None

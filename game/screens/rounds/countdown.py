"""The seconds before a round or a duel, in which each player finds their runner."""

from collections.abc import Sequence
from typing import NamedTuple

from game.audio.mixer import Mixer
from game.screens.rounds.call_outs import call_outs
from game.screens.rounds.title_card import TitleCard
from game.view.frame_time import capped
from game.view.scene import Scene
from game.view.sprites import Blit, sheet
from game.view.style import MIDDLE

BEAT_SECONDS = 0.7
ARENA_NUMBER, RACE_NUMBER = (MIDDLE, 86), (MIDDLE, 266)
"""In a race it is behind the runners, as the banner is, and hides no row ahead."""
DROP_HEIGHT = 12
DROPS_A_SECOND = 10
"""The speed at which a number falls into its place."""


class CountdownBeat(NamedTuple):
    sprite: str = ""
    sound: str = ""


_BLANK = CountdownBeat()
_THREE = CountdownBeat("count_3", "count")
_TWO = CountdownBeat("count_2", "count")
_ONE = CountdownBeat("count_1", "count")
_GO = CountdownBeat("count_go", "go")
_FIGHT = CountdownBeat("count_fight", "go")
_DUEL = CountdownBeat("count_duel", "duel"), CountdownBeat("count_duel")

OPENING = _THREE, _TWO, _ONE, _GO
AFTER_READING = _BLANK, _BLANK, *OPENING
ONCE_MORE = _ONE, _GO
BEFORE_PICK = *_DUEL, _BLANK
BEFORE_FIGHT = *_DUEL, _FIGHT
AFTER_PICK = _TWO, _ONE, _FIGHT


class Countdown:
    """Play starts as the last beat does."""

    def __init__(
        self,
        beats: Sequence[CountdownBeat],
        mixer: Mixer,
        *,
        title: TitleCard | None = None,
        helpful: bool = False,
    ) -> None:
        """A helpful one shows each player their buttons."""
        self._mixer, self._title, self._helpful = mixer, title, helpful
        self._seconds = 0.0
        self._to_come = list(beats)
        self._beat = _BLANK
        self._into_beat = BEAT_SECONDS
        self.finished = not beats

    @property
    def holding(self) -> bool:
        """Whether the round must still wait."""
        return bool(self._to_come)

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)
        self._into_beat += capped(seconds)
        if self._into_beat < BEAT_SECONDS:
            return
        self._into_beat = 0
        if self._to_come:
            self._beat = self._to_come.pop(0)
            self._mixer.play(self._beat.sound)
        else:
            self._beat = _BLANK
            self.finished = True

    def blits(self, scene: Scene) -> list[Blit]:
        blits = []
        if self._beat.sprite:
            x, y = RACE_NUMBER if scene.world.is_race else ARENA_NUMBER
            left_to_fall = max(0, 1 - self._into_beat * DROPS_A_SECOND)
            height = round(left_to_fall**2 * DROP_HEIGHT)
            blits.append(sheet("interface")[self._beat.sprite].at(x, y - height))
        if self.holding and not scene.world.picks:
            blits += call_outs(scene, with_buttons=self._helpful)
        if self.holding and self._title:
            blits.append(self._title.blit(self._seconds))
        return blits

"""A time trial's result: its time and medal, the times to beat, and where it was won or lost."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.input.buttons import SHOULDER
from game.input.device import Press
from game.match.trail import STRETCHES, Trail
from game.match.trials import Medal, Targets, medal_for, next_medal
from game.screens.results.motion import between, springy
from game.screens.results.score import PRAISE, ScoreScreen
from game.screens.results.signs import ribbon
from game.screens.results.steps import plinth
from game.screens.results.verdict import NextStep
from game.screens.rounds.round import RoundScreen
from game.screens.solo.player import score_remark
from game.screens.solo.trials.tables import medal_picture, split_blits, splits_title, target_blits
from game.view.clocks import clock_face, gap_face
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import panel
from game.view.sprites import Blit, enlarged
from game.view.style import GOLD, MIDDLE, PALE, WIDTH

RESTART = SHOULDER
TARGETS = Rect(60, 136, 140, 108)
SPLITS = TARGETS.move(WIDTH - TARGETS.right - TARGETS.x, 0)
TARGET_HEIGHT, SPLIT_HEIGHT = 20, 18
MEDAL_AT, MEDAL_SCALE = (MIDDLE - 72, 112), 4


@dataclass(frozen=True, slots=True)
class Attempt:
    trail: Trail
    best: Trail | None
    """As it was before."""
    gold: Trail | None
    targets: Targets
    stood_in: bool

    @property
    def time(self) -> int | None:
        """Nothing, unless it counts."""
        return None if self.stood_in else self.trail.time

    @property
    def best_time(self) -> int | None:
        return self.best.time if self.best else None

    @property
    def is_record(self) -> bool:
        return self.time is not None and (self.best_time is None or self.time < self.best_time)

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.time, self.targets) if self.time else None

    @property
    def is_new_medal(self) -> bool:
        had = medal_for(self.best_time, self.targets) if self.best_time else None
        return self.is_record and self.medal != had


class TrialResultScreen(ScoreScreen):
    def __init__(self, played: RoundScreen, again: NextStep, attempt: Attempt) -> None:
        time, best, record = attempt.trail.time, attempt.best_time, attempt.is_record
        remark = score_remark(
            clock_face(best) if best else "", record=record, stood_in=attempt.stood_in
        )
        figure = clock_face(time) if time else "Did not finish"
        super().__init__(played, again, figure, remark, record=record)
        self.attempt, self._again = attempt, again
        self._tables = [*_targets_blits(attempt), *_splits_blits(attempt)]
        if attempt.medal:
            self.plinth = plinth(attempt.medal)
        if attempt.medal and attempt.is_new_medal:
            self.ribbon = ribbon(f"{attempt.medal.word} medal!")
        elif not record:
            self.ribbon = ribbon(played.game.setup.ground.name)

    def press(self, press: Press) -> None:
        """Restart need not wait, since nobody presses it by mashing."""
        if press.button == RESTART:
            self._again.go()
        else:
            super().press(press)

    def draw_verdict(self, target: Surface) -> None:
        super().draw_verdict(target)
        if shown := PRAISE.share(self.seconds):
            target.fblits(self._tables)
            if self.attempt.medal:
                medal, (x, y) = enlarged(medal_picture(self.attempt.medal), MEDAL_SCALE), MEDAL_AT
                target.blit(*medal.at(x, between(-y, y, springy(shown)), self.age))


def _targets_blits(attempt: Attempt) -> list[Blit]:
    if not attempt.targets:
        return []
    fastest = attempt.time if attempt.is_record else attempt.best_time
    column = Column(inset(TARGETS, MARGIN, MARGIN))
    blits = [panel(TARGETS), column.line("Medals", GOLD)]
    for medal, ticks in attempt.targets.items():
        is_won = fastest is not None and fastest <= ticks
        blits += target_blits(medal, ticks, column.take(TARGET_HEIGHT), is_won=is_won)
    if attempt.time and (wanted := next_medal(fastest, attempt.targets)):
        gap = gap_face(attempt.time - attempt.targets[wanted]).lstrip("+")
        blits.append(column.line(f"{gap} s off {wanted.word.lower()}", PALE, gap=GAP))
    return blits


def _splits_blits(attempt: Attempt) -> list[Blit]:
    column = Column(inset(SPLITS, MARGIN, MARGIN))
    title = column.line(splits_title(attempt.best, attempt.gold), GOLD)
    column.take(GAP)
    lines = [column.take(SPLIT_HEIGHT) for _ in range(STRETCHES)]
    return [panel(SPLITS), title, *split_blits(attempt.trail, attempt.best or attempt.gold, lines)]

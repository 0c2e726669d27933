"""The result of a run alone: one figure, beside the best."""

from pygame import Rect, Surface

from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.layout import GAP, MARGIN, Column, inset
from game.view.panels import panel
from game.view.sprites import sheet
from game.view.style import MIDDLE, PALE

BOX = Rect(MIDDLE - 130, 60, 260, 112)
EMBLEM = MIDDLE, BOX.y + 56
TEXT = inset(Rect(BOX.x, BOX.y + 62, BOX.width, 38), MARGIN)


class ScoreScreen(VerdictScreen):
    wipes = False

    def __init__(
        self, played: RoundScreen, again: NextStep, figure: str, remark: str, *, record: bool
    ) -> None:
        super().__init__(played.app, played.party, again, played.round_replay)
        self._show = played.show
        self.figure, self._remark, self._record = figure, remark, record
        self.app.mixer.play("win" if record else "draw")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._show.advance(seconds)

    def draw_verdict(self, target: Surface) -> None:
        self._show.draw(target)
        runner = self._show.identities[0].character.sprites["dizzy"]
        emblem = sheet("interface")["trophy"] if self._record else runner
        column = Column(TEXT)
        target.fblits(
            [
                panel(BOX),
                emblem.at(*EMBLEM, self._show.scene.age),
                column.heading(self.figure),
                column.line(self._remark, PALE, gap=GAP),
            ]
        )

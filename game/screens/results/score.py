"""The result of a run alone: one figure, beside the best."""

from pygame import Rect, Surface

from game.screens.results.verdict import Onward, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.panels import panel
from game.view.sprites import sheet
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import heading, label

BOX = Rect(MIDDLE - 130, 60, 260, 112)


class ScoreScreen(VerdictScreen):
    wipes = False

    def __init__(
        self, played: RoundScreen, again: Onward, figure: str, remark: str, *, record: bool
    ) -> None:
        super().__init__(played.app, played.party, again, played.round_replay)
        self._show, self.figure, self._remark, self._record = played.show, figure, remark, record
        self.app.mixer.play("win" if record else "draw")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._show.advance(seconds)

    def draw_verdict(self, target: Surface) -> None:
        self._show.draw(target)
        runner = self._show.identities[0].character.sprites["dizzy"]
        emblem = sheet("interface")["trophy"] if self._record else runner
        target.fblits(
            [
                panel(BOX),
                emblem.at(MIDDLE, BOX.y + 56, self._show.scene.age),
                heading(self.figure, (BOX.x + 8, BOX.y + 62, BOX.width - 16, 22), GOLD),
                label(self._remark, (BOX.x + 8, BOX.y + 88, BOX.width - 16, 12), PALE),
            ]
        )

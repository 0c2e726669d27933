"""The result of a run alone: one figure, and a plinth that rises for a record."""

import pygame
from pygame import Rect, Surface

from game.scenery.library import scenery_around
from game.screens.results.confetti import Confetti
from game.screens.results.motion import Beat, between, braking
from game.screens.results.outcomes import outcome_blits, outcome_of
from game.screens.results.signs import dropping, ribbon
from game.screens.results.stadium import FLOOR, beam, draw_on_stage, draw_stadium, trophy_blits
from game.screens.results.steps import COLUMN, FOOTHOLD, RUNNER_SCALE, plinth
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.panels import panel
from game.view.sprites import Blit, enlarged
from game.view.style import GOLD, MIDDLE, PALE, WHITE
from game.view.text import LINE, Font, label, rendered

BOX = Rect(MIDDLE - 260, 250, 520, 86)
FIGURE = Rect(BOX.x + 12, BOX.y + 8, 290, 68)
OUTCOME = Rect(FIGURE.right + 12, BOX.y + 18, 194, 30)
REMARK = Rect(OUTCOME.x, OUTCOME.bottom + 6, OUTCOME.width, LINE)
LARGEST_FIGURE = 3
"""Times the size of the large font."""

COUNT = Beat(0.15, 0.6)
PRAISE = Beat(COUNT.end, 0.4)
TICKS_A_ROLL = 4
COUNTING_SOUNDS = 8


class ScoreScreen(VerdictScreen):
    def __init__(
        self, played: RoundScreen, again: NextStep, figure: str, remark: str, *, record: bool
    ) -> None:
        super().__init__(played.app, played.party, again, played.round_replay)
        self.figure, self._record = figure, record
        identities, outcome = played.show.identities, outcome_of(played.game, 0)
        sprites = identities[0].character.sprites
        self._pose = enlarged(sprites[outcome.pose], RUNNER_SCALE)
        self._cheer = enlarged(sprites["cheer"], RUNNER_SCALE)
        self.plinth = plinth(1)
        self.ribbon = ribbon(
            "A new record!" if record else scenery_around(played.game.setup.ground).title
        )
        self._plaque = [panel(BOX), *outcome_blits(outcome, identities, OUTCOME)]
        self._remark = label(remark, REMARK, GOLD if record else PALE, "left")
        self._confetti = Confetti()
        if any(letter.isdigit() for letter in figure):
            apart = COUNT.length / COUNTING_SOUNDS
            self.sounds = [(COUNT.start + apart * n, "score_tick") for n in range(COUNTING_SOUNDS)]
        self.sounds.append((PRAISE.start, "win" if record else "draw"))
        if record:
            self.sounds.append((PRAISE.start, "podium_rise"))

    def draw_verdict(self, target: Surface) -> None:
        praised = PRAISE.share(self.seconds)
        celebrating = self._record and praised > 0
        draw_stadium(target, self.age, self.app.comfort, celebrating=celebrating)
        on_floor = self._pose.at(MIDDLE, FLOOR - FOOTHOLD, self.age)
        performance = self._celebration(praised) if celebrating else [on_floor]
        draw_on_stage(target, [beam(MIDDLE), *performance])
        blits = [*self._plaque, self._figure(), dropping(self.ribbon, praised)]
        target.fblits([*blits, self._remark] if praised else blits)

    def _celebration(self, share: float) -> list[Blit]:
        highest = FLOOR - self.plinth.height + FOOTHOLD
        feet = between(FLOOR - FOOTHOLD, highest, braking(share))
        return [
            *self._confetti.blits(self.seconds - PRAISE.start),
            *trophy_blits((MIDDLE, highest), share, self.age),
            (self.plinth, (MIDDLE - COLUMN // 2, feet - FOOTHOLD)),
            self._cheer.at(MIDDLE, feet, self.age),
        ]

    def _figure(self) -> Blit:
        whole = rendered(self.figure, WHITE, Font.LARGE)
        times = min(LARGEST_FIGURE, FIGURE.width // whole.width)
        words = rolled(self.figure, COUNT.share(self.seconds), self.age // TICKS_A_ROLL)
        colour = GOLD if self._record and self.seconds >= COUNT.end else WHITE
        image = pygame.transform.scale_by(rendered(words, colour, Font.LARGE), times)
        # It is held by its right end, so that the unit stands still while the digits spin.
        right = FIGURE.centerx + whole.width * times // 2
        return image, image.get_rect(midright=(right, FIGURE.centery)).topleft


def rolled(figure: str, share: float, turn: int) -> str:
    """Its digits spin, and come to rest one by one from the left."""
    digits = [index for index, letter in enumerate(figure) if letter.isdigit()]
    letters = list(figure)
    for index in digits[int(share * len(digits)) :]:
        letters[index] = str((turn + 3 * index) % 10)
    return "".join(letters)

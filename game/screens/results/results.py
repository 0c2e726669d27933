"""A round's result, and the score so far."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.match.tour import MEDALS
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.layout import MARGIN, Column, centred, inset, point_within, repeated, within
from game.view.narration import ending_in_words, fate_in_full
from game.view.panels import panel, veil
from game.view.sprites import Blit, doubled, sheet
from game.view.style import DIM, GOLD, MIDDLE, PALE
from game.view.text import LINE, label

VEIL_ALPHA = 110
BOX_WIDTH = 440
BOX_MIDDLE = MIDDLE, 170
BOX_MARGINS = 12, 10
EMPTY_HEIGHT = 82
"""Of the box without its rows."""
ROW_HEIGHT = 42
ROW_GAP = 2
# The parts of a row.
RUNNER = 26, 36
NAME = Rect(52, 7, 110, LINE)
FATE = Rect(52, 22, 340, LINE)
MEDAL = 388, 21
WIN_COUNT = Rect(342, 7, 36, LINE)
LAST_CROWN = 390, 18

CROWN_WIDTH = 18
MOST_CROWNS = 7
CROWN_LANDS_AT = 0.5
CROWN_FALLS_FOR = 0.2
"""Both in seconds."""
CROWN_SPEED = 150


class ResultsScreen(VerdictScreen):
    wipes = False

    def __init__(
        self,
        played: RoundScreen,
        next_step: NextStep,
        wins: Sequence[int] = (),
        needed: int | None = None,
    ) -> None:
        """With no wins to show, each runner's medal stands in their place."""
        show = played.show
        super().__init__(played.app, played.party, next_step, played.round_replay)
        self._show, self._wins, self._needed = show, wins, needed
        self._winners = show.game.winners()
        count = len(show.identities)
        pitch = ROW_HEIGHT + ROW_GAP
        box = centred((BOX_WIDTH, EMPTY_HEIGHT + pitch * count), BOX_MIDDLE)
        column = Column(inset(box, *BOX_MARGINS))
        self._still = [panel(box), *self._headline(column), self._footnote(column)]
        first_row = inset(column.take(ROW_HEIGHT, gap=MARGIN), ROW_GAP)
        self._rows = repeated(first_row, count, down=pitch)
        for seat, row in enumerate(self._rows):
            self._still += self._runner_row(seat, row)
        self.app.mixer.play("win" if self._winners else "draw")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._show.advance(seconds)

    def draw_verdict(self, target: Surface) -> None:
        self._show.draw(target, hud=False)
        blits = [(veil(alpha=VEIL_ALPHA), (0, 0)), *self._still]
        for seat, row in enumerate(self._rows):
            sprites = self._show.identities[seat].character.sprites
            pose = sprites["cheer" if seat in self._winners else "dizzy"]
            blits.append(pose.at(*point_within(row, RUNNER), self._show.scene.age))
            blits += self._crowns(seat, row) if self._wins else self._medal(seat, row)
        target.fblits(blits)

    def _headline(self, column: Column) -> list[Blit]:
        winners = [self._show.identities[seat] for seat in self._winners]
        names = " and ".join(winner.name for winner in winners) or "Nobody"
        colour = winners[0].character.colour if winners else PALE
        verb = "win" if len(winners) > 1 else "wins"
        return [
            column.heading(f"{names} {verb}!", colour),
            column.line(ending_in_words(self._show.game), gap=2),
        ]

    def _footnote(self, column: Column) -> Blit:
        setup = self._show.game.setup
        goal = f"First to {self._needed} takes the cup.  " if self._needed else ""
        words = f"{goal}{setup.ground.name}, seed {setup.seed}"
        return label(words, column.take_last(LINE, gap=2), DIM)

    def _runner_row(self, seat: int, row: Rect) -> list[Blit]:
        game, identities = self._show.game, self._show.identities
        assert game.result
        runner = game.result.runners[seat]
        words = f"{runner.hp} HP left"
        if runner.cause:
            words = fate_in_full(
                runner.cause, seat, runner.culprit, identities, game.first_mode.chaser_name
            )
        identity = identities[seat]
        return [
            panel(row, "button"),
            label(identity.name, within(row, NAME), identity.character.colour, "left"),
            label(words, within(row, FATE), PALE, "left"),
        ]

    def _medal(self, seat: int, row: Rect) -> list[Blit]:
        medal = MEDALS.get(self._show.game.place_of(seat))
        if not medal:
            return []
        return [doubled(sheet("interface")[f"medal_{medal}"]).at(*point_within(row, MEDAL))]

    def _crowns(self, seat: int, row: Rect) -> list[Blit]:
        interface = sheet("interface")
        wins = self._wins[seat]
        last_x, y = point_within(row, LAST_CROWN)
        if wins > MOST_CROWNS:
            count = label(str(wins), within(row, WIN_COUNT), GOLD, "right")
            return [count, interface["crown"].at(last_x, y)]
        places = self._needed or wins
        blits = []
        for place in range(1, places + 1):
            x = last_x - CROWN_WIDTH * (places - place)
            blits.append(interface["crown_empty"].at(x, y))
            just_won = seat in self._winners and place == wins
            until_landing = max(0, CROWN_LANDS_AT - self.seconds) if just_won else 0
            if place <= wins and until_landing < CROWN_FALLS_FOR:
                blits.append(interface["crown"].at(x, y - round(until_landing * CROWN_SPEED)))
        return blits

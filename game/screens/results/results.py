"""The scoreboard: a round's result, and what it does to the score."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.screens.results.cup_score import CupScore, ranks
from game.screens.results.motion import Beat, between, springy
from game.screens.results.row import ARRIVAL, FLIGHT, PITCH, ROWS_APART, SLIDE, Row
from game.screens.results.signs import call_out, dropping, hung, ribbon, side_name
from game.screens.results.trays import crown_tray, medal_tray
from game.screens.results.verdict import NextStep, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.layout import inset
from game.view.narration import ending_in_words
from game.view.panels import dark_bar, veil
from game.view.sprites import Blit
from game.view.style import GOLD, HEIGHT, MIDDLE, PALE, WIDTH
from game.view.text import label

VEIL_ALPHA = 170
MOST_ROWS = 4
# With the most rows. With fewer, all of it moves down to stay in the middle.
ROWS_TOP = 58
NOTES = Rect(0, 40, WIDTH, 15)
ENDING = inset(NOTES, 110)
GOAL = inset(NOTES, 22)

RIBBON_DROP = Beat(0, 0.3)
CALL_OUT = Beat(SLIDE.end, 0.22)


class ResultsScreen(VerdictScreen):
    wipes = False

    def __init__(
        self, played: RoundScreen, next_step: NextStep, score: CupScore | None = None
    ) -> None:
        """With no cup's score to show, the runners are placed by this round and given medals."""
        super().__init__(played.app, played.party, next_step, played.round_replay)
        self._show, self._game = played.show, played.game
        world, identities = self._game.chase, self._show.identities
        self._sides = [side_name(world, seat, identities) for seat in range(len(identities))]
        self.rows = self._cup_rows(score) if score else self._medal_rows()
        self._drop = PITCH * (MOST_ROWS - len(self.rows)) // 2
        self._foot = self._drop + ROWS_TOP + PITCH * len(self.rows)
        self._ribbon = self._headline()
        self._notes = self._small_print(score.needed if score else None)
        self.news = score.news(self._sides, world.teams) if score else ""
        self._call_out = call_out(self.news) if self.news else None
        self.move_seconds = CALL_OUT.end if self.news else SLIDE.end
        self._add_sounds()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._show.advance(seconds)

    def draw_verdict(self, target: Surface) -> None:
        self._show.draw(target, hud=False)
        seconds = self.seconds
        headline = dropping(self._ribbon, RIBBON_DROP.share(seconds), self._drop)
        blits = [(veil(alpha=VEIL_ALPHA), (0, 0)), *self._notes, headline]
        prizes = []
        for row in self._back_to_front():
            corner = row.corner(self._drop + ROWS_TOP, seconds, shake=self.app.comfort.shake)
            blits += row.blits(corner, seconds)
            prizes += row.prize_blits(corner, seconds)
        if self._call_out:
            top = between(HEIGHT, self._foot, springy(CALL_OUT.share(seconds)))
            blits.append(hung(self._call_out, MIDDLE, top))
        target.fblits(blits + prizes)

    def _back_to_front(self) -> list[Row]:
        """A runner's head overlaps the row above, and a climbing row passes in front."""
        if self.seconds < SLIDE.start:
            return sorted(self.rows, key=lambda row: row.before.line)
        if self.seconds < SLIDE.end:
            return sorted(self.rows, key=lambda row: (row.climb > 0, row.after.line))
        return sorted(self.rows, key=lambda row: row.after.line)

    def _cup_rows(self, score: CupScore) -> list[Row]:
        rows = [
            Row(self._game, self._show.identities, seat, crown_tray(score, seat), knockouts)
            for seat, knockouts in enumerate(score.after.knockouts)
        ]
        return self._ranked(rows, score.before.places, score.after.places)

    def _medal_rows(self) -> list[Row]:
        places = [self._game.place_of(seat) for seat in range(len(self._show.identities))]
        rows = [
            Row(self._game, self._show.identities, seat, medal_tray(place), knockouts=0)
            for seat, place in enumerate(places)
        ]
        return self._ranked(rows, [1] * len(rows), places)

    def _ranked(self, rows: list[Row], before: Sequence[int], after: Sequence[int]) -> list[Row]:
        teams = self._game.chase.teams
        for row, old, new in zip(rows, ranks(before, teams), ranks(after, teams), strict=True):
            row.before, row.after = old, new
        return rows

    def _headline(self) -> Surface:
        winners = self._game.winners()
        return (
            ribbon(f"{self._sides[winners[0]]} wins!") if winners else ribbon("Nobody wins", PALE)
        )

    def _small_print(self, needed: int | None) -> list[Blit]:
        setup, drop = self._game.setup, self._drop
        words = f"{ending_in_words(self._game)} · {setup.ground.name}, seed {setup.seed}"
        notes = [dark_bar(NOTES.move(0, drop)), label(words, ENDING.move(0, drop), PALE)]
        if needed:
            notes.append(label(f"First to {needed}", GOAL.move(0, drop), GOLD, "right"))
        return notes

    def _add_sounds(self) -> None:
        self.sounds.append((0, "win" if self._game.winners() else "draw"))
        for line in range(len(self.rows)):
            self.sounds.append((ARRIVAL.length / 2 + ROWS_APART * line, "score_tick"))
        if any(row.tray.new for row in self.rows):
            self.sounds.append((FLIGHT.end, "score_win"))
        if any(row.climb for row in self.rows):
            self.sounds.append((SLIDE.start, "whoosh"))
        if self.news:
            self.sounds.append((CALL_OUT.start, "go"))

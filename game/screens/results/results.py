"""A round's result, and the score so far."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.match.tour import MEDALS
from game.screens.results.verdict import Onward, VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.view.narration import ending_in_words, fate_in_full
from game.view.panels import panel, veil
from game.view.sprites import Blit, doubled, sheet
from game.view.style import DIM, GOLD, MIDDLE, PALE, WHITE
from game.view.text import heading, label

BOX_WIDTH = 440
ROW_HEIGHT = 44
MOST_CROWNS = 7
CROWN_DROPS_AT = 0.5


class ResultsScreen(VerdictScreen):
    wipes = False

    def __init__(
        self,
        played: RoundScreen,
        onward: Onward,
        wins: Sequence[int] = (),
        needed: int | None = None,
    ) -> None:
        """With no wins to show, each runner's medal stands in their place."""
        app, show = played.app, played.show
        super().__init__(app, played.party, onward, played.round_replay)
        self._show, self._wins, self._needed = show, wins, needed
        self._winners = show.game.winners()
        self._box = Rect(0, 0, BOX_WIDTH, 82 + ROW_HEIGHT * len(show.identities))
        self._box.center = MIDDLE, 170
        self._still = self._lay_out()
        app.mixer.play("win" if self._winners else "draw")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._show.advance(seconds)

    def draw_verdict(self, target: Surface) -> None:
        self._show.draw(target, hud=False)
        blits = [(veil(alpha=110), (0, 0)), *self._still]
        for seat, identity in enumerate(self._show.identities):
            row, won = self._row(seat), seat in self._winners
            pose = identity.character.sprites["cheer" if won else "dizzy"]
            blits.append(pose.at(row.x + 26, row.bottom - 6, self._show.scene.age))
            blits += self._crowns(seat, row) if self._wins else self._medal(seat, row)
        target.fblits(blits)

    def _row(self, seat: int) -> Rect:
        box = self._box
        return Rect(box.x + 14, box.y + 54 + ROW_HEIGHT * seat, box.width - 28, ROW_HEIGHT - 2)

    def _lay_out(self) -> list[Blit]:
        box, game, identities = self._box, self._show.game, self._show.identities
        assert game.result
        names = " and ".join(identities[seat].name for seat in self._winners) or "Nobody"
        colour = identities[self._winners[0]].character.colour if self._winners else PALE
        verb = "win" if len(self._winners) > 1 else "wins"
        goal = f"First to {self._needed} takes the cup.  " if self._needed else ""
        line = box.inflate(-24, 0)
        blits = [
            panel(box),
            heading(f"{names} {verb}!", (line.x, box.y + 10, line.width, 22), colour),
            label(ending_in_words(game), (line.x, box.y + 34, line.width, 12), WHITE),
            label(
                f"{goal}{game.setup.ground.name}, seed {game.setup.seed}",
                (line.x, box.bottom - 24, line.width, 12),
                DIM,
            ),
        ]
        for seat, (identity, runner) in enumerate(
            zip(identities, game.result.runners, strict=True)
        ):
            row, words = self._row(seat), f"{runner.hp} HP left"
            if runner.cause:
                words = fate_in_full(
                    runner.cause, seat, runner.culprit, identities, game.first_mode.chaser_name
                )
            blits += (
                panel(row, "button"),
                label(
                    identity.name,
                    (row.x + 52, row.y + 7, 110, 12),
                    identity.character.colour,
                    "left",
                ),
                label(words, (row.x + 52, row.y + 22, 340, 12), PALE, "left"),
            )
        return blits

    def _medal(self, seat: int, row: Rect) -> list[Blit]:
        medal = MEDALS.get(self._show.game.place_of(seat))
        return (
            [doubled(sheet("interface")[f"medal_{medal}"]).at(row.right - 24, row.centery)]
            if medal
            else []
        )

    def _crowns(self, seat: int, row: Rect) -> list[Blit]:
        interface, wins = sheet("interface"), self._wins[seat]
        if wins > MOST_CROWNS:
            count = label(str(wins), (row.right - 70, row.y + 7, 36, 12), GOLD, "right")
            return [count, interface["crown"].at(row.right - 22, row.y + 18)]
        places, blits = self._needed or wins, []
        for number in range(places):
            x, y = row.right - 4 - 18 * (places - number), row.y + 18
            blits.append(interface["crown_empty"].at(x, y))
            falling = (
                CROWN_DROPS_AT - self.seconds if seat in self._winners and number == wins - 1 else 0
            )
            if number < wins and falling < 0.2:
                blits.append(interface["crown"].at(x, y - round(max(0, falling) * 150)))
        return blits

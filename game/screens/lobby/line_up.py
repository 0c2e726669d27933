"""Which empty seats get a bot, and who is on which team. The settings remember both."""

from collections.abc import Collection, Sequence

from game.ai.traits import load_traits
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.menus.menu import Choice
from game.storage.settings import CupChoices, Side
from game.view.teams import TEAMS, TeamLook

TEAMS_VARIANT = "teams"
"""The settings list it among the variants while teams are on."""
USUAL_SIDES: tuple[Side, ...] = (0, 0, 1, 1)
SIDE_WORDS = {None: "No teams", 0: f"{TEAMS[0].name} team", 1: f"{TEAMS[1].name} team"}


class LineUp:
    def __init__(self, app: App) -> None:
        self._settings = app.settings

    @property
    def _choices(self) -> CupChoices:
        return self._settings.value.cup

    def has_bot(self, seat: int) -> bool:
        """Unless a person takes the seat."""
        choices = self._choices
        return choices.bots in load_traits().skills and seat not in choices.empty_seats

    def seat_bot(self, seat: int, wanted: bool) -> None:
        empty = {other for other in range(MOST_RUNNERS) if not self.has_bot(other)}
        with self._settings.editing() as settings:
            settings.cup.empty_seats = sorted(empty - {seat} if wanted else empty | {seat})
            if settings.cup.bots not in load_traits().skills:
                settings.cup.bots = CupChoices().bots

    def seats(self, humans: Collection[int]) -> list[int]:
        """All that will play."""
        return [seat for seat in range(MOST_RUNNERS) if seat in humans or self.has_bot(seat)]

    def side(self, seat: int) -> Side | None:
        if TEAMS_VARIANT not in self._choices.variants:
            return None
        return self._choices.sides.get(seat, USUAL_SIDES[seat])

    def look(self, seat: int) -> TeamLook | None:
        side = self.side(seat)
        return None if side is None else TEAMS[side]

    def take_side(self, seat: int, side: Side | None) -> None:
        """Taking one turns teams on for everybody, and taking none turns them off."""
        with self._settings.editing() as settings:
            cup = settings.cup
            cup.variants = [name for name in cup.variants if name != TEAMS_VARIANT]
            if side is not None:
                cup.variants.append(TEAMS_VARIANT)
                cup.sides[seat] = side

    def team_row(self, seat: int) -> Choice:
        return Choice("Team", SIDE_WORDS, self.side(seat), lambda side: self.take_side(seat, side))

    def teams(self, seats: Sequence[int]) -> list[list[int]]:
        """The seats on each side. With a side empty there are no teams, and all play alone."""
        teams = [[seat for seat in seats if self.side(seat) == side] for side in (0, 1)]
        return teams if all(teams) else []

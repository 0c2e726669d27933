"""The calendar, from which today is run and earlier days are practised."""

from datetime import date, timedelta
from functools import partial

from pygame import Surface

from game.input.buttons import ACCEPT, CANCEL, DOWN, ESCAPE, LEFT, NORTH, RIGHT, UP
from game.input.device import Press
from game.match.daily import challenge_of
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.menus.panel_screen import PanelScreen
from game.screens.solo.daily import day_card, month, standing
from game.screens.solo.daily.run import DailyRun
from game.screens.solo.player import SoloPlayer
from game.screens.spots import Spot
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache

STEPS = {LEFT: -1, RIGHT: 1, UP: -7, DOWN: 7}
"""In days."""
DAYS_BACK = 366
"""It goes back so far, or to the first day played if that is earlier."""


class CalendarScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._player = SoloPlayer(app)
        self._seconds = 0.0
        self._picture: KeyedCache[Surface] = KeyedCache()
        self._look_again()
        self.chosen = self._today

    @property
    def _today(self) -> date:
        return self.standing.challenge.day

    def enter(self) -> None:
        self.app.mixer.music("title")

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)
        if self._today != standing.today():
            self.chosen = standing.today()
            self._look_again()
        elif self._player.profile != self._profile:
            self._look_again()

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.go_back()
        elif press.button & ACCEPT:
            self._start()
        elif press.button == NORTH:
            self._choose(self._today)
        elif press.button in STEPS:
            self._move(STEPS[press.button])

    def spots(self) -> list[Spot]:
        """Pointing chooses nothing, or the day would change on the way to the button."""
        spots = [Spot(month.BOX, scroll=self._turn), Spot(day_card.START, self._start)]
        spots += [Spot(month.ARROWS[step], partial(self._turn, step)) for step in self._turns()]
        for day, box in month.squares_of(self.chosen).items():
            if self._first <= day <= self._today:
                spots.append(Spot(box, partial(self._click, day)))
        return spots

    def draw(self, target: Surface) -> None:
        app, is_today = self.app, self.chosen == self._today
        hints = [app.hint(ACCEPT, "Run" if is_today else "Practise")]
        if not is_today:
            hints.append(app.hint(NORTH, "Today"))
        age, runner = int(self._seconds * TICKS_PER_SECOND), self._player.character
        target.blit(self._picture.get((self.chosen, self._today, self._profile), self._paint))
        target.fblits(day_card.moving_blits(challenge_of(self.chosen), self.standing, runner, age))
        target.fblits(app.hint_bar([*hints, app.hint(ESCAPE, "Back")]))

    def _paint(self) -> Surface:
        picture = self.behind.copy()
        picture.fblits(month.month_blits(self.chosen, self._today, self._profile, self._turns()))
        picture.fblits(day_card.streak_blits(self.standing))
        picture.fblits(day_card.card_blits(challenge_of(self.chosen), self.standing, self._profile))
        return picture

    def _look_again(self) -> None:
        """After midnight, a run, or a run in another copy of the game."""
        self._profile = self._player.profile.model_copy(deep=True)
        self.standing = standing.standing_today(self._profile)
        self._first = min([self._today - timedelta(DAYS_BACK), *self._profile.days_played()])

    def _turns(self) -> list[int]:
        ends = {-1: self._first, 1: self._today}
        return [step for step, end in ends.items() if end not in month.squares_of(self.chosen)]

    def _turn(self, step: int) -> None:
        """To the nearest day of the month before, or of the next."""
        days = list(month.squares_of(self.chosen))
        if step in self._turns():
            self._choose(days[-1 if step > 0 else 0] + timedelta(step))

    def _move(self, days: int) -> None:
        least, most = self._first - self.chosen, self._today - self.chosen
        self._choose(self.chosen + max(least, min(timedelta(days), most)))

    def _choose(self, day: date) -> None:
        self.app.mixer.play("refuse" if day == self.chosen else "menu_move")
        self.chosen = day

    def _click(self, day: date) -> None:
        if day == self.chosen:
            self._start()
        else:
            self._choose(day)

    def _start(self) -> None:
        self.app.mixer.play("menu_accept")
        self.app.load(lambda: DailyRun(self.app, challenge_of(self.chosen)).start())

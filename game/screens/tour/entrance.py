"""A showdown's entrance: the two sides slide in, and the rival has their say."""

from collections.abc import Callable

from pygame import Rect, Surface
from pygame.draw import polygon

from game.input.buttons import ACCEPT, CANCEL, ESCAPE
from game.input.device import Press
from game.match.attempt import Attempt
from game.match.rivals import load_rivals
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.results.motion import Beat, between, braking, springy
from game.screens.results.signs import dropping, largest_font, ribbon
from game.screens.screen import Screen
from game.screens.spots import Spot
from game.screens.tour.rivals import looks_of
from game.screens.tour.stops import row_of
from game.screens.tour.talk import Talk
from game.screens.tour.travellers import Travellers
from game.view.frame_time import capped
from game.view.layout import HEADING, Column
from game.view.sprites import Blit, enlarged, sheet
from game.view.style import GOLD, INK, MIDDLE, WIDTH, Colour
from game.view.text import label

BAND = Rect(0, 44, WIDTH, 174)
SLANT, SEAM, RIM = 34, 5, 3
NAMES = Rect(0, BAND.bottom - 44, MIDDLE - SLANT, 40)
FEET, APART, SIZE_UP = BAND.y + 120, 76, 3
STREAKS, STREAK_SPEED, STREAK_LENGTH = 14, 520, 70
SIDES = {-1: Beat(0.1, 0.4), 1: Beat(0.5, 0.4)}
VERSUS, VERSUS_FALL = Beat(1, 0.25), 200


class EntranceScreen(Screen):
    def __init__(
        self,
        app: App,
        travellers: Travellers,
        attempt: Attempt,
        behind: Surface,
        begin: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._behind, self._begin, self._seconds = behind, begin, 0.0
        event = attempt.event
        name = event.rivals[0].name
        self._runners = {-1: travellers.runners, 1: looks_of(event.rivals[:1], travellers.runners)}
        self._words = {
            -1: (" & ".join(travellers.names), event.pass_words),
            1: (name, load_rivals()[name].title),
        }
        self._poses = {
            side: [
                enlarged(one.sprites["idle_right" if side < 0 else "idle_left"], SIZE_UP)
                for one in runners
            ]
            for side, runners in self._runners.items()
        }
        self._ribbon = ribbon(event.title, GOLD)
        self._talk = Talk(travellers.conversation.before(attempt))

    def update(self, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + capped(seconds)
        for second, sound in ((SIDES[1].start, "whoosh"), (VERSUS.end, "duel")):
            if before <= second < self._seconds:
                self.app.mixer.play(sound)

    def press(self, press: Press) -> None:
        if press.button & ACCEPT:
            self._go_on()
        elif press.button & CANCEL:
            self.go_back()

    def spots(self) -> list[Spot]:
        return [Spot(self._behind.get_rect(), self._go_on)]

    def draw(self, target: Surface) -> None:
        target.blit(self._behind)
        for side, beat in SIDES.items():
            away = side * between(MIDDLE + SLANT, 0, braking(beat.share(self._seconds)))
            self._draw_band(target, side, away)
            target.fblits((image, (x + away, y)) for image, (x, y) in self._side_blits(side))
        blits = [dropping(self._ribbon, SIDES[-1].share(self._seconds))]
        if share := VERSUS.share(self._seconds):
            y = between(BAND.centery - VERSUS_FALL, BAND.centery, springy(share))
            blits.append(sheet("tour")["versus"].at(MIDDLE, y))
        if share == 1:
            blits += self._talk.blits(self._seconds - VERSUS.end)
        hints = [self.app.hint(ACCEPT, "Begin"), self.app.hint(ESCAPE, "Back")]
        target.fblits([*blits, *self.app.hint_bar(hints)])

    def _go_on(self) -> None:
        """The first press only hurries it, so that a double press does not miss it."""
        if self._seconds < VERSUS.start:
            self._seconds = VERSUS.start
        else:
            self._begin()

    def _draw_band(self, target: Surface, side: int, away: int) -> None:
        colour, inner, outer = (
            self._runners[side][0].colour,
            MIDDLE + side * SEAM + away,
            MIDDLE + side * WIDTH,
        )
        for shrink, paint in ((-RIM, INK), (0, colour), (RIM, _shaded(colour, 3))):
            top, bottom, x = BAND.top + shrink, BAND.bottom - shrink, inner + side * shrink
            polygon(
                target,
                paint,
                [(outer, top), (x + SLANT, top), (x - SLANT, bottom), (outer, bottom)],
            )
        for number in range(1, STREAKS):
            # Squares scatter them.
            run = round(self._seconds * STREAK_SPEED + number**2 * STREAK_LENGTH / 2) % MIDDLE
            streak = Rect(
                0, BAND.top + number * (NAMES.top - BAND.top) // STREAKS, STREAK_LENGTH, 2
            )
            streak.centerx = inner + side * (SLANT + STREAK_LENGTH // 2 + run)
            target.fill(_shaded(colour, 2), streak.clip(BAND))

    def _side_blits(self, side: int) -> list[Blit]:
        middle, poses = MIDDLE + side * (MIDDLE + SLANT) // 2, self._poses[side]
        age, places = round(self._seconds * TICKS_PER_SECOND), row_of(len(poses), middle, APART)
        name, beneath = self._words[side]
        column = Column(NAMES.move(middle - NAMES.centerx, 0))
        return [
            *(pose.at(x, FEET, age) for pose, x in zip(poses, places, strict=True)),
            label(name, column.take(HEADING), font=largest_font(name, NAMES.width)),
            column.line(beneath, GOLD),
        ]


def _shaded(colour: Colour, times: int) -> Colour:
    red, green, blue = colour
    return red // times, green // times, blue // times

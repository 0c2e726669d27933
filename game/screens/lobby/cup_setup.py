"""The picker: mode, course, length, bots and variants, beside a live preview of the course."""

from collections.abc import Callable
from random import sample

from pygame import Rect, Surface

from game.ai.traits import load_traits
from game.input.buttons import CANCEL
from game.input.device import Press
from game.match.cup import Cup
from game.match.setup import Setup, fresh_seed, opposed
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.book import load_variants
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.lobby.courses import EVERY_MODE, every_mode_title, offers, users_maps
from game.screens.lobby.preview import CoursePreview
from game.screens.lobby.variants import VariantsScreen
from game.screens.menus.menu import Action, Choice, Menu, Row
from game.screens.menus.menu_screen import standard_hints
from game.screens.results.cup import CupFlow
from game.screens.results.podium import wins_in_words
from game.screens.screen import Screen
from game.screens.seating.entrant import Entrant, bot
from game.screens.seating.keyboard_sharing import share_out_keyboard
from game.screens.seating.party import Party
from game.tiled.library import duel_ring
from game.view.cast import CAST
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, HEADING, MARGIN, Column
from game.view.panels import HINT_BAR, panel
from game.view.style import GOLD, PALE, RED, WHITE
from game.view.text import heading, paragraph
from game.view.tiles import forget_pictures

BOX = Rect(0, 0, 256, HINT_BAR.top)
TITLE = Rect(0, 10, BOX.width, HEADING)
BODY = Rect(16, 42, BOX.width - 28, BOX.height - 42 - MARGIN)
NO_BOTS = "none"
WINS = {wins: wins_in_words(wins) for wins in (1, 2, 3, 4, 5, 7)}


class CupSetupScreen(Screen):
    def __init__(self, app: App, humans: dict[int, Entrant]) -> None:
        super().__init__(app)
        self._humans = humans
        self._previews: KeyedCache[CoursePreview] = KeyedCache()
        self._look_for_maps()
        self.menu = Menu(self._rows, app.mixer)

    def backdrop(self, showing: Surface) -> Surface:
        demo = self._preview.demo
        return demo.backdrop(showing) if demo else super().backdrop(showing)

    def enter(self) -> None:
        self.app.mixer.music("title")
        self._look_for_maps()
        self.menu.refresh()

    def press(self, press: Press) -> None:
        if press.button & CANCEL:
            self.go_back()
        else:
            self.menu.press(press)

    def update(self, seconds: float) -> None:
        self._preview.update(seconds)

    def draw(self, target: Surface) -> None:
        self._preview.draw(target, BOX.width)
        offer = self._offer
        column = Column(BODY)
        blits = [
            panel(BOX),
            heading("The cup", TITLE, GOLD),
            *self.menu.blits(column.take(self.menu.height)),
            column.heading(offer.title, WHITE, gap=MARGIN),
        ]
        column.take(GAP)
        about = self.menu.focused.about or offer.about
        blits += paragraph(about, column.rest, PALE if offer.grounds else RED, "centre")
        target.fblits([*blits, *standard_hints(self.app)])

    def _rows(self) -> list[Row]:
        choices = self.app.settings.value.cup
        modes = {name: mode.short_title for name, mode in MODES.items()}
        courses = {key: offer.title for key, offer in self._offers.items()}
        skills = {skill: skill.capitalize() for skill in (NO_BOTS, *load_traits().skills)}
        variants = [load_variants()[name].title for name in self._variants()]
        mode = choices.mode if choices.mode in MODES else EVERY_MODE
        rows: list[Row] = [
            Action("Start!", self._start, enabled=bool(self._offer.grounds)),
            Choice("Mode", modes | {EVERY_MODE: every_mode_title()}, mode, self._setter("mode")),
            Choice("Course", courses, self._course, self._setter("course")),
            Choice("First to", WINS, choices.wins, self._setter("wins")),
        ]
        if len(self._humans) < MOST_RUNNERS:
            rows.append(
                Choice(
                    "Bots", skills, choices.bots, self._setter("bots"), "They fill the empty seats."
                )
            )
        note = f"{len(variants)} on" if variants else "None"
        return [
            *rows,
            Action(
                "Variants…",
                lambda: self.app.push(VariantsScreen(self.app)),
                ", ".join(variants),
                note,
            ),
        ]

    def _setter(self, name: str) -> Callable[[object], None]:
        def choose(value: object) -> None:
            with self.app.settings.editing() as settings:
                setattr(settings.cup, name, value)
            self._show_choice()

        return choose

    def _variants(self) -> tuple[str, ...]:
        return tuple(
            name for name in self.app.settings.value.cup.variants if name in load_variants()
        )

    def _look_for_maps(self) -> None:
        self._users = users_maps(self.app.settings.value)
        forget_pictures()
        self._show_choice()

    def _show_choice(self) -> None:
        choices = self.app.settings.value.cup
        self._offers = offers(choices.mode, self._users)
        self._course = (
            choices.course if choices.course in self._offers else next(iter(self._offers))
        )
        self._offer = offer = self._offers[self._course]
        self._preview = self._previews.get(offer, lambda: CoursePreview(self.app, offer))

    def _start(self) -> None:
        choices = self.app.settings.value.cup
        humans = self._humans
        taken = [entrant.character for entrant in humans.values()]
        spare = sample([one for one in CAST if one not in taken], MOST_RUNNERS - len(humans))
        entrants = list(humans.values())
        if choices.bots in load_traits().skills:
            entrants = [
                humans.get(seat) or bot(spare.pop(), choices.bots) for seat in range(MOST_RUNNERS)
            ]
        share_out_keyboard(entrants, self.app.devices)
        grounds = self._offer.grounds
        seats = tuple(entrant.seat() for entrant in entrants)
        rules = load_rules(self._variants())
        first = Setup(rules, grounds[0], duel_ring(), opposed(seats, rules), fresh_seed())
        CupFlow(
            self.app, Cup(first, grounds, choices.wins), Party(entrants, self.app.devices)
        ).begin()

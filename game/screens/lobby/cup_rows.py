"""What the picker lets players choose, as the rows of a menu."""

from collections.abc import Callable, Collection
from functools import partial

from game.ai.traits import load_traits
from game.rules.book import load_variants
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.lobby.course_finder import CourseFinder
from game.screens.lobby.courses import EVERY_MODE, Offer, shelf_scenery
from game.screens.lobby.variant_choices import (
    REAL_TIME,
    extras_on,
    play_by,
    way_to_play,
    ways_to_play,
)
from game.screens.lobby.variants import VariantsScreen
from game.screens.menus.menu import Action, Choice, Row
from game.tiled.library import shelves

NO_BOTS = "none"
WINS = {wins: f"{wins} wins" if wins > 1 else "1 win" for wins in (1, 2, 3, 4, 5, 7)}
NOT_READ_YET = Offer("", "", ())


class CupRows:
    def __init__(self, app: App, humans: Collection[int], finder: CourseFinder) -> None:
        self._app, self._humans, self._finder = app, humans, finder
        self.shelves = finder.shelves
        """As they were when the rows were last built."""
        self.offers: dict[str, Offer] = {}
        self.offer = NOT_READ_YET

    def rows(self, start: Callable[[], object]) -> list[Row]:
        choices, known = self._app.settings.value.cup, load_variants()
        worlds = {shelf: shelf_scenery(shelf) for shelf in shelves()}
        mode = choices.mode if choices.mode in worlds else EVERY_MODE
        self.shelves = self._finder.shelves
        self.offers = self.shelves.get(mode, {"": NOT_READ_YET})
        course = choices.course if choices.course in self.offers else next(iter(self.offers))
        self.offer = self.offers[course]
        modes = {name: one.title for name, one in worlds.items()} | {EVERY_MODE: "Every world"}
        courses = {key: offer.title for key, offer in self.offers.items()}
        ways = {way: known[way].title if way in known else "Real time" for way in ways_to_play()}
        way = way_to_play(choices)
        about_way = "Everyone runs and fights at once." if way == REAL_TIME else known[way].about
        about_mode = worlds[mode].about if mode in worlds else self.offer.about
        rows: list[Row] = [
            Action("Start!", start, enabled=not self.is_broken()),
            Choice("Mode", modes, mode, partial(self._set, "mode"), about_mode),
            Choice("Course", courses, course, self._take_course),
            Choice("Play", ways, way, self._play_by, about_way),
            Choice(
                "First to",
                WINS,
                choices.wins,
                partial(self._set, "wins"),
                "The cup goes to whoever gets there first.",
            ),
        ]
        if set(range(MOST_RUNNERS)) - {*self._humans, *choices.empty_seats}:
            skills = {skill: skill.capitalize() for skill in (NO_BOTS, *load_traits().skills)}
            about = "How well they play. The lobby says which seats they take."
            rows.append(Choice("Bots", skills, choices.bots, partial(self._set, "bots"), about))
        titles = ", ".join(known[name].title for name in extras_on(choices))
        return [*rows, Action("Variants", self._open_variants, titles or "Ways to bend the rules.")]

    def is_broken(self) -> bool:
        return self.offer is not NOT_READ_YET and not self.offer.held

    def _set(self, name: str, value: object) -> None:
        with self._app.settings.editing() as settings:
            setattr(settings.cup, name, value)

    def _take_course(self, key: str) -> None:
        """The blank that stands in for unread courses must not replace the one remembered."""
        if self.offer is not NOT_READ_YET:
            self._set("course", key)

    def _play_by(self, way: str) -> None:
        with self._app.settings.editing() as settings:
            play_by(settings.cup, way)

    def _open_variants(self) -> None:
        self._app.open(VariantsScreen)

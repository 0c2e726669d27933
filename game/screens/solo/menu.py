"""The single-player menu."""

from pygame import Rect, Surface

from game.match.endless import RACES
from game.match.feats import load_prizes
from game.match.tour import STARS_AN_EVENT, load_tour
from game.match.trials import load_gold_runs
from game.modes import MODES
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.earning.feats import FeatsScreen
from game.screens.earning.unlocks import LOOKS, Unlocks, as_last_dressed, feats_done, keep_look
from game.screens.earning.wardrobe import WardrobeScreen
from game.screens.menus.menu import Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.solo.cards import CardMenu
from game.screens.solo.daily.calendar import CalendarScreen
from game.screens.solo.daily.standing import standing_today
from game.screens.solo.endless import EndlessRun
from game.screens.solo.player import SoloPlayer
from game.screens.solo.player_panel import player_blits
from game.screens.solo.trials.menu import TimeTrialScreen
from game.screens.solo.tutorial import Tutorial
from game.screens.tour.map_screen import TourScreen
from game.view.cast import RUNNERS, Character
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, SIZE
from game.view.text import heading, label

ENDLESS = "No finish, and ever faster. How far can you get?"
EVERYWHERE = Rect((0, 0), SIZE)
TITLE = Rect(MIDDLE - 110, 6, 220, 32)
ABOUT = Rect(MIDDLE - 200, 225, 400, 24)


class SoloScreen(MenuScreen):
    title = "Single player"
    menu: CardMenu
    menu_type = CardMenu
    celebrates = True

    def __init__(self, app: App) -> None:
        self.app = app
        self._seconds = 0.0
        self._player_panel: KeyedCache[list[Blit]] = KeyedCache()
        self._take_stock()
        super().__init__(app)

    def rows(self) -> list[Row]:
        app = self.app
        player = SoloPlayer(app)
        profile = player.profile
        events = load_tour().events
        today = standing_today(profile)

        def run(mode: str) -> Action:
            best = profile.distances.get(mode)
            return Action(
                f"Endless {MODES[mode].scenery}",
                lambda: EndlessRun(app, mode).start(),
                ENDLESS,
                f"{best} rows" if best else "New",
            )

        names = {name: name for name in (player.name, *app.profiles.value.players)}
        return [
            Action(
                "Tutorial",
                lambda: Tutorial(app).start(),
                "Learn it all by doing it, in about three minutes.",
                "Done" if profile.taught else "New",
            ),
            Action(
                "The Tour",
                lambda: app.open(TourScreen),
                "Take on six rivals, across six worlds, for stars.",
                f"{profile.tour_progress().stars}/{STARS_AN_EVENT * len(events)} stars",
            ),
            *map(run, RACES),
            Action(
                "Daily run",
                lambda: app.open(CalendarScreen),
                f"A new twist for everyone, every day. Today: {today.challenge.twist.title}.",
                today.in_brief,
            ),
            Action(
                "Time trial",
                lambda: app.open(TimeTrialScreen),
                "Find the fastest line, and beat the gold ghost.",
                f"{profile.count_trial_medals()} of {len(load_gold_runs())}",
            ),
            *self._look_rows(),
            Choice(
                "Name",
                dict(sorted(names.items())),
                player.name,
                self._rename,
                "New names are made under Play.",
            ),
            *self._collection_rows(),
        ]

    def enter(self) -> None:
        self._take_stock()
        super().enter()
        self.app.mixer.music("title")

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)

    def draw(self, target: Surface) -> None:
        player, age = SoloPlayer(self.app), int(self._seconds * TICKS_PER_SECOND)
        shown = self._looking_at or player.character
        player_panel = self._player_panel.get(
            (self._unlocks, shown.look), lambda: player_blits(shown, self._unlocks, player.profile)
        )
        target.blit(self.behind)
        target.fblits(
            [
                panel(TITLE, "banner"),
                heading(self.title, TITLE, GOLD),
                panel(ABOUT, "banner"),
                label(self.menu.focused.about, ABOUT),
                *player_panel,
                *self.menu.blits(EVERYWHERE),
                *self.menu.actor_blits(player.character, age),
                *standard_hints(self.app),
            ]
        )

    def _take_stock(self) -> None:
        self._unlocks = Unlocks(self.app.profiles.value)
        self._looking_at: Character | None = None
        """A locked look that has been turned to, which is shown but not worn."""

    def _look_rows(self) -> list[Row]:
        player = SoloPlayer(self.app)
        shown = self._looking_at or player.character
        about = "They all run alike. Pick the one you like the look of."
        if not self._unlocks.is_open(shown):
            about = f"{shown.title} is locked, so you will run as {player.character.title}."
        return [
            Choice(
                "Runner",
                {one: one.name for one in RUNNERS},
                shown,
                lambda runner: self._try_on(as_last_dressed(runner, player.profile)),
                about,
            ),
            Choice(
                "Outfit",
                {look.outfit: look.outfit or "Usual" for look in shown.looks},
                shown.outfit,
                lambda outfit: self._try_on(shown.wearing(outfit)),
                about,
            ),
        ]

    def _collection_rows(self) -> list[Row]:
        app, player = self.app, SoloPlayer(self.app)
        return [
            Action(
                "Feats",
                lambda: app.open(FeatsScreen, player.name),
                "Tricks of the trade. Each opens a runner or an outfit.",
                f"{feats_done(player.profile)}/{len(load_prizes().feats)}",
            ),
            Action(
                "Wardrobe",
                lambda: app.open(WardrobeScreen, player.name),
                "Every runner and outfit, and how to earn it.",
                f"{self._unlocks.count}/{len(LOOKS)}",
            ),
        ]

    def _try_on(self, character: Character) -> None:
        self._looking_at = None if self._unlocks.is_open(character) else character
        if not self._looking_at:
            with SoloPlayer(self.app).progress() as profile:
                keep_look(profile, character)

    def _rename(self, name: str) -> None:
        with self.app.settings.editing() as settings:
            settings.names[0] = name
        self._take_stock()

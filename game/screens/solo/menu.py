"""The single-player menu."""

from datetime import date
from functools import partial

from game.match.endless import RACES, daily
from game.match.tour import MEDALS, load_tour
from game.modes import MODES
from game.screens.menus.menu import Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen
from game.screens.solo.endless import EndlessRun
from game.screens.solo.player import SoloPlayer
from game.screens.solo.time_trial import TimeTrialScreen
from game.screens.solo.tour import TourScreen
from game.screens.solo.tutorial import Tutorial
from game.view.cast import CAST

ENDLESS = "No finish, and ever faster. How far can you get?"


class SoloScreen(MenuScreen):
    title = "Single player"

    def rows(self) -> list[Row]:
        app = self.app
        player = SoloPlayer(app)
        profile = player.profile
        events = load_tour().events
        medals = len([event for event in events if profile.tour.get(event.title) in MEDALS])
        today = date.today()
        mode, seed = daily(today.year, today.month, today.day)

        def run(title: str, about: str, mode: str, record: str, seed: int | None = None) -> Action:
            best = profile.distances.get(record)
            return Action(
                title,
                lambda: EndlessRun(app, mode, record, seed).start(),
                about,
                f"{best} rows" if best else "New",
            )

        names = {name: name for name in (player.name, *app.profiles.value.players)}
        return [
            Action(
                "Tutorial",
                lambda: Tutorial(app).start(),
                "Learn it all by doing it, in two minutes.",
                "Done" if profile.taught else "New",
            ),
            Action(
                "The Tour",
                lambda: app.push(TourScreen(app)),
                "Take on six rivals for medals.",
                f"{medals} of {len(events)}",
            ),
            *(run(f"Endless {MODES[race].scenery}", ENDLESS, race, race) for race in RACES),
            run(
                "Daily run",
                f"An endless run that is the same for everyone on {today}.",
                mode,
                str(today),
                seed,
            ),
            Action(
                "Time trial", lambda: app.push(TimeTrialScreen(app)), "Race your own best run.", "→"
            ),
            Choice(
                "Runner",
                {one.name: one.name for one in CAST},
                player.character.name,
                partial(self._choose_runner, player),
            ),
            Choice(
                "Name",
                dict(sorted(names.items())),
                player.name,
                self._rename,
                "New names are made under Play.",
            ),
        ]

    def enter(self) -> None:
        super().enter()
        self.app.mixer.music("title")

    def _choose_runner(self, player: SoloPlayer, runner: str) -> None:
        with player.progress() as profile:
            profile.runner = runner

    def _rename(self, name: str) -> None:
        with self.app.settings.editing() as settings:
            settings.names[0] = name

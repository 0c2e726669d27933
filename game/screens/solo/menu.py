"""The single-player menu."""

from datetime import date
from functools import partial

from pygame import Rect, Surface

from game.match.endless import RACES, daily
from game.match.tour import MEDALS, load_tour
from game.modes import MODES
from game.rules.grid import TICKS_PER_SECOND
from game.screens.menus.menu import Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.solo.cards import CardMenu
from game.screens.solo.endless import EndlessRun
from game.screens.solo.player import SoloPlayer
from game.screens.solo.time_trial import TimeTrialScreen
from game.screens.solo.tour import TourScreen
from game.screens.solo.tutorial import Tutorial
from game.storage.profiles import Profile
from game.view.cast import CAST
from game.view.frame_time import capped
from game.view.layout import MARGIN, repeated
from game.view.panels import panel
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, MIDDLE, SIZE
from game.view.text import heading, label

ENDLESS = "No finish, and ever faster. How far can you get?"
EVERYWHERE = Rect((0, 0), SIZE)
TITLE = Rect(MIDDLE - 110, 6, 220, 32)
ABOUT = Rect(MIDDLE - 200, 225, 400, 24)
PLAYER = Rect(MIDDLE - 200, 255, 400, 78)
PORTRAIT = PLAYER.x + 40, PLAYER.centery
MEDAL_COUNTS = repeated(Rect(PLAYER.right - 52, PLAYER.y + 12, 36, 18), len(MEDALS), down=18)


class SoloScreen(MenuScreen):
    title = "Single player"
    menu: CardMenu
    menu_type = CardMenu
    _seconds = 0.0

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
                "Learn it all by doing it, in about three minutes.",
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
                "Time trial",
                lambda: app.push(TimeTrialScreen(app)),
                "Race your own best run.",
                "Any course",
            ),
            Choice(
                "Runner",
                {one.name: one.name for one in CAST},
                player.character.name,
                partial(self._choose_runner, player),
                "They all run alike. Pick the one you like the look of.",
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

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)

    def draw(self, target: Surface) -> None:
        player = SoloPlayer(self.app)
        character, age = player.character, int(self._seconds * TICKS_PER_SECOND)
        portrait = doubled(character.sprites["portrait"]).frames[0]
        target.blit(self.behind)
        target.fblits(
            [
                panel(TITLE, "banner"),
                heading(self.title, TITLE, GOLD),
                panel(ABOUT, "banner"),
                label(self.menu.focused.about, ABOUT),
                panel(PLAYER),
                (portrait, portrait.get_rect(center=PORTRAIT).topleft),
                *_medal_blits(player.profile),
                *self.menu.blits(EVERYWHERE),
                *self.menu.actor_blits(character, age),
                *standard_hints(self.app),
            ]
        )

    def _choose_runner(self, player: SoloPlayer, runner: str) -> None:
        with player.progress() as profile:
            profile.runner = runner

    def _rename(self, name: str) -> None:
        with self.app.settings.editing() as settings:
            settings.names[0] = name


def _medal_blits(profile: Profile) -> list[Blit]:
    """How many of each the Tour has given."""
    places, blits = list(profile.tour.values()), []
    for (place, medal), box in zip(MEDALS.items(), MEDAL_COUNTS, strict=True):
        blits.append(sheet("interface")[f"medal_{medal}"].at(box.x - MARGIN, box.centery))
        blits.append(label(f"x{places.count(place)}", box.move(2, 0), align="left"))
    return blits

"""Choosing a campaign, and then whether to go on with it or start again."""

from functools import partial
from importlib import import_module
from typing import Any

from pygame import Rect, Surface

from game.campaigns import campaign_named
from game.campaigns.frame import Difficulty, Player, State, Style
from game.input.buttons import LEFT, RIGHT
from game.input.device import Press
from game.match.setup import fresh_seed
from game.screens.app import App
from game.screens.campaigns import guide
from game.screens.campaigns.past import PastGamesScreen, tally
from game.screens.campaigns.posters import POSTER, poster_blits
from game.screens.campaigns.table import TableScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.lobby.shelf import Shelf
from game.screens.menus.confirm import ask_first
from game.screens.menus.menu import ON_OFF, Action, Choice, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.screen import Screen
from game.screens.seating.party import Entrant, Party, share_out_keyboard
from game.screens.solo.player import SoloPlayer
from game.screens.spots import Spot
from game.storage.saves import SaveSlot
from game.view.layout import HEADING
from game.view.style import GOLD, WIDTH
from game.view.text import heading

TITLE = Rect(0, 14, WIDTH, HEADING)
POSTER_LEFT, MENU_MIDDLE = 62, 428
BLURBS = {
    "lastday": "The domed city ends every life at 21. Run for Sanctuary. One to four players.",
    "hunted": "One unstoppable machine, and never enough good dice. One to four, together.",
    "heist": "A card game in which the enemy's cards become the track. One player.",
}
STYLES = {
    Style.ARCADE: "Tense moments are settled by short chases.",
    Style.TABLE: "Dice and cards alone, as at the table.",
}


class CampaignsScreen(MenuScreen):
    title = "Campaigns"

    def __init__(self, app: App) -> None:
        self._shelf, self._seconds = Shelf(POSTER, room=3), 0.0
        super().__init__(app)

    def rows(self) -> list[Action]:
        return [
            Action(name.capitalize(), partial(self._open, name), blurb)
            for name, blurb in BLURBS.items()
        ]

    def press(self, press: Press) -> None:
        if press.button in (LEFT, RIGHT):
            self._step(1 if press.button == RIGHT else -1)
        else:
            super().press(press)

    def spots(self) -> list[Spot]:
        names = list(BLURBS)
        return [
            Spot(box, self.menu.accept, partial(self.menu.point_at, names.index(name)), self._step)
            for name, box in self._posters().items()
        ]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, target: Surface) -> None:
        focused, runner = list(BLURBS)[self.menu.focus], SoloPlayer(self.app).character
        blits = [heading(self.title, TITLE, GOLD), *self._shelf.arrow_blits(len(BLURBS))]
        for name, box in self._posters().items():
            blits += poster_blits(
                name, BLURBS[name], runner, box, self._seconds, focused=name == focused
            )
        target.blit(self.behind)
        target.fblits([*blits, *standard_hints(self.app)])

    def _posters(self) -> dict[str, Rect]:
        names = list(BLURBS)
        return self._shelf.cards(names, names[self.menu.focus])

    def _step(self, step: int) -> None:
        self.menu.point_at((self.menu.focus + step) % len(BLURBS))

    def _open(self, name: str) -> None:
        self.app.open(CampaignScreen, name)


class CampaignScreen(MenuScreen):
    def __init__(self, app: App, name: str) -> None:
        self.title, self.campaign = name.capitalize(), campaign_named(name)
        self._table: type[TableScreen[Any]] = import_module(
            f"game.screens.campaigns.{name}.screen"
        ).SCREEN
        self._save = SaveSlot(self.campaign, app.backlog)
        self._style, self._difficulty = Style.ARCADE, Difficulty.NORMAL
        self._wants_guide: bool | None = None
        self._shown = self._save.load()
        self._seconds = 0.0
        super().__init__(app)

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, target: Surface) -> None:
        name, box = self.campaign.name, POSTER.move(POSTER_LEFT, 0)
        poster = poster_blits(
            name, BLURBS[name], SoloPlayer(self.app).character, box, self._seconds, focused=True
        )
        target.blit(self.behind)
        target.fblits([*poster, *self.menu_blits(MENU_MIDDLE), *standard_hints(self.app)])

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        if self._shown:
            rows.append(Action("Continue", self._continue, self._about_save(self._shown)))
        new = " if new" if self._shown else ""
        return [
            *rows,
            Action("New game", self._new_game, "From the very beginning."),
            Choice(
                f"Style{new}",
                {style: style.capitalize() for style in Style},
                self._style,
                partial(setattr, self, "_style"),
                STYLES[self._style],
            ),
            Choice(
                f"Difficulty{new}",
                {difficulty: difficulty.capitalize() for difficulty in Difficulty},
                self._difficulty,
                partial(setattr, self, "_difficulty"),
                self._table.difficulties[self._difficulty],
            ),
            Choice(
                f"Guide{new}",
                ON_OFF,
                self._guided,
                partial(setattr, self, "_wants_guide"),
                guide.ABOUT,
            ),
            *self._table.extra_rows(self.app),
            self._past_row(),
        ]

    def enter(self) -> None:
        self._shown = self._save.load()
        self._save.past.sync()
        super().enter()
        self.app.mixer.music("title")

    @property
    def _guided(self) -> bool:
        if self._wants_guide is None:
            return not self._save.past.value.guide_seen
        return self._wants_guide

    def _about_save(self, state: State) -> str:
        names = ", ".join(player.name for player in state.players)
        where = f"{self._table.scene_word} {state.scenes + 1}"
        if self._save.in_a_chase:
            where += ", in the middle of a chase"
        return f"{names}\n{state.style.capitalize()} style, {state.difficulty} difficulty\n{where}"

    def _past_row(self) -> Action:
        games = list(self._save.past.value.games.values())
        return Action(
            "Past games",
            lambda: self.app.open(
                PastGamesScreen, self.campaign.name, games, self._table.scene_word
            ),
            tally(games) if games else "Each game that ends is kept here, with its ending.",
            enabled=bool(games),
        )

    def _continue(self) -> None:
        """Another window may have played on, or finished, since the menu was shown."""
        self._shown = self._save.load()
        if self._shown:
            self._gather(self._shown)

    def _new_game(self) -> None:
        self._shown = self._save.load()
        loss = "It will replace your saved game." if self._shown else ""
        ask_first(self.app, "Start again", loss, partial(self._gather, None))

    def _gather(self, saved: State | None) -> None:
        seats = self.campaign.most_players
        if saved:
            seats = max(1, len([player for player in saved.players if player.human]))
        self.app.open(LobbyScreen, partial(self._seated, saved), seats, for_cup=False)

    def _seated(self, saved: State | None, app: App, humans: dict[int, Entrant]) -> Screen:
        entrants = list(humans.values())
        share_out_keyboard(entrants, app.devices)
        players = [Player(name=one.name, runner=one.character.look, human=True) for one in entrants]
        state = saved or self._table.new_state(
            app, self.campaign, self._style, fresh_seed(), players, self._difficulty
        )
        if not saved:
            self._save.begin(state, guided=self._guided)
            self._wants_guide = None
        party, depth = Party(entrants, app.devices), app.screens.index(self) + 1
        return self._table(app, self.campaign, state, self._save, party, depth)

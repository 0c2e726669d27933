"""Every profile's Master of Games points and records."""

from pygame import Rect, Surface

from game.input.buttons import ESCAPE, NORTH, WEST
from game.input.device import Press
from game.match.tour import load_tour
from game.screens.app import App
from game.screens.earning.feats import FeatsScreen
from game.screens.earning.unlocks import character_of
from game.screens.earning.wardrobe import WardrobeScreen
from game.screens.menus.menu import Menu
from game.screens.menus.menu_screen import MenuScreen
from game.screens.menus.row_view import icon
from game.screens.menus.rows import Action
from game.screens.record_card import figure_blits, record_blits
from game.screens.solo.player import SoloPlayer
from game.storage.profiles import CAMPAIGN_POINTS, CUP_POINTS, ROUND_POINTS, Profile
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, card, point_within, repeated, within
from game.view.panels import panel, veil
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import LINE, heading, label

BOX = Rect(6, 6, 432, 328)
RULE = f"Points: a round {ROUND_POINTS}, a cup {CUP_POINTS} more, a campaign {CAMPAIGN_POINTS}."
SHOWN, ROW_HEIGHT = 7, 36
TITLES = Rect(BOX.x + 12, BOX.y + 34, BOX.width - 24, LINE)
ROWS = Rect(TITLES.x, TITLES.bottom + 4, TITLES.width, SHOWN * ROW_HEIGHT)
COLUMNS = {
    "Cups": "cups",
    "Wins": "wins",
    "Rounds": "rounds",
    "KOs": "knockouts",
    "Streak": "best_streak",
}
MEDALS = ("medal_gold", "medal_silver", "medal_bronze")
EMPTY_ALPHA = 110
# The parts of a row.
RANK = Rect(4, 0, 22, ROW_HEIGHT)
PORTRAIT = 27, 3
NAME = Rect(60, 0, 86, ROW_HEIGHT)
POINTS = Rect(146, 0, 58, ROW_HEIGHT)
FIGURES = repeated(Rect(204, 0, 40, ROW_HEIGHT), len(COLUMNS), across=40)


class RankingMenu(Menu):
    row_height = ROW_HEIGHT

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        """Only the frame, since the screen has the figures."""
        return [panel(box.inflate(0, -2), "button_focus" if index == self.focus else "button")]


class RecordsScreen(MenuScreen):
    title = "Masters of Games"
    menu_type = RankingMenu

    def __init__(self, app: App) -> None:
        players = app.profiles.value.players.items()
        played = [(name, one) for name, one in players if _has_played(one)]
        self._ranking = sorted(played, key=lambda entry: -entry[1].points) or [("", Profile())]
        self._table: KeyedCache[list[Blit]] = KeyedCache()
        self._showcase: KeyedCache[list[Blit]] = KeyedCache()
        self._rows_dealt = 0
        """They come in one a frame, since each has many words to draw."""
        self._seconds = 0.0
        # Read behind the transition, and not when the first card is drawn.
        load_tour()
        super().__init__(app)

    def rows(self) -> list[Action]:
        return [Action(name, self._cheer) for name, _ in self._ranking]

    def enter(self) -> None:
        """The wardrobe may have changed somebody's look."""
        super().enter()
        players = self.app.profiles.value.players
        self._ranking = [(name, players.get(name, old)) for name, old in self._ranking]
        self._rows_dealt, self._showcase = 0, KeyedCache()

    def press(self, press: Press) -> None:
        name = self.menu.focused.title or SoloPlayer(self.app).name
        if press.button == WEST:
            self.app.open(FeatsScreen, name)
        elif press.button == NORTH:
            self.app.open(WardrobeScreen, name)
        else:
            super().press(press)

    def update(self, seconds: float) -> None:
        self._seconds += capped(seconds)

    def draw(self, target: Surface) -> None:
        frames = self.menu.blits(ROWS)
        name, profile = self._ranking[self.menu.focus]
        target.blit(self.behind)
        target.fblits(self._table.get((frames, self._rows_dealt), lambda: self._lay_out(frames)))
        if self._rows_dealt > 1:
            target.fblits(self._showcase.get(name, lambda: record_blits(name, profile)))
            target.fblits(figure_blits(character_of(profile), self._seconds))
        self._rows_dealt = min(self._rows_dealt + 1, SHOWN)
        jobs = {WEST: "Feats", NORTH: "Wardrobe", ESCAPE: "Back"}
        target.fblits(self.app.hint_bar([self.app.hint(*job) for job in jobs.items()]))

    def _cheer(self) -> None:
        self._seconds = 0

    def _lay_out(self, frames: list[Blit]) -> list[Blit]:
        blits, column = card(BOX, self.title)
        blits.append(label(RULE, column.take_last(LINE, GAP), DIM))
        for title, cell in zip(("Points", *COLUMNS), (POINTS, *FIGURES), strict=True):
            blits.append(label(title, (TITLES.x + cell.x, TITLES.y, cell.width, LINE), PALE))
        blits += frames
        for index, row in list(self.menu.row_boxes().items())[: self._rows_dealt]:
            blits += _row_blits(index + 1, *self._ranking[index], row)
        for index in range(len(self._ranking), SHOWN):
            row = Rect(ROWS.x, ROWS.y + index * ROW_HEIGHT, ROWS.width, ROW_HEIGHT)
            blits += _empty_row_blits(index + 1, row)
        return blits


def _has_played(profile: Profile) -> bool:
    alone = profile.distances or profile.days or profile.tour_stars or profile.trial_medals
    return bool(profile.rounds or profile.points or profile.feats or alone)


def _row_blits(rank: int, name: str, profile: Profile, row: Rect) -> list[Blit]:
    if not name:
        return [label("Nobody has run yet. Win a round, and this place is yours.", row)]
    portrait = character_of(profile).face
    blits = [
        (portrait, point_within(row, PORTRAIT)),
        label(name, within(row, NAME), WHITE, "left"),
        heading(str(profile.points), within(row, POINTS), GOLD),
    ]
    if rank <= len(MEDALS) and profile.points:
        blits.append(sheet("interface")[MEDALS[rank - 1]].at(*within(row, RANK).center))
    else:
        blits.append(label(str(rank), within(row, RANK), PALE))
    for field, cell in zip(COLUMNS.values(), FIGURES, strict=True):
        blits.append(label(str(getattr(profile, field)), within(row, cell)))
    return blits


def _empty_row_blits(rank: int, row: Rect) -> list[Blit]:
    frame = row.inflate(0, -2)
    return [
        panel(frame, "button"),
        label(str(rank), within(row, RANK), PALE),
        icon("stranger").at(*point_within(row, PORTRAIT)),
        (veil(frame.size, EMPTY_ALPHA), frame.topleft),
    ]

"""The list of feats: a row of medals for each part of the game."""

from pygame import Rect

from game.match.feats import Feat, load_prizes
from game.screens.earning.collection import BOX, CollectionScreen, GridMenu
from game.screens.earning.pictures import bar, medal
from game.screens.earning.unlocks import feats_done, has_earned, progress
from game.screens.menus.rows import Action
from game.view.cast import Character, character_named
from game.view.layout import point_within, repeated, within
from game.view.sprites import Blit, enlarged, sheet

COLUMNS, ROWS = 6, 4
FIRST_CELL = Rect(BOX.x + 13, BOX.y + 36, 66, 68)
# The parts of a cell.
MEDAL = 33, 29
BAR = Rect(8, 55, 50, 8)
TICK = 56, 10


class FeatGrid(GridMenu):
    columns = COLUMNS
    cells = tuple(
        cell
        for row in repeated(FIRST_CELL, ROWS, down=71)
        for cell in repeated(row, COLUMNS, across=68)
    )


class FeatsScreen(CollectionScreen):
    title = "Feats"
    menu_type = FeatGrid

    def rows(self) -> list[Action]:
        return [Action(feat.title, self._restart_parade) for feat in load_prizes().feats]

    def in_focus(self) -> tuple[Character, Feat]:
        feat = load_prizes().feats[self.menu.focus]
        return character_named(feat.reward), feat

    def score(self) -> str:
        return f"{feats_done(self.profile)} of {len(self.menu.rows)}"

    def cell_blits(self, index: int, cell: Rect) -> list[Blit]:
        feat = load_prizes().feats[index]
        earned = has_earned(feat, self.profile)
        blits = [
            enlarged(medal(feat, earned=earned), 2).at(*point_within(cell, MEDAL)),
            bar(progress(feat, self.profile), feat.times, within(cell, BAR)),
        ]
        if earned:
            blits.append(sheet("lobby")["tick"].at(*point_within(cell, TICK)))
        return blits

    def _restart_parade(self) -> None:
        self.seconds = 0

"""What the feats and the wardrobe share: a grid to move over, and a showcase for its focus."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import Rect, Surface

from game.input.buttons import DOWN, ESCAPE, LEFT, RIGHT, UP
from game.input.device import Press
from game.match.feats import Prize
from game.screens.app import App
from game.screens.earning.showcase import figure_blit, showcase_blits
from game.screens.earning.unlocks import Unlocks
from game.screens.menus.menu import Menu
from game.screens.menus.menu_screen import MenuScreen
from game.storage.profiles import Profile
from game.view.cast import Character
from game.view.frame_time import capped
from game.view.keyed_cache import KeyedCache
from game.view.layout import MARGIN, card, inset
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import PALE, WHITE
from game.view.text import label

BOX = Rect(6, 6, 432, 328)
CAPTIONS = inset(Rect(BOX.x, BOX.y + MARGIN, BOX.width, 22), 2 * MARGIN)


class GridMenu(Menu):
    cells: Sequence[Rect]
    columns: int
    row_height = 1
    """So that it never needs to scroll."""

    def row_boxes(self) -> dict[int, Rect]:
        return dict(enumerate(self.cells))

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        """Only the frame, since the screen has what goes in it."""
        return [panel(box, "button_focus" if index == self.focus else "button")]

    def press(self, press: Press) -> None:
        steps = {LEFT: -1, RIGHT: 1, UP: -self.columns, DOWN: self.columns}
        if press.button in steps:
            self.point_at((self.focus + steps[press.button]) % len(self.cells))
        else:
            super().press(press)


class CollectionScreen(MenuScreen):
    def __init__(self, app: App, name: str) -> None:
        """It shows the progress of the player who has that name."""
        self.name = name
        self.unlocks = Unlocks(app.profiles.value)
        self.seconds = 0.0
        self._contents: KeyedCache[list[Blit]] = KeyedCache()
        self._showcase: KeyedCache[list[Blit]] = KeyedCache()
        self._frames_drawn = 0
        super().__init__(app)

    @property
    def profile(self) -> Profile:
        return self.app.profiles.value.players.get(self.name) or Profile()

    @abstractmethod
    def in_focus(self) -> tuple[Character, Prize | None]: ...

    @abstractmethod
    def cell_blits(self, index: int, cell: Rect) -> list[Blit]: ...

    @abstractmethod
    def score(self) -> str: ...

    def update(self, seconds: float) -> None:
        self.seconds += capped(seconds)

    def draw(self, target: Surface) -> None:
        target.blit(self.behind)
        target.fblits([*card(BOX, self.title).blits, *self.menu.blits(BOX)])
        # The parts come in on different frames, since each has pictures to load.
        self._frames_drawn += 1
        if self._frames_drawn > 1:
            target.fblits(self._contents.get(self.menu.rows, self._lay_out))
        if self._frames_drawn > 2:
            character, prize = self.in_focus()
            target.fblits(
                self._showcase.get(
                    self.menu.focus,
                    lambda: showcase_blits(character, prize, self.unlocks, self.profile),
                )
            )
            is_open = self.unlocks.is_open(character)
            target.blit(*figure_blit(character, self.seconds, is_open=is_open))
        target.fblits(self.app.hint_bar([*self.hints(), self.app.hint(ESCAPE, "Back")]))

    def _lay_out(self) -> list[Blit]:
        blits = [
            label(self.name, CAPTIONS, WHITE, "left"),
            label(self.score(), CAPTIONS, PALE, "right"),
        ]
        for index, cell in self.menu.row_boxes().items():
            blits += self.cell_blits(index, cell)
        return blits

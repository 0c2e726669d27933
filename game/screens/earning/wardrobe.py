"""Every runner in every outfit: a column for each runner."""

from functools import partial

from pygame import Rect

from game.input.buttons import ACCEPT
from game.match.feats import Prize, load_prizes
from game.screens.app import App
from game.screens.earning.collection import BOX, CollectionScreen, GridMenu
from game.screens.earning.pictures import bar, face_tile, medal
from game.screens.earning.unlocks import character_of, keep_look, progress
from game.screens.menus.rows import Action
from game.view.cast import RUNNERS, Character
from game.view.layout import point_within, repeated, within
from game.view.prompts import Hint
from game.view.sprites import Blit, sheet
from game.view.style import INK, WHITE
from game.view.text import LINE, label

LOOKS = [look for row in zip(*(runner.looks for runner in RUNNERS), strict=True) for look in row]
FIRST_CELL = Rect(BOX.x + 11, BOX.y + 36, 41, 68)
# The parts of a cell.
FACE = 4, 5
MEDAL = 20, 49
BAR = Rect(6, 59, 29, 6)
NAME = Rect(0, 43, 41, LINE)
TICK = 33, 8


class WardrobeGrid(GridMenu):
    columns = len(RUNNERS)
    cells = tuple(
        cell
        for row in repeated(FIRST_CELL, len(LOOKS) // len(RUNNERS), down=71)
        for cell in repeated(row, len(RUNNERS), across=41)
    )


class WardrobeScreen(CollectionScreen):
    title = "Wardrobe"
    menu_type = WardrobeGrid

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app, name)
        self.menu.focus = [one.look for one in LOOKS].index(character_of(self.profile).look)

    def rows(self) -> list[Action]:
        return [
            Action(look.title, partial(self._wear, look), enabled=self.unlocks.is_open(look))
            for look in LOOKS
        ]

    def hints(self) -> list[Hint]:
        return [self.app.hint(ACCEPT, "Wear")]

    def in_focus(self) -> tuple[Character, Prize | None]:
        character = LOOKS[self.menu.focus]
        return character, load_prizes().by_reward.get(character.look)

    def score(self) -> str:
        return f"{self.unlocks.count} of {len(LOOKS)}"

    def cell_blits(self, index: int, cell: Rect) -> list[Blit]:
        character = LOOKS[index]
        is_open, prize = self.unlocks.is_open(character), self.unlocks.in_the_way(character)
        tile = face_tile(character, locked=not is_open, rim=character.colour if is_open else INK)
        blits = [(tile, point_within(cell, FACE))]
        if prize:
            blits.append(medal(prize, earned=False).at(*point_within(cell, MEDAL)))
            blits.append(bar(progress(prize, self.profile), prize.times, within(cell, BAR)))
        else:
            words = character.outfit or character.name
            blits.append(label(words, within(cell, NAME), WHITE))
        if character.look == character_of(self.profile).look:
            blits.append(sheet("lobby")["tick"].at(*point_within(cell, TICK)))
        return blits

    def _wear(self, character: Character) -> None:
        self.seconds = 0
        with self.app.profiles.editing() as profiles:
            keep_look(profiles.of(self.name), character)

"""The first launch's offer of the tutorial. It is beside the menu, and holds up nobody."""

from pygame import Rect

from game.input.buttons import CANCEL, ESCAPE, NORTH
from game.input.device import Press
from game.screens.app import App
from game.screens.solo.player import SoloPlayer
from game.screens.spots import Spot
from game.view.layout import GAP, MARGIN, Column, TextBlock, inset, point_within
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.sprites import Blit, editable, picture
from game.view.style import GOLD, WHITE
from game.view.text import LINE, heading

BOX = Rect(488, 120, 146, 214)
_column = Column(inset(BOX, MARGIN + GAP, MARGIN))
TITLE = _column.take(22)
CROP = Rect(0, 46, 92, 82)
"""The part of the tutorial's picture that is shown."""
PICTURE = CROP.move_to(center=_column.take(CROP.height, gap=2).center)
FEET = 32, 74
WORDS = _column.take(3 * LINE, gap=GAP)
YES, NO = _column.take(22, gap=GAP), _column.take(22, gap=2)
OFFER = TextBlock("Learn to run, shove and parry in about three minutes.", WHITE, "centre")


class Welcome:
    def __init__(self, app: App) -> None:
        self._app, self._is_answered = app, False
        self._picture = editable(picture("menu_pictures", "tutorial")).subsurface(CROP)

    @property
    def is_showing(self) -> bool:
        """Someone who has gone ahead and played has answered too."""
        return not (self._is_answered or self._app.profiles.value.players)

    def takes(self, press: Press) -> bool:
        if press.button == NORTH:
            self._accept()
        elif press.button & CANCEL:
            self._decline()
        return self._is_answered

    def spots(self) -> list[Spot]:
        return [Spot(PICTURE, self._accept), Spot(YES, self._accept), Spot(NO, self._decline)]

    def blits(self, age: int) -> list[Blit]:
        app = self._app
        pose = SoloPlayer(app).character.sprites["shove_right"]
        return [
            panel(BOX),
            heading("New here?", TITLE, GOLD),
            (self._picture, PICTURE.topleft),
            pose.at(*point_within(PICTURE, FEET), age),
            *OFFER.blits(WORDS),
            panel(YES, "button"),
            *hint_row([app.hint(NORTH, "Teach me")], YES),
            panel(NO, "button"),
            *hint_row([app.hint(ESCAPE, "No, thanks")], NO),
        ]

    def _accept(self) -> None:
        self._is_answered = True
        self._app.mixer.play("menu_accept")
        self._app.load(self._start_tutorial)

    def _start_tutorial(self) -> None:
        # Imported late, like all that the title leads to.
        from game.screens.solo.tutorial import Tutorial

        Tutorial(self._app).start()

    def _decline(self) -> None:
        self._is_answered = True
        self._app.mixer.play("menu_back")
        self._app.notices.add("The tutorial is under Single player whenever you want it.")

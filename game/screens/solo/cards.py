"""The single-player menu's row of picture cards, with ordinary rows beneath it."""

from typing import NamedTuple

from pygame import Rect

from game.input.buttons import DOWN, LEFT, RIGHT, UP
from game.input.device import Press
from game.screens.menus.menu import ROW_HEIGHT, Menu
from game.screens.menus.rows import Action
from game.screens.solo.daily import standing
from game.view.cast import Character
from game.view.layout import Column, inset, point_within, repeated, within
from game.view.panels import panel, veil
from game.view.sprites import Blit, faded, picture
from game.view.style import GOLD, INK, PALE, WHITE, Point
from game.view.text import LINE, heading, label


class CardLook(NamedTuple):
    picture: str
    pose: str
    feet: Point
    """Where the player's runner stands in the picture."""


LOOKS = (
    CardLook("tutorial", "shove_right", (32, 120)),
    CardLook("tour", "cheer", (46, 122)),
    CardLook("endless_cave", "panic", (46, 124)),
    CardLook("endless_bridge", "run_down", (46, 124)),
    CardLook("daily", "run_right", (46, 121)),
    CardLook("time_trial", "run_right", (54, 121)),
)
CARDS = repeated(Rect(10, 50, 100, 168), len(LOOKS), across=104)
PICTURE = Rect(4, 4, 92, 128)
CAPTION = Rect(2, 134, 96, 30)
LIFT = 6
UNFOCUSED_ALPHA = 70
# These are measured from the corner of the picture.
MONTH, DAY = Rect(28, 17, 38, LINE), Rect(24, 34, 46, 22)
GHOST_FEET = 22, 115
SETTINGS = repeated(Rect(92, 263, 172, ROW_HEIGHT), 3, down=ROW_HEIGHT + 1)
COLLECTIONS = repeated(Rect(274, 266, 128, 26), 2, down=30)


class CardMenu(Menu):
    """Left and right move along the cards. Up and down treat them all as one row."""

    _last_card = 0

    def row_boxes(self) -> dict[int, Rect]:
        return dict(enumerate([*CARDS, *SETTINGS, *COLLECTIONS]))

    def press(self, press: Press) -> None:
        button = press.button
        if self.focus < len(CARDS):
            self._last_card = self.focus
        if button in (LEFT, RIGHT) and self.focus < len(CARDS):
            self.point_at((self.focus + (1 if button == RIGHT else -1)) % len(CARDS))
        elif button in (UP, DOWN):
            stops = [self._last_card, *range(len(CARDS), len(self.rows))]
            onward = stops.index(self.focus) + (1 if button == DOWN else -1)
            self.point_at(stops[onward % len(stops)])
        else:
            super().press(press)

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        row, focused = self.rows[index], index == self.focus
        if box in COLLECTIONS:
            return [panel(box, "button"), *super().row_blits(index, box)]
        if not isinstance(row, Action):
            return super().row_blits(index, box)
        box = self._lifted(index)
        caption = Column(inset(within(box, CAPTION), 0, 2))
        return [
            panel(box, "button_focus" if focused else "button"),
            (picture("menu_pictures", LOOKS[index].picture), within(box, PICTURE).topleft),
            caption.line(row.title, WHITE if focused else PALE),
            caption.line(row.note, GOLD, gap=1),
        ]

    def actor_blits(self, character: Character, age: int) -> list[Blit]:
        """Over the pictures. Only the card in focus is lit, and moves."""
        blits = []
        for index, look in enumerate(LOOKS):
            box = within(self._lifted(index), PICTURE)
            pose, its_age = character.sprites[look.pose], age if index == self.focus else 0
            if look.picture == "daily":
                blits += _date_blits(box)
            elif look.picture == "time_trial":
                best, corner = pose.at(*point_within(box, GHOST_FEET), its_age + pose.ticks)
                blits.append((faded(best), corner))
            blits.append(pose.at(*point_within(box, look.feet), its_age))
            if index != self.focus:
                blits.append((veil(box.size, UNFOCUSED_ALPHA), box.topleft))
        return blits

    def _lifted(self, index: int) -> Rect:
        return CARDS[index].move(0, -LIFT if index == self.focus else 0)


def _date_blits(box: Rect) -> list[Blit]:
    today = standing.today()
    return [
        label(f"{today:%b}", within(box, MONTH)),
        heading(str(today.day), within(box, DAY), INK),
    ]

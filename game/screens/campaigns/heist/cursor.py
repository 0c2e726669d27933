"""Choosing with a cursor: a button, a card, or a card and then where to put it."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.campaigns.frame import Option
from game.campaigns.heist.legwork import Move, Spot
from game.input.buttons import Button
from game.screens.campaigns.heist.navigation import neighbour
from game.screens.campaigns.parts import ticks_in
from game.view.sprites import Blit, sheet

BUTTON = "button"
PLAYS = ("hand", "asset")
POINTER_INDENT = 3


class Cursor:
    def __init__(self, options: Sequence[Option], cards: Mapping[Spot, Rect], bar: Rect) -> None:
        self.buttons = [one for one in options if not Move.is_key(one.key)]
        self._moves = {Move.of(one.key): one for one in options if Move.is_key(one.key)}
        width = bar.width // max(2, len(self.buttons))
        left = bar.right - width * len(self.buttons)
        self.boxes = dict(cards) | {
            Spot(BUTTON, n): Rect(left + n * width, bar.y, width - 2, bar.height)
            for n in range(len(self.buttons))
        }
        self.held: Spot | None = None
        # Never on a swap or a rest, which a press in haste should not choose.
        obvious = [m.source for m in self._moves if m.source.row in PLAYS or not self.buttons]
        self.at = obvious[0] if obvious else Spot(BUTTON)
        self._sources = {move.source for move in self._moves}

    @property
    def live(self) -> set[Spot]:
        """The cards that a press would do something with."""
        if self.held:
            return {move.target for move in self._moves if move.source == self.held and move.target}
        return self._sources

    @property
    def reachable(self) -> dict[Spot, Rect]:
        return {spot: self.boxes[spot] for spot in self.live} if self.held else self.boxes

    @property
    def option(self) -> Option | None:
        """What a press would choose, if it would not just pick a card up."""
        if self.at.row == BUTTON:
            return self.buttons[self.at.place]
        if self.held:
            return self._moves[Move(self.held, self.at)]
        offered = [one for move, one in self._moves.items() if move.source == self.at]
        return offered[0] if len(offered) == 1 and not self._is_risky() else None

    def stay_near(self, spot: Spot) -> None:
        """So that playing several cards in a row does not send the cursor back each time."""
        near = [one for one in self.live if one.row == spot.row]
        if near and spot.row in PLAYS:
            self.at = min(near, key=lambda one: (abs(one.place - spot.place), one.place))

    def move(self, button: Button) -> None:
        self.at = neighbour(self.reachable, self.at, button)

    def point_at(self, spot: Spot) -> None:
        self.at = spot

    def show(self, key: str) -> None:
        """Goes where a press would give that answer."""
        if not Move.is_key(key):
            self.at = Spot(BUTTON, [one.key for one in self.buttons].index(key))
        elif (move := Move.of(key)).target:
            self.held, self.at = move.source, move.target
        else:
            self.at = move.source

    def pick_up(self) -> bool:
        if self.at not in self.live:
            return False
        self.held = self.at
        self.at = min(self.live, key=lambda one: (self._is_risky(one), one))
        return True

    def put_down(self) -> None:
        if self.held:
            self.at = self.held
            self.held = None

    def _is_risky(self, target: Spot | None = None) -> bool:
        """Whether gear from the hand would push out gear that someone is carrying."""
        source = self.held or self.at
        targets = [target] if target else [m.target for m in self._moves if m.source == source]
        carried = (one and Spot("gear", one.place) in self.boxes for one in targets)
        return source.row == "hand" and any(carried)


def pointer(box: Rect, seconds: float) -> Blit:
    return sheet("interface")["cursor"].at(box.x + POINTER_INDENT, box.centery, ticks_in(seconds))

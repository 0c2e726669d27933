"""Dice being placed: which one is held, over which risk, and what has been put down so far."""

from typing import NamedTuple

from game.campaigns.hunted.content import Risk
from game.campaigns.hunted.forecast import key_of
from game.campaigns.hunted.state import Roll


class PlacingSnapshot(NamedTuple):
    held: int
    over: Risk
    placed: dict[Risk, int]


class DicePlacing:
    """Nothing here touches the game, so all of it can be undone."""

    def __init__(self, roll: Roll) -> None:
        self.roll = roll
        self.placed: dict[Risk, int] = {}
        """The number of the die on each risk, in the order in which they were put there."""
        self.held, self.over = 0, roll.risks[0]

    @property
    def full(self) -> bool:
        return len(self.placed) == len(self.roll.risks)

    @property
    def key(self) -> str:
        return key_of(tuple(self.roll.dice[self.placed[risk]] for risk in self.roll.risks))

    def snapshot(self) -> PlacingSnapshot:
        """How it stands now, in a form that later moves will not change."""
        return PlacingSnapshot(self.held, self.over, dict(self.placed))

    def faces(self) -> dict[Risk, int]:
        """What is on each risk, counting the held die as put down."""
        numbers = self.placed if self.full else self.placed | {self.over: self.held}
        return {risk: self.roll.dice[numbers[risk]] for risk in self.roll.risks if risk in numbers}

    def shift_die(self, step: int) -> None:
        loose = self._loose()
        self.held = loose[(loose.index(self.held) + step) % len(loose)]

    def shift_risk(self, step: int) -> None:
        empty = self._empty()
        self.over = empty[(empty.index(self.over) + step) % len(empty)]

    def hold(self, number: int) -> None:
        if not self.full and number in self._loose():
            self.held = number

    def hold_over(self, risk: Risk) -> None:
        if risk in self._empty():
            self.over = risk

    def take_off(self, risk: Risk) -> None:
        self.over, self.held = risk, self.placed.pop(risk)

    def put_down(self) -> None:
        self.placed[self.over] = self.held
        if not self.full:
            self.held, self.over = self._loose()[0], self._empty()[0]

    def take_back(self) -> None:
        self.take_off(list(self.placed)[-1])

    def lay_out(self, key: str) -> None:
        """A whole placing at once, for a bot or for dice that leave no choice."""
        for face in map(int, key):
            self.held = next(number for number in self._loose() if self.roll.dice[number] == face)
            self.put_down()

    def _loose(self) -> list[int]:
        return [n for n in range(len(self.roll.dice)) if n not in self.placed.values()]

    def _empty(self) -> list[Risk]:
        return [risk for risk in self.roll.risks if risk not in self.placed]

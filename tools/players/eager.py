"""Strikes about 250 ms after a rival comes within reach, and then rests for 0.5 to 1.5 s."""

from random import Random

from game.ai.script_view import View

REACTION = 12, 18
REST = 30, 90
"""Both are the least and the most ticks."""


class Player:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.strike_at: int | None = None
        self.rested_at = 0

    def buttons(self, view: View) -> set[str]:
        held = set(view.advice) & {"left", "right", "up", "down", "ability"}
        weapon = view.me.item if view.me.item and not view.me.item.guard else None
        if self.strike_at is None:
            if view.tick >= self.rested_at and in_reach(view, weapon.reach if weapon else 1):
                self.strike_at = view.tick + self.random.randint(*REACTION)
        elif view.tick >= self.strike_at:
            held.add("attack" if weapon else "shove")
            self.strike_at = None
            self.rested_at = view.tick + self.random.randint(*REST)
        return held


def in_reach(view: View, tiles: int) -> bool:
    me = view.me
    return any(max(abs(one.x - me.x), abs(one.y - me.y)) < tiles + 0.5 for one in view.rivals)

"""Strikes about 250 ms after a rival comes within reach, and then rests for 0.5 to 1.5 s."""

from random import Random

from game.ai.script_view import RunnerView, View

REACTION = 12, 18
REST = 30, 90
"""Both are the least and the most ticks."""


class Player:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.strike_at: int | None = None
        self.rested_at = 0

    def buttons(self, view: View) -> set[str]:
        held = steering(view)
        if self.strike_at is None:
            if view.tick >= self.rested_at and self.sees_a_chance(view):
                self.strike_at = view.tick + self.random.randint(*REACTION)
        elif view.tick >= self.strike_at:
            held.add(blow(view.me))
            self.strike_at = None
            self.rested_at = view.tick + self.random.randint(*REST)
        return held

    def sees_a_chance(self, view: View) -> bool:
        return bool(in_reach(view))


def steering(view: View) -> set[str]:
    return set(view.advice & {"left", "right", "up", "down", "ability"})


def blow(runner: RunnerView) -> str:
    return "attack" if runner.item and not runner.item.guard else "shove"


def in_reach(view: View) -> list[RunnerView]:
    return [rival for rival in view.rivals if can_reach(view.me, rival)]


def can_reach(one: RunnerView, other: RunnerView) -> bool:
    tiles = one.item.reach if one.item and not one.item.guard else 1
    return max(abs(other.x - one.x), abs(other.y - one.y)) < tiles + 0.5

"""Attacks, or shoves if unarmed, five times a second, without looking."""

from random import Random

from game.ai.script_view import View

TICKS_APART = 12


class Player:
    def __init__(self, seed: int) -> None:
        self.beat = Random(seed).randrange(TICKS_APART)

    def buttons(self, view: View) -> set[str]:
        held = set(view.advice) & {"left", "right", "up", "down", "ability"}
        if view.tick % TICKS_APART == self.beat:
            held.add("attack" if view.me.item and not view.me.item.guard else "shove")
        return held

"""Attacks, or shoves if unarmed, five times a second, without looking."""

from random import Random

from game.ai.script_view import View
from tools.players.eager import blow, steering

TICKS_APART = 12


class Player:
    def __init__(self, seed: int) -> None:
        self.beat = Random(seed).randrange(TICKS_APART)

    def buttons(self, view: View) -> set[str]:
        held = steering(view)
        if view.tick % TICKS_APART == self.beat:
            held.add(blow(view.me))
        return held

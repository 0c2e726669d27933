"""Lets a rival's first shove go by, and parries the one that follows it."""

from game.ai.script_view import View
from tools.players.answers import barges

FOLLOWS_WITHIN = 45
"""Ticks."""


class Player(barges.Player):
    first_seen_at = -FOLLOWS_WITHIN

    def sees_a_shove(self, view: View) -> None:
        if view.tick - self.first_seen_at < FOLLOWS_WITHIN:
            self.parry(view)
        self.first_seen_at = view.tick

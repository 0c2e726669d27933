"""Beside a rival it keeps its action, and parries the shove that it knows is coming."""

from game.ai.script_view import View
from tools.players.answers.learner import Learner, beside


class Player(Learner):
    def sees_a_shove(self, view: View) -> None:
        self.parry(view)

    def sees_a_chance(self, view: View) -> bool:
        is_at_risk = bool(beside(view)) and not view.me.safe
        return not is_at_risk and super().sees_a_chance(view)

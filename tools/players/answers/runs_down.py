"""Saves its shoves for when it has seen the clockwork run down."""

from game.ai.habits import is_run_down
from game.ai.script_view import View
from tools.players import eager
from tools.players.answers.learner import Learner, beside


class Player(Learner):
    def buttons(self, view: View) -> set[str]:
        is_open = is_run_down(view.tick) and is_run_down(view.tick + max(eager.REACTION))
        is_beside = any(not rival.safe for rival in beside(view))
        if is_open and is_beside and view.me.action_ready and not self.planned:
            self.planned = {self.react(view): "shove"}
        return super().buttons(view)

    def sees_a_chance(self, view: View) -> bool:
        return eager.blow(view.me) == "attack" and super().sees_a_chance(view)

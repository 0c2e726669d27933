"""Saves its shoves for when it has seen the clockwork run down."""

from game.ai.habits import is_run_down
from game.ai.script_view import View
from tools.players import eager
from tools.players.answers.learner import Learner


class Player(Learner):
    def sees_a_chance(self, view: View) -> bool:
        is_open = is_run_down(view.tick) and is_run_down(view.tick + max(eager.REACTION))
        return (is_open or eager.blow(view.me) == "attack") and super().sees_a_chance(view)

"""Feints before every shove."""

from game.ai.script_view import View
from tools.players import eager
from tools.players.answers.learner import Learner

CALL_OFF_AFTER = 6, 12
SHOVE_AGAIN_AFTER = 11, 16
"""Both are the least and the most ticks."""


class Player(Learner):
    def buttons(self, view: View) -> set[str]:
        is_planned = bool(self.planned)
        held = super().buttons(view)
        if "shove" in held and not is_planned:
            call_off = view.tick + self.random.randint(*CALL_OFF_AFTER)
            again = call_off + self.random.randint(*SHOVE_AGAIN_AFTER)
            self.planned = {call_off: "guard", again: "shove"}
            self.rested_at = again + self.random.randint(*eager.REST)
        return held

"""Reads a rival's shield, and drops any weapon that does not beat it."""

from game.ai.script_view import View
from tools.players.answers.learner import Learner
from tools.players.tactician import is_armed, outmatches


class Player(Learner):
    def buttons(self, view: View) -> set[str]:
        shielded = [one for one in view.rivals if one.item and one.item.guard]
        is_useless = any(outmatches(one, view.me) for one in shielded)
        if is_armed(view.me) and is_useless and not self.planned:
            self.planned = {self.react(view): "drop"}
        return super().buttons(view)

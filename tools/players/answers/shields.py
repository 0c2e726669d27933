"""Shoves a rival who has a guard, whatever it holds itself."""

from game.ai.script_view import View
from tools.players.answers.learner import Learner, beside


class Player(Learner):
    def buttons(self, view: View) -> set[str]:
        held = super().buttons(view)
        if "attack" in held and faces_a_guard(view):
            return held - {"attack"} | {"shove"}
        return held

    def sees_a_chance(self, view: View) -> bool:
        return bool(beside(view)) if faces_a_guard(view) else super().sees_a_chance(view)


def faces_a_guard(view: View) -> bool:
    return any(rival.item and rival.item.guard for rival in view.rivals)

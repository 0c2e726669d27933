"""As eager, but it picks its fights by the triangle, and guards or drops by it too."""

from game.ai.script_view import RunnerView, View
from game.rules.combat import beats
from game.rules.weapons import Kind
from tools.players import eager

REACTION = 15
"""Ticks for which it must have wanted to guard or drop before it does."""


class Player(eager.Player):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.answer, self.since = "", 0

    def buttons(self, view: View) -> set[str]:
        if view.me.guarding:
            return eager.steering(view) | {"guard"}
        answer = best_answer(view)
        if answer != self.answer:
            self.answer, self.since = answer, view.tick
        if answer and view.tick >= self.since + REACTION:
            return eager.steering(view) | {answer}
        return super().buttons(view)

    def sees_a_chance(self, view: View) -> bool:
        near = eager.in_reach(view)
        return bool(near) and not any(outmatches(rival, view.me) for rival in near)


def best_answer(view: View) -> str:
    me = view.me
    threats = [one for one in view.rivals if is_armed(one) and eager.can_reach(one, me)]
    if not me.safe and any(outmatches(one, me) for one in threats):
        return "drop"
    attackers = [one for one in threats if one.wind_up and one.wind_up.target == me.seat]
    if is_armed(me) and not me.safe and any(outmatches(me, one) for one in attackers):
        return "guard"
    return ""


def is_armed(runner: RunnerView) -> bool:
    return runner.item is not None and not runner.item.guard


def outmatches(one: RunnerView, other: RunnerView) -> bool:
    if not one.item or not other.item:
        return False
    return beats(Kind(one.item.kind), Kind(other.item.kind))

"""What the answers share: an eager player who has learnt to press a button at the right time."""

from game.ai.script_view import RunnerView, View
from tools.players import eager

PARRY_AFTER = 13, 21
"""Ticks from the start of a shove that was expected: the least and the most."""


class Learner(eager.Player):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.planned: dict[int, str] = {}
        self.was_being_shoved = False

    def buttons(self, view: View) -> set[str]:
        is_being_shoved = any(is_shoving(rival, view.me) for rival in view.rivals)
        if is_being_shoved and not self.was_being_shoved:
            self.sees_a_shove(view)
        self.was_being_shoved = is_being_shoved
        if self.planned:
            self.strike_at = None
            button = self.planned.pop(view.tick, None)
            self.planned = {at: one for at, one in self.planned.items() if at > view.tick}
            return eager.steering(view) | ({button} if button else set())
        return super().buttons(view)

    def sees_a_shove(self, view: View) -> None:
        """Called once for each, as it begins."""

    def parry(self, view: View) -> None:
        self.planned = {view.tick + self.random.randint(*PARRY_AFTER): "guard"}

    def react(self, view: View) -> int:
        """The tick at which it can act on what it sees now."""
        return view.tick + self.random.randint(*eager.REACTION)


def is_shoving(rival: RunnerView, me: RunnerView) -> bool:
    return (
        rival.wind_up is not None and not rival.wind_up.weapon and rival.wind_up.target == me.seat
    )


def beside(view: View) -> list[RunnerView]:
    me = view.me
    return [one for one in view.rivals if max(abs(one.x - me.x), abs(one.y - me.y)) < 1.5]

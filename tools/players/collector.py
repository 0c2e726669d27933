"""Plays as advised, but drops whatever it picks up, and so goes looking for more."""

from game.ai.script_view import View

TICKS_APART = 30


class Player:
    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance."""

    def buttons(self, view: View) -> set[str]:
        held = set(view.advice)
        if view.me.item and view.tick % TICKS_APART == 0:
            held.add("drop")
        return held

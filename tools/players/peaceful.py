"""Never fights."""

from game.ai.script_view import View


class Player:
    def __init__(self, seed: int) -> None:
        """It leaves nothing to chance."""

    def buttons(self, view: View) -> set[str]:
        held = set(view.advice) - {"shove", "guard"}
        # With empty hands the same button is Rush, which harms nobody.
        return held - {"attack"} if view.me.item else held

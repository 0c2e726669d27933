"""Mashes buttons and never steers. Its seed picks which buttons, and how fast."""

from random import Random

from game.ai.script_view import View

# With empty hands Attack is Rush, and Ability is Super Rush.
MIXES = (
    ("shove", "attack", "guard"),
    ("shove", "attack", "ability"),
    ("shove", "attack", "guard", "ability"),
    ("attack", "ability"),
    ("attack",),
    ("shove",),
    ("ability",),
)
TICKS_APART = (4, 8, 12, 20)


class Player:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.mix = self.random.choice(MIXES)
        self.ticks_apart = self.random.choice(TICKS_APART)
        # It keeps its own time, since the round's stands still while orders are given.
        self.ticks = 0

    def buttons(self, view: View) -> set[str]:
        self.ticks += 1
        if self.ticks % self.ticks_apart:
            return set()
        return set(self.random.sample(self.mix, self.random.randint(1, len(self.mix))))

"""Presses to a rhythm, without looking. tools/mindless.py tries it in many styles."""

from dataclasses import dataclass
from random import Random

from game.ai.script_view import View
from tools.players.eager import blow, steering


@dataclass(frozen=True)
class Style:
    buttons: tuple[str, ...]
    """Pressed in turn. A "blow" is an attack, or a shove if unarmed, and "any" is one at random."""
    ticks_apart: int
    held_for: int = 1
    kind: str = ""
    """If given, it drops every weapon of another kind."""

    def __str__(self) -> str:
        words = f"{' then '.join(self.buttons)} every {self.ticks_apart} ticks"
        if self.held_for > 1:
            words += f", held for {self.held_for}"
        return f"{words}, keeping only {self.kind}" if self.kind else words


ANY_BUTTON = Style(("any",), ticks_apart=12)


class Player:
    def __init__(self, seed: int, style: Style = ANY_BUTTON) -> None:
        self.random, self.style = Random(seed), style
        self.head_start = self.random.randrange(style.ticks_apart)
        self.button = ""

    def buttons(self, view: View) -> set[str]:
        style, held, item = self.style, steering(view), view.me.item
        beat, since = divmod(view.tick + self.head_start, style.ticks_apart)
        if since == 0:
            self.button = style.buttons[beat % len(style.buttons)]
            if self.button == "blow":
                self.button = blow(view.me)
            elif self.button == "any":
                self.button = self.random.choice(("shove", "attack", "guard", "ability"))
        if self.button and since < style.held_for:
            held.add(self.button)
        if style.kind and item and item.kind != style.kind:
            held.add("drop")
        return held

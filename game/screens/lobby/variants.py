"""Switching variants on and off."""

from functools import partial

from game.rules.book import load_variants
from game.screens.menus.menu import ON_OFF, Choice
from game.screens.menus.menu_screen import MenuScreen


class VariantsScreen(MenuScreen):
    title = "Variants"

    def rows(self) -> list[Choice]:
        chosen = self.app.settings.value.cup.variants
        return [
            Choice(
                variant.title, ON_OFF, name in chosen, partial(self._switch, name), variant.about
            )
            for name, variant in load_variants().items()
        ]

    def _switch(self, name: str, on: bool) -> None:
        """Switching one on switches off those that it would overrule."""
        known = load_variants()
        with self.app.settings.editing() as settings:
            others = [other for other in settings.cup.variants if other in known and other != name]
            if on:
                others = [other for other in others if not known[other].clashes_with(known[name])]
            settings.cup.variants = [*others, name] if on else others

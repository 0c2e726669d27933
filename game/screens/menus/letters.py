"""Words as they are put together, letter by letter, so that one name has only one spelling."""

import unicodedata
from functools import lru_cache

from game.storage.profiles import LONGEST_NAME
from game.view.scripts import is_attached, is_invisible
from game.view.style import WIDTH
from game.view.text import width_of


class Letters:
    def __init__(self, longest: int, width: int = WIDTH) -> None:
        """It takes so many, in so many pixels."""
        self._longest, self._width = longest, width
        self.so_far = ""

    def type(self, text: str) -> None:
        for character in unicodedata.normalize("NFC", text):
            if character.isspace():
                self.add(" ")
            elif is_attached(character):
                # An accent needs a letter to sit on.
                if self.so_far and self.so_far[-1] != " ":
                    self.add(character)
            elif not is_invisible(character):
                self.add(character if self.so_far else _capital(character))

    def add(self, letter: str) -> None:
        # An accent typed after its letter merges with it.
        longer = unicodedata.normalize("NFC", self.so_far + letter).lstrip().replace("  ", " ")
        if len(longer) <= self._longest and width_of(longer) <= self._width:
            self.so_far = longer

    def rub_out(self) -> None:
        self.so_far = self.so_far[:-1]


@lru_cache(maxsize=128)
def as_name(typed: str) -> str:
    """One that was typed somewhere else comes out as if it had been typed here."""
    letters = Letters(LONGEST_NAME)
    letters.type(typed)
    return letters.so_far.strip()


def _capital(letter: str) -> str:
    """Unchanged if its capital would be two letters, as that of ß is."""
    # Not `upper`, which would also change Georgian, whose names have no capitals.
    capital = letter.title()
    return capital if len(capital) == 1 else letter

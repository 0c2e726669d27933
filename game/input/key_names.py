"""What this keyboard calls the key in each place. Default keys go by place, and so move with it."""

from string import ascii_lowercase

import pygame

_AMERICAN = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
"""The letter in each place on a US keyboard, by SDL's number for the place."""
_LATIN_KEYS = range(0x21, 0x250)
_OTHER_ALPHABETS = range(0x370, 0x10000)
_PLACES = 512


def name_of(key: int, place: int) -> str:
    """Cyrillic and Greek keys carry a Latin letter too, and go by that."""
    if key in _OTHER_ALPHABETS and place in _AMERICAN:
        return _AMERICAN[place]
    return pygame.key.name(key) or pygame.key.name(key, use_compat=False).lower()


class KeyNames:
    def __init__(self) -> None:
        self.local = {letter: letter for letter in ascii_lowercase}
        """From a letter on a US keyboard to what is in its place on this one."""
        # pygame looks this up by key, so filled with the places it says where each key is.
        places = pygame.key.ScancodeWrapper(range(_PLACES))  # type: ignore[arg-type]
        for key in _LATIN_KEYS:
            if (place := places[key]) in _AMERICAN:
                self.learn(name_of(key, place), place)

    def learn(self, name: str, place: int) -> bool:
        """Says whether that was news, as it is after the player switches language."""
        letter = _AMERICAN.get(place)
        if not name or not letter or self.local[letter] == name:
            return False
        # Wherever the name was thought to be takes this place's old one, so that none is doubled.
        for other, its_name in self.local.items():
            if its_name == name:
                self.local[other] = self.local[letter]
        self.local[letter] = name
        return True

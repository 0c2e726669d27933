"""What Unicode says about writing: which characters make one letter, and which way they run."""

import re
import unicodedata
from typing import NamedTuple

JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""Unseen, but part of the spelling in Persian, Indic scripts and emoji."""
_SKIN_TONES = "".join(map(chr, range(0x1F3FB, 0x1F400)))

# Each character's direction is written as one letter, so that patterns can find the stretches:
# Left to right, Right to left, a Digit, a Separator of digits, or Neither.
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D", "CS": "S", "ES": "S"}
_RIGHT_TO_LEFT_WORDS = re.compile("R([^L]*R)?")
_NUMBER_OR_NOT = re.compile("D+(SD+)*|[^D]+")


class TextStretch(NamedTuple):
    text: str
    right_to_left: bool


def is_invisible(character: str) -> bool:
    if character.isspace():
        return False
    return unicodedata.category(character) in ("Cc", "Cf") or _is_variation_selector(character)


def is_attached(character: str) -> bool:
    """Whether it only changes the character before it, as an accent does."""
    return unicodedata.category(character).startswith("M") or character in JOINERS + _SKIN_TONES


def letters_of(text: str) -> list[str]:
    """Each character together with whatever is attached to it."""
    letters: list[str] = []
    for character in text:
        if letters and is_attached(character):
            letters[-1] += character
        elif not is_invisible(character):
            letters.append(character)
    return letters


def script_of(letter: str) -> str:
    """The first word of its Unicode name, which for a letter is its script: "thai", "arabic"."""
    return unicodedata.name(letter[0], "").partition(" ")[0].lower()


def stretches(text: str) -> list[TextStretch]:
    """In the order that they are seen from the left: a short form of Unicode's algorithm.

    The game's sentences are English, so a line runs from the right only if all its words do.
    """
    directions = _directions_of(text)
    if "R" in directions and "L" not in directions:
        return _from_the_right(text, directions)
    found, done = [], 0
    for words in _RIGHT_TO_LEFT_WORDS.finditer(directions):
        found.append(TextStretch(text[done : words.start()], right_to_left=False))
        found += _from_the_right(text[words.start() : words.end()], words.group())
        done = words.end()
    return [*found, TextStretch(text[done:], right_to_left=False)]


def _directions_of(text: str) -> str:
    directions: list[str] = []
    for character in text:
        if directions and is_attached(character):
            directions.append(directions[-1])
        else:
            directions.append(_DIRECTIONS.get(unicodedata.bidirectional(character), "N"))
    return "".join(directions)


def _from_the_right(text: str, directions: str) -> list[TextStretch]:
    """Numbers still run from the left."""
    parts = reversed(list(_NUMBER_OR_NOT.finditer(directions)))
    return [TextStretch(text[part.start() : part.end()], "D" not in part.group()) for part in parts]


def _is_variation_selector(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")

"""A bot's answer at the table, and how long it is on show before it is given."""

from typing import NamedTuple

from game.campaigns.frame import Question

THINKS = 0.9
"""Seconds."""
POINTS_AFTER = 0.5
LETTERS_A_SECOND = 40
LONGEST_READ = 2.5


class BotChoice(NamedTuple):
    key: str
    title: str
    seconds: float


def bot_choice(question: Question, key: str, *, for_a_person: bool) -> BotChoice:
    """A choice that is made in someone's name stays for long enough to be read."""
    title = next((one.title for one in question.options if one.key == key), "")
    reading = min(len(question.text + title) / LETTERS_A_SECOND, LONGEST_READ)
    return BotChoice(key, title, THINKS + (POINTS_AFTER + reading if for_a_person else 0))

"""A bot's answer at the table, and how long it is on show before it is given."""

from collections.abc import Callable

from game.campaigns.frame import Question
from game.screens.seating.entrant import Entrant

THINKS = 0.9
"""Seconds."""
POINTS_AFTER = 0.5
LETTERS_A_SECOND = 40
LONGEST_READ = 2.5


class BotChoice:
    def __init__(self, question: Question, key: str, person: Entrant | None) -> None:
        """One that is made in a person's name is pointed out, and stays long enough to be read."""
        self.key, self.person = key, person
        self._title = next((one.title for one in question.options if one.key == key), "")
        reading = min(len(question.text + self._title) / LETTERS_A_SECOND, LONGEST_READ)
        self._due_at = THINKS + (POINTS_AFTER + reading if person else 0)
        self._seconds = 0.0
        self._pointed = False

    @property
    def is_due(self) -> bool:
        return self._seconds >= self._due_at

    @property
    def words(self) -> str:
        assert self.person
        doing = f"chooses: {self._title}" if self._pointed and self._title else "is choosing"
        return f"{self.person.name}'s bot {doing}"

    def update(self, seconds: float, point_out: Callable[[str], None]) -> None:
        self._seconds += seconds
        if self.person and not self._pointed and self._seconds >= POINTS_AFTER:
            self._pointed = True
            point_out(self.key)

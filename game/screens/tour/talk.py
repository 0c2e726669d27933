"""The rivals' side of the conversation, from one round of the Tour to the next."""

from collections import Counter

from pygame import Rect

from game.match.attempt import Attempt
from game.match.banter import Line, line_after, line_before
from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND
from game.view.panels import HINT_BAR
from game.view.speech import HEIGHT, Speech
from game.view.sprites import Blit
from game.view.style import MIDDLE

BOX = Rect(MIDDLE - 250, HINT_BAR.top - HEIGHT - 3, 500, HEIGHT)


class Conversation:
    """It lasts while the map is open, so that no line comes round again too soon."""

    def __init__(self) -> None:
        self._said: list[Line] = []
        self._losses: Counter[str] = Counter()

    def before(self, attempt: Attempt) -> Line:
        self._said.append(line_before(attempt, self._losses[attempt.event.title], self._said))
        return self._said[-1]

    def after(self, attempt: Attempt, game: Round) -> Line:
        title = attempt.event.title
        self._said.append(line_after(attempt, game, self._losses[title], self._said))
        if attempt.is_over:
            self._losses[title] = 0 if attempt.passed else self._losses[title] + 1
        return self._said[-1]


class Talk:
    """A speech at the foot of the screen, for screens that work everything out from the time."""

    def __init__(self, line: Line) -> None:
        self.line, self._speech, self._ticks = line, Speech(line), 0

    def blits(self, seconds: float) -> list[Blit]:
        while self._ticks < seconds * TICKS_PER_SECOND and not self._speech.is_finished:
            self._speech.update()
            self._ticks += 1
        return self._speech.blits(BOX)

"""The board beside a time trial: the clock, the next medal's time, and the splits."""

from pygame import Rect

from game.match.trail import STRETCHES, Trail
from game.match.trials import Targets, next_medal
from game.rules.grid import TICKS_PER_SECOND
from game.screens.solo.meter import meter_blits
from game.screens.solo.trials.tables import gap_colour, split_blits, splits_title, target_blits
from game.view.clocks import clock_face, gap_face
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, HINT_LINE, MARGIN, Column, centred, inset
from game.view.panels import panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import GOLD, HEIGHT, MIDDLE
from game.view.text import LINE, heading

BOARD = Rect(4, HEIGHT - 130, 124, 126)
TARGET_HEIGHT = 20
NEWS = centred((84, 28), (MIDDLE, HEIGHT - 20))
"""Over the chaser, where it hides no row ahead."""
NEWS_TICKS = 3 * TICKS_PER_SECOND // 2


class TimingBoard:
    def __init__(self, targets: Targets) -> None:
        self._targets = targets
        self._board: KeyedCache[list[Blit]] = KeyedCache()

    def blits(
        self, trail: Trail, best: Trail | None, gold: Trail | None, restart: Hint
    ) -> list[Blit]:
        now, best_time = len(trail.footprints), best.time if best else None
        clock = clock_face(now) if trail.time else clock_face(now)[:-1]
        beneath = f"Best {clock_face(best_time)}" if best_time else "No time yet"
        key = len(trail.splits), best, gold, restart
        return [
            *meter_blits(clock, beneath),
            *self._board.get(key, lambda: self._lay_out(trail, best, gold, restart)),
            *_news_blits(trail, best or gold),
        ]

    def _lay_out(
        self, trail: Trail, best: Trail | None, gold: Trail | None, restart: Hint
    ) -> list[Blit]:
        medal = next_medal(best.time if best else None, self._targets)
        box = BOARD.copy()
        if not medal:
            box.update(box.x, box.y + TARGET_HEIGHT, box.width, box.height - TARGET_HEIGHT)
        blits, column = [panel(box)], Column(inset(box, MARGIN, MARGIN))
        if medal:
            blits += target_blits(medal, self._targets[medal], column.take(TARGET_HEIGHT))
        blits.append(column.line(splits_title(best, gold), GOLD, gap=GAP))
        blits += split_blits(trail, best or gold, [column.take(LINE) for _ in range(STRETCHES)])
        return blits + hint_row([restart], column.take_last(HINT_LINE))


def _news_blits(trail: Trail, rival: Trail | None) -> list[Blit]:
    """The latest gap, large, for someone who cannot look away from the track."""
    gaps = trail.gaps_to(rival) if rival else []
    if not gaps or len(trail.footprints) > trail.splits[-1] + NEWS_TICKS:
        return []
    return [panel(NEWS, "banner"), heading(gap_face(gaps[-1]), NEWS, gap_colour(gaps[-1]))]

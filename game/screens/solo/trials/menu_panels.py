"""The foot of the time trials' menu, and the medals and times on its pictures."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.match.trials import Medal, Targets, load_gold_runs
from game.screens.lobby.shelf import BORDER, CAPTION
from game.screens.solo.trials.tables import MEDAL_WIDTH, medal_picture, target_blits
from game.storage.best_runs import BestRun
from game.view.clocks import clock_face
from game.view.layout import GAP, MARGIN, Column, TextBlock, inset, repeated
from game.view.panels import dark_bar, panel
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import LINE, label

TARGETS = Rect(8, 236, 170, 100)
BEST = Rect(TARGETS.right + GAP, TARGETS.y, 254, TARGETS.height)
ACTIONS = Rect(BEST.right + GAP, TARGETS.y, 192, TARGETS.height)
BUTTONS = repeated(Rect(ACTIONS.x + 16, ACTIONS.y + 9, ACTIONS.width - 26, 20), 4, down=20)
TARGET_HEIGHT = 22
BEST_MEDAL_ASIDE = 56
TALLY_STEP = 12
NO_MEDALS = TextBlock("Your own maps have no medals. Race your best.", PALE, "centre")


def targets_blits(targets: Targets, best: BestRun | None) -> list[Blit]:
    column = Column(inset(TARGETS, 2 * MARGIN, MARGIN))
    blits = [panel(TARGETS), column.line("Times to beat", GOLD)]
    if not targets:
        return blits + column.text(NO_MEDALS, gap=2 * MARGIN)
    for medal, ticks in targets.items():
        is_won = best is not None and best.ticks <= ticks
        blits += target_blits(medal, ticks, column.take(TARGET_HEIGHT), is_won=is_won)
    return blits


def best_blits(player: str, best: BestRun | None, earlier: Sequence[BestRun]) -> list[Blit]:
    column = Column(inset(BEST, MARGIN, MARGIN))
    blits = [panel(BEST), column.line(f"Best for {player}", GOLD)]
    time = clock_face(best.ticks) if best else "No time yet"
    blits.append(column.heading(time, WHITE if best else DIM, GAP if earlier else 2 * MARGIN))
    if earlier:
        times = ", ".join(clock_face(one.ticks) for one in earlier)
        blits.append(column.line(f"From an earlier version: {times}", WHITE, gap=MARGIN))
        blits.append(column.line("Kept, but not compared.", PALE))
    return blits


def course_marks(card: Rect, medal: Medal | None, words: str) -> list[Blit]:
    """Along the foot of a course's picture."""
    if not (words or medal):
        return []
    strip = _foot_of(card)
    blits = [dark_bar(strip), label(words, inset(strip, GAP), WHITE, "right")]
    if medal:
        blits.append(medal_picture(medal).at(strip.x + MEDAL_WIDTH // 2, strip.top + GAP))
    return blits


def world_marks(card: Rect, shelf: str, places: Mapping[str, int]) -> list[Blit]:
    """The medals won there, in a row."""
    courses = [name for name in load_gold_runs() if name.startswith(f"{shelf}/")]
    medals = [medal for name in courses if (medal := medal_at(places, name))]
    strip = _foot_of(card)
    return [
        medal_picture(medal).at(strip.x + MEDAL_WIDTH // 2 + number * TALLY_STEP, strip.top)
        for number, medal in enumerate(medals)
    ]


def medal_at(places: Mapping[str, int], course: str) -> Medal | None:
    return next((medal for medal in Medal if medal == places.get(course)), None)


def _foot_of(card: Rect) -> Rect:
    column = Column(inset(card, BORDER, BORDER))
    return column.take_last(LINE, gap=CAPTION)

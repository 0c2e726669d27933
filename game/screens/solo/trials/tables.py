"""The lines of times that a trial's menu, play and result share."""

from pygame import Rect

from game.match.trail import STRETCHES, Trail
from game.match.trials import Medal
from game.view.clocks import clock_face, gap_face
from game.view.sprites import Animation, Blit, sheet
from game.view.style import DIM, GREEN, PALE, RED, WHITE, Colour
from game.view.text import label

MEDAL_WIDTH = 18
SPLIT_NAMES = (*(f"{part}/{STRETCHES}" for part in range(1, STRETCHES)), "Finish")


def medal_picture(medal: Medal) -> Animation:
    return sheet("interface")[f"medal_{medal.name.lower()}"]


def pair(name: str, figure: str, box: Rect, colour: Colour = WHITE) -> list[Blit]:
    return [label(name, box, PALE, "left"), label(figure, box, colour, "right")]


def target_blits(medal: Medal, ticks: int, box: Rect, *, is_won: bool = False) -> list[Blit]:
    words = Rect(box.x + MEDAL_WIDTH, box.y, box.width - MEDAL_WIDTH, box.height)
    name = "Won" if is_won else medal.word
    return [
        medal_picture(medal).at(box.x + MEDAL_WIDTH // 3, box.centery),
        *pair(name, clock_face(ticks), words, GREEN if is_won else WHITE),
    ]


def gap_colour(ticks: int) -> Colour:
    if ticks == 0:
        return WHITE
    return GREEN if ticks < 0 else RED


def split_blits(trail: Trail, rival: Trail | None, boxes: list[Rect]) -> list[Blit]:
    """The gap at each mark, or with nobody to compare, the time."""
    gaps, blits = trail.gaps_to(rival) if rival else [], []
    for number, (name, box) in enumerate(zip(SPLIT_NAMES, boxes, strict=True)):
        if number < len(gaps):
            blits += pair(name, gap_face(gaps[number]), box, gap_colour(gaps[number]))
        elif number < len(trail.splits):
            blits += pair(name, clock_face(trail.splits[number]), box)
        else:
            blits += pair(name, "-", box, DIM)
    return blits


def splits_title(best: Trail | None, gold: Trail | None) -> str:
    """Splits are against your best, and until you have one, against the gold run."""
    if best:
        return "Against your best"
    return "Against gold" if gold else "Splits"

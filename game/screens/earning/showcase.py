"""The panel beside the feats and the wardrobe: a look in the spotlight, and how it is earned."""

from functools import lru_cache

from pygame import Rect

from game.match.feats import Feat, Prize
from game.rules.grid import TICKS_PER_SECOND
from game.screens.earning.pictures import counted_bar, in_shadow
from game.screens.earning.unlocks import Unlocks, progress
from game.storage.profiles import Profile
from game.view.cast import Character
from game.view.layout import GAP, MARGIN, Column, TextBlock
from game.view.panels import panel
from game.view.sprites import Animation, Blit, enlarged, picture, sheet
from game.view.style import DIM, GOLD, GREEN, PALE, WHITE
from game.view.text import LINE

BOX = Rect(442, 6, 192, 328)
STAGE = Rect(BOX.x + 12, BOX.y + 12, 168, 112)
FEET = STAGE.centerx, STAGE.bottom - 8
PADLOCK = STAGE.right - 14, STAGE.bottom - 14
WORDS = Rect(STAGE.x, STAGE.bottom, STAGE.width, BOX.bottom - STAGE.bottom - MARGIN - GAP)
SCALE = 3
PARADE = ("idle_down", "run_right", "run_up", "run_left", "cheer")
POSE_SECONDS = 1.2


def showcase_blits(
    character: Character, prize: Prize | None, unlocks: Unlocks, profile: Profile
) -> list[Blit]:
    is_open, column = unlocks.is_open(character), Column(WORDS)
    blits = [
        panel(BOX),
        (picture("menu_pictures", "spotlight"), STAGE.topleft),
        column.heading(character.title, character.colour if is_open else PALE, gap=GAP),
    ]
    if not is_open:
        blits.append(sheet("lobby")["padlock"].at(*PADLOCK))
    if not prize:
        return blits + column.text(TextBlock(character.motto, PALE, "centre"), gap=MARGIN)
    if isinstance(prize, Feat):
        blits.append(column.line(prize.title, GOLD, gap=MARGIN))
    blits += column.text(TextBlock(prize.task, WHITE, "centre"), gap=GAP)
    blits += counted_bar(progress(prize, profile), prize.times, column.take(LINE, gap=GAP))
    if isinstance(prize, Feat):
        blits += column.text(TextBlock(prize.how, PALE), gap=MARGIN)
    if is_open:
        footnote = TextBlock(f"Opened by {unlocks.earners[prize.reward]}", GREEN, "centre")
    elif prize.reward in unlocks.earners:
        footnote = TextBlock(f"Now open {character.name} to wear it", GOLD, "centre")
    else:
        footnote = TextBlock("Opens for everyone here", DIM, "centre")
    return blits + footnote.blits(column.take_last(LINE))


def figure_blit(character: Character, seconds: float, *, is_open: bool) -> Blit:
    """An open look shows itself from every side."""
    name = PARADE[int(seconds / POSE_SECONDS) % len(PARADE)] if is_open else PARADE[0]
    pose = character.sprites[name]
    return _large(pose if is_open else in_shadow(pose)).at(*FEET, int(seconds * TICKS_PER_SECOND))


@lru_cache(maxsize=1)
def _large(pose: Animation) -> Animation:
    return enlarged(pose, SCALE)

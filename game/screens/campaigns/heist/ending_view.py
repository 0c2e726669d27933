"""The street at the end of a game: the result, what was stolen, and the loot or the van."""

from pygame import Rect

from game.campaigns.frame import Ending
from game.campaigns.heist.board import Board
from game.campaigns.heist.cards import CARDS
from game.screens.campaigns.heist.faces import CARD, Face, art, card_picture
from game.screens.campaigns.parts import ticks_in
from game.view.cast import Character, cast_runners
from game.view.layout import HEADING, Column, TextBlock, inset
from game.view.panels import panel
from game.view.sprites import Blit, doubled
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import LINE, heading, label

BANNER = Rect(MIDDLE - 180, 12, 360, 72)
_banner_column = Column(inset(BANNER, 14, 4))
TITLE = _banner_column.take(HEADING)
TEXT = _banner_column.take(2 * LINE, gap=3)
SCORE = _banner_column.take(LINE, gap=1)
STOLEN_Y, STOLEN_PITCH = BANNER.bottom + 10, CARD[0] + 4

RUNNERS_FEET = MIDDLE - 80, 288
CREW_PITCH, LAG = 58, 7
"""The pixels and ticks by which each of the crew is behind the last."""
LOOT_CORNER = MIDDLE - 20, 210
VAN_X, VAN_Y, VAN_STOPS_AT = 290, 208, 360
VAN_PIXELS_A_SECOND, VAN_BUMPS_A_SECOND = 30, 8


def ending_blits(board: Board, ending: Ending) -> list[Blit]:
    """All that stands still."""
    blits = [
        panel(BANNER, "banner"),
        heading(ending.title, TITLE, GOLD),
        *TextBlock(ending.text, align="centre").blits(TEXT),
        label(f"{board.reputation} reputation in {board.turn} turns", SCORE, PALE),
    ]
    stolen = board.objectives.discards
    left = MIDDLE - len(stolen) * STOLEN_PITCH // 2
    for place, key in enumerate(stolen):
        card = card_picture(Face(key, CARDS[key].stats))
        blits.append((card, (left + place * STOLEN_PITCH, STOLEN_Y)))
    return blits


def ending_actor_blits(board: Board, ending: Ending, you: Character, seconds: float) -> list[Blit]:
    """You, with whoever is left of your crew behind you."""
    crew = cast_runners([member.card.runner or "" for member in board.you.crew])
    gang, (feet_x, feet_y) = [], RUNNERS_FEET
    for place, one in enumerate((you, *crew)):
        pose = doubled(one.sprites["cheer" if ending.won else "dizzy"])
        gang.append(pose.at(feet_x - place * CREW_PITCH, feet_y, ticks_in(seconds) + place * LAG))
    if ending.won:
        return [(art("loot"), LOOT_CORNER), *gang]
    x = min(VAN_STOPS_AT, VAN_X + round(VAN_PIXELS_A_SECOND * seconds))
    y = VAN_Y + int(seconds * VAN_BUMPS_A_SECOND) % 2
    return [(art("van"), (x, y)), *gang]

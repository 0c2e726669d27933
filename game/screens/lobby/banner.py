"""The lobby's banner: what everyone is waiting for, and how the teams stand."""

from collections.abc import Sequence

from pygame import Rect

from game.screens.lobby.line_up import LineUp
from game.view.layout import HEADING, HINT_LINE, MARGIN, Column, inset
from game.view.panels import dark_bar, panel
from game.view.prompts import Hint, hint_row
from game.view.sprites import Blit
from game.view.style import MIDDLE, PALE, RED, WHITE, Colour
from game.view.teams import TEAMS
from game.view.text import heading, label

BANNER = Rect(MIDDLE - 106, 308, 212, 44)
_column = Column(inset(BANNER, MARGIN, 3))
TITLE = _column.take(HEADING)
LINE = _column.take(HINT_LINE, gap=1)
TEAMS_BAR = Rect(MIDDLE - 90, BANNER.top - 17, 180, 16)
EMBLEM_REACH = 48


def banner_blits(title: str, colour: Colour, below: str | Sequence[Hint]) -> list[Blit]:
    line = [label(below, LINE, PALE)] if isinstance(below, str) else hint_row(below, LINE)
    return [panel(BANNER, "banner"), heading(title, TITLE, colour), *line]


def teams_blits(line_up: LineUp, seats: Sequence[int]) -> list[Blit]:
    if not any(map(line_up.look, seats)):
        return []
    teams = line_up.teams(seats)
    if not teams:
        return [dark_bar(TEAMS_BAR), label("All on one side, so no teams", TEAMS_BAR, RED)]
    return [
        dark_bar(TEAMS_BAR),
        label(f"{len(teams[0])} against {len(teams[1])}", TEAMS_BAR, WHITE),
        TEAMS[0].large_emblem.at(MIDDLE - EMBLEM_REACH, TEAMS_BAR.centery - 2),
        TEAMS[1].large_emblem.at(MIDDLE + EMBLEM_REACH, TEAMS_BAR.centery - 2),
    ]

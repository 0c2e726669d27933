"""The banner that opens a round: the map's title, and under it the map's own rules."""

from pygame import SRCALPHA, Rect, Surface

from game.levels.level import Level
from game.modes import ALL_MODES
from game.modes.map_rules import rules_in_words
from game.modes.mode import Ground
from game.scenery.library import scenery_around
from game.screens.lobby.variant_choices import icon_of
from game.view.layout import HEADING, HINT_LINE, MARGIN, Column, inset
from game.view.panels import panel
from game.view.prompts import Hint, hint_boxes, hint_row
from game.view.sprites import Blit
from game.view.style import GOLD, MIDDLE, PALE
from game.view.text import Font, label, width_of

ARENA_BANNER = Rect(MIDDLE - 176, 4, 352, 42)
RACE_BANNER = ARENA_BANNER.move(0, 310)
"""Between the players' cards, and over the chaser, so that it hides no row ahead."""
ENTRY_SECONDS = 0.25
ENTRY_PIXELS = 48


class TitleCard:
    def __init__(self, ground: Ground) -> None:
        mode = ALL_MODES[ground.mode]
        self._box = RACE_BANNER if mode.movement.is_race else ARENA_BANNER
        self._from_below = mode.movement.is_race
        self._image = Surface(self._box.size, SRCALPHA)
        whole = self._image.get_rect()
        column = Column(inset(whole, MARGIN, 2))
        title = ground.name if isinstance(ground, Level) else scenery_around(ground).title
        font = Font.LARGE if width_of(title, Font.LARGE) <= column.rest.width else Font.SMALL
        self._image.blit(*panel(whole, "banner"))
        self._image.blit(*label(title, column.take(HEADING), GOLD, font=font))
        self._image.fblits(_beneath(ground, column.take(HINT_LINE)))

    def blit(self, seconds: float) -> Blit:
        """It slides in from the nearer edge of the screen."""
        to_go = round(max(0, 1 - seconds / ENTRY_SECONDS) ** 2 * ENTRY_PIXELS)
        return self._image, self._box.move(0, to_go if self._from_below else -to_go).topleft


def _beneath(ground: Ground, box: Rect) -> list[Blit]:
    """With no rules to tell, it says what the place asks of the players."""
    rules = rules_in_words(ground)
    if not rules:
        return [label(scenery_around(ground).about or ground.about, box, PALE)]
    hints = [Hint(icon_of(name).frames[0], words) for name, words in rules.items()]
    if hint_boxes(hints, box, "left")[-1].right <= box.right:
        return hint_row(hints, box)
    return [label(" · ".join(rules.values()), box)]

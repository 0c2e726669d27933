"""Draws the loot in its carrier's hands, and the alarm."""

from collections.abc import Mapping

from pygame import Rect

from game.modes.getaway.figures import CARRIER, GETAWAY
from game.modes.getaway.mode import is_alarmed
from game.view.layers import Layers
from game.view.modes.plain import ModeView
from game.view.panels import panel
from game.view.runner_pose import HEAD
from game.view.runner_sprite import RunnerSprite
from game.view.sprites import Blit, sheet
from game.view.style import RED
from game.view.text import label
from game.view.things import BOB, BOB_TICKS
from game.view.tints import haloed

LOOT_ASIDE, LOOT_UP = 8, HEAD + 6
"""From the carrier's feet to its corner. It is beside their badge, clear of the rows ahead."""
ALARM = Rect(4, 228, 76, 26)
BELL_CORNER, ALARM_WORD = (ALARM.x + 6, ALARM.y + 4), Rect(ALARM.x + 24, ALARM.y, 46, ALARM.height)


class GetawayView(ModeView):
    def adorn(self, layers: Layers, runners: Mapping[int, RunnerSprite], age: int) -> None:
        """Whoever goes out leaves it on the ground."""
        sprites, (x, y) = sheet("heist"), runners[CARRIER].feet(self.camera)
        loot = sprites.get(f"loot_{GETAWAY.of(self.world.rules).loot}") or sprites["loot_sack"]
        picture = haloed(loot.frames[0])
        if CARRIER in self.world.fates:
            top = y - picture.height
        else:
            top = y - LOOT_UP + BOB[age // BOB_TICKS % len(BOB)]
        layers.above.append((picture, (x + LOOT_ASIDE, top)))

    def gauges(self) -> list[Blit]:
        if not is_alarmed(self.world):
            return []
        bell = sheet("heist")["bell"].frames[0]
        return [panel(ALARM, "banner"), (bell, BELL_CORNER), label("ALARM", ALARM_WORD, RED)]


VIEW = GetawayView

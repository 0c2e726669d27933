"""Cards sliding, turning over and flinching, worked out from the table before and after."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame

from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.faces import card_picture
from game.screens.campaigns.heist.layout import Placed
from game.screens.campaigns.parts import ticks_in
from game.view.sprites import Blit, editable, sheet
from game.view.style import GREEN, RED, Point
from game.view.text import Font, rendered

SLIDE, STAGGER, FLINCH = 0.22, 0.04, 0.8
"""In seconds."""
SLOWING = 3
"""The higher it is, the more of a slide is over early."""
SPARKS_ABOVE, NUMBER_ABOVE = 18, 30
TICKS_A_PIXEL = 3
"""How slowly the number of wounds floats up."""
YOUR_DECK, HIS_DECK = (430, 340), (4, -40)


@dataclass(frozen=True, slots=True)
class Motion:
    now: Placed
    start: Point
    delay: float = 0
    was: Placed | None = None

    @property
    def harm(self) -> int:
        """Wounds just taken or, below nought, healed."""
        face, old = self.now.face, self.was and self.was.face
        if not old or not (face.wounded or old.wounded):
            return 0
        return old.stats.body - face.stats.body

    def blit(self, seconds: float, lift: int) -> Blit:
        image, (x, y) = card_picture(self.now.face), self.now.box.topleft
        done = min(1, max(0, seconds - self.delay) / SLIDE)
        if done < 1 and self.was and self.was.face.hidden != self.now.face.hidden:
            image = editable(image if done > 1 / 2 else card_picture(self.was.face))
            width = round(image.width * abs(2 * done - 1))
            x += (image.width - width) // 2
            image = pygame.transform.scale(image, (width, image.height))
        left = (1 - done) ** SLOWING
        x += round((self.start[0] - self.now.box.x) * left)
        return image, (x, y + round((self.start[1] - y) * left) - lift)

    def flinch(self, seconds: float) -> list[Blit]:
        if seconds >= FLINCH or not self.harm:
            return []
        x, y = self.now.box.center
        ticks, sparks = ticks_in(seconds), sheet("effects")["hit_double"]
        blits = []
        if self.harm > 0 and ticks < sparks.duration:
            blits.append(sparks.at(x, y - SPARKS_ABOVE, ticks))
        number = rendered(f"{-self.harm:+}", RED if self.harm > 0 else GREEN, Font.LARGE)
        blits.append((number, (x - number.width // 2, y - NUMBER_ABOVE - ticks // TICKS_A_PIXEL)))
        return blits


def motions(before: Mapping[Spot, Placed], after: Mapping[Spot, Placed]) -> dict[Spot, Motion]:
    """A card that is not where it was has come from where one like it has gone, or from a deck."""
    kept = {s for s, one in after.items() if s in before and before[s].face.key == one.face.key}
    gone = [one for spot, one in before.items() if spot not in kept]
    result, dealt = {}, 0
    for spot, now in after.items():
        if spot in kept:
            was: Placed | None = before[spot]
        else:
            was = next((one for one in gone if one.face.key == now.face.key), None)
            if was:
                gone.remove(was)
        if was:
            result[spot] = Motion(now, was.box.topleft, was=was)
        else:
            result[spot] = Motion(
                now, YOUR_DECK if spot.row == "hand" else HIS_DECK, dealt * STAGGER
            )
            dealt += 1
    return result

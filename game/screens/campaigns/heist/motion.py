"""Cards sliding, turning over and flinching, worked out from the table before and after."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.campaigns.heist.legwork import Spot
from game.screens.campaigns.heist.faces import drawn
from game.screens.campaigns.heist.layout import Placed
from game.view.sprites import Blit, editable, sheet
from game.view.style import GREEN, RED, Point
from game.view.text import Font, rendered

SLIDE, STAGGER, FLINCH = 0.22, 0.04, 0.8
CONFETTI = 28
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
        image, (x, y) = drawn(self.now.face), self.now.box.topleft
        done = min(1, max(0, seconds - self.delay) / SLIDE)
        if done < 1 and self.was and self.was.face.hidden != self.now.face.hidden:
            image = editable(image if done > 0.5 else drawn(self.was.face))
            width = round(image.width * abs(2 * done - 1))
            x += (image.width - width) // 2
            image = pygame.transform.scale(image, (width, image.height))
        left = (1 - done) ** 3
        x += round((self.start[0] - self.now.box.x) * left)
        return image, (x, y + round((self.start[1] - y) * left) - lift)

    def flinch(self, seconds: float) -> list[Blit]:
        if seconds >= FLINCH or not self.harm:
            return []
        (x, y), ticks, hit = self.now.box.center, int(seconds * 60), sheet("effects")["hit_double"]
        number = rendered(f"{-self.harm:+}", RED if self.harm > 0 else GREEN, Font.LARGE)
        sparks = [hit.at(x, y - 18, ticks)] * (self.harm > 0 and ticks < hit.duration)
        return [*sparks, (number, (x - number.width // 2, y - 30 - ticks // 3))]


def glitter(box: Rect, seconds: float) -> list[Blit]:
    """Round a prize that has just been won."""
    ticks, effects = int(seconds * 60), sheet("effects")
    blits = [effects["pickup"].at(box.centerx, box.y + 22, ticks)]
    for number in range(CONFETTI):
        x = box.x - 10 + number * 37 % (box.width + 20)
        y = box.y - 10 + (number * 23 + ticks * (2 + number % 3) // 3) % (box.height + 10)
        blits.append(effects["confetti"].frame_at(x, y, number))
    return blits


def motions(before: Mapping[Spot, Placed], after: Mapping[Spot, Placed]) -> dict[Spot, Motion]:
    """A card that is not where it was has come from where one like it has gone, or from a deck."""
    kept = {s for s, one in after.items() if s in before and before[s].face.key == one.face.key}
    gone = [one for spot, one in before.items() if spot not in kept]
    result, dealt = {}, 0
    for spot, now in after.items():
        was = before.get(spot)
        if spot not in kept and (
            was := next((o for o in gone if o.face.key == now.face.key), None)
        ):
            gone.remove(was)
        if was:
            result[spot] = Motion(now, was.box.topleft, was=was)
        else:
            result[spot] = Motion(
                now, YOUR_DECK if spot.row == "hand" else HIS_DECK, dealt * STAGGER
            )
            dealt += 1
    return result

"""The stadium round the podium, with its fireworks, and the trophy."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.screens.results.motion import between, braking
from game.view.comfort import Comfort
from game.view.panels import veil
from game.view.sprites import Blit, large_pictures, sheet
from game.view.style import WIDTH, Point

FLOOR = 243
ABOVE_FLOOR = Rect(0, 0, WIDTH, FLOOR)
BEAM_FOOT = 238
TICKS_A_BEAT = 9
FIREWORKS = ((120, 84), (520, 78), (196, 62), (590, 96), (60, 92), (450, 66))
FIREWORK_COLOURS = 3
TICKS_APART = 23
TROPHY_HEIGHT = 92
"""From the winner's feet up to its foot."""
TROPHY_MIDDLE = 26
"""Above its foot."""


def draw_stadium(target: Surface, age: int, comfort: Comfort, *, celebrating: bool) -> None:
    beats = large_pictures("podium_stadium")
    target.blit(beats[f"beat_{age // TICKS_A_BEAT % len(beats)}"])
    if celebrating and comfort.flashes:
        target.fblits(_fireworks(age))
    if comfort.high_contrast:
        target.blit(veil())


def _fireworks(age: int) -> list[Blit]:
    blits = []
    for number, (x, y) in enumerate(FIREWORKS):
        burst = sheet("podium")[f"firework_{number % FIREWORK_COLOURS}"]
        burning = (age - TICKS_APART * number) % (TICKS_APART * len(FIREWORKS))
        if burning < burst.duration:
            blits.append(burst.at(x, y, burning))
    return blits


def draw_on_stage(target: Surface, blits: Sequence[Blit]) -> None:
    """Whatever is lower than the floor is hidden by it, so that plinths can come up through."""
    target.set_clip(ABOVE_FLOOR)
    target.fblits(blits)
    target.set_clip(None)


def beam(x: int) -> Blit:
    return sheet("podium")["beam"].at(x, BEAM_FOOT)


def trophy_blits(feet: Point, share: float, age: int) -> list[Blit]:
    """It comes down to hang over whoever stands there."""
    x, foot = feet[0], between(0, feet[1] - TROPHY_HEIGHT, braking(share))
    rays = sheet("podium")["rays"].at(x, foot - TROPHY_MIDDLE, age)
    return [rays, sheet("interface")["trophy"].at(x, foot, age)]

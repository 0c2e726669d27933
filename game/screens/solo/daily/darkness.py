"""The twists that hide the track. They are only pictures, and no rule knows of them."""

from pygame import SRCALPHA, Rect, Surface

from game.match.trials import RUNNER
from game.match.twists import Darkness
from game.view.keeper import kept_for_this_screen
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import HEIGHT, INK

OPAQUE = 255
LANTERN_ROWS, EDGE_ROWS = 3.1, 1.2
"""Where all is dark, and over how many rows before that the light fades."""
BLACKOUT_ROWS = 1.6
BAND = 3
"""The light fades in bands of so many pixels, to suit the art."""
LIT, DIMMING, DARK = 120, 30, 42
"""In ticks. It dims and comes back slowly, which warns of it and is no flash."""


def darkness_blits(scene: Scene, darkness: Darkness | None) -> list[Blit]:
    world, camera = scene.world, scene.camera
    if not darkness or world.outcome:
        return []
    rows, depth = LANTERN_ROWS, 1.0
    if darkness == "blackouts":
        rows, depth = BLACKOUT_ROWS, blackout_at(world.tick)
    if not depth:
        return []
    curtain = _curtain(camera.track_width, round(EDGE_ROWS * camera.tile_height))
    curtain.set_alpha(round(OPAQUE * depth))
    _, y = camera.entity(RUNNER)
    foot = y - round((rows - EDGE_ROWS) * camera.tile_height)
    return [(curtain, (camera.left, foot - curtain.height))]


def blackout_at(tick: int) -> float:
    """From 0, with the lights on, to 1."""
    period = LIT + DIMMING + DARK + DIMMING
    into = tick % period
    return max(0, min((into - LIT) / DIMMING, (period - into) / DIMMING, 1))


@kept_for_this_screen(8)
def _curtain(width: int, edge: int) -> Surface:
    curtain = Surface((width, HEIGHT), SRCALPHA)
    curtain.fill(INK)
    for rise in range(BAND, edge, BAND):
        curtain.fill((*INK, OPAQUE * rise // edge), Rect(0, HEIGHT - rise, width, BAND))
    return curtain

"""What a mode shows unless it brings a view of its own: its scenery's chaser, if it has one."""

from collections.abc import Mapping

from game.core.events import Event
from game.core.world import World
from game.rules.grid import TILE
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.runner_sprite import RunnerSprite
from game.view.scenery_icons import icon_of
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Animation, Blit
from game.view.track_pictures import NARROW_TRACK, WIDE_TRACK, across_track

CHASER_FRAMES_A_TILE = 6
REARING = (0, 1, 2, 3, 4, 5, 6, 7, 7, 7)
SNAPPING = (4, -1, -5, -6, -6, -5, -4, -3, -2, -2, -1, -1, *[0] * 14)
LUNGE, SNAPS_AT = REARING + SNAPPING, len(REARING)
"""Pixels behind its true place, on each tick of a lunge."""


class ModeView:
    foe_drop = 0
    """Pixels from where a foe is in the world down to where it is drawn."""
    news_slots = 4
    """How many messages fit down the side, above any card of its own."""

    def __init__(
        self, world: World, camera: Camera, pictures: SceneryPictures, *, flashes: bool
    ) -> None:
        self.world, self.camera, self.pictures, self.flashes = world, camera, pictures, flashes
        self._lunged = 0
        if world.is_race and camera.track_width not in (NARROW_TRACK, WIDE_TRACK):
            # Refitting one of these in mid-race would drop a frame.
            for name in ("chaser_lunge", "finish_gate"):
                if name in pictures:
                    across_track(pictures, name, camera.track_width)

    @property
    def is_snapping(self) -> bool:
        return self._lunged >= SNAPS_AT

    def tick(self, *, in_reach: bool) -> None:
        """`in_reach` is whether the chaser is about to catch someone. A lunge always ends."""
        if in_reach or self._lunged:
            self._lunged = (self._lunged + 1) % len(LUNGE)

    def draw(self, layers: Layers, age: int) -> None:
        for chaser in self.world.chasers:
            scenery, width = self.pictures, self.camera.track_width
            x, y = self.camera.entity(chaser)
            if "chaser_light" in scenery:
                layers.ground.append(across_track(scenery, "chaser_light", width).at(x, y, age))
            blazes = self.is_snapping and self.flashes and "chaser_lunge" in scenery
            pictures = across_track(scenery, "chaser_lunge" if blazes else "chaser", width)
            # It turns as it travels, so it stands still when the world does.
            turned = self.world.bodies[chaser].y * CHASER_FRAMES_A_TILE // TILE
            layers.effects.append(pictures.frame_at(x, y + LUNGE[self._lunged], turned))

    def adorn(self, layers: Layers, runners: Mapping[int, RunnerSprite], age: int) -> None:
        """For what must keep to a runner as it is drawn."""

    def chaser_pin(self) -> Animation:
        """For the progress strip."""
        return icon_of(self.pictures.scenery, "pin")

    def gauges(self) -> list[Blit]:
        """To add to the HUD."""
        return []

    def own_strike(self, struck: Event) -> Animation | None:
        """The look of a strike that should not look like one of the scenery's traps."""
        return None


VIEW = ModeView

"""The backdrop of a race: distant scenery, the track, and what rushes past beside it."""

from game.core.world import World
from game.levels.course import FixedCourse
from game.view.backdrop.foreground import Foreground
from game.view.backdrop.map_layers import MapLayer
from game.view.backdrop.parallax import distant_pictures
from game.view.backdrop.scrolling import ScrollingPicture
from game.view.backdrop.streaks import Streaks
from game.view.backdrop.track import Track
from game.view.camera import Camera
from game.view.scenery_pictures import SceneryPictures
from game.view.sprites import Blit


class RaceBackdrop:
    def __init__(
        self, world: World, camera: Camera, scenery: SceneryPictures, *, plain: bool
    ) -> None:
        self._camera = camera
        self._distant = distant_pictures(scenery, camera.track_width, plain=plain)
        track = Track(world, camera, scenery, plain=plain)
        self._track = ScrollingPicture(track.slice_height, track.draw_slice)
        course = world.course
        layers = course.level.parallax if isinstance(course, FixedCourse) and not plain else ()
        self._behind = [MapLayer(one, camera) for one in layers if not one.in_front]
        self._in_front = [MapLayer(one, camera) for one in layers if one.in_front]
        self._streaks = None if plain else Streaks(camera.track_width)
        has_foreground = "foreground" in scenery and not plain
        self._foreground = Foreground(scenery, camera.track_width) if has_foreground else None

    def blits(self, age: int) -> list[Blit]:
        camera = self._camera
        blits: list[Blit] = []
        for distant in self._distant:
            distant.picture.add_to(blits, 0, int(camera.scroll * distant.speed), age)
        for layer in self._behind:
            layer.add_to(blits, age)
        self._track.add_to(blits, camera.shake[0], camera.scroll - camera.tile_height // 2, age)
        for layer in self._in_front:
            layer.add_to(blits, age)
        steady_scroll = camera.scroll - camera.shake[1]
        if self._streaks:
            self._streaks.add_to(blits, steady_scroll, age)
        if self._foreground:
            self._foreground.add_to(blits, steady_scroll)
        return blits

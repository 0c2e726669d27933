"""The backdrop of a race: distant scenery in parallax, under the track."""

from game.core.world import World
from game.view.backdrop.parallax import distant_pictures
from game.view.backdrop.scrolling import ScrollingPicture
from game.view.backdrop.track import Track
from game.view.camera import Camera
from game.view.sprites import Blit


class RaceBackdrop:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        self._camera = camera
        self._distant = distant_pictures(scenery, camera.track_width, plain=plain)
        track = Track(world, camera, scenery, plain=plain)
        self._track = ScrollingPicture(track.slice_height, track.draw_slice)

    def blits(self, age: int) -> list[Blit]:
        camera = self._camera
        blits: list[Blit] = []
        for distant in self._distant:
            distant.picture.add_to(blits, 0, int(camera.scroll * distant.speed), age)
        self._track.add_to(blits, camera.shake[0], camera.scroll - camera.tile_height // 2, age)
        return blits

"""The backdrop of a race: distant scenery in parallax, under the track."""

from game.core.world import World
from game.view.camera import Camera
from game.view.parallax import distant_pictures
from game.view.scrolling import ScrollingPicture
from game.view.sprites import Blit
from game.view.track import Track


class Raceway:
    def __init__(self, world: World, camera: Camera, scenery: str, *, plain: bool) -> None:
        self._camera, track = camera, Track(world, camera, scenery, plain=plain)
        self._distance = distant_pictures(scenery, camera.track_width, plain=plain)
        self._track = ScrollingPicture(track.band_height, track.bake)

    def blits(self, age: int) -> list[Blit]:
        camera = self._camera
        blits: list[Blit] = []
        for reel, speed in self._distance:
            reel.add_to(blits, 0, int(camera.scroll * speed), age)
        self._track.add_to(blits, camera.shake[0], camera.scroll - camera.tile_height // 2, age)
        return blits

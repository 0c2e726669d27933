"""One world, drawn: backdrop, things, runners and effects."""

from collections.abc import Sequence
from importlib import import_module

from pygame import Surface

from game.core.events import Event
from game.core.world import World
from game.modes.mode import Mode
from game.scenery.library import scenery_of
from game.tiled.pixels import load_images
from game.view.backdrop.arena import ArenaBackdrop
from game.view.backdrop.race import RaceBackdrop
from game.view.blow_warnings import draw_blow_warnings
from game.view.blows import RecentBlows
from game.view.camera import Camera
from game.view.captions import Captions
from game.view.carts import draw_carts
from game.view.cast import Identity
from game.view.comfort import Comfort
from game.view.feedback import Feedback
from game.view.forgetting import make_room_for
from game.view.layers import Layers
from game.view.machines import Machines
from game.view.match_ups import MatchUpMark, match_up_marks
from game.view.modes.plain import ModeView
from game.view.places import Places
from game.view.runner_sprite import RunnerSprite
from game.view.scenery_pictures import pictures_of
from game.view.style import GLANCE_TICKS
from game.view.things import draw_things
from game.view.tints import veil

DIM_TICKS = 2


class Scene:
    def __init__(
        self, world: World, mode: Mode, identities: Sequence[Identity], comfort: Comfort
    ) -> None:
        self.world, self.mode, self.comfort = world, mode, comfort
        self.age = 0
        self.camera = Camera(world)
        view: type[ModeView] = import_module(f"game.view.modes.{mode.view}").VIEW
        self.scenery = scenery_of(world.course.scenery, mode.name)
        make_room_for(self.scenery)
        self.pictures = pictures_of(self.scenery)
        self.pictures.prepare((world.course.columns, self.camera.tile_size, comfort.high_contrast))
        self._load_pictures()
        self.mode_view = view(world, self.camera, self.pictures, flashes=comfort.flashes)
        self._places = Places(world, self.camera.tile_size)
        self.runner_sprites = {
            seat: RunnerSprite(world, seat, identities[seat], self.pictures, comfort, self._places)
            for seat in world.health
        }
        self.captions = Captions(self.runner_sprites)
        self.blows = RecentBlows(self.runner_sprites)
        self.feedback = Feedback(self.mode_view, self._places, self.captions)
        self.humans = [
            runner_sprite
            for runner_sprite in self.runner_sprites.values()
            if runner_sprite.identity.prompt
        ]
        self._machines = Machines(world, self.camera) if world.course.has_machines else None
        self._dim_until = 0
        self._someone_in_peril = False
        self._marks: list[MatchUpMark] = []
        backdrop = RaceBackdrop if world.is_race else ArenaBackdrop
        self._backdrop = backdrop(world, self.camera, self.pictures, plain=comfort.high_contrast)

    def tick(self, events: Sequence[Event] = (), *, moving: bool = False) -> None:
        """Call after each of the world's ticks, and at the same rate while it stands still."""
        self.age += 1
        runners = self.runner_sprites.values()
        self.camera.follow()
        self.feedback.tick(self.age, moving=moving)
        self.captions.tick()
        for runner in runners:
            runner.tick()
        for event in events:
            self.feedback.notice(event)
            self.blows.notice(event, self.age)
            for runner in runners:
                runner.notice(event, self.age)
        if events or self.age % GLANCE_TICKS == 0:
            self._glance()
        self._places.tick()
        self.mode_view.tick(in_reach=moving and self._someone_in_peril)

    def _load_pictures(self) -> None:
        """Any that waited to come into view would be read in the middle of a race."""
        self.pictures.load_all()
        load_images(self.world.course.row(0))

    def _glance(self) -> None:
        runners = self.runner_sprites.values()
        self._places.share_out()
        for runner in runners:
            runner.glance()
        self._someone_in_peril = any(runner.in_peril for runner in runners)
        if self.humans:
            self._marks = match_up_marks(self.world, self.runner_sprites)

    def dim_the_ground(self) -> None:
        """For a moment, so that the runners stand out while the game is frozen."""
        if self.comfort.flashes:
            self._dim_until = self.age + DIM_TICKS

    def draw(self, target: Surface, between: float) -> None:
        world, camera, age = self.world, self.camera, self.age
        if self.pictures.was_unloaded:
            self._load_pictures()
        camera.aim(between, self.feedback.shake.offset if self.comfort.shake else (0, 0))
        layers = Layers(self._backdrop.blits(age))
        if self._machines:
            self._machines.draw(layers, age)
        if age < self._dim_until:
            layers.ground.append((veil(), (0, 0)))
        if world.carts:
            draw_carts(layers, world, camera, self.pictures, age)
        draw_things(layers, world, camera, self.pictures, age)
        self.mode_view.draw(layers, age)
        layers.effects += self.feedback.behind.blits()
        for runner_sprite in self.runner_sprites.values():
            runner_sprite.draw(layers, camera, age)
        self.mode_view.adorn(layers, self.runner_sprites, age)
        if world.wind_ups and not world.outcome:
            draw_blow_warnings(layers, world, camera, self.runner_sprites)
        for mark in self._marks:
            layers.labels.append(mark.picture.at(*mark.rival.feet(camera)))
        layers.above += self.blows.blits(camera, age)
        layers.labels += self.captions.blits(camera)
        layers.above += self.feedback.in_front.blits()
        target.fblits(layers.flattened())

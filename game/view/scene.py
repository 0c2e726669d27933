"""One world, drawn: backdrop, things, runners and effects."""

from collections.abc import Sequence
from importlib import import_module

from pygame import Surface

from game.core.events import Event
from game.core.world import World
from game.modes.mode import Mode
from game.view.backdrop.arena import ArenaBackdrop
from game.view.backdrop.race import RaceBackdrop
from game.view.camera import Camera
from game.view.carts import draw_carts
from game.view.cast import Identity
from game.view.comfort import Comfort
from game.view.feedback import Feedback
from game.view.ghosts import draw_ghosts
from game.view.layers import Layers
from game.view.match_ups import MatchUpMark, match_up_marks
from game.view.modes.plain import ModeView
from game.view.runner_sprite import RunnerSprite
from game.view.shove_warnings import draw_shove_warnings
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
        self.mode_view = view(world, self.camera, mode, flashes=comfort.flashes)
        self.feedback = Feedback(self.mode_view)
        self.runner_sprites = {
            seat: RunnerSprite(world, seat, identities[seat], mode.backdrop, comfort)
            for seat in world.health
        }
        self.humans = [
            runner_sprite
            for runner_sprite in self.runner_sprites.values()
            if runner_sprite.identity.prompt
        ]
        self._dim_until = 0
        self._marks: list[MatchUpMark] = []
        backdrop = RaceBackdrop if world.is_race else ArenaBackdrop
        self._backdrop = backdrop(world, self.camera, mode.backdrop, plain=comfort.high_contrast)

    def tick(self, events: Sequence[Event] = (), *, moving: bool = False) -> None:
        """Call after each of the world's ticks, and at the same rate while it stands still."""
        self.age += 1
        self.feedback.tick(self.age, moving=moving)
        if events or self.age % GLANCE_TICKS == 0:
            for runner_sprite in self.runner_sprites.values():
                runner_sprite.check_surroundings()
            if self.humans:
                self._marks = match_up_marks(self.world, self.runner_sprites)
        for runner_sprite in self.runner_sprites.values():
            runner_sprite.tick()
        for event in events:
            self.feedback.notice(event)
            for runner_sprite in self.runner_sprites.values():
                runner_sprite.notice(event, self.age)

    def dim_the_ground(self) -> None:
        """For a moment, so that the runners stand out while the game is frozen."""
        if self.comfort.flashes:
            self._dim_until = self.age + DIM_TICKS

    def draw(self, target: Surface, between: float) -> None:
        world, camera, age = self.world, self.camera, self.age
        camera.aim(between, self.feedback.shake.offset if self.comfort.shake else (0, 0))
        layers = Layers(self._backdrop.blits(age))
        if age < self._dim_until:
            layers.ground.append((veil(), (0, 0)))
        layers.ground += self.feedback.underfoot.blits()
        if world.carts:
            draw_carts(layers, world, camera, age)
        draw_things(layers, world, camera, self.mode.backdrop, age)
        self.mode_view.draw(layers, age)
        for runner_sprite in self.runner_sprites.values():
            runner_sprite.draw(layers, camera, age)
        if world.wind_ups and not world.outcome:
            draw_shove_warnings(layers, world, camera, self.runner_sprites)
        for mark in self._marks:
            layers.labels.append(mark.picture.at(*mark.rival.feet(camera)))
        if world.ghosts:
            draw_ghosts(layers, world, camera, self.runner_sprites, age)
        layers.above += self.feedback.particles.blits()
        layers.labels += self.feedback.words.blits()
        target.fblits(layers.flattened())

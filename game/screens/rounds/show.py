"""A round being shown: its clock, its picture and its sound."""

from collections.abc import Callable, Mapping, Sequence

from pygame import Surface

from game.audio.cues import play_events, threat_loudness
from game.audio.layers import layers_for
from game.audio.roars import Roars
from game.core.command import Command
from game.core.components import TurnStage
from game.core.events import Event, Happening
from game.match.round import NO_COMMANDS, Round
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import Cause
from game.scenery.library import scenery_around
from game.scenery.scenery import ROAR
from game.screens.app import App
from game.screens.rounds.clock import TickClock
from game.view.cast import Identity
from game.view.hud import Hud
from game.view.runner_sprite import in_peril
from game.view.scene import Scene
from game.view.style import GLANCE_TICKS

FREEZES = {Happening.DOUBLED: 4, Happening.BLOCKED: 4, Happening.WENT_OUT: 6}
BIG_HIT, BIG_HIT_FREEZE = 3, 3
FREEZE_REST = 40
"""Ticks between freezes, so that a brawl does not stutter."""
PARRY_FREEZE = 12
"""The longest, and the only one that needs no rest before it."""
SLOW_TICKS, SLOW_RATE = 40, 0.3
LAYERS_LINGER = 2 * TICKS_PER_SECOND
"""After the result, so that the music is at its height through the cheering."""

Commands = Callable[[], Mapping[int, Command]]


class Show:
    """A quiet one, behind a menu, has no sound and no HUD."""

    def __init__(
        self, app: App, game: Round, identities: Sequence[Identity], *, quiet: bool = False
    ) -> None:
        self._app, self.game, self.identities, self._quiet = app, game, identities, quiet
        self.clock = TickClock()
        self.held = False
        """While it is, the scenery lives on but the round stands still."""
        self.stops: Callable[[Round], bool] = lambda game: False
        """For a round that ends before it has a result."""
        self.dramatic = not quiet
        """Whether big hits freeze it and the deciding moment slows it."""
        self.match_point = False
        self._roars = Roars()
        self._glance = -1
        self.ticks_since_result = 0
        self.last_parry_step: int | None = None
        self._frozen_at = -FREEZE_REST
        self.hud = Hud(identities, game.chase, scenery_around(game.setup.ground))
        self.scene = Scene(game.world, game.mode, identities, app.comfort)

    @property
    def over(self) -> bool:
        return bool(self.game.result) or self.stops(self.game)

    def advance(
        self,
        seconds: float,
        commands: Commands = lambda: NO_COMMANDS,
        *,
        speed: float = 1,
        eager: bool = False,
    ) -> list[Event]:
        """Play the ticks that are due, and return what happened in them."""
        if self.scene.comfort is not self._app.comfort:
            self.reset_scene()
        events: list[Event] = []
        for _ in range(self.clock.due(seconds, speed, eager=eager)):
            self.scene.camera.remember()
            if self.held or self.over:
                if self.over:
                    self.ticks_since_result += 1
                self.scene.tick()
            else:
                events += self._play(self.game.step(commands()))
            if self.scene.world is not self.game.world:
                self.reset_scene()
                break
        if not self._quiet:
            self._sound(events)
        return events

    def step_once(self, commands: Commands) -> None:
        """For a paused replay."""
        self.clock = TickClock()
        self.advance(1 / TICKS_PER_SECOND, commands)
        self.scene.camera.remember()
        self.hud.notice(self.scene, [])

    def reset_scene(self) -> None:
        self.scene = Scene(self.game.world, self.game.mode, self.identities, self._app.comfort)

    def draw(self, target: Surface, *, hud: bool = True) -> None:
        self.scene.draw(target, self.clock.between)
        if hud and not self._quiet:
            self.hud.draw(target, self.scene)

    def _play(self, events: list[Event]) -> list[Event]:
        world = self.game.world
        self.scene.tick(events, moving=not world.turn or world.turn.stage is TurnStage.MOVING)
        if events and not self._quiet:
            self.hud.notice(self.scene, events)
        if events and self.dramatic:
            self._freeze(events)
            if any(self._decides(event) for event in events):
                self.clock.slow(SLOW_TICKS, SLOW_RATE)
        return events

    def _freeze(self, events: list[Event]) -> None:
        now, ticks = self.game.world.tick, 0
        if any(event.kind is Happening.PARRIED for event in events):
            ticks = PARRY_FREEZE
            self.last_parry_step = self.game.steps
            self.scene.dim_the_ground()
        elif now >= self._frozen_at + FREEZE_REST:
            ticks = max(map(_freeze_for, events))
        if ticks:
            self._frozen_at = now
            self.clock.freeze(ticks)

    def _decides(self, event: Event) -> bool:
        world = self.game.world
        if event.kind is Happening.WENT_OUT:
            teams_left = {world.teams[runner] for runner in world.in_play}
            return len(teams_left) <= 1 and world.teams[event.runner or 0] not in teams_left
        return event.kind is Happening.FINISHED

    def _sound(self, events: list[Event]) -> None:
        mixer, world = self._app.mixer, self.game.world
        if events:
            play_events(mixer, world, events, [human.seat for human in self.scene.humans])
        # A slow frame or a fast replay plays several ticks at once, and may step over any one.
        if self.scene.age // GLANCE_TICKS != self._glance:
            self._glance = self.scene.age // GLANCE_TICKS
            threatening = (world.chasers or world.carts) and not self.over
            mixer.threat(threat_loudness(world) if threatening else 0)
            self._follow_with_music()
            # A roar must not drown the finish.
            if not world.finished_at:
                self._roar()

    def _roar(self) -> None:
        world = self.game.world
        imperilled = {runner for runner in world.in_play if in_peril(world, runner)}
        if self._roars.is_due(imperilled, world.tick):
            self._app.mixer.play(ROAR)

    def _follow_with_music(self) -> None:
        if not self.over:
            self._app.mixer.layers(layers_for(self.game, match_point=self.match_point))
        elif self.ticks_since_result >= LAYERS_LINGER:
            self._app.mixer.calm()


def _freeze_for(event: Event) -> int:
    if event.kind is Happening.HURT and event.detail == Cause.WEAPON and event.amount >= BIG_HIT:
        return BIG_HIT_FREEZE
    return FREEZES.get(event.kind, 0)

"""A round being played."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from pygame import Rect, Surface

from game.core.command import DIRECTIONS, Command
from game.core.events import Happening
from game.input.buttons import NORTH, PAUSE, SHOULDER
from game.input.controls import Controls
from game.input.device import Device, Press
from game.match.round import Round
from game.match.setup import Setup
from game.screens.app import App
from game.screens.earning.feat_watch import FeatWatch
from game.screens.menus.confirm import guarded
from game.screens.menus.menu import Action
from game.screens.menus.row_view import icon
from game.screens.replays.round_replay import RoundReplay
from game.screens.rounds import countdown
from game.screens.rounds.countdown import Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.pause import PauseScreen
from game.screens.rounds.show import Show
from game.screens.screen import Screen
from game.screens.seating.party import Party
from game.view.panels import panel
from game.view.prompts import hint_row
from game.view.runner_sprite import in_peril
from game.view.style import HEIGHT, MIDDLE

CELEBRATION = 80
"""Ticks between the result and the screen that reports it."""
SKIPPED_TICKS_A_FRAME = 120
SKIP_HINTS = Rect(MIDDLE - 125, HEIGHT - 26, 250, 22)
TICKS_BEFORE_SKIP = 60
"""After a player goes out."""
HEARTBEAT_TICKS = 30


class Rumble(NamedTuple):
    strength: float
    milliseconds: int


RUMBLES = {
    Happening.HURT: Rumble(0.7, 160),
    Happening.SHOVED: Rumble(0.5, 110),
    Happening.THROWN_BACK: Rumble(0.6, 160),
    Happening.BLOCKED: Rumble(0.3, 80),
    Happening.PARRIED: Rumble(0.9, 200),
    Happening.WENT_OUT: Rumble(1.0, 450),
}
PERIL_RUMBLE = Rumble(0.35, 120)


class RoundScreen(Screen):
    takes_mouse = False

    def __init__(
        self,
        app: App,
        setup: Setup,
        party: Party,
        finished: Callable[["RoundScreen"], None],
        director: Director | None = None,
    ) -> None:
        super().__init__(app)
        self.party = self._party = party
        self._finished, self._setup = finished, setup
        self._director = director or Director()
        self._humans = party.humans()
        self._may_retry = len(self._humans) == 1 and self._director.retries
        self._begin()

    @cached_property
    def round_replay(self) -> RoundReplay:
        return RoundReplay(self.app, self.show)

    def _begin(self) -> None:
        self.game = self._director.open_round(self._setup)
        self.show = Show(self.app, self.game, self._director.identities(self._party.entrants))
        self.feats = FeatWatch(self.app, self.game, self._party.entrants, self._director.earlier)
        self.show.stops = self._director.stops
        self.show.match_point = self._director.match_point
        self._countdown = self._director.begin(self.game, self.app.mixer)
        self._last_world = self.game.world
        self._was_picking = False
        self.skipping = False
        self.stood_in = False
        """Whether a bot has played any of it for a human."""
        self._heartbeat_at = 0

    def enter(self) -> None:
        self.app.mixer.enter(self.show.scene.scenery)
        self.app.devices.narrow_down = self.game.world.is_race and not self.game.world.turn
        self._forget_presses()

    def played_round(self) -> Round:
        return self.game

    def interrupt(self) -> None:
        if not self.show.over:
            self._pause(self.app.devices.last_used)

    def press(self, press: Press) -> None:
        if self._director.takes(press) or self.show.over:
            return
        if press.button & PAUSE:
            self._pause(press.device)
        elif press.button == NORTH and self._only_bots_left():
            self.skipping = True
        elif press.button == SHOULDER and self._only_bots_left() and self._may_retry:
            self._restart()

    def update(self, seconds: float) -> None:
        game, show = self.game, self.show
        for seat, entrant in enumerate(self._party.entrants):
            game.hand_over(seat, entrant.player)
            if entrant.stood_in_for and seat in game.world.in_play and not show.over:
                self.stood_in = True
                self.feats.void(seat)
        if not self._countdown.finished:
            self._countdown.update(seconds)
        if show.held:
            self._forget_presses()
        show.held = self._countdown.holding and not self.skipping
        if self.skipping:
            self._skip_ahead()
        eager = any(map(Controls.has_news, self._humans.values())) and not show.over
        speed = self.app.settings.value.speed / 100 * self._director.haste(game.world)
        events = show.advance(seconds, self._commands, speed=speed, eager=eager)
        if game.world.tick >= self._heartbeat_at:
            self._warn_of_peril()
        for event in events:
            if event.kind in RUMBLES:
                self._rumble(event.runner, RUMBLES[event.kind])
        self._announce_duel()
        self.feats.update(seconds, events)
        self._director.watch(game, events)
        if self._director.calls_it_off(game):
            self.feats.keep()
            self.app.load(lambda: self._finished(self))
        elif show.ticks_since_result >= CELEBRATION or (show.over and self.skipping):
            self.app.load(self._finish)
        elif show.ticks_since_result:
            self.round_replay.prepare_highlight()

    def close(self) -> None:
        """A round that has been decided counts, even if the window closes on the cheering."""
        if self.show.over:
            self._finish()
        else:
            self._abandon()

    def _abandon(self) -> None:
        self.feats.keep()
        self._director.abandoned(self.game, stood_in=self.stood_in)

    def _finish(self) -> None:
        self.feats.keep()
        self.round_replay.save_as_recent()
        self._finished(self)

    def draw(self, target: Surface) -> None:
        self.show.draw(target)
        target.fblits(self._director.blits(self.show.scene))
        target.fblits(self.feats.blits(self.show.hud))
        if not self._countdown.finished:
            target.fblits(self._countdown.blits(self.show.scene))
        if self._only_bots_left() and not self.show.over:
            hints = [self.app.hint(NORTH, "Skip to the result")]
            if self._may_retry:
                hints.append(self.app.hint(SHOULDER, "Try again"))
            target.fblits([panel(SKIP_HINTS, "banner"), *hint_row(hints, SKIP_HINTS)])

    def _commands(self) -> dict[int, Command]:
        obeyed = self._director.obeyed
        commands = {seat: obeyed(controls.command()) for seat, controls in self._humans.items()}
        return self._director.commands(self.game.world) | commands

    def _forget_presses(self) -> None:
        for device in self.app.devices:
            device.forget_presses(keep_held=DIRECTIONS)

    def _only_bots_left(self) -> bool:
        world = self.game.world
        for seat in self._humans:
            if seat in world.in_play or seat in world.finished_at:
                return False
            # Someone hammering Super Rush as they are caught must not skip the round by accident.
            if seat in world.fates and world.tick - world.fates[seat].out_at < TICKS_BEFORE_SKIP:
                return False
        return bool(self._humans) and not self._all_began_as_ghosts()

    def _all_began_as_ghosts(self) -> bool:
        return all(self._setup.seats[seat].ghost for seat in self._humans)

    def _skip_ahead(self) -> None:
        for _ in range(SKIPPED_TICKS_A_FRAME):
            if not self.show.over:
                self.game.step()

    def _announce_duel(self) -> None:
        world = self.game.world
        if world is not self._last_world:
            beats = countdown.BEFORE_PICK if world.picks else countdown.BEFORE_FIGHT
            self._countdown = Countdown(beats, self.app.mixer)
            self.enter()
        elif self._was_picking and not world.picks:
            self._countdown = Countdown(countdown.AFTER_PICK, self.app.mixer)
        self._last_world = world
        self._was_picking = bool(world.picks)

    def _warn_of_peril(self) -> None:
        world = self.game.world
        self._heartbeat_at = world.tick + HEARTBEAT_TICKS
        imperilled = [s for s in self._humans if s in world.in_play and in_peril(world, s)]
        if imperilled and not world.outcome:
            self.app.mixer.play("heartbeat")
            for seat in imperilled:
                self._rumble(seat, PERIL_RUMBLE)

    def _rumble(self, seat: int | None, rumble: Rumble) -> None:
        if seat in self._humans and self.app.settings.value.rumble:
            self._humans[seat].rumble(rumble.strength, rumble.milliseconds)

    def _pause(self, device: Device) -> None:
        holder = self._party.holder_of(device)
        # Someone who is losing must not be able to end everyone's round with a slip.
        loss = "This round will be lost for everyone." if len(self._humans) > 1 else ""
        extras: list[Action] = []
        if self._director.retries:
            extras.append(guarded(self.app, "Restart round", loss, self._restart, icon("again")))
        extras += self._director.pause_rows()
        loss = self._director.lost_by_quitting or loss
        extras.append(
            self._director.quit_row() or guarded(self.app, "Quit", loss, self._quit, icon("door"))
        )
        self._director.paused(self.game)
        self.app.push(PauseScreen(self.app, extras, holder))

    def _restart(self) -> None:
        self.app.load(self._begin_again)

    def _begin_again(self) -> None:
        self._abandon()
        self._begin()
        self.app.unwind(self.app.screens.index(self) + 1)

    def _quit(self) -> None:
        self._abandon()
        self.app.unwind(self.app.screens.index(self))

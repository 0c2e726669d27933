"""The ring behind the lobby's cards, where those who are ready try the controls."""

from collections.abc import Mapping

from pygame import Surface

from game.audio.cues import play_events
from game.match.practice import Practice
from game.match.setup import fresh_seed
from game.modes import DUEL
from game.modes.rulebook import load_rules
from game.rules.outcome import MOST_RUNNERS
from game.screens.app import App
from game.screens.lobby.player import LobbyPlayer
from game.screens.rounds.clock import TickClock
from game.tiled.library import duel_ring
from game.view.cast import CAST, Identity
from game.view.scene import Scene


class PracticeRing:
    def __init__(self, app: App, players: Mapping[int, LobbyPlayer]) -> None:
        self._app, self._players = app, players
        self._practice = Practice(load_rules(), duel_ring(), fresh_seed())
        self.world = self._practice.world
        self._clock = TickClock()
        self.age = 0
        self._set_scene()

    def update(self, seconds: float) -> None:
        ready = {seat for seat, player in self._players.items() if player.ready}
        inside = set(self.world.in_play)
        for seat in sorted(inside - ready):
            self._practice.leave(seat)
        for seat in sorted(ready - inside):
            self._practice.enter(seat)
        if ready != inside:
            self._set_scene()
        for _ in range(self._clock.due(seconds)):
            self._tick()

    def draw(self, target: Surface) -> None:
        self._scene.draw(target, self._clock.between)

    def _tick(self) -> None:
        self.age += 1
        self._scene.camera.remember()
        commands = {
            seat: player.entrant.controls.command()
            for seat, player in self._players.items()
            if player.entrant.controls
        }
        events = self._practice.step(commands)
        self._scene.tick(events)
        play_events(self._app.mixer, self.world, events, self._players)

    def _set_scene(self) -> None:
        identities = [
            self._players[seat].entrant.identity()
            if seat in self._players
            else Identity("", CAST[seat])
            for seat in range(MOST_RUNNERS)
        ]
        self._scene = Scene(self.world, DUEL, identities, self._app.comfort)

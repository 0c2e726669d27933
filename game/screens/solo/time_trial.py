"""Time trial: a course alone, beside a see-through runner who repeats your best."""

from collections.abc import Sequence
from functools import partial

from game.audio.mixer import Mixer
from game.core.events import Event
from game.errors import BadInputError
from game.levels.level import Level
from game.match.endless import RACES
from game.match.playback import Playback
from game.match.round import Round
from game.match.setup import Setup
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.screens.app import App
from game.screens.lobby.courses import users_files, users_maps
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen
from game.screens.menus.row_view import mode_icon
from game.screens.results.score import ScoreScreen
from game.screens.results.stadium import load_stadium
from game.screens.results.verdict import NextStep
from game.screens.rounds.countdown import Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.solo.meter import meter_blits
from game.screens.solo.player import SoloPlayer, score_remark
from game.storage import replays
from game.storage.replay_file import cause_of, open_replay
from game.tiled.library import duel_ring, shipped_level, trial_maps
from game.view.clocks import clock_face
from game.view.runner_sprite import see_through_runner
from game.view.scene import Scene
from game.view.sprites import Blit

SEED = 1
"""The same for every try, so that you and your best start side by side."""


class TimeTrialScreen(MenuScreen):
    title = "Time trial"
    width = 340

    def rows(self) -> list[Action]:
        levels = [shipped_level(path) for mode in RACES[::-1] for path in trial_maps(mode)]
        files = users_files(self.app.settings.value)
        users = (listing.level for listing in users_maps(files).whole)
        levels += [level for level in users if level and level.mode in RACES]
        return [
            Action(
                level.name,
                partial(self._play, level),
                level.about,
                MODES[level.mode].scenery.capitalize(),
                icon=mode_icon(MODES[level.mode]),
            )
            for level in levels
        ]

    def _play(self, level: Level) -> None:
        TimeTrial(self.app, level).start()


class TimeTrial(Director):
    def __init__(self, app: App, level: Level) -> None:
        self._app, self._level = app, level
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)
        app.jobs.append(load_stadium())
        self._path = replays.best_time_path(self._player.name, level)
        self.best: Playback | None = None
        try:
            self.best = open_replay(self._path) if self._path.exists() else None
        except BadInputError as error:
            app.notices.add(f"Your best run cannot be raced: {cause_of(error, self._path)}.")

    def start(self) -> None:
        party = self._player.party()
        setup = Setup(load_rules(), self._level, duel_ring(), (party.entrants[0].seat(),), SEED)
        self._app.unwind(self._depth, RoundScreen(self._app, setup, party, self._finished, self))

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self.rival = self.best.at(0) if self.best else None
        return super().begin(game, mixer)

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        while self.best and self.rival and self.rival.steps < min(game.steps, self.best.steps):
            self.rival.step(self.best.commands(self.rival))

    def blits(self, scene: Scene) -> list[Blit]:
        best = f"Best {clock_face(self.best.steps)}" if self.best else "No time yet"
        blits = (
            see_through_runner(scene.runner_sprites[0], self.rival.world, scene.camera)
            if self.rival
            else []
        )
        return blits + meter_blits(clock_face(scene.world.tick)[:-1], best)

    def _finished(self, played: RoundScreen) -> None:
        steps = played.game.steps
        home = bool(played.game.winners())
        record = home and not played.stood_in and (not self.best or steps < self.best.steps)
        if record:
            self._keep(played)
        best = clock_face(self.best.steps) if self.best else ""
        remark = score_remark(best, record=record, stood_in=played.stood_in)
        figure = clock_face(steps) if home else "Did not finish"
        self._app.replace(
            ScoreScreen(played, NextStep("Run again", self.start), figure, remark, record=record)
        )

    def _keep(self, played: RoundScreen) -> None:
        save = partial(replays.save_if_best, played.round_replay.replay, self._path)
        self._app.backlog.write("your best run", save)
        self.best = played.round_replay.playback

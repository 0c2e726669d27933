"""Tries at one course, beside the ghosts of its gold run and of your best."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial

from game.audio.mixer import Mixer
from game.core.command import Command
from game.core.events import Event
from game.core.world import World
from game.errors import BadInputError
from game.input.device import Press
from game.match.recording import Change
from game.match.round import Round
from game.match.trail import STRETCHES, Trail
from game.match.trials import medal_for, trial_setup
from game.screens.app import App
from game.screens.results.verdict import NextStep
from game.screens.rounds.countdown import ONCE_MORE, Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.solo.player import SoloPlayer
from game.screens.solo.trials.finder import Trial
from game.screens.solo.trials.ghosts import BEST_GHOST, GOLD_GHOST, ghost_blits, mark_blits
from game.screens.solo.trials.result import RESTART, Attempt, TrialResultScreen
from game.screens.solo.trials.timing import TimingBoard
from game.storage.best_runs import read_best, save_if_best
from game.storage.replay_file import cause_of
from game.tiled.library import duel_ring
from game.view.scene import Scene
from game.view.sprites import Blit


class TimeTrial(Director):
    def __init__(self, app: App, trial: Trial) -> None:
        self._app, self._trial = app, trial
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)
        self._setup = trial_setup(trial.level, duel_ring())
        self._has_begun_before = False
        self.gold: Trail | None = None
        self.best: Trail | None = None
        self._tracing = self._trace_ghosts()
        app.jobs.append(self._tracing)

    def start(self) -> None:
        self._app.load(self._open_round)

    def _open_round(self) -> None:
        party = self._player.party()
        self._screen = RoundScreen(self._app, self._setup, party, self._finished, self)
        self._app.unwind(self._depth, self._screen)

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        self.trail = self._new_trail()
        self._splits_heard = 0
        self._board = TimingBoard(self._trial.targets)
        if self._has_begun_before:
            return Countdown(ONCE_MORE, mixer)
        self._has_begun_before = True
        return super().begin(game, mixer)

    def takes(self, press: Press) -> bool:
        if press.button != RESTART:
            return False
        # A run that is over counts, however soon the next begins.
        if self._screen.game.winners():
            self._screen.round_replay.save_as_recent()
            self._judge(self._screen)
        self.start()
        return True

    def commands(self, world: World) -> dict[int, Command]:
        """It has none to give, but is asked before every step, which `watch` is not."""
        self.trail.note(world)
        return {}

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        self.trail.close(game)
        if self._splits_heard < len(self.trail.splits) < STRETCHES:
            self._splits_heard = len(self.trail.splits)
            self._app.mixer.play("score_tick")

    def blits(self, scene: Scene) -> list[Blit]:
        blits = mark_blits(scene, self.trail.marks)
        for look, trail in ((GOLD_GHOST, self.gold), (BEST_GHOST, self.best)):
            if trail:
                blits += ghost_blits(scene, trail, look)
        restart = self._app.hint(RESTART, "Restart")
        return blits + self._board.blits(self.trail, self.best, self.gold, restart)

    def _new_trail(self) -> Trail:
        return Trail(self._trial.level.finish_row or 0)

    def _trace_ghosts(self) -> Iterator[None]:
        """A job, which is over long before the countdown is."""
        yield
        if gold := self._trial.gold:
            self.gold = yield from self._traced(gold.changes, gold.ticks)
        path = self._trial.best_path
        try:
            best = read_best(path)
        except BadInputError as error:
            self._app.notices.add(f"Your best run cannot be raced: {cause_of(error, path)}.")
            return
        if best:
            yield
            self.best = yield from self._traced(best.recording.changes, best.ticks)
            if not self.best:
                self._app.notices.add("Your best run cannot be raced: the game has changed since.")

    def _traced(self, changes: Sequence[Change], steps: int) -> Generator[None, None, Trail | None]:
        """Nothing, if the run no longer goes as it did."""
        trail = self._new_trail()
        yield from trail.trace(Round(self._setup), changes, steps)
        return trail if trail.time == steps else None

    def _finished(self, played: RoundScreen) -> None:
        again = NextStep("Run again", self.start)
        self._app.replace(TrialResultScreen(played, again, self._judge(played)))

    def _judge(self, played: RoundScreen) -> Attempt:
        """And keep whatever it has earned."""
        # On a very short map, the ghosts may not be ready yet.
        for _ in self._tracing:
            pass
        trial, time = self._trial, self.trail.time
        attempt = Attempt(self.trail, self.best, self.gold, trial.targets, played.stood_in)
        if time is None or played.stood_in:
            return attempt
        if attempt.is_record:
            save = partial(save_if_best, played.round_replay.replay, trial.best_path)
            self._app.backlog.write("your best run", save)
            self.best = self.trail
        if medal := medal_for(time, trial.targets):
            with self._player.progress() as profile:
                profile.note_trial_medal(trial.name, medal.value)
        return attempt

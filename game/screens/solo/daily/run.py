"""Tries at one day's challenge, beside the ghosts of that day's best and the day before's."""

from collections.abc import Sequence
from datetime import timedelta

from game.audio.mixer import Mixer
from game.core.command import Command
from game.core.events import Event
from game.core.world import World
from game.match import endless
from game.match.daily import GHOSTS_SKILL, Challenge
from game.match.pacer import Pacer
from game.match.round import Round
from game.match.trail import Trail
from game.match.trials import RUNNER
from game.screens.app import App
from game.screens.results.verdict import NextStep
from game.screens.rounds.countdown import Countdown
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.seating.entrant import bot
from game.screens.solo.daily import board, standing
from game.screens.solo.daily.darkness import darkness_blits
from game.screens.solo.daily.result import DailyResultScreen, Outcome
from game.screens.solo.player import SoloPlayer
from game.screens.solo.trials.ghosts import BEST_GHOST, GhostLook, ghost_blits
from game.storage.daily_ghosts import DailyGhost, open_ghosts
from game.storage.days import DayResult
from game.tiled.library import default_ground, duel_ring
from game.view.cast import CAST
from game.view.scene import Scene
from game.view.sprites import Blit
from game.view.style import PINK
from game.view.tints import faded, haloed

YESTERDAYS_GHOST = GhostLook("Yesterday", PINK, lambda frame: faded(haloed(frame, PINK)), side=-2)


class DailyRun(Director):
    def __init__(self, app: App, challenge: Challenge) -> None:
        self._app, self.challenge = app, challenge
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)
        self._ghosts = open_ghosts(app.backlog)
        self._practised: DailyGhost | None = None
        """The best of these tries that did not count, which is raced but not kept."""
        ground = default_ground(challenge.mode, challenge.world)
        self._setup = challenge.setup(ground, duel_ring())

    def start(self) -> None:
        self._app.load(self._open_round)

    def _open_round(self) -> None:
        others = [one for one in CAST if one.name != self._player.character.name]
        ghosts = [bot(one, GHOSTS_SKILL) for one in others[: self.challenge.twist.ghosts]]
        party = self._player.party(*ghosts)
        screen = RoundScreen(self._app, self._setup, party, self._finished, self)
        self._app.unwind(self._depth, screen)

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        """A run belongs to the day on which it begins, however late it ends."""
        self.counts = self.challenge.day == standing.today()
        self._game, self._trail, self._medals_passed = game, Trail(finish_row=0), 0
        self._meet_ghosts()
        self._countdown = super().begin(game, mixer)
        return self._countdown

    def obeyed(self, command: Command) -> Command:
        return self.challenge.twist.obeyed(command, self._game.deeds[RUNNER]["hops"])

    def commands(self, world: World) -> dict[int, Command]:
        """It has none to give, but is asked before every step. In Orders, not each is a tick."""
        if len(self._trail.footprints) <= world.tick:
            self._trail.note(world)
            if self.pacer:
                self.pacer.keep_up(world)
        return {}

    def haste(self, world: World) -> float:
        return endless.haste(world)

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        rows = endless.rows_run(game.world)
        passed = len([goal for goal in self.challenge.goals.values() if rows >= goal])
        if passed > self._medals_passed:
            self._medals_passed = passed
            self._app.mixer.play("join")

    def blits(self, scene: Scene) -> list[Blit]:
        world, challenge = scene.world, self.challenge
        blits = darkness_blits(scene, challenge.twist.dark) + board.line_blits(scene, self._lines)
        if self.pacer and self.pacer.trail.footprints and not self.pacer.has_stopped:
            blits += ghost_blits(scene, self.pacer.trail, YESTERDAYS_GHOST)
        if self.best and world.tick < len(self.best.footprints):
            blits += ghost_blits(scene, self.best, BEST_GHOST)
        if self._countdown.holding:
            blits += board.twist_blits(challenge)
        rows, hops = endless.rows_run(world), self._game.deeds[RUNNER]["hops"]
        return blits + board.board_blits(challenge, rows, hops, counts=self.counts)

    def abandoned(self, game: Round, *, stood_in: bool) -> None:
        """The rows were run, even if the run was not seen out."""
        if not stood_in:
            self._keep(endless.rows_run(game.world))

    def _meet_ghosts(self) -> None:
        ghosts, name, day = self._ghosts.value, self._player.name, self.challenge.day
        known = [ghost for ghost in (ghosts.find(name, day), self._practised) if ghost]
        best = max(known, key=lambda ghost: ghost.rows, default=None)
        yesterdays = ghosts.find(name, day - timedelta(1)) if self.counts else None
        self.best = best.trail() if best else None
        self.pacer = Pacer(yesterdays.trail()) if yesterdays else None
        self._lines = board.goal_lines(self.challenge)
        for ghost, look in ((yesterdays, YESTERDAYS_GHOST), (best, BEST_GHOST)):
            if ghost:
                self._lines.append(board.Line(ghost.rows, f"{look.name} {ghost.rows}", look.colour))

    def _keep(self, rows: int) -> None:
        if not rows:
            return
        if not self._trail.footprints:
            self._trail.note(self._game.world)
        day, ghost = self.challenge.day, DailyGhost.of(rows, self._trail)
        if self.counts:
            with self._player.progress() as profile:
                profile.note_day(day, DayResult(rows=rows, medal=self.challenge.place_for(rows)))
            with self._ghosts.editing() as ghosts:
                ghosts.keep_if_best(self._player.name, day, ghost)
        elif not self._practised or rows > self._practised.rows:
            self._practised = ghost

    def _finished(self, played: RoundScreen) -> None:
        self._app.profiles.sync()
        rows = endless.rows_run(played.game.world)
        before = self._player.profile.days.get(self.challenge.day, DayResult())
        self.abandoned(played.game, stood_in=played.stood_in)
        outcome = Outcome(self.challenge, rows, before, self.counts, played.stood_in)
        again = NextStep("Run again", self._run_again)
        self._app.replace(DailyResultScreen(played, again, outcome, self._player.profile))

    def _run_again(self) -> None:
        if self.counts and self.challenge.day != standing.today():
            self._app.notices.add("It is a new day, with a new twist.")
            self._app.unwind(self._depth)
        else:
            self.start()

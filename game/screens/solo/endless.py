"""An endless run."""

from game.core.world import World
from game.match import endless
from game.match.round import Round
from game.match.setup import Setup, fresh_seed
from game.modes.rulebook import load_rules
from game.screens.app import App
from game.screens.results.score import ScoreScreen
from game.screens.results.verdict import NextStep
from game.screens.rounds.director import Director
from game.screens.rounds.round import RoundScreen
from game.screens.solo.meter import meter_blits
from game.screens.solo.player import SoloPlayer, score_remark
from game.tiled.library import default_ground, duel_ring
from game.view.scene import Scene
from game.view.sprites import Blit


class EndlessRun(Director):
    def __init__(self, app: App, mode: str) -> None:
        self._app, self._mode = app, mode
        self._player = SoloPlayer(app)
        self._depth = len(app.screens)

    def start(self) -> None:
        self._app.load(self._open_round)

    def _open_round(self) -> None:
        party = self._player.party()
        self._best = self._player.profile.distances.get(self._mode, 0)
        rules, ground = endless.endless(load_rules()), default_ground(self._mode)
        setup = Setup(rules, ground, duel_ring(), (party.entrants[0].seat(),), fresh_seed())
        self._app.unwind(self._depth, RoundScreen(self._app, setup, party, self._finished, self))

    def haste(self, world: World) -> float:
        return endless.haste(world)

    def blits(self, scene: Scene) -> list[Blit]:
        return meter_blits(f"{endless.rows_run(scene.world)} rows", f"Best {self._best}")

    def abandoned(self, game: Round, *, stood_in: bool) -> None:
        """The rows were run, even if the run was not seen out."""
        rows = endless.rows_run(game.world)
        if rows > self._best and not stood_in:
            self._keep(rows)

    def _keep(self, rows: int) -> None:
        self._best = rows
        with self._player.progress() as profile:
            profile.note_distance(self._mode, rows)

    def _finished(self, played: RoundScreen) -> None:
        rows = endless.rows_run(played.game.world)
        record = rows > self._best and not played.stood_in
        if record:
            self._keep(rows)
        remark = score_remark(str(self._best), record=record, stood_in=played.stood_in)
        again = NextStep("Run again", self.start)
        self._app.replace(ScoreScreen(played, again, f"{rows} rows", remark, record=record))

"""Plays one of the soak's rounds, and says what went wrong in it."""

import traceback
from collections import Counter

from game.ai.script import NoOrdersError
from game.ai.traits import load_traits
from game.core.command import DOWN
from game.core.queries import cell_of, is_grounded
from game.core.store import Entity
from game.core.terrain import is_blocked
from game.core.world import World
from game.match.playback import DivergenceError, Playback
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND
from tools.soak_rounds import draw_round

LONGEST_ROUND = 20 * 60 * TICKS_PER_SECOND
STUCK_SECONDS, WALLED_IN_SECONDS = 10, 2
LOOKS_A_SECOND = 4


class Lookout:
    """Looks for runners that are stuck, and not by their own choice."""

    def __init__(self, game: Round) -> None:
        self._game = game
        self._furthest: dict[Entity, int] = {}
        self._stalled: Counter[Entity] = Counter()
        self._walled_in: Counter[Entity] = Counter()
        """Both count looks in a row."""

    def look(self) -> str | None:
        world = self._game.world
        for runner in world.in_play:
            cell = cell_of(world, runner)
            is_walled_in = is_grounded(world, runner) and is_blocked(world, cell)
            self._walled_in[runner] = self._walled_in[runner] + 1 if is_walled_in else 0
            self._stalled[runner] = self._stalled[runner] + 1 if self._stalls(runner) else 0
            if self._walled_in[runner] > WALLED_IN_SECONDS * LOOKS_A_SECOND:
                return f"runner {runner} is inside a wall or a shut gate at {cell}"
            if self._stalled[runner] > STUCK_SECONDS * LOOKS_A_SECOND:
                return f"runner {runner} is stuck at {cell}"
        return None

    def _stalls(self, runner: Entity) -> bool:
        """Only a race in real time has to move. A bot should always find a way on."""
        world = self._game.world
        if not world.is_race or world.turn:
            return False
        row = cell_of(world, runner)[1]
        if row > self._furthest.get(runner, -1):
            self._furthest[runner] = row
            return False
        is_bot = self._game.setup.seats[runner].player in load_traits().skills
        return is_bot or not _has_an_excuse(world, runner)


def _has_an_excuse(world: World, runner: Entity) -> bool:
    """It is braking, or has not steered round a wall or a gate, or off a belt."""
    belt = world.course.tile(cell_of(world, runner)).conveyor
    return bool(world.intents[runner].steering & DOWN or runner in world.stopped or belt)


def fault_in_round(seed: int) -> str | None:
    try:
        fault = _play(seed)
    except NoOrdersError:
        # Most of the scripts were written for real time, and the game is right to say so.
        fault = None
    except DivergenceError as error:
        fault = f"its replay diverges {error}"
    except Exception:
        # One crash must not hide what the other rounds find.
        fault = traceback.format_exc()
    return fault and f"seed {seed}: {fault}"


def _play(seed: int) -> str | None:
    setup, is_over = draw_round(seed)
    game = Round(setup, Recorder())
    lookout = Lookout(game)
    while not is_over(game):
        game.step()
        if game.steps > LONGEST_ROUND:
            return "it never ends"
        if game.steps % (TICKS_PER_SECOND // LOOKS_A_SECOND) == 0 and (fault := lookout.look()):
            return fault
    Playback(Replay.of(game)).verify()
    return None

"""Player scripts: Python files that the user names on the command line, and that press buttons."""

import sys
import traceback
from collections.abc import Iterable
from functools import cache
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from game.ai.bot import Bot
from game.ai.orders import OrderBot
from game.ai.script_view import View, Viewer
from game.core import command
from game.core.command import NOTHING, Command
from game.core.components import TurnStage
from game.core.store import Entity
from game.core.systems.ordering import is_in
from game.errors import BadInputError, unknown
from game.rules.grid import TICKS_PER_SECOND

SUFFIX = ".py"
ADVISER = "normal"
"""The skill of the bot whose advice a script is shown."""
BUTTONS = {
    "left": command.LEFT,
    "right": command.RIGHT,
    "up": command.UP,
    "down": command.DOWN,
    "shove": command.SHOVE,
    "attack": command.ATTACK,
    "guard": command.CONVERT,
    "ability": command.ABILITY,
    "drop": command.DROP,
}
SECONDS_FOR_ORDERS = 60
"""In Orders mode with no clock, which would otherwise wait for a script for ever."""
_FAULTS = (Exception, SystemExit)
_module_numbers = count()


class NoOrdersError(BadInputError):
    pass


class Script:
    """Making one runs the file. Only the command line may do that."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            source = path.read_bytes()
        except OSError as error:
            raise BadInputError(f"{path}: {error.strerror}") from None
        # A name of its own, so that a script called random.py replaces nothing.
        module = ModuleType(f"player_script_{next(_module_numbers)}")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module
        # As with `python FILE`, it can import the files beside it.
        sys.path.append(str(path.absolute().parent))
        try:
            exec(compile(source, path, "exec"), vars(module))
        except _FAULTS as error:
            raise self.fault(error) from None
        self.player_class: Any = getattr(module, "Player", None)
        if not callable(getattr(self.player_class, "buttons", None)):
            raise BadInputError(f"{path}: it needs a class Player, with a method buttons")

    def fault(self, error: BaseException, hint: str = "") -> BadInputError:
        """It names the last line of the script that was reached. The hint is for when none was."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(self.path):
            lines, words = [error.lineno], error.msg
        cause = f"{type(error).__name__}: {words}" if words else type(error).__name__
        if lines:
            return BadInputError(f"{self.path}, line {lines[-1]}: {cause}")
        return BadInputError(f"{self.path}: {cause}{hint}")


class ScriptedPlayer:
    """One for each seat and round. It lasts into a duel."""

    def __init__(self, script: Script, seat: Entity, seed: int) -> None:
        self._script, self._seat = script, seat
        self._ready_for = self._awaited_for = 0
        try:
            self._player = script.player_class(seed)
        except _FAULTS as error:
            raise script.fault(error, "; Player needs `def __init__(self, seed)`") from None

    def enter(self, viewer: Viewer, adviser: Bot | OrderBot) -> None:
        self._world, self._viewer, self._adviser = viewer.world, viewer, adviser

    def command(self) -> Command:
        world, advice = self._world, self._adviser.command()
        if self._seat not in world.in_play or world.picks:
            return advice
        held = self._ask(self._viewer.view_for(self._seat, _names_in(advice)))
        self._check_orders(held)
        return held

    def _check_orders(self, held: Command) -> None:
        """Time spent waiting for someone else is not held against it."""
        world, turn = self._world, self._world.turn
        if not turn or world.rules.orders.clock or turn.stage is not TurnStage.ORDERING:
            self._awaited_for = 0
            return
        is_ready = not held and is_in(world, self._seat, world.orders[self._seat])
        self._ready_for = self._ready_for + 1 if is_ready else 0
        is_settled = self._ready_for >= world.rules.orders.settle
        self._awaited_for = 0 if is_settled else self._awaited_for + 1
        if self._awaited_for > SECONDS_FOR_ORDERS * TICKS_PER_SECOND:
            raise NoOrdersError(
                f"{self._script.path}: turn {turn.number} has waited {SECONDS_FOR_ORDERS} s for "
                "its orders; give every move and then press nothing, or use --variant orders"
            )

    def _ask(self, view: View) -> Command:
        try:
            answer = self._player.buttons(view)
            is_collection = isinstance(answer, Iterable) and not isinstance(answer, str)
            names = list(answer) if is_collection else None
        except _FAULTS as error:
            raise self._script.fault(error, "; Player needs `def buttons(self, view)`") from None
        if names is None:
            raise self._bad_answer(f'it gave {answer!r:.40}; give a set, as in {{"left"}} or set()')
        held = NOTHING
        for name in map(str, names):
            if name not in BUTTONS:
                raise self._bad_answer(unknown("button", name, BUTTONS))
            held |= BUTTONS[name]
        return held

    def _bad_answer(self, words: str) -> BadInputError:
        return BadInputError(f"{self._script.path}: buttons, at tick {self._world.tick}: {words}")


@cache
def _names_in(buttons: Command) -> frozenset[str]:
    return frozenset(name for name, button in BUTTONS.items() if buttons & button)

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
from game.core.store import Entity
from game.errors import BadInputError, unknown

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
_FAULTS = (Exception, SystemExit)
_module_numbers = count()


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
        return self._ask(self._viewer.view_for(self._seat, _names_in(advice)))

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

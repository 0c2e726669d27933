"""Reads the numbers and paths on the command line, refusing those that could never work."""

from argparse import Action, ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from game.errors import BadInputError

MOST_ROUNDS = 1_000_000_000
SEED_DIGITS = 20
"""Enough for every state of the dice, which have 64 bits."""
LONGEST_NAME = 255
"""Letters in the name of one file or folder, on every common disk."""


class Parser(ArgumentParser):
    """Looks up the modes only when help is asked for, since importing them slows the launch."""

    _mode_option: Action | None = None

    def add_mode_option(self) -> None:
        self._mode_option = self.add_argument("--mode")

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized") and message.lower().endswith(
            (".tmx", ".tmj", ".zip")
        ):
            message += "; to play a map or a pack, write --map before it"
        elif message.endswith("required: COMMAND"):
            self.exit(2, self.format_help())
        super().error(message)

    def format_help(self) -> str:
        if self._mode_option:
            from game.modes import MODES

            default, *others, last = MODES
            self._mode_option.help = f"{', '.join([f'{default} (the default)', *others])} or {last}"
        return super().format_help()


def round_count(text: str) -> int:
    with suppress(ValueError):
        if 1 <= int(text) <= MOST_ROUNDS:
            return int(text)
    raise ArgumentTypeError(f'"{text}" is not a whole number from 1 to {MOST_ROUNDS:,}')


def seed_number(text: str) -> int:
    with suppress(ValueError):
        if abs(int(text)) < 10**SEED_DIGITS:
            return int(text)
    raise ArgumentTypeError(f'"{text}" is not a whole number of at most {SEED_DIGITS} digits')


def usable_path(text: str) -> Path:
    """It need not exist. Asking now means that no round is played for a file that cannot be."""
    path = Path(text)
    # Windows would only say that there is no such file.
    if any(len(name) > LONGEST_NAME for name in path.parts):
        raise BadInputError(f"{path}: the name is too long; {LONGEST_NAME} letters is the most")
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    return path

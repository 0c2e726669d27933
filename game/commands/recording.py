"""`--record`, for `play` and `simulate`."""

from pathlib import Path

from game.errors import BadInputError
from game.match.replay import Replay
from game.storage.replay_file import read_replay, save_replay


def check_record_path(path: Path) -> None:
    """Before the round, so that it is not played for nothing and a slip costs no other file."""
    if not path.parent.is_dir():
        raise BadInputError(f"{path}: there is no such folder to record into")
    if path.exists() and not _may_be_replaced(path):
        raise BadInputError(f"{path}: it exists and is not a replay, so it is left alone")


def _may_be_replaced(path: Path) -> bool:
    # Reading a pipe or a terminal would wait for ever.
    if not path.is_file():
        return False
    try:
        return path.stat().st_size == 0 or bool(read_replay(path))
    except BadInputError:
        return False


def record(replay: Replay, path: Path) -> None:
    try:
        save_replay(replay, path)
    except OSError as error:
        raise BadInputError(f"{path}: the replay could not be saved ({error.strerror})") from None

"""`--record`, for `play` and `simulate`."""

from pathlib import Path

from game.errors import BadInputError
from game.match.replay import Replay
from game.storage.replay_file import read_replay, save_replay


def check_record_path(path: Path) -> None:
    """Before the round, so that it is not played for nothing and a slip costs no other file."""
    if not path.parent.is_dir():
        raise BadInputError(f"{path}: there is no such folder to record into")
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            read_replay(path)
        except BadInputError:
            raise BadInputError(
                f"{path}: it exists and is not a replay, so it is left alone"
            ) from None


def record(replay: Replay, path: Path) -> None:
    try:
        save_replay(replay, path)
    except OSError as error:
        raise BadInputError(f"{path}: the replay could not be saved ({error.strerror})") from None

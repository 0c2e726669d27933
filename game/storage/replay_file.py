"""The replay file: gzipped JSON with a format version and a digest. It is only ever data."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.errors import BadInputError
from game.match.playback import DivergenceError, Playback
from game.match.replay import Replay
from game.rules.grid import TICKS_PER_SECOND
from game.storage.files import write_atomically
from game.storage.replay_format import replay_as_data, replay_from_data
from game.storage.replay_upgrade import FORMAT, upgrade

MOST_BYTES = 32_000_000
"""Unpacked."""
MOST_STEPS = 2 * 60 * 60 * TICKS_PER_SECOND
_NEWER = "it is from a newer Runaway; update to watch it"
# The ways in which well-formed data that no game wrote can trip the simulation.
_NONSENSE = (
    ValueError,
    LookupError,
    TypeError,
    ArithmeticError,
    AssertionError,
    StopIteration,
    AttributeError,
)


def save_replay(replay: Replay, path: Path) -> None:
    write_atomically(path, replay_bytes(replay))


def replay_bytes(replay: Replay) -> bytes:
    data = replay_as_data(replay)
    content = {"format": FORMAT, "digest": digest(data), "replay": data}
    return gzip.compress(json.dumps(content).encode(), compresslevel=6, mtime=0)


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def read_replay(path: Path) -> Replay:
    data = _read_data(path)
    try:
        replay = replay_from_data(data, path)
    except BadInputError as misfit:
        # Its digest is right, so a game wrote it: one that knows something that this does not.
        raise BadInputError(f"{path}: {_NEWER}") from misfit
    except _NONSENSE as error:
        raise _unplayable(path, error) from None
    if replay.recording.steps > MOST_STEPS:
        raise BadInputError(f"{path}: it is over the limit of two hours")
    return replay


def _read_data(path: Path) -> Any:
    """In today's format."""
    try:
        with gzip.open(path) as file:
            text = file.read(MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise BadInputError(f"{path}: it unpacks to over the limit of {MOST_BYTES // 10**6} MB")
        content = json.loads(text)
        if content["format"] > FORMAT:
            raise BadInputError(f"{path}: {_NEWER}")
        if content["digest"] != digest(content["replay"]):
            raise BadInputError(f"{path}: it has been edited since it was recorded")
        upgrade(content["replay"], content["format"])
    except EOFError:
        raise BadInputError(f"{path}: it is cut short") from None
    except (gzip.BadGzipFile, zlib.error, RecursionError, *_NONSENSE):
        raise BadInputError(f"{path}: it is damaged, or is not a Runaway replay") from None
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    return content["replay"]


def open_replay(path: Path) -> Playback:
    """Read and verified, so that a wrong round is never shown as the right one."""
    replay = read_replay(path)
    with refusing_nonsense(path):
        playback = Playback(replay)
        playback.verify()
    return playback


@contextmanager
def refusing_nonsense(path: Path) -> Iterator[None]:
    """Round the playing of a replay that has not been verified."""
    try:
        yield
    except DivergenceError as error:
        cause = "the game has changed since, or the file has"
        raise BadInputError(f"{path}: it diverges from its record {error}; {cause}") from None
    except _NONSENSE as error:
        raise _unplayable(path, error) from None


def _unplayable(path: Path, error: Exception) -> BadInputError:
    return BadInputError(f"{path}: it does not describe a playable round ({error!r:.200})")


def cause_of(refusal: BadInputError, path: Path) -> str:
    """Without the path, for a screen that already says which replay is meant."""
    return str(refusal).removeprefix(f"{path}: ")

"""The replay file: gzipped JSON with a format version and a digest. It is only ever data."""

import gzip
import hashlib
import json
import zlib
from pathlib import Path
from typing import Any

from game.errors import BadInputError
from game.match.playback import DivergenceError, Playback
from game.match.replay import Replay
from game.modes.rulebook import rules_as_data, rules_from_data
from game.rules.grid import TICKS_PER_SECOND
from game.rules.schema import adapter, check
from game.storage.files import write_atomically
from game.storage.replay_art import for_this_machine, for_travel
from game.storage.replay_upgrade import upgraded

FORMAT = 2
MOST_BYTES = 32_000_000
"""Unpacked."""
MOST_STEPS = 2 * 60 * 60 * TICKS_PER_SECOND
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
    data = adapter(Replay).dump_python(for_travel(replay), mode="json")
    data["rules"] = rules_as_data(replay.rules)
    content = {"format": FORMAT, "digest": digest(data), "replay": data}
    return gzip.compress(json.dumps(content).encode(), compresslevel=6, mtime=0)


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def read_replay(path: Path) -> Replay:
    try:
        with gzip.open(path) as file:
            text = file.read(MOST_BYTES + 1)
        if len(text) > MOST_BYTES:
            raise BadInputError(f"{path}: it unpacks to over the limit of {MOST_BYTES // 10**6} MB")
        content = json.loads(text)
        if content["format"] > FORMAT:
            raise BadInputError(f"{path}: it is from a newer Runaway; update to watch it")
        if content["digest"] != digest(content["replay"]):
            raise BadInputError(f"{path}: it has been edited since it was recorded")
        data = upgraded(content["replay"], content["format"])
        data["rules"] = rules_from_data(data["rules"], path)
    except EOFError:
        raise BadInputError(f"{path}: it is cut short") from None
    except (gzip.BadGzipFile, zlib.error, RecursionError, *_NONSENSE):
        raise BadInputError(f"{path}: it is damaged, or is not a Runaway replay") from None
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    replay = check(Replay, data, path)
    if replay.recording.steps > MOST_STEPS:
        raise BadInputError(f"{path}: it is over the limit of two hours")
    return replay


def open_replay(path: Path) -> Playback:
    """Read and verified, so that a wrong round is never shown as the right one."""
    replay = read_replay(path)
    try:
        playback = Playback(for_this_machine(replay))
        playback.verify()
    except DivergenceError as error:
        cause = "the game has changed since, or the file has"
        raise BadInputError(f"{path}: it diverges from its record {error}; {cause}") from None
    except _NONSENSE as error:
        raise BadInputError(f"{path}: it does not describe a playable round ({error!r})") from None
    return playback


def cause_of(refusal: BadInputError, path: Path) -> str:
    """Without the path, for a screen that already says which replay is meant."""
    return str(refusal).removeprefix(f"{path}: ")

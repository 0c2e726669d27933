"""The user's replay folders: recent rounds, and those kept for good."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.match.replay import Replay
from game.scenery.library import scenery_around
from game.storage.files import home, locked, unused_name, write_atomically

SUFFIX = ".replay"
MOST_RECENT = 40
_DATE = "%Y-%m-%d %H.%M.%S"
_ORDER = ".order"
"""Lists the recent replays as they were played, since a clock can be set back."""


def folder(name: str) -> Path:
    return home() / "replays" / name


def dated_name(place: Path, words: str, suffix: str) -> Path:
    return place / f"{datetime.now():{_DATE}} {words}{suffix}"


def words_and_date(path: Path) -> tuple[str, datetime | None]:
    """What `dated_name` put together. A file that has been renamed may have no date."""
    try:
        day, time, words = path.stem.split(" ", 2)
        return words, datetime.strptime(f"{day} {time}", _DATE)
    except ValueError:
        return path.stem, None


def listed(name: str) -> list[Path]:
    """The latest date first."""
    return sorted(folder(name).glob(f"*{SUFFIX}"), key=lambda path: path.stem, reverse=True)


def name_for(replay: Replay) -> Path:
    """After its world, whose title may be any text at all."""
    words = re.findall(r"[\w'-]+", scenery_around(replay.ground.level).title)
    return dated_name(folder("recent"), " ".join(words) or "Round", SUFFIX)


def add_recent(path: Path, data: bytes) -> Path:
    """Returns where it went, which differs if that name was taken."""
    with locked():
        path = unused_name(path)
        write_atomically(path, data)
        # The round is saved, and tidying up can wait for the next one.
        with suppress(OSError):
            _prune_before(path)
    return path


def _prune_before(newest: Path) -> None:
    order_path = newest.with_name(_ORDER)
    order_path.touch()
    order = [*order_path.read_text("utf-8", "replace").splitlines(), newest.name]
    rank = {name: number for number, name in enumerate(order)}
    # Those that are not in the list count as older, and go by their dates.
    paths = sorted(listed("recent"), key=lambda path: (rank.get(path.name, -1), path.stem))
    names = [path.name for path in paths[-MOST_RECENT:] if path.name in rank]
    write_atomically(order_path, "\n".join(names).encode())
    for stale in paths[:-MOST_RECENT]:
        stale.unlink(missing_ok=True)


def keep(path: Path, data: bytes) -> Path:
    """From its bytes, since another copy of the game may have pruned the file by now."""
    with locked():
        kept = unused_name(folder("kept") / path.name)
        write_atomically(kept, data)
        with suppress(OSError):
            if path.read_bytes() == data:
                path.unlink()
    return kept

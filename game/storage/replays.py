"""The user's replay folders: recent rounds, those kept for good, and best times."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.levels.level import Level, Tile
from game.match.replay import Replay
from game.modes import ALL_MODES
from game.rules.schema import adapter
from game.storage.files import home, unused_name
from game.storage.replay_file import digest, save_replay

SUFFIX = ".replay"
MOST_RECENT = 40


def folder(name: str) -> Path:
    return home() / "replays" / name


def dated_name(place: Path, words: str, suffix: str) -> Path:
    return unused_name(place / f"{datetime.now():%Y-%m-%d %H.%M.%S} {words}{suffix}")


def listed(name: str) -> list[Path]:
    """The newest first."""
    return sorted(folder(name).glob(f"*{SUFFIX}"), key=lambda path: path.stem, reverse=True)


def add_recent(replay: Replay) -> Path:
    older = listed("recent")
    path = dated_name(folder("recent"), ALL_MODES[replay.ground.level.mode].title, SUFFIX)
    save_replay(replay, path)
    for stale in older[MOST_RECENT - 1 :]:
        stale.unlink(missing_ok=True)
    return path


def keep(path: Path) -> Path:
    folder("kept").mkdir(parents=True, exist_ok=True)
    return path.rename(unused_name(folder("kept") / path.name))


def best_time_path(profile: str, level: Level) -> Path:
    """Named by a hash, so that a name never becomes a path and an edited map starts afresh."""
    layout = [
        replace(tile, art=(), obstacle=tile.obstacle and replace(tile.obstacle, art=None))
        for _, tile in level.tiles()
    ]
    rules_of_tiles = adapter(list[Tile]).dump_python(layout, mode="json", exclude_defaults=True)
    key = digest([profile, level.mode, level.starts, level.finish_row, rules_of_tiles])
    return folder("best") / f"{key[:20]}{SUFFIX}"

"""Each player's best run of each version of a course, as a replay in replays/best/."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInputError
from game.levels.level import Level, Tile, without_art
from game.match.recording import Recording
from game.match.replay import Replay
from game.modes import MODES
from game.modes.map_rules import rules_on
from game.modes.rulebook import load_rules, rules_as_data
from game.rules.schema import adapter
from game.storage.files import locked, unused_name
from game.storage.replay_file import digest, open_replay, read_replay, save_replay
from game.storage.replays import SUFFIX, folder, listed

HASH_LENGTH = 20
FIGURES_OF_RUNNING = ("timing", "runner", "stride", "hazards", "machines", "abilities", "vehicles")
"""With the mode's own, the groups that can change the time of someone who runs alone."""


class BestRun(NamedTuple):
    path: Path
    player: str
    course: tuple[str, str]
    """Its mode and title, which are all that two versions of a course are sure to share."""
    recording: Recording

    @property
    def ticks(self) -> int:
        return self.recording.steps


def layout_of(level: Level) -> str:
    """A hash of what is on its tiles. Repainting a course leaves it the same."""
    # Tiles painted alike are one object, and there are few of those.
    kinds = {id(tile): tile for _, tile in level.tiles()}
    bare = {key: without_art(tile) for key, tile in kinds.items()}
    # Defaults are left out, so that a new field of Tile changes no old map's hash.
    dumped = adapter(dict[int, Tile]).dump_python(bare, exclude_defaults=True)
    data = [dumped[id(tile)] for _, tile in level.tiles()]
    return digest([level.mode, level.columns, level.starts, level.finish_row, data])[:HASH_LENGTH]


def version_of(level: Level) -> str:
    """Two times can be compared only if this is the same for both."""
    rules = rules_as_data(rules_on(level, load_rules()))
    own = [file.name for file in MODES[level.mode].figure_files]
    return digest([layout_of(level), [rules[group] for group in (*FIGURES_OF_RUNNING, *own)]])


def best_path(player: str, version: str) -> Path:
    """Named by a hash, so that a name is never a path, and no version replaces another's best."""
    return folder("best") / f"{digest([player, version])[:HASH_LENGTH]}{SUFFIX}"


def read_best(path: Path) -> BestRun | None:
    """Nothing if there is no such file, and a BadInputError if it cannot be read."""
    try:
        status = path.stat()
    except OSError:
        return None
    return _read_best(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)
def _read_best(path: Path, *_state_of_the_file: int) -> BestRun:
    replay = read_replay(path)
    level, player = replay.ground.level, replay.credits[0].name if replay.credits else ""
    return BestRun(path, player, (level.mode, level.name), replay.recording)


def bests_of(player: str) -> list[BestRun]:
    """Of every version of every course, the fastest first. Unreadable files are left alone."""
    bests = []
    for path in listed("best"):
        try:
            best = read_best(path)
        except BadInputError:
            continue
        if best and best.player == player:
            bests.append(best)
    return sorted(bests, key=lambda best: best.ticks)


def save_if_best(replay: Replay, path: Path) -> None:
    """The time to beat is the one on the disk, which another copy of the game may have set."""
    with locked():
        if path.exists():
            # A file that cannot be opened just now is not damaged: this raises, to be tried again.
            path.open("rb").close()
            try:
                if read_replay(path).recording.steps <= replay.recording.steps:
                    open_replay(path)
                    return
            except BadInputError:
                # It may be a newer game's, so it is not written over.
                path.rename(unused_name(path.with_suffix(".unread")))
        save_replay(replay, path)

"""Measures how the time to load and check a course grows with its length.

python -m tools.bench_maps
"""

import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from game.tiled.loading import load_level
from game.tiled.project import starter_map

SHORT, LONG = 200, 2000
TRIES = 7
FINISH_ROWS, START_ROWS = 2, 1


def write_course(path: Path, rows: int) -> Path:
    """The cave starter, with all that lies between its start and finish repeated."""
    root = ElementTree.fromstring(starter_map("cave", path, chunk=False))
    for element in (root, *root.iter("layer")):
        element.set("height", str(rows))
    for data in root.iter("data"):
        lines = [line.strip(",") for line in (data.text or "").split()]
        middle = islice(cycle(lines[FINISH_ROWS:-START_ROWS]), rows - FINISH_ROWS - START_ROWS)
        data.text = ",".join([*lines[:FINISH_ROWS], *middle, *lines[-START_ROWS:]])
    ElementTree.ElementTree(root).write(path)
    return path


def milliseconds_to_load(path: Path, rows: int) -> float:
    write_course(path, rows)
    started = time.thread_time()
    load_level(path)
    return (time.thread_time() - started) * 1000


def maps() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        # A new file each time, so that none is already parsed.
        pairs = [
            [milliseconds_to_load(Path(folder, f"{rows}-{n}.tmx"), rows) for rows in (SHORT, LONG)]
            for n in range(TRIES)
        ]
    short, long = map(median, zip(*pairs, strict=True))
    yield (
        f"load and check: {LONG:,} rows {long:.0f} ms = {long / short:.1f} times"
        f" {SHORT} rows' {short:.0f} ms"
    )


if __name__ == "__main__":
    print(*maps())

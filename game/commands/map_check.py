"""`runaway map check`."""

from argparse import Namespace
from pathlib import Path

from game.commands.map_heatmap import save_heatmap
from game.commands.wildcards import expanded
from game.errors import BadInputError
from game.packs.opening import is_pack, open_pack
from game.packs.pack import pack_of
from game.tiled.loading import MapError
from game.tiled.proving import load_and_prove


def run(options: Namespace) -> None:
    paths: list[Path] = []
    reports = []
    for pattern in options.files:
        try:
            for path in expanded(pattern):
                paths += pack_of(path, open_pack(path)).maps if is_pack(path) else [path]
        except BadInputError as error:
            reports.append(str(error))
    if options.heatmap and len(paths) > 1:
        raise BadInputError("--heatmap: it draws one map; name only one")
    reports += check_maps(paths, options.heatmap)
    if reports:
        raise BadInputError("\n".join(reports))


def check_maps(paths: list[Path], heatmap: Path | None = None) -> list[str]:
    """Prints what there is to say of each good map, and returns a report on each bad one."""
    reports = []
    for path in paths:
        try:
            level, notes = load_and_prove(path)
        except MapError as error:
            reports.append(str(error))
            continue
        kind = "chunk" if level.difficulty else "map"
        print(f"{path}: no problems in this {level.mode} {kind} of {len(level.rows)} rows")
        for note in notes:
            print(f"{path}: {note}")
        if heatmap:
            save_heatmap(level, path, heatmap)
    return reports

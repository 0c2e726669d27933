"""`runaway map check`."""

from argparse import Namespace

from game.commands.map_heatmap import save_heatmap
from game.commands.wildcards import expanded
from game.errors import BadInputError
from game.tiled.loading import MapError, load_with_notes


def run(options: Namespace) -> None:
    paths, reports = [], []
    for pattern in options.files:
        try:
            paths += expanded(pattern)
        except BadInputError as error:
            reports.append(str(error))
    if options.heatmap and len(paths) > 1:
        raise BadInputError("--heatmap: it draws one map; name only one")
    for path in paths:
        try:
            level, notes = load_with_notes(path)
        except MapError as error:
            reports.append(str(error))
            continue
        kind = "chunk" if level.difficulty else "map"
        print(f"{path}: no problems in this {level.mode} {kind} of {len(level.rows)} rows")
        for note in notes:
            print(f"{path}: {note}")
        if options.heatmap:
            save_heatmap(level, path, options.heatmap)
    if reports:
        raise BadInputError("\n".join(reports))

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
    names: dict[Path, Path] = {}
    reports = []
    for pattern in options.files:
        try:
            for path in expanded(pattern):
                if is_pack(path):
                    maps = pack_of(path, open_pack(path)).maps
                    paths += maps
                    # Naming the unzipped copies would invite edits to files that get replaced.
                    names |= {one: path / one.name for one in maps}
                else:
                    paths.append(path)
        except BadInputError as error:
            reports.append(str(error))
    if options.heatmap and len(paths) > 1:
        raise BadInputError("--heatmap: it draws one map; name only one")
    reports += check_maps(paths, options.heatmap, names)
    if reports:
        raise BadInputError("\n".join(reports))


def check_maps(
    paths: list[Path], heatmap: Path | None = None, names: dict[Path, Path] | None = None
) -> list[str]:
    """Prints what there is to say of each good map, and returns a report on each bad one."""
    reports = []
    for path in paths:
        name = names.get(path, path) if names else path
        try:
            level, notes = load_and_prove(path)
        except MapError as error:
            reports.append(str(MapError(name, error.problems, error.notes)))
            continue
        kind = "chunk" if level.difficulty else "map"
        print(f"{name}: no problems in this {level.mode} {kind} of {len(level.rows)} rows")
        for note in notes:
            print(f"{name}: {note}")
        if heatmap:
            save_heatmap(level, path, heatmap)
    return reports

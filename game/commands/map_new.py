"""`runaway map new`."""

from argparse import Namespace
from pathlib import Path

from game.commands.map_project import prepare_first_view, prepare_project
from game.commands.round_options import mode_from, world_from
from game.errors import BadInputError
from game.levels.shapes import ARENA_SIDES, LANES, span_in_words
from game.screens.lobby.courses import maps_folder
from game.storage.files import write_atomically
from game.tiled.map_properties import CHUNKED_MODES
from game.tiled.project import starter_map
from game.tiled.reshaping import Shape


def run(options: Namespace) -> None:
    path = _new_file(options.file)
    world = world_from(options.world, beside=path.parent)
    mode = mode_from(options.mode, world)
    if options.chunk and mode not in CHUNKED_MODES:
        raise BadInputError(f"--chunk: only {' and '.join(CHUNKED_MODES)} have random courses")
    content = starter_map(mode, path, chunk=options.chunk, shape=_shape(options, mode), world=world)
    prepare_project(path)
    try:
        write_atomically(path, content)
    except OSError as error:
        raise BadInputError(f"{path}: it cannot be written ({error.strerror})") from None
    prepare_first_view(path)
    print(f"Wrote {path}, and Tiled's project beside it.")
    print(f'Open it with: runaway map edit "{path}"')
    print(f"F5 in Tiled plays it. The game's menu offers what is in {maps_folder()}")


def _shape(options: Namespace, mode: str) -> Shape | None:
    is_race = mode in CHUNKED_MODES
    if options.lanes is not None and not is_race:
        raise BadInputError(f"--lanes: a {mode} map is an arena; give it a --size, such as 8x6")
    if options.size is not None and is_race:
        raise BadInputError(
            f"--size: a {mode} map is a race; give it --lanes, or use --mode minecart"
        )
    if options.lanes is not None:
        if options.lanes not in map(str, LANES):
            raise BadInputError(
                f'--lanes: a race has {span_in_words(LANES)}, not "{options.lanes}"'
            )
        return Shape(int(options.lanes))
    if options.size is not None:
        columns, _, rows = options.size.lower().partition("x")
        if not {columns, rows} <= set(map(str, ARENA_SIDES)):
            sides = f"{span_in_words(ARENA_SIDES)} tiles a side, as in 8x6"
            raise BadInputError(f'--size: an arena is {sides}, not "{options.size}"')
        return Shape(int(columns), int(rows))
    return None


def _new_file(path: Path) -> Path:
    if path.is_dir():
        raise BadInputError(f"{path}: it is a folder; name a file in it")
    if path.suffix.lower() in (".tmj", ".json"):
        raise BadInputError(f"{path}: a new map is a .tmx file; Tiled can then save it as JSON")
    if path.suffix.lower() != ".tmx":
        path = path.with_name(f"{path.name}.tmx")
    if path.exists():
        raise BadInputError(f"{path}: it already exists; choose another name")
    return path

"""`runaway map list`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game.levels.level import Level
from game.modes import MODES
from game.packs.opening import pack_files
from game.screens.lobby.courses import maps_folder, users_maps
from game.tiled.library import listings, map_files, shelves, shipped_maps


def run(options: Namespace) -> None:
    shipped = [path for shelf in shelves() for path in shipped_maps(shelf)]
    folder = maps_folder().absolute()
    own = users_maps([*map_files(folder), *pack_files(folder)])
    for pack in own.packs:
        if not pack.maps:
            print(f"{pack.path} is left out: {pack.problems[0]}", file=sys.stderr)
    maps = []
    for one in [*listings(shipped), *own.whole]:
        if one.packed:
            level = one.packed.outline
            name, mode, world = level.name, level.mode, _world(level)
            maps.append({"name": name, "mode": mode, "world": world, "path": str(one.path)})
        else:
            print(f"{one.path} is left out: {one.problems[0]}", file=sys.stderr)
    if options.json:
        print(json.dumps(maps))
        return
    for entry in maps:
        print("{mode:<9} {world:<9} {name:<24} {path}".format_map(entry))
    for pack in own.packs:
        if pack.cup:
            print(f"{'cup':<19} {pack.title:<24} {pack.path}")
    for chunk in own.chunks:
        print(f"{chunk.mode:<9} {_world(chunk):<9} {chunk.name:<24} (a chunk, for a Random course)")
    print(f"Your own maps and packs go in {maps_folder()}")


def _world(level: Level) -> str:
    return Path(level.scenery).name or MODES[level.mode].scenery

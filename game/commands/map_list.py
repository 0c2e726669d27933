"""`runaway map list`."""

import json
import sys
from argparse import Namespace

from game.modes import MODES
from game.screens.courses import maps_folder
from game.tiled.library import listings, map_files, shipped_maps


def run(options: Namespace) -> None:
    shipped = [path for mode in MODES for path in shipped_maps(mode)]
    maps = []
    for one in listings([*shipped, *map_files(maps_folder().absolute())]):
        if one.level:
            maps.append({"name": one.level.name, "mode": one.level.mode, "path": str(one.path)})
        else:
            print(f"{one.path} is left out: {one.problems[0]}", file=sys.stderr)
    if options.json:
        print(json.dumps(maps))
        return
    for entry in maps:
        print("{mode:<9} {name:<24} {path}".format_map(entry))
    print(f"Your own maps go in {maps_folder()}")

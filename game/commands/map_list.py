"""`runaway map list`."""

import json
import sys
from argparse import Namespace

from game.modes import MODES
from game.screens.lobby.courses import maps_folder
from game.tiled.library import chunks_among, listings, map_files, shipped_maps


def run(options: Namespace) -> None:
    shipped = [path for mode in MODES for path in shipped_maps(mode)]
    own = map_files(maps_folder().absolute())
    maps = []
    for one in listings([*shipped, *own]):
        if one.level:
            maps.append({"name": one.level.name, "mode": one.level.mode, "path": str(one.path)})
        else:
            print(f"{one.path} is left out: {one.problems[0]}", file=sys.stderr)
    if options.json:
        print(json.dumps(maps))
        return
    for entry in maps:
        print("{mode:<9} {name:<24} {path}".format_map(entry))
    for chunk in chunks_among(own):
        print(f"{chunk.mode:<9} {chunk.name:<24} (a chunk, in the menu's Random course)")
    print(f"Your own maps go in {maps_folder()}")

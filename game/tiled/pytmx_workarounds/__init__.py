"""Works round the faults of pytmx 3.32. Nothing here knows what a Runaway map means.

`normalise` rewrites a map, however Tiled saved it, as the plain kind that pytmx reads correctly.
With a reader that had none of these faults, only the calls to limits.py and links.py would stay.

pytmx crashes on                                        Mended in
    .tmj and .tsj files                                 from_json.py
    zstd or XML tile data                               tile_data.py, ../parsing.py
    infinite maps                                       tile_data.py, normalise.py
    empty image layers                                  normalise.py
    fractional offsets                                  normalise.py, prefixes.py
    class and list properties                           prefixes.py
    properties named type, version or height            prefixes.py

It silently gets wrong
    object templates, which it ignores                  objects.py
    tile objects that are rotated, sizeless or aligned  objects.py
    a group's visibility, offset, opacity and tint      groups.py
    the order of layers, and layers of the same name    normalise.py
    Tiled 1.9's `class`, and empty properties           prefixes.py
    tile properties named height, width, frames, source prefixes.py
    the flag for hexagonal rotation                     tile_data.py
    how many tiles an image holds                       tilesets.py
    collision shapes, which become objects of the map   tilesets.py
"""

"""Maps come from strangers, so all that costs time or memory has a limit."""

MOST_BYTES = 20_000_000
"""In any one file."""
MOST_PARTS = 500_000
"""Tags and attributes, over a map and all its tilesets and templates. Painted tiles are free."""
BYTES_A_PART = 200
"""Every so many bytes of a file count as one more."""
MOST_TAG_BYTES = 1_000_000
MOST_PIXELS = 22_000_000
"""Held to show a map: each picture as it is in its image, and again in each way it is drawn."""
MOST_ROWS = 10_000
MOST_COLUMNS = 64
MOST_AREA = 60_000
MOST_LAYERS = 100
MOST_TILES = 1_000_000
"""Over all layers, empty cells included; and again over all that objects cover."""
MOST_KINDS = 40_000
MOST_PROPERTIES = 50
"""On one tile, whose objects each get a copy."""
MOST_OBJECTS = 20_000
MOST_TILESETS = 32
MOST_TILESET_TILES = 16_384
MOST_IMAGE_SIDE = 4096
MOST_ART_SIDE = 512
MOST_FRAMES = 64
MOST_TRAP_TARGETS = 32


class TiledError(Exception):
    """A file that cannot be read as a map at all. The message is the cause."""


def at_most(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise TiledError(f"it has {count:,} {what}; the limit is {limit:,}")


def check_size(columns: int, rows: int, layers: int) -> None:
    if min(columns, rows) < 1:
        raise TiledError("it has no tiles; give it a size with Map > Resize Map")
    at_most(MOST_ROWS, rows, "rows")
    at_most(MOST_COLUMNS, columns, "columns")
    at_most(MOST_AREA, columns * rows, "tiles of ground")
    at_most(MOST_TILES, layers * columns * rows, "tiles in its layers")

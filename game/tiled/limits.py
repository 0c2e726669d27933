"""Maps come from strangers, so all that costs time or memory has a limit."""

MOST_BYTES = 20_000_000
"""In any one file."""
MOST_ROWS = 10_000
MOST_COLUMNS = 64
MOST_AREA = 60_000
MOST_LAYERS = 100
MOST_TILES = 1_000_000
"""Over all layers, empty cells included; and again over all that objects cover."""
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

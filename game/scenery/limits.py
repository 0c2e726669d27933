"""Worlds come from strangers, so all that costs time or memory has a limit."""

MOST_FILES = 500
MOST_BYTES = 20_000_000
"""In any one picture or sound."""
MOST_MANIFEST_BYTES = 100_000

MOST_SIDE = 8192
MOST_FRAMES = 64
MOST_PIXELS_A_FILE = 4_200_000
MOST_PIXELS_READ = 12_000_000
"""In all the files of a look."""
MOST_PIXELS_KEPT = 4_000_000
"""In all the pictures of a look, once they are fitted to the screen."""
MOST_PROPS = 200
MOST_PROP_PIXELS = 1_000_000
"""These two are of what is on the screen at once."""

MOST_SECONDS_A_SOUND = 30
MOST_SECONDS = 64
"""In all the sounds of a look but its tune, which is streamed."""
MOST_SECONDS_DECODED = 150
"""Of the same sounds, going by their packets and not by what they say of themselves."""

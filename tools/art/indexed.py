"""Pictures of a byte a pixel, whose files are about a third of the size."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, packed
from tools.art.palette import COLOURS

MOST_COLOURS = 256


def paletted(picture: Canvas) -> Image.Image:
    """It must have few enough colours."""
    colours = np.unique(packed(picture.pixels))
    image = Image.fromarray(np.searchsorted(colours, packed(picture.pixels)).astype(np.uint8))
    image.putpalette(colours.tobytes(), "RGBA")
    return image


def smallest_image(picture: Canvas) -> Image.Image:
    image = picture.image()
    return paletted(picture) if image.getcolors(MOST_COLOURS) else image


def with_fewer_colours(picture: Canvas) -> Canvas:
    """The game's own colours and the commonest others stay, and the rest become their nearest.

    Pillow's quantizers would do, but may give other pixels from one version to the next.
    """
    colours, counts = np.unique(packed(picture.pixels), return_counts=True)
    counts[np.isin(colours, packed(COLOURS))] = counts.max()
    channels = colours.view(np.uint8).reshape(-1, 4)
    kept = channels[np.argsort(-counts, kind="stable")[:MOST_COLOURS]]
    distances = ((channels[:, None].astype(np.int32) - kept) ** 2).sum(axis=2)
    nearest = kept[distances.argmin(axis=1)]
    return Canvas.of(nearest[np.searchsorted(colours, packed(picture.pixels))])

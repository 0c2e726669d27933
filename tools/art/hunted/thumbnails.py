"""The small copies of the panoramas."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.hunted.panorama import WIDTH
from tools.art.palette import COLOURS


def thumbnail(picture: Canvas) -> Canvas:
    """Its middle at a quarter of the size."""
    middle = picture.cropped(WIDTH // 2 - 100, 0, 200, 112).image()
    small = np.array(middle.resize((50, 28), Image.Resampling.BOX), np.int32)
    palette = np.array(COLOURS, np.int32)
    distances = ((small[:, :, None] * 5 // 4 - palette)[..., :3] ** 2).sum(axis=3)
    return Canvas.of(palette[distances.argmin(axis=2)].astype(np.uint8))

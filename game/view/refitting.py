"""Brings pixel art to a slightly different size by leaving out or repeating whole lines of it.

Plain scaling takes lines at even steps, whatever is on them, and so breaks outlines and eyes.
"""

from collections.abc import Sequence
from itertools import pairwise
from operator import ne

import pygame
from pygame import Rect, Surface

from game.view.style import Point

MOST_CHANGE = 2
"""Beyond half or twice the size, there are no lines to choose between."""


def refitted(frames: Sequence[Surface], size: Point, *, evenly: bool = False) -> list[Surface]:
    """Every frame loses or gains the lines that the first misses least, so that none jitters."""
    frames = _to_height(frames, size[1], evenly)
    if frames[0].width == size[0]:
        return frames
    turned = _to_height([pygame.transform.rotate(one, 90) for one in frames], size[0], evenly)
    return [pygame.transform.rotate(one, -90) for one in turned]


def refitted_tile(frames: Sequence[Surface], size: Point) -> list[Surface]:
    """A thing that stands clear of the tile's edges gives up the space round it first.

    One that reaches an edge, such as a rail, must still meet its neighbour, so it goes evenly.
    """
    whole = frames[0].get_rect()
    first, *others = (frame.get_bounding_rect() for frame in frames)
    drawn = first.unionall(others)
    is_scaled = whole.width > size[0] * MOST_CHANGE or whole.height > size[1] * MOST_CHANGE
    if is_scaled or not whole.inflate(-2, -2).contains(drawn):
        return refitted(frames, size, evenly=True)
    kept = Rect(0, 0, max(size[0], drawn.width), max(size[1], drawn.height))
    kept.center = whole.center
    # It stays where it was if it fits there, and otherwise moves in just as far as it must.
    fitting = drawn.clamp(kept)
    kept.move_ip(drawn.x - fitting.x, drawn.y - fitting.y)
    return refitted([frame.subsurface(kept.clip(whole)) for frame in frames], size)


def _to_height(frames: Sequence[Surface], height: int, evenly: bool) -> list[Surface]:
    width, old = frames[0].size
    if height == old:
        return list(frames)
    if evenly or not old / MOST_CHANGE <= height <= old * MOST_CHANGE:
        # The first and last lines are kept, since they are the joints between tiles.
        lines = [round(line * (old - 1) / max(1, height - 1)) for line in range(height)]
    else:
        lines = _lines_to_keep(frames[0], height)
    results = []
    for frame in frames:
        drawn = _lines_of(frame)
        pixels = b"".join(drawn[line] for line in lines)
        results.append(pygame.image.frombytes(pixels, (width, height), "BGRA"))
    return results


def _lines_to_keep(image: Surface, height: int) -> list[int]:
    """One line in each of many equal bands is changed, so that shapes keep their proportions."""
    drawn = [memoryview(line).cast("I") for line in _lines_of(image)]
    steps = [image.width, *(sum(map(ne, *pair)) for pair in pairwise(drawn)), image.width]
    novelty = [min(above, below) for above, below in pairwise(steps)]
    bands = abs(height - image.height)
    edges = (band * image.height // bands for band in range(bands + 1))
    plainest = {min(range(top, end), key=novelty.__getitem__) for top, end in pairwise(edges)}
    if height < image.height:
        return [line for line in range(image.height) if line not in plainest]
    return sorted([*range(image.height), *plainest])


def _lines_of(image: Surface) -> list[bytes]:
    pixels = pygame.image.tobytes(image, "BGRA")
    length = len(pixels) // image.height
    return [pixels[start : start + length] for start in range(0, len(pixels), length)]

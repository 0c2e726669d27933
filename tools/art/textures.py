"""Joints, grain and markings, as lines to draw on any surface. All repeat within 120 pixels."""

from collections.abc import Callable

import numpy as np

from tools.art.canvas import Field, Mask

REPEAT = 120

Texture = Callable[[Field, Field], Mask]


def scatter(x: Field, y: Field) -> Field:
    """From 0 to 1, with no likeness between one whole x or y and the next."""
    across, down = x.astype(np.int64), y.astype(np.int64)
    mixed = (across * 7919 + down * 104_729 + across * down * 31) ** 2 // 97
    return np.asarray(mixed % 1000 / 1000)


def _bond(width: int, height: int) -> Texture:
    """Courses of blocks, each set half a block along."""
    return lambda x, y: (y % height == 0) | ((x + y // height % 2 * (width // 2)) % width == 0)


def _grid(width: int, height: int) -> Texture:
    return lambda x, y: (x % width == 0) | (y % height == 0)


def _boards(x: Field, y: Field) -> Mask:
    ends = (x + y // 10 % 4 * 23) % 60 == 0
    return np.asarray((y % 10 == 0) | ends | ((y % 5 == 3) & (scatter(x // 9, y) > 0.85)))


def _tufts(x: Field, y: Field) -> Mask:
    blades = (np.abs(x % 6 - 2) == 3 - y % 5) & (y % 5 > 0) & (y % 5 < 4)
    return np.asarray(blades & (scatter(x // 6, y // 5) > 0.72))


def _ripples(x: Field, y: Field) -> Mask:
    crest = np.round(y + 2 * np.sin(x / 7))
    return np.asarray((crest % 6 == 0) & (scatter(x // 13, crest + 6) > 0.35))


def _veins(x: Field, y: Field) -> Mask:
    along = np.round(x / 2 + y + 2 * np.sin(x / 5))
    return np.asarray((along % 20 == 0) & (scatter(x // 14, along // 20 + 1) > 0.35))


def _tread(x: Field, y: Field) -> Mask:
    rising = (x // 6 + y // 6) % 2 == 0
    return np.asarray((np.where(rising, 5 - x % 6, x % 6) == y % 6) & (np.abs(y % 6 - 2.5) < 2))


TEXTURES: dict[str, Texture] = {
    "bricks": _bond(10, 5),
    "blocks": _bond(24, 10),
    "flags": _bond(40, 15),
    "cobbles": _bond(10, 6),
    "mesh": _grid(4, 4),
    "panes": _grid(10, 10),
    "tiles": _grid(20, 15),
    "ribs": lambda x, _: x % 4 == 0,
    "bars": lambda x, _: x % 8 < 2,
    "slats": lambda _, y: y % 4 == 0,
    "bands": lambda x, _: x % 14 < 7,
    "hoops": lambda _, y: y % 24 < 12,
    "twist": lambda x, y: (x + y) % 15 < 6,
    "stripes": lambda x, y: (x + y) % 8 < 4,
    "lattice": lambda x, y: ((x + y) % 8 == 0) | ((x - y) % 8 == 0),
    "lozenges": lambda x, y: np.abs(x % 20 - 10) / 2 + np.abs(y % 10 - 5) == 3,
    "chequer": lambda x, y: (x // 20 + y // 15) % 2 == 0,
    "grit": lambda x, y: scatter(x // 2, y) > 0.9,
    "rough": lambda x, y: scatter((x + y) // 6, y // 2) > 0.72,
    "boards": _boards,
    "tufts": _tufts,
    "ripples": _ripples,
    "veins": _veins,
    "tread": _tread,
}

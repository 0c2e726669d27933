"""Saves a world and puts it back, so that a search can try one thing after another on it."""

import pickle

from game.core.world import World

UNCHANGING = ("rules", "course", "movement")
"""A random course does change, so only a whole map's world can be put back."""


def snapshot(world: World) -> bytes:
    """It is pickled for speed, and never leaves memory."""
    state = vars(world).copy()
    for name in UNCHANGING:
        del state[name]
    return pickle.dumps(state, pickle.HIGHEST_PROTOCOL)


def restore(world: World, saved: bytes) -> None:
    vars(world).update(pickle.loads(saved))

"""Frees the pictures that were made for one world, or for the screens around it, as another opens.

Whichever is wanted again is made again, mostly behind a transition.
"""

from functools import lru_cache

from game.scenery.scenery import Scenery
from game.tiled.files import forget_documents
from game.view import sprites, tints
from game.view.dyeing import dyed_sheet
from game.view.tiles import forget_pictures


@lru_cache(maxsize=1)
def make_room_for(scenery: Scenery) -> None:
    """It does nothing if the last scene was in the same world."""
    forget_pictures()
    sprites.forget_sheets()
    tints.forget_copies()
    dyed_sheet.cache_clear()
    forget_documents()

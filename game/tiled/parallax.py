"""Lifts layers with a parallax factor off the ground, to scroll at their own speed."""

from game.levels.level import LoosePicture, ParallaxLayer
from game.rules.grid import Cell
from game.tiled.markings import DecorMarking, FloorMarking
from game.tiled.placements import Drawing, Floating, Placement

MOST_PARALLAX_LAYERS = 8
MOST_PARALLAX = 10
MOST_PARALLAX_SHIFT = 20_000
"""In tiles."""


def lift_parallax(drawing: Drawing, *, scrolls: bool) -> tuple[ParallaxLayer, ...]:
    """Their pictures are taken out of the drawing. A layer that must stay is noted there."""
    if not drawing.floating:
        return ()
    floating = {id(placed) for layer in drawing.floating for placed in layer.placements}
    grounded = {one.cell for one in drawing.placements if one.art and id(one) not in floating}
    lifted: list[Floating] = []
    for layer in drawing.floating:
        if not scrolls:
            reason = "only a whole race scrolls past it"
        elif any(_is_ground(placed, drawing, grounded) for placed in layer.placements):
            reason = "floor, and what counts in play, must stay on the ground"
        elif len(lifted) == MOST_PARALLAX_LAYERS:
            reason = f"only {MOST_PARALLAX_LAYERS} layers can have one"
        else:
            lifted.append(layer)
            continue
        drawing.general_notes.append(
            f'layer "{layer.name}": its parallax factor is ignored; {reason}'
        )
    gone = {id(placed) for layer in lifted for placed in layer.placements}
    drawing.placements = [one for one in drawing.placements if id(one) not in gone]
    floors = (one.art for one in drawing.placements if isinstance(one.marking, FloorMarking))
    ground = min((art.layer for art in floors if art), default=-1)
    return tuple(_as_played(layer, drawing, ground) for layer in lifted)


def _is_ground(placed: Placement, drawing: Drawing, grounded: set[Cell]) -> bool:
    """A picture with no class is a tile's floor, if it is all that the tile has."""
    column, row = placed.cell
    is_alone = 0 <= column < drawing.columns and 0 <= row < drawing.rows
    is_alone = is_alone and placed.cell not in grounded
    return is_alone or not isinstance(placed.marking, DecorMarking)


def _as_played(layer: Floating, drawing: Drawing, ground: int) -> ParallaxLayer:
    """Tiled shifts a layer by how far the middle of the view is from the map's parallax origin."""
    pictures = tuple(LoosePicture(one.cell, one.art) for one in layer.placements if one.art)
    across, down = (_limited(factor, MOST_PARALLAX) for factor in layer.factors)
    x, y = (_limited(tiles, MOST_PARALLAX_SHIFT) for tiles in drawing.parallax_origin)
    return ParallaxLayer(
        pictures,
        speed=down,
        aside=(drawing.columns / 2 - x) * (1 - across),
        level_at=drawing.rows - 0.5 - y,
        in_front=any(one.art.layer > ground for one in pictures),
    )


def _limited(value: float, most: float) -> float:
    return max(-most, min(most, value))

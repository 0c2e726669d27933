"""Fits a costume, which is drawn once in grids/costumes/, to whoever wears it.

A costume has a `hat` and a `body`, and may have a `foot`, a `load` and a `trail`. Its digits
take the wearer's signature colour.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from tools.art.canvas import Canvas
from tools.art.palette import CLEAR, EARTH, STONE, WHITE, Colour
from tools.art.placing import doubled, paste_standing
from tools.art.runners.parts import Part
from tools.art.runners.warps import resized

Parts = dict[str, Part]
VIEWS = ("front", "back", "side")
PORTRAIT_HAT_GROWTH = 4
LOWEST_BRIM = 10
"""A portrait slides down until there are so many rows for the hat."""


@dataclass(frozen=True)
class Costume:
    name: str
    sleeve: Colour | None = None
    """None for the wearer's own colour."""
    leg: Colour | None = STONE[2]


class Measures(NamedTuple):
    """Where clothes go on one runner, in rows from the top of each grid."""

    brim: int
    portrait_brim: int
    portrait_chin: int
    pancake_brim: int
    side_shift: int = 0
    """How far forward the crown of the head is, seen from the side."""
    own_clothes: tuple[str, ...] = ()
    """The parts that come off. `hat` is whatever of the head is above the brim."""
    back_drop: int = 0
    """How much lower the brim is from behind."""


COSTUMES = {
    costume.name: costume
    for costume in (
        Costume("miner"),
        Costume("cabbie"),
        Costume("rocket", sleeve=WHITE, leg=STONE[4]),
        Costume("burglar", sleeve=WHITE),
        Costume("sleuth", sleeve=EARTH[5], leg=EARTH[2]),
        Costume("fossil", leg=None),
        Costume("knight", sleeve=STONE[4], leg=STONE[3]),
        Costume("pirate"),
        Costume("chef", sleeve=WHITE),
        Costume("royal", leg=WHITE),
    )
}


def dressed(own: Parts, clothes: Parts, measures: Measures) -> Parts:
    parts = {name: part for name, part in own.items() if _stem(name) not in measures.own_clothes}
    # Wings and tails stay, and leave no room for a cape.
    has_trail = any(_stem(name) == "trail" for name in parts)
    for name, part in clothes.items():
        if _stem(name) in ("foot", "load"):
            parts |= {old: part for old in parts if _stem(old) == name} | {name: part}
        elif _stem(name) == "trail" and not has_trail:
            parts[name] = part
    for view in VIEWS:
        head = own[f"head.{view}"]
        brim = measures.brim + (measures.back_drop if view == "back" else 0)
        across = measures.side_shift if view == "side" else 0
        parts[f"head.{view}"] = _bared(head, brim, measures)
        parts[f"hat.{view}"] = _hat_on(head, _seen(clothes, "hat", view), across, brim)
        body = own[f"body.{view}"]
        cloth = resized(_seen(clothes, "body", view), body.picture.width, body.picture.height)
        parts[f"body.{view}"] = replace(body, picture=cloth)
    hat, coat = _seen(clothes, "hat", "front"), _seen(clothes, "body", "front")
    parts["portrait"] = _portrait(own["portrait"], hat, coat, measures)
    parts["pancake"] = _pancake(own["pancake"], hat, measures)
    return parts


def _stem(name: str) -> str:
    return name.partition(".")[0]


def _seen(clothes: Mapping[str, Part], name: str, view: str) -> Canvas:
    nearest = (f"{name}.{view}", name, f"{name}.front")
    return next(clothes[key].picture for key in nearest if key in clothes)


def _bared(head: Part, brim: int, measures: Measures) -> Part:
    if "hat" not in measures.own_clothes:
        return head
    return replace(head, picture=head.picture.copy().rect(0, 0, head.picture.width, brim, CLEAR))


def _hat_on(head: Part, hat: Canvas, across: int, brim: int) -> Part:
    return Part(hat, (across - hat.width // 2, head.corner[1] + brim - hat.height), {})


def _lowered(part: Part, rows: int, height: int) -> Part:
    """With clear rows above it."""
    features = {name: (x, y + rows) for name, (x, y) in part.features.items()}
    picture = part.picture.cropped(0, -rows, part.picture.width, height)
    return Part(picture, (part.corner[0], part.corner[1] - rows), features)


def _portrait(own: Part, hat: Canvas, coat: Canvas, measures: Measures) -> Part:
    size, drop = own.picture.width, max(0, LOWEST_BRIM - measures.portrait_brim)
    portrait = _lowered(_bared(own, measures.portrait_brim, measures), drop, size)
    picture, chin = portrait.picture, measures.portrait_chin + drop
    shoulders = doubled(coat)
    picture.rect(0, chin, size, size, CLEAR).paste(shoulders, (size - shoulders.width) // 2, chin)
    hat = resized(hat, hat.width + PORTRAIT_HAT_GROWTH, hat.height)
    paste_standing(picture, hat, size // 2, measures.portrait_brim + drop)
    return portrait


def _pancake(own: Part, hat: Canvas, measures: Measures) -> Part:
    flat = resized(hat, hat.width + PORTRAIT_HAT_GROWTH, hat.height * 2 // 3)
    bare = _bared(own, measures.pancake_brim, measures)
    pancake = _lowered(bare, flat.height, own.picture.height + flat.height)
    brim = measures.pancake_brim + flat.height
    paste_standing(pancake.picture, flat, own.picture.width // 2, brim)
    return pancake

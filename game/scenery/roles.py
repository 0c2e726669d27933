"""The names that mean something in a world's folder. Any other picture is a prop."""

from enum import StrEnum, auto

from game.levels.tile_sizes import Size

Point = tuple[int, int]


class Look(StrEnum):
    """Each is a folder of a world, and a table of its file."""

    RACE = auto()
    ARENA = auto()


LAYERS = ("far", "mid", "near")
"""A race's backdrop, from the furthest."""
BACKDROP = "backdrop"
"""An arena's."""
NARROW = "_narrow"
"""Ends the name of a second drawing, for narrow tracks."""
ACROSS_TRACK = ("chaser", "chaser_lunge", "chaser_light", "finish_gate")
RAILINGS = ("railing_left", "railing_right", "railing_gap_left", "railing_gap_right")
VEHICLES = ("skateboard", "motorbike", "taxi")
ICON_SIZES = {"pin": (11, 11), "fate": (28, 28), "card": (144, 84)}
"""For the progress strip, the results and the picker."""
ICONS = tuple(ICON_SIZES)
_SIDES = ("north", "south", "east", "west")
CLIFFS = (
    *(f"cliff_{side}_{rise}" for side in _SIDES for rise in (1, 2, 3)),
    *(f"lip_{side}" for side in _SIDES),
)
CARTS = tuple(f"cart_{way}" for way in ("n", "ne", "e", "se", "s", "sw", "w", "nw"))
MOUTHS = tuple(f"mouth_{side}" for side in "nesw")
ROUTES = tuple(
    f"{stem}_{way_in}{way_out}"
    for stem in ("route", "route_far")
    for way_in in "nesw"
    for way_out in "nesw"
    if way_in != way_out
)
LENT = ("trap_strike", "debris", "splash", *CLIFFS, *VEHICLES)
"""Any map may need these, so a look that lacks one borrows it from a race."""

_SHARED = (*ICONS, *LENT)
ROLES = {
    Look.RACE: (*LAYERS, "foreground", "pool", *ACROSS_TRACK, *RAILINGS, *_SHARED),
    Look.ARENA: (BACKDROP, "lamplight", "signal", "cart", *CARTS, *MOUTHS, *ROUTES, *_SHARED),
}
OPTIONAL = {
    Look.RACE: ("mid", "near", "foreground", "chaser_lunge", "chaser_light", "railings", "pool"),
    Look.ARENA: ("lamplight",),
}
"""What a world may be `without`."""

_GOES_WITH = {
    "railings": RAILINGS,
    "chaser": ("chaser_lunge", "chaser_light", *ICONS),
    "cart": (*CARTS, *ICONS),
    "cart_e": ICONS,
    **dict.fromkeys((*LAYERS, BACKDROP), ("card",)),
}


def role_of(name: str) -> str:
    return name.removesuffix(NARROW)


def outdated_by(name: str) -> set[str]:
    """The pictures of a base world that would look wrong once that one is replaced or removed."""
    roles = (name, *_GOES_WITH.get(name, ()))
    return {role + ending for role in roles for ending in ("", NARROW)}


def usual_anchor(name: str, frame: Size) -> Point:
    """The pixel that is put on the thing's place, unless the world's file names another."""
    role, (width, height) = role_of(name), frame
    if role in (*LAYERS, BACKDROP, "foreground", "card", *RAILINGS, *CLIFFS, *ROUTES):
        return 0, 0
    if role in ("chaser", "chaser_lunge", "mouth_s"):
        return width // 2, 0
    if role in ("finish_gate", "chaser_light", "trap_strike", "splash", "mouth_n"):
        return width // 2, height
    if role in ("mouth_e", "mouth_w"):
        return width if role == "mouth_w" else 0, height // 2
    return width // 2, height // 2

"""What size a picture is shown at, so that an author can bring one of any size."""

from math import ceil

from game.levels.tile_sizes import ROOM_ACROSS, Size
from game.scenery.roles import BACKDROP, CARTS, LAYERS, role_of

SCREEN = (640, 360)
WIDEST_PATTERN = 256
"""A backdrop no wider than this is tiled, and any other is scaled."""
LEAST_CHASER_HEIGHT = 64
_ROOM = {
    "chaser": (ROOM_ACROSS, 128),
    "chaser_lunge": (ROOM_ACROSS, 128),
    "pin": (16, 16),
    "fate": (28, 28),
    **dict.fromkeys(("cart", *CARTS), (64, 64)),
}
CARD = (144, 84)


def scale_of(name: str, frame: Size, track: int | None) -> float:
    """`track` is that of its table. One that was drawn for a track is left as it is, if it fits."""
    role, (width, height) = role_of(name), frame
    if role in (*LAYERS, BACKDROP) and width <= WIDEST_PATTERN:
        return 1
    if role in LAYERS:
        return SCREEN[0] / width
    if role in (BACKDROP, "card"):
        covered = SCREEN if role == BACKDROP else CARD
        return max(covered[0] / width, covered[1] / height)
    room = SCREEN if track else _ROOM.get(role, SCREEN)
    most = min(room[0] / width, room[1] / height)
    if not track and role in ("finish_gate", "chaser_light"):
        return min(most, ROOM_ACROSS / width)
    if not track and role in ("chaser", "chaser_lunge"):
        return min(most, ceil(LEAST_CHASER_HEIGHT / height))
    return min(most, 1)


def scaled_size(name: str, frame: Size, track: int | None) -> Size:
    scale = scale_of(name, frame, track)
    return max(1, round(frame[0] * scale)), max(1, round(frame[1] * scale))

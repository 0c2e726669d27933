"""Fits a backdrop that was drawn round a 6x6 floor to an arena of any other shape.

The walls are cut into bays, one to a tile, which are repeated or left out. What lies beyond the
walls slides off the screen for a larger floor, and is drawn out to meet a smaller one.
"""

from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.view.refitting import refitted
from game.view.style import HEIGHT, SIZE, WIDTH, Point

DRAWN_FLOOR = Rect(176, 64, 288, 240)
DRAWN_BAYS = 6
WALL = 26
"""Pixels beside the floor that belong to the side walls."""


class _Span(NamedTuple):
    """A stretch of the drawn picture along one axis, and where it goes."""

    start: int
    length: int
    to: int
    new_length: int


class _Piece(NamedTuple):
    drawn: Rect
    shown: Rect


class ArenaFit:
    def __init__(self, floor: Rect, columns: int, rows: int) -> None:
        self._floor, self._columns, self._rows = floor, columns, rows
        drawn = DRAWN_FLOOR
        across = [
            _slid(drawn.left - WALL, drawn.left, floor.left - drawn.left),
            *self._across(_wall_bays(columns), drawn.left, floor.left),
            _slid(drawn.right, drawn.right + WALL, floor.right - drawn.right),
        ]
        down = [
            _from_the_edge(drawn.top, floor.top),
            *self._down(_wall_bays(rows), drawn.top, floor.top),
            _to_the_edge(drawn.bottom, floor.bottom, HEIGHT),
        ]
        sides = [
            _from_the_edge(drawn.left - WALL, floor.left - WALL),
            _to_the_edge(drawn.right + WALL, floor.right + WALL, WIDTH),
        ]
        self._pieces = _pieces(across, down) + _pieces(sides, [_slid(0, HEIGHT, 0)])

    def backdrop(self, drawn: Surface) -> Surface:
        image, whole = Surface(SIZE, SRCALPHA), Surface(SIZE, SRCALPHA)
        whole.blit(drawn)
        _lay(image, whole, self._pieces)
        return image

    def lamplight(self, drawn: Surface) -> Surface:
        """It is the size of the floor."""
        image = Surface(self._floor.size, SRCALPHA)
        whole = Surface(DRAWN_FLOOR.size, SRCALPHA)
        whole.blit(drawn, drawn.get_rect(center=whole.get_rect().center))
        across, down = self._across(_bays(self._columns), 0, 0), self._down(_bays(self._rows), 0, 0)
        _lay(image, whole, _pieces(across, down))
        return image

    def places(self, point: Point) -> list[Point]:
        """Where a point of the drawn picture is now: once for each time that its bay is."""
        x, y = point
        return [
            (
                shown.x + (x - drawn.x) * shown.width // drawn.width,
                shown.y + (y - drawn.y) * shown.height // drawn.height,
            )
            for drawn, shown in self._pieces
            if drawn.collidepoint(point)
        ]

    def _across(self, bays: list[int], start: int, to: int) -> list[_Span]:
        return _bay_spans(bays, start, DRAWN_FLOOR.width, to, self._floor.width)

    def _down(self, bays: list[int], start: int, to: int) -> list[_Span]:
        return _bay_spans(bays, start, DRAWN_FLOOR.height, to, self._floor.height)


def _bays(count: int) -> list[int]:
    """The drawn bay for each tile. The middle two repeat as a pair, which keeps up a chequer."""
    extra_pairs = max(0, count - DRAWN_BAYS + 1) // 2
    return [0, 1, *[2, 3] * (1 + extra_pairs), 4, 5][:count]


def _wall_bays(count: int) -> list[int]:
    """The last one always comes last, to meet its corner."""
    return [*_bays(count)[:-1], DRAWN_BAYS - 1]


def _bay_spans(bays: list[int], start: int, length: int, to: int, new_length: int) -> list[_Span]:
    old, new = length // DRAWN_BAYS, new_length // len(bays)
    return [_Span(start + bay * old, old, to + n * new, new) for n, bay in enumerate(bays)]


def _slid(start: int, end: int, by: int) -> _Span:
    return _Span(start, end - start, start + by, end - start)


def _from_the_edge(end: int, new_end: int) -> _Span:
    length = max(end, new_end)
    return _Span(0, end, new_end - length, length)


def _to_the_edge(start: int, to: int, edge: int) -> _Span:
    return _Span(start, edge - start, to, edge - min(start, to))


def _pieces(across: list[_Span], down: list[_Span]) -> list[_Piece]:
    return [
        _Piece(
            Rect(x.start, y.start, x.length, y.length), Rect(x.to, y.to, x.new_length, y.new_length)
        )
        for x in across
        for y in down
    ]


def _lay(target: Surface, picture: Surface, pieces: list[_Piece]) -> None:
    made: dict[Point, Surface] = {}
    for drawn, shown in pieces:
        if drawn.topleft not in made:
            [made[drawn.topleft]] = refitted([picture.subsurface(drawn)], shown.size)
        target.blit(made[drawn.topleft], shown)

"""From a map file to a checked Level, or to everything that is wrong with it."""

import struct
from collections.abc import Iterator
from pathlib import Path

from game.errors import BadInputError
from game.levels.checks import Problem
from game.levels.level import Level
from game.rules.book import load_rules
from game.tiled.assembly import assemble
from game.tiled.drawing import Drawing, read_drawing
from game.tiled.files import TiledError, read_document
from game.tiled.markings import ALL_MODES, Decor, MapProperties, MarkingError, read_as

# The ways in which a file that is well-formed, but not as Tiled writes it, trips its readers.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, struct.error)


class MapError(BadInputError):
    def __init__(self, path: Path, problems: list[str]) -> None:
        super().__init__("\n".join(f"{path}: {problem}" for problem in problems))
        self.path, self.problems = path, problems


def load_level(path: Path) -> Level:
    try:
        drawing, about = _read(path)
    except TiledError as error:
        raise MapError(path, [str(error)]) from None
    except MarkingError as error:
        raise MapError(path, [f"map properties: {text}" for text in error.args]) from None
    except OSError as error:
        raise MapError(path, [f"it cannot be read ({error.strerror})"]) from None
    except (*_MALFORMED, RecursionError) as error:
        raise MapError(path, [f"it is damaged, or not as Tiled saves maps ({error!r})"]) from None
    level = assemble(drawing, about, path.stem)
    if problems := list(dict.fromkeys(_problems(drawing, level))):
        raise MapError(path, problems)
    return level


def _read(path: Path) -> tuple[Drawing, MapProperties]:
    document = read_document(path, "map")
    names = [one.get("name", "") for one in document.findall("properties/property")]
    if not names and document.get("orientation") == "orthogonal":
        raise TiledError(_NOT_OURS)
    drawing = read_drawing(document, path)
    try:
        return drawing, read_as(MapProperties, drawing.properties, drawing.properties)
    except MarkingError as error:
        if "mode: Field required" in error.args[0]:
            raise TiledError(_NOT_OURS) from None
        raise


_NOT_OURS = 'it is not a Runaway level: it needs a map property "mode" (cave, truck or minecart)'


def _problems(drawing: Drawing, level: Level) -> Iterator[str]:
    mode = ALL_MODES[level.mode]
    if drawing.tile_size != mode.tile_size:
        sizes = ["{}x{}".format(*size) for size in (drawing.tile_size, mode.tile_size)]
        yield f"its tiles are {sizes[0]} pixels; a {mode.name} map's are {sizes[1]}"
    for fault in drawing.faults:
        yield _placed(drawing, Problem.at(fault.cell, fault.text), fault.layer)
    problems = list(mode.problems(level, load_rules()))
    if not any("resize it" in problem.text for problem in problems):
        problems += [
            Problem("this row has a tile with no floor; paint one", row)
            for row, tiles in enumerate(level.rows)
            if not all(tile.art for tile in tiles)
        ]
    # A problem is blamed on the topmost layer that means something at its place.
    layers: dict[tuple[int | None, int | None], str] = {}
    for mark in drawing.marks if problems else ():
        if not isinstance(mark.marking, Decor):
            layers[mark.cell] = layers[None, mark.cell[1]] = mark.layer
    for problem in problems:
        yield _placed(drawing, problem, layers.get((problem.column, problem.row)))


def _placed(drawing: Drawing, problem: Problem, layer: str | None) -> str:
    """With columns and rows as Tiled's status bar counts them: from 0, at the top left."""
    left, top = drawing.top_left
    place = [f'layer "{layer}"'] if layer else []
    if problem.column is not None:
        place.append(f"column {left + problem.column}")
    if problem.row is not None:
        place.append(f"row {top + drawing.rows - 1 - problem.row}")
    return f"{', '.join(place)}: {problem.text}" if place else problem.text

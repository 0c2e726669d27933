"""From a map file to a checked Level, or to everything that is wrong with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import BadInputError
from game.levels.checks import Problem
from game.levels.level import Level
from game.modes import MODES
from game.modes.rulebook import load_rules
from game.rules.grid import Cell
from game.tiled.assembly import assemble
from game.tiled.drawing import Drawing, read_drawing
from game.tiled.files import MALFORMED, read_document
from game.tiled.limits import TiledError
from game.tiled.markings import ALL_MODES, CHUNKED_MODES, Decor, MapProperties
from game.tiled.meanings import read_as
from game.tiled.properties import properties_of
from game.tiled.slips import slips
from game.tiled.sources import links_in
from game.tiled.undrawn import layer_notes

_NOT_OURS = f'it is not a Runaway level: it needs a map property "mode" ({", ".join(MODES)})'


class MapError(BadInputError):
    def __init__(self, path: Path, problems: list[str], notes: Iterable[str] = ()) -> None:
        """Notes come too, since one such as a hidden layer may be the cause of the problems."""
        self.path, self.problems, self.notes = path, problems, list(notes)
        super().__init__("\n".join(f"{path}: {line}" for line in (*problems, *self.notes)))


def load_level(path: Path) -> Level:
    return load_with_notes(path)[0]


def load_with_notes(path: Path) -> tuple[Level, Iterator[str]]:
    """A note says where the game differs from what its author may expect. None stops a map."""
    document, drawing, about, problems = _read(path)
    level = assemble(drawing, about, path.stem)
    notes = (f"note: {text}" for text in _notes(document, path, drawing, level))
    if problems := list(dict.fromkeys([*problems, *_problems(drawing, level)])):
        raise MapError(path, problems, notes)
    return level, notes


def load_unchecked(path: Path) -> Level:
    """For our own files, which the tests check. Proving a route is most of the cost of a load."""
    _, drawing, about, _ = _read(path)
    return assemble(drawing, about, path.stem)


def _read(path: Path) -> tuple[Element, Drawing, MapProperties, list[str]]:
    problems = []
    try:
        document = read_document(path, "map")
        properties = {name: value for name, value in properties_of(document).items() if value}
        about, faults = read_as(MapProperties, properties, properties)
        problems += [_NOT_OURS] * ("mode" not in properties)
        problems += [f"map properties: {text}" for text in faults]
        drawing = read_drawing(document, path)
        if about:
            return document, drawing, about, problems
    except TiledError as error:
        problems.append(str(error))
    except OSError as error:
        problems.append(f"it cannot be read ({error.strerror})")
    except MALFORMED as error:
        problems.append(f"it is damaged, or not as Tiled saves maps ({error!r:.100})")
    raise MapError(path, problems)


def _problems(drawing: Drawing, level: Level) -> Iterator[str]:
    mode = ALL_MODES[level.mode]
    if drawing.tile_size != mode.tile_size:
        found, wanted = ("{}x{}".format(*size) for size in (drawing.tile_size, mode.tile_size))
        yield f"its tiles are {found} pixels; set them to {wanted} for a {mode.name} map"
    if level.difficulty and level.mode not in CHUNKED_MODES:
        yield "map properties: only races have chunks; set difficulty to 0"
    for fault in drawing.faults:
        yield _placed(drawing, Problem.at(fault.cell, fault.text), fault.layer)
    problems = [*mode.problems(level, load_rules()), *_bare_rows(level)]
    # A problem is blamed on the topmost layer that means something at its place.
    layers: dict[tuple[int | None, int | None], str] = {}
    for mark in drawing.marks if problems else ():
        if not isinstance(mark.marking, Decor):
            layers[mark.cell] = layers[None, mark.cell[1]] = mark.layer
    for problem in problems:
        yield _placed(drawing, problem, layers.get((problem.column, problem.row)))


def _notes(document: Element, path: Path, drawing: Drawing, level: Level) -> Iterator[str]:
    yield from _stand_ins(path)
    yield from drawing.tileset_notes
    yield from layer_notes(document, path)
    places: defaultdict[tuple[str, str], dict[Cell, None]] = defaultdict(dict)
    for note in (*drawing.notes, *slips(drawing, level)):
        places[note.layer, note.text][note.cell] = None
    for (layer, text), (first, *others) in places.items():
        more = f" (and on {len(others)} more tile{'s' * (len(others) > 1)})" if others else ""
        yield _placed(drawing, Problem.at(first, text + more), layer)


def _stand_ins(path: Path) -> Iterator[str]:
    # Several templates may name the one lost tileset.
    lost: dict[Path | None, str] = {}
    for kind, one in links_in(path):
        if one.is_doubtful():
            lost.setdefault(one.ours, one.absence(kind))
    for absence in lost.values():
        yield f"{absence}, so the game's own is used, without any changes made to yours"


def _bare_rows(level: Level) -> Iterator[Problem]:
    """A stretch of them is one problem, since enlarging a map leaves many at once."""
    in_stretch = False
    for row, tiles in reversed(list(enumerate(level.rows))):
        bare = [column for column, tile in enumerate(tiles) if not tile.art]
        if bare and not in_stretch:
            yield Problem(
                "the floor is missing from here; paint it, on a layer under any hazard",
                row,
                bare[0],
            )
        in_stretch = bool(bare)


def _placed(drawing: Drawing, problem: Problem, layer: str | None) -> str:
    """With columns and rows as Tiled's status bar counts them: from 0, at the top left."""
    left, top = drawing.top_left
    place = [f'layer "{layer}"'] if layer else []
    if problem.column is not None:
        place.append(f"column {left + problem.column}")
    if problem.row is not None:
        place.append(f"row {top + drawing.rows - 1 - problem.row}")
    return f"{', '.join(place)}: {problem.text}" if place else problem.text

"""From a map file to a checked Level, or to everything that is wrong with it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.errors import BadInputError
from game.levels.checks import Problem
from game.levels.level import Level
from game.levels.tile_sizes import in_words
from game.modes import MODES
from game.modes.map_rules import rules_on, without_rules
from game.modes.rulebook import load_rules
from game.scenery.checks import WorldError
from game.scenery.library import authors_folder
from game.scenery.notes import world_notes
from game.tiled.assembly import assemble
from game.tiled.blame import Blame
from game.tiled.drawing import read_drawing
from game.tiled.editions import idle_map_rules, is_newest, without_map_rules
from game.tiled.files import MALFORMED, cause_of, read_document
from game.tiled.limits import TiledError
from game.tiled.map_properties import CHUNKED_MODES, MAP_MODES, MapProperties
from game.tiled.map_world import NoSuchWorldError, world_named, written_world
from game.tiled.meanings import read_as
from game.tiled.placements import Drawing, Fault
from game.tiled.properties import properties_of
from game.tiled.resizing import played_size, size_range
from game.tiled.slips import slips
from game.tiled.sources import links_in
from game.tiled.undrawn import layer_notes
from game.tiled.weight import check_files, pixel_problems

_NOT_OURS = f'it is not a Runaway level: it needs a map property "mode" ({", ".join(MODES)})'
MOST_PROBLEMS = 1_000


class MapError(BadInputError):
    def __init__(self, path: Path, problems: list[str], notes: Iterable[str] = ()) -> None:
        """Notes come too, since one such as a hidden layer may be the cause of the problems."""
        self.path, self.problems, self.notes = path, problems, list(notes)
        super().__init__("\n".join(f"{path}: {line}" for line in (*problems, *self.notes)))


class LoadedMap(NamedTuple):
    level: Level
    notes: Iterator[str]
    """Each says where the game differs from what the author may expect. None stops a map."""


class _ReadMap(NamedTuple):
    document: Element
    drawing: Drawing
    about: MapProperties
    problems: list[str]


def load_level(path: Path) -> Level:
    return load_with_notes(path).level


def load_with_notes(path: Path) -> LoadedMap:
    loaded, _ = load_placed(path)
    return loaded


def load_placed(path: Path) -> tuple[LoadedMap, Callable[[Problem], str]]:
    """With the means to word a later problem as Tiled would place it."""
    document, drawing, about, problems = _read(path)
    level = assemble(drawing, about, path.stem)
    notes = (f"note: {text}" for text in _notes(document, path, drawing, level))
    problems += [*pixel_problems(level), *islice(_problems(drawing, level), MOST_PROBLEMS)]
    if problems := list(dict.fromkeys(problems)):
        raise MapError(path, problems, notes)
    return LoadedMap(level, notes), partial(_with_place, drawing, layer=None)


def load_unchecked(path: Path) -> Level:
    """For our own files, which the tests check. Tracing a route is most of the cost of a load."""
    read = _read(path, trusted=True)
    return assemble(read.drawing, read.about, path.stem)


def _read(path: Path, *, trusted: bool = False) -> _ReadMap:
    problems = []
    try:
        document = read_document(path, "map")
        if not trusted:
            check_files(path)
        properties = {name: value for name, value in properties_of(document).items() if value}
        meant = properties if is_newest(properties) else without_map_rules(properties)
        about, faults = read_as(MapProperties, meant, meant)
        if "mode" not in properties:
            problems.append(_NOT_OURS)
        problems += [f"map properties: {text}" for text in faults]
        drawing = read_drawing(document, path)
        if about:
            world = _world(about.world, path, problems, must_exist=is_newest(properties))
            return _ReadMap(document, drawing, about.model_copy(update={"world": world}), problems)
    except TiledError as error:
        problems.append(str(error))
    except OSError as error:
        problems.append(f"it cannot be read ({error.strerror})")
    except MALFORMED as error:
        problems.append(f"it is damaged, or not as Tiled saves maps ({cause_of(error)})")
    raise MapError(path, problems)


def _world(written: str, path: Path, problems: list[str], *, must_exist: bool) -> str:
    """An older map may have used the property for something of its own."""
    try:
        return world_named(written, path.parent)
    except NoSuchWorldError as error:
        if must_exist:
            problems.append(f"map properties: {error}")
    except WorldError as error:
        problems += error.problems
    return ""


def _world_notes(path: Path, level: Level, *, must_exist: bool) -> Iterator[str]:
    if folder := authors_folder(level.scenery):
        yield from world_notes(folder)
    elif (written := written_world(path)) and not level.scenery and not must_exist:
        yield f'map properties: there is no world "{written}", so it has its mode\'s own'


def _problems(drawing: Drawing, level: Level) -> Iterator[str]:
    mode = MAP_MODES[level.mode]
    if level.difficulty and level.mode not in CHUNKED_MODES:
        yield "map properties: only races have chunks; set difficulty to 0"
    for fault in drawing.faults:
        yield _with_place(drawing, Problem.at(fault.cell, fault.text), fault.layer)
    problems = [
        *mode.problems(without_rules(level), rules_on(level, load_rules())),
        *_bare_rows(level),
    ]
    if problems:
        yield from _with_layers(drawing, problems)


def _with_layers(drawing: Drawing, problems: Iterable[Problem]) -> Iterator[str]:
    blame = Blame(drawing.placements)
    for problem in problems:
        yield _with_place(drawing, problem, blame.layer_of(problem))


def _notes(document: Element, path: Path, drawing: Drawing, level: Level) -> Iterator[str]:
    yield from _stand_ins(path)
    yield from _world_notes(path, level, must_exist=is_newest(properties_of(document)))
    yield from _scaling(drawing, level)
    yield from _departures(drawing, level)
    yield from idle_map_rules(properties_of(document))
    yield from drawing.general_notes
    yield from layer_notes(document, path)
    # A note is given once for each layer, with a count of its other places.
    alike: defaultdict[tuple[str, ...], list[Fault]] = defaultdict(list)
    for note in dict.fromkeys([*drawing.notes, *slips(drawing, level)]):
        alike[note.layer, note.text].append(note)
    for first, *others in alike.values():
        text = first.text
        if others:
            tiles = "tile" if len(others) == 1 else "tiles"
            text += f" (and on {len(others)} more {tiles})"
        yield _with_place(drawing, Problem.at(first.cell, text), first.layer)


def _departures(drawing: Drawing, level: Level) -> Iterator[str]:
    """Each kind is told once, with a count of its other places."""
    alike: defaultdict[str, list[Problem]] = defaultdict(list)
    for departure in MAP_MODES[level.mode].departures(level, load_rules()):
        alike[departure.text].append(departure)
    for first, *others in alike.values():
        places = "place" if len(others) == 1 else "places"
        more = f" (and in {len(others)} more {places})" if others else ""
        yield _with_place(drawing, replace(first, text=first.text + more), None)


def _scaling(drawing: Drawing, level: Level) -> Iterator[str]:
    usual = MAP_MODES[level.mode].tile_size
    tiles = f"its tiles are {in_words(drawing.tile_size)} pixels"
    was_resized = level.tile_size != drawing.tile_size
    if was_resized and played_size(level.mode, drawing.tile_size) != drawing.tile_size:
        sizes = " to ".join(dict.fromkeys(map(in_words, size_range(level.mode))))
        scaled = f"{tiles}, so its pictures are scaled to {in_words(level.tile_size)}"
        yield f"{scaled}; a {level.mode} map is drawn as it is at {sizes}"
    elif was_resized:
        yield f"{tiles}, and are squeezed to {in_words(level.tile_size)} to fit the screen"
    elif level.difficulty and level.tile_size != usual:
        yield f"{tiles}, so among other chunks it is drawn at {in_words(usual)}"


def _stand_ins(path: Path) -> Iterator[str]:
    # Several templates may name the one lost tileset.
    lost: dict[Path | None, str] = {}
    for kind, one, _ in links_in(path):
        if one.was_brought_along and one.place:
            yield f'{one.absence(kind)}, so the "{one.place.name}" beside it is used; relink it'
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


def _with_place(drawing: Drawing, problem: Problem, layer: str | None) -> str:
    """With columns and rows as Tiled's status bar counts them: from 0, at the top left."""
    left, top = drawing.top_left
    place = [f'layer "{layer}"'] if layer else []
    if problem.column is not None:
        place.append(f"column {left + problem.column}")
    if problem.row is not None:
        place.append(f"row {top + drawing.rows - 1 - problem.row}")
    return f"{', '.join(place)}: {problem.text}" if place else problem.text

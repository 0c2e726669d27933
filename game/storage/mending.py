"""Reads a stored file as people and crashes leave it, and keeps everything in it that is sound."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import FiniteFloat, ValidationError
from pydantic.alias_generators import to_snake

from game.rules.schema import adapter
from game.storage.document import Document

MOST_BYTES = 10_000_000
MOST_BYTES_REPAIRED = 1_000_000
"""Repairing is far slower than reading."""

D = TypeVar("D", bound=Document)
Place = tuple[int | str, ...]
"""The keys that lead to a value."""


class NewerFormatError(Exception):
    """The file is a later game's, and must be left alone."""


@dataclass(frozen=True, slots=True)
class MendedDocument(Generic[D]):
    document: D
    problems: list[str]
    """In words, so that someone who edited the file by hand can mend it."""


def read_document(data: bytes, shape: type[D], last_good: D) -> MendedDocument[D]:
    """Whatever cannot be used is taken from `last_good`."""
    problems: list[str] = []
    content = _parsed(data, problems)
    version = next((content.pop(key) for key in list(content) if key.lower() == "format"), 1)
    try:
        version = adapter(FiniteFloat).validate_python(version)
    except ValidationError:
        problems.append("its format is not a number")
        version = shape.FORMAT
    if version > shape.FORMAT:
        raise NewerFormatError
    content = shape.upgraded(content, version)
    document = _validated(content, shape, problems)
    if not problems:
        return MendedDocument(document, problems)
    if shape.PARTS_STAND_ALONE:
        sound = document.model_dump(mode="json", exclude_unset=True)
        filled = _laid_over(last_good.model_dump(mode="json"), sound)
        return MendedDocument(shape.model_validate(filled), problems)
    return MendedDocument(last_good, problems)


def _parsed(data: bytes, problems: list[str]) -> dict[str, Any]:
    def noting_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(table := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            problems.append(f'"{key}" is there twice')
        return table

    if len(data) > MOST_BYTES:
        problems.append(f"it is over the limit of {MOST_BYTES // 1_000_000} MB")
        return {}
    try:
        content = json.loads(data, object_pairs_hook=noting_repeats)
    except json.JSONDecodeError as error:
        problems.append(f"line {error.lineno} is not JSON")
        return _repaired(data)
    except UnicodeDecodeError:
        problems.append("it is not UTF-8 text")
        return _repaired(data)
    except (ValueError, RecursionError):
        content = None
    if not isinstance(content, dict):
        problems.append("it is not a Runaway file")
        return {}
    return content


def _repaired(data: bytes) -> dict[str, Any]:
    """What a stray comma, or an end cut off, leaves to be read."""
    # Imported late, since few files ever need it.
    import json_repair

    try:
        content = json_repair.loads(data[:MOST_BYTES_REPAIRED].decode("utf-8-sig", "replace"))
    except (ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def _validated(content: dict[str, Any], shape: type[D], problems: list[str]) -> D:
    """Each pass respells or drops what was refused, so it ends with nothing at worst."""
    while True:
        try:
            return shape.model_validate(content, extra="forbid")
        except ValidationError as error:
            refusals = error.errors()
        unknown = [one["loc"] for one in refusals if one["type"].startswith(("extra", "unexp"))]
        # A misspelt key can be why another is missing, so those go first and by themselves.
        for place in unknown:
            if not _respell(content, place):
                problems.append(f"{_in_words(place)} is unknown")
        bad = [] if unknown else [_existing_part(content, one["loc"]) for one in refusals]
        problems += [f"{_in_words(place)} has a bad value" for place in bad]
        if () in bad or (problems and not shape.PARTS_STAND_ALONE):
            return shape()
        # From the last, so that dropping an item of a list moves none that is still to go.
        for place in reversed(dict.fromkeys(bad)):
            del _at(content, place[:-1])[place[-1]]


def _respell(content: dict[str, Any], place: Place) -> bool:
    """Turns "Players" or "Full screen" into our key. Anything else is dropped."""
    table, key = _at(content, place[:-1]), str(place[-1])
    value, respelt = table.pop(key), to_snake("_".join(key.split()))
    if respelt == key or respelt in table:
        return False
    table[respelt] = value
    return True


def _existing_part(content: Any, place: Place) -> Place:
    """pydantic's places can go on past the data, as when a key is missing or is itself bad."""
    for depth, key in enumerate(place):
        in_table = isinstance(content, dict) and key in content
        in_list = isinstance(content, list) and key in range(len(content))
        if not (in_table or in_list):
            return place[:depth]
        content = content[key]
    return place


def _at(content: Any, place: Place) -> Any:
    for key in place:
        content = content[key]
    return content


def _in_words(place: Place) -> str:
    return "/".join(map(str, place))


def _laid_over(below: Any, above: Any) -> Any:
    if isinstance(below, dict) and isinstance(above, dict):
        return below | {key: _laid_over(below.get(key), value) for key, value in above.items()}
    return above

"""How data from files becomes checked, slotted dataclasses."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from game.errors import BadInputError

Count = Annotated[int, Field(strict=True, ge=0, le=10_000_000)]
Positive = Annotated[int, Field(strict=True, ge=1, le=10_000_000)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Tiles = Annotated[float, Field(strict=True, ge=0, le=20)]
Speed = Annotated[float, Field(strict=True, ge=0.1, le=20)]
"""In tiles a turn."""

T = TypeVar("T")


class Checked:
    """Base for such dataclasses: a misspelt key is an error, not a silent default."""

    __slots__ = ()
    __pydantic_config__ = ConfigDict(extra="forbid")


@cache
def adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def describe(error: ValidationError) -> str:
    def sentence(problem: Any) -> str:
        place = ".".join(map(str, problem["loc"]))
        words = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "unexpected_keyword_argument":
            words = "no such setting"
        elif problem["type"] != "value_error" and isinstance(problem["input"], int | float | str):
            words += f", not {problem['input']!r:.40}"
        return f"{place}: {words}" if place else str(words)

    return "; ".join(map(sentence, error.errors()))


def check(shape: type[T], data: object, source: object) -> T:
    try:
        checked: T = adapter(shape).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise BadInputError(f"{source}: {describe(error)}") from None
    return checked


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BadInputError(f"{path}: {error}") from None

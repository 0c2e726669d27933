"""The TOML file in which a mode brings its own figures."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.rules.figures import Rules
from game.rules.schema import check, read_toml

F = TypeVar("F")


class FigureFile(Generic[F]):
    """Its table, [NAME], is one that variants can change and replays store."""

    def __init__(self, name: str, shape: type[F], path: Path) -> None:
        self.name, self.shape, self.path = name, shape, path

    def of(self, rules: Rules) -> F:
        """The figures in force, with any variants."""
        figures: F = rules.modes[self.name]
        return figures

    def changed(self, rules: Rules, **changes: Any) -> Rules:
        figures = replace(rules.modes[self.name], **changes)
        return replace(rules, modes=rules.modes | {self.name: figures})

    def checked(self, data: object, source: object) -> F:
        shape: Any = dict[str, self.shape]  # type: ignore[name-defined]
        figures: F = check(shape, {self.name: data}, source)[self.name]
        return figures

    @cached_property
    def tables(self) -> dict[str, Any]:
        return read_toml(self.path)

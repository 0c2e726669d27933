"""The entity-component store: an entity is a number, and each kind of component is a dict."""

from typing import Any, TypeVar

Entity = int
T = TypeVar("T")


class Store:
    """Dicts keep their order, so every system visits entities the same way on every machine."""

    def __init__(self, reserved: int) -> None:
        self.tables: list[dict[Entity, Any]] = []
        self._next = reserved

    def table(self, component: type[T]) -> dict[Entity, T]:
        table: dict[Entity, T] = {}
        self.tables.append(table)
        return table

    def spawn(self) -> Entity:
        self._next += 1
        return self._next - 1

    def despawn(self, entity: Entity) -> None:
        for table in self.tables:
            table.pop(entity, None)

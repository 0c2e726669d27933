"""The entity-component store: an entity is a number, and each kind of component is a dict."""

from typing import Any, TypeVar

Entity = int
T = TypeVar("T")


class Store:
    """Dicts keep their order, so every system visits entities the same way on every machine."""

    def __init__(self, reserved: int) -> None:
        self.tables: list[dict[Entity, Any]] = []
        self._brought: dict[type, dict[Entity, Any]] = {}
        self._next = reserved

    def new_table(self, component: type[T], *groups: list[dict[Entity, Any]]) -> dict[Entity, T]:
        """It also joins those groups, whose tables are dealt with together."""
        table: dict[Entity, T] = {}
        for group in (self.tables, *groups):
            group.append(table)
        return table

    def table_of(self, component: type[T]) -> dict[Entity, T]:
        """For a component that a mode brings. The table is made when it is first asked for."""
        if component not in self._brought:
            self._brought[component] = self.new_table(component)
        return self._brought[component]

    def spawn(self) -> Entity:
        self._next += 1
        return self._next - 1

    def despawn(self, entity: Entity) -> None:
        for table in self.tables:
            table.pop(entity, None)

"""A runner's sheet: ranks, twelve cells and the escape track."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from game.campaigns.lastday.content import Words
from game.campaigns.lastday.terms import (
    BEST_RANK,
    BUBBLES,
    CELLS,
    FACES,
    RESOURCES,
    STAGE_BY_BUBBLE,
    Resource,
    Stage,
    cells_of,
)


class EntryKind(StrEnum):
    ASSET = "asset"
    LIABILITY = "liability"
    LOST = "lost"
    """Struck off by a failure in Arcade style."""
    DEAD = "dead"


class RunnerFate(StrEnum):
    RUNNING = "running"
    SAFE = "safe"
    HUNTING = "hunting"
    """Dead, and staying on as the Computer."""
    GONE = "gone"


@dataclass(slots=True)
class Entry:
    mark: EntryKind
    words: Words
    crossed: bool = False


@dataclass(slots=True)
class RunnerSheet:
    name: Words
    number: Annotated[int, Field(ge=1, lt=FACES)] = FACES - 1
    ranking: list[Resource] = field(default_factory=list)
    """Best first."""
    cells: Annotated[list[Entry | None], Field(min_length=CELLS, max_length=CELLS)] = field(
        default_factory=lambda: [None] * CELLS
    )
    bubbles: Annotated[int, Field(ge=1, le=len(BUBBLES))] = 1
    fate: RunnerFate = RunnerFate.RUNNING
    epitaph: Words | None = None
    """How they died, or what they found in Sanctuary."""
    stars: Annotated[int, Field(ge=0)] = 0
    """One for each trial in which this player did best, in whatever part."""

    @property
    def title(self) -> str:
        return f"{self.name}-{self.number}"

    @property
    def stage(self) -> Stage:
        return STAGE_BY_BUBBLE[self.bubbles - 1]

    @property
    def escaped(self) -> bool:
        return self.bubbles == len(BUBBLES)

    @property
    def room(self) -> int:
        return sum(entry is None for entry in self.cells)

    def rank(self, resource: Resource) -> int:
        return BEST_RANK - self.ranking.index(resource)

    def holding(self, mark: EntryKind, *, crossed: bool = False) -> dict[int, Entry]:
        return {
            cell: entry
            for cell, entry in enumerate(self.cells)
            if entry and entry.mark is mark and entry.crossed == crossed
        }

    def open_cells(self) -> dict[Resource, int]:
        """The first of each resource that has one."""
        found = {}
        for resource in RESOURCES:
            for cell in cells_of(resource):
                if self.cells[cell] is None:
                    found[resource] = cell
                    break
        return found

    def open_cells_from(self, first: int) -> list[int]:
        """Down the sheet, and then on from its top."""
        return [cell for cell in (*range(first, CELLS), *range(first)) if self.cells[cell] is None]

    def has_asset_for(self, resource: Resource) -> bool:
        return any(cell in cells_of(resource) for cell in self.holding(EntryKind.ASSET))

    def entry(self, cell: int) -> Entry:
        entry = self.cells[cell]
        assert entry
        return entry

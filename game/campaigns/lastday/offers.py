"""The written words on offer at each choice. Asking twice gives the same ones."""

from collections.abc import Sequence
from typing import TypeVar

from game.campaigns.lastday.content import Passage, chapter, lore
from game.campaigns.lastday.sheet import EntryKind
from game.campaigns.lastday.state import Lastday
from game.campaigns.lastday.terms import Resource

T = TypeVar("T")
OFFERED = 3


def by_seed(state: Lastday, options: Sequence[T], shift: int = 0) -> T:
    return options[(state.scene.seed + shift) % len(options)]


def names(state: Lastday) -> list[str]:
    shifts = range(state.turn * OFFERED, (state.turn + 1) * OFFERED)
    offered = [state.runner.name, *(by_seed(state, lore().names, shift) for shift in shifts)]
    return list(dict.fromkeys(offered))


def keepsakes(state: Lastday) -> dict[int, str]:
    """By cell."""
    return {
        cell: by_seed(state, lore().resources[resource].keepsakes, state.turn)
        for resource, cell in state.runner.open_cells().items()
    }


def entries(state: Lastday, mark: EntryKind) -> dict[int, str]:
    """By cell: the scene's own words first, then words of its time for the other resources.

    If the tested resource is full, the scene's words go under the first that has room.
    """
    scene, runner = state.scene, state.runner
    on_the_sheet = {entry.words for entry in runner.cells if entry}
    cells = runner.open_cells()
    tested_first = sorted(cells, key=lambda resource: resource is not scene.resource)

    def words_for(resource: Resource) -> str:
        scripts = chapter(scene.stage).scenes[resource]
        first = scene.telling if resource is tested_first[0] else by_seed(state, scripts)
        for telling in (first, *scripts):
            words = telling.asset if mark is EntryKind.ASSET else telling.liability
            if words not in on_the_sheet:
                break
        return words

    return {cells[resource]: words_for(resource) for resource in tested_first}


def death(state: Lastday) -> Passage:
    return by_seed(state, chapter(state.scene.stage).deaths)


def laps(state: Lastday) -> list[Passage]:
    told = {runner.epitaph for runner in state.runners}
    fresh = [lap for lap in lore().laps if lap.title not in told]
    return [by_seed(state, fresh, shift) for shift in range(OFFERED)]

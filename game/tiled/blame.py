"""Which layer an author must open to mend a problem."""

import re
from collections import defaultdict
from collections.abc import Iterable

from game.levels.checks import Problem
from game.tiled.markings import CLASSES, DecorMarking, Marking
from game.tiled.placements import Placement

_MENTION = re.compile(rf"\b({'|'.join(CLASSES).replace('_', '[ -]')})s?\b")


class Blame:
    def __init__(self, placements: Iterable[Placement]) -> None:
        self._rows: defaultdict[int, list[Placement]] = defaultdict(list)
        for placed in placements:
            if not isinstance(placed.marking, DecorMarking):
                self._rows[placed.cell[1]].append(placed)

    def layer_of(self, problem: Problem) -> str | None:
        """That of the first thing it names that is at its place, or else the topmost there."""
        if problem.row is None:
            return None
        there = [one for one in self._rows[problem.row] if problem.column in (None, one.cell[0])]
        layers: dict[type[Marking], str] = {type(one.marking): one.layer for one in there}
        for name in _MENTION.findall(problem.text):
            if layer := layers.get(CLASSES[re.sub("[ -]", "_", name)]):
                return layer
        return there[-1].layer if there else None

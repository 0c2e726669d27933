"""Settles which gates each switch opens, and for how long."""

from collections import defaultdict
from collections.abc import Iterable

from game.levels.level import MOST_GATES, Switch
from game.rules.grid import Cell, offset_to, shifted, steps
from game.tiled.markings import DIRECTIONS, GateMarking, SwitchMarking
from game.tiled.placements import Placement

FURTHEST_GATE = 12
"""In rows, for a switch that is not linked. One further off could not be seen to open."""
TILES_A_TURN = 2
SPARE_TURNS = 2


class Wiring:
    def __init__(self, placements: Iterable[Placement], *, is_race: bool) -> None:
        self._is_race = is_race
        self._channels: dict[Cell, str] = {}
        self._rows: defaultdict[int, list[Cell]] = defaultdict(list)
        for placed in placements:
            if isinstance(placed.marking, GateMarking):
                self._channels[placed.cell] = placed.marking.channel.lower()
        for gate in self._channels:
            self._rows[gate[1]].append(gate)

    def switch(self, marking: SwitchMarking, plate: Cell, linked: Iterable[Cell]) -> Switch:
        """`linked` are the cells of the objects that it points at."""
        if marking.targets:
            gates = self._joined([cell for cell in linked if cell in self._channels])
        elif marking.channel:
            gates = self._near(plate, marking.channel.lower())
        else:
            gates = self._joined(self._nearest(plate))
        offsets = tuple(sorted(offset_to(plate, gate) for gate in gates))
        furthest = max(map(steps, offsets), default=0)
        long_enough = (min(furthest, FURTHEST_GATE) + 1) // TILES_A_TURN + SPARE_TURNS
        return Switch(marking.turns or long_enough, offsets)

    def _near(self, plate: Cell, channel: str) -> list[Cell]:
        rows = range(plate[1] - FURTHEST_GATE, plate[1] + FURTHEST_GATE + 1)
        gates = [gate for row in rows for gate in self._rows.get(row, ())]
        return [gate for gate in gates if self._channels[gate] == channel][:MOST_GATES]

    def _nearest(self, plate: Cell) -> list[Cell]:
        """Of the gates with no channel: in a race the next row of them, or else the closest."""

        def distance(gate: Cell) -> int:
            across, along = offset_to(plate, gate)
            return along if self._is_race else abs(across) + abs(along)

        gates = [gate for gate in self._near(plate, "") if distance(gate) > 0]
        least = min(map(distance, gates), default=0)
        return [gate for gate in gates if distance(gate) == least]

    def _joined(self, gates: list[Cell]) -> list[Cell]:
        """With those that touch them on the same channel, since they look like one gate."""
        found = list(dict.fromkeys(gates))[:MOST_GATES]
        for gate in found:
            for way in DIRECTIONS.values():
                beside = shifted(gate, way)
                is_alike = self._channels.get(beside) == self._channels[gate]
                if is_alike and beside not in found and len(found) < MOST_GATES:
                    found.append(beside)
        return found

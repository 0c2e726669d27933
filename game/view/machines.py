"""Draws the tiles that change: timed hazards, gates and switches."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.core.queries import carts_by_turn, is_grounded
from game.core.terrain import Pulse, gates_of, pulse_of, ticks_open
from game.core.world import World
from game.levels.level import Tile
from game.rules.grid import Cell, offset_to
from game.view.badge import meter
from game.view.camera import Camera
from game.view.layers import Layers
from game.view.sprites import Animation
from game.view.style import HEIGHT, RED, WHITE
from game.view.text import LINE, label
from game.view.tile_marks import tile_mark
from game.view.tiles import both_looks
from game.view.wires import WIRE_ROWS, colour_of, wire

OVERHANG_ROWS = 2
"""Beyond the screen, from where a tall picture may still reach it."""
ROWS_REMEMBERED = 64
TIMER_HEIGHT, TIMER_MARGIN = 4, 8
TURNS_LABEL = Rect(-20, -LINE // 2, 40, LINE)
"""From the middle of a gate."""


class _Machine(NamedTuple):
    cell: Cell
    tile: Tile
    looks: list[tuple[Animation, Animation]]
    gates: tuple[Cell, ...]
    """A switch's, as offsets."""


class Machines:
    def __init__(self, world: World, camera: Camera) -> None:
        self._world, self._camera = world, camera
        self._on_row = lru_cache(maxsize=ROWS_REMEMBERED)(self._find)

    def draw(self, layers: Layers, age: int) -> None:
        in_sight = self._rows(OVERHANG_ROWS)
        # A gate does not stop a cart, so it is seen to lift for one.
        lifted = carts_by_turn(self._world, 1)[0]
        for row in in_sight:
            for machine in self._on_row(row):
                self._draw_machine(layers, machine, age, lifted=machine.cell in lifted)
        for row in self._rows(WIRE_ROWS):
            for machine in self._on_row(row):
                if machine.gates:
                    self._draw_wire(layers, machine)
        for cell in self._world.open_gates:
            if cell[1] in in_sight:
                self._draw_timer(layers, cell)

    def _rows(self, beyond: int) -> range:
        """From the top of the screen down."""
        camera = self._camera
        if not self._world.is_race:
            return range(self._world.course.arena_rows)[::-1]
        top = camera.scroll // camera.tile_height
        return range(top + beyond, top - HEIGHT // camera.tile_height - beyond - 1, -1)

    def _find(self, row: int) -> list[_Machine]:
        found = []
        for column, tile in enumerate(self._world.course.row(row)):
            if tile.timed or tile.gate or tile.switch:
                cell = column, row
                looks = [both_looks(art) for art in tile.art if art.other is not None]
                gates = tuple(offset_to(cell, gate) for gate in gates_of(self._world, cell))
                found.append(_Machine(cell, tile, looks, gates))
        return found

    def _draw_machine(self, layers: Layers, machine: _Machine, age: int, *, lifted: bool) -> None:
        world, (x, y), tile = self._world, self._camera.cell(machine.cell), machine.tile
        pulse = tile.timed and pulse_of(world, tile.timed)
        if pulse:
            is_changed = pulse is not Pulse.ON
        elif tile.gate:
            is_changed = lifted or machine.cell in world.open_gates
        else:
            is_changed = self._is_down(machine.cell)
        for painted, other in machine.looks:
            layers.ground.append((other if is_changed else painted).at(x, y, age))
        if pulse is Pulse.WARNING:
            layers.ground.append(tile_mark("danger", self._camera.tile_size).at(x, y, age))

    def _is_down(self, plate: Cell) -> bool:
        world = self._world
        if any(gate.plate == plate for gate in world.open_gates.values()):
            return True
        return any(
            world.footing[one].cell == plate and is_grounded(world, one) for one in world.in_play
        )

    def _draw_wire(self, layers: Layers, switch: _Machine) -> None:
        colour, live = colour_of(switch.cell), self._is_down(switch.cell)
        picture = wire(switch.gates, self._camera.tile_size, colour, live=live)
        layers.ground.append(picture.at(*self._camera.cell(switch.cell)))

    def _draw_timer(self, layers: Layers, cell: Cell) -> None:
        """A bar that drains, and turns red for the last turn. Orders mode counts the turns."""
        world, (x, y) = self._world, self._camera.cell(cell)
        gate, left, turn = world.open_gates[cell], ticks_open(world, cell), world.rules.timing.turn
        length = self._camera.tile_width - 2 * TIMER_MARGIN
        colour = RED if left <= turn else colour_of(gate.plate)
        bar = meter(ceil(length * left / gate.ticks), length, colour, TIMER_HEIGHT)
        top = y - self._camera.tile_height // 2
        layers.ground.append((bar, (x - bar.width // 2, top)))
        if world.turn and left:
            layers.labels.append(label(str(left // turn), TURNS_LABEL.move(x, y), WHITE))

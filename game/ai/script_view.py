"""What a player script is shown: a read-only copy of what the screen shows. See docs/scripts.md."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.queries import carts_by_turn, is_helpless, leader_y
from game.core.store import Entity
from game.core.terrain import Pulse, gates_of, is_blocked, pulse_of, ticks_open, ticks_until_on
from game.core.world import World
from game.rules.grid import HALF_TILE, TILE, Cell, cell_at
from game.rules.weapons import Item

ROWS_AHEAD = 5
"""Those that the screen always shows beyond the leader."""
ROWS_BEHIND = 1
"""Beyond the chaser's front edge."""
CART_TURNS = 6
"""A cart's own tile, and the five that are lit ahead of it."""
_NO_CARTS: tuple[frozenset[Cell], ...] = (frozenset(),) * CART_TURNS


class ItemView(NamedTuple):
    name: str
    kind: str
    guard: bool
    reach: int
    uses: int | None


class WindUpView(NamedTuple):
    weapon: str | None
    aim: Cell
    target: int | None
    ticks_left: int


class RunnerView(NamedTuple):
    seat: int
    x: float
    y: float
    hp: int
    item: ItemView | None
    wind_up: WindUpView | None
    action_ready: bool
    hops_left: int
    helpless: bool
    off_balance: bool
    safe: int
    guarding: bool
    striding: bool
    vehicle: str | None


class TileView(NamedTuple):
    elevation: int
    damage: int
    knockback: int
    trap: bool
    sanctuary: bool
    vehicle: str | None
    gap: bool
    blocked: bool
    gate: bool
    open_for: int
    opens: tuple[Cell, ...]
    pit: bool
    boost: bool
    conveyor: Cell | None
    on_in: int | None
    weapon: str | None


@dataclass(frozen=True, slots=True)
class View:
    tick: int
    is_race: bool
    me: RunnerView
    rivals: list[RunnerView]
    friends: list[RunnerView]
    advice: frozenset[str]
    chaser: float | None
    carts: tuple[frozenset[Cell], ...]
    warnings: frozenset[Cell]
    pickups: frozenset[Cell]
    _world: World = field(repr=False)
    _rows: range = field(repr=False)

    def tile(self, x: float, y: float) -> TileView | None:
        """None if it is off the ground, or out of sight."""
        world, cell = self._world, cell_at(round(x * TILE), round(y * TILE))
        if cell[1] not in self._rows or not world.course.contains(cell):
            return None
        tile = world.course.tile(cell)
        damage = tile.obstacle.damage if tile.obstacle else 0
        if tile.timed and pulse_of(world, tile.timed) is not Pulse.OFF:
            damage += tile.timed.damage
        return TileView(
            elevation=tile.elevation,
            damage=damage,
            knockback=tile.obstacle.knockback if tile.obstacle else 0,
            trap=tile.trap is not None,
            sanctuary=tile.sanctuary,
            vehicle=tile.pad.vehicle if tile.pad else None,
            gap=tile.gap,
            blocked=is_blocked(world, cell),
            gate=tile.gate,
            open_for=ticks_open(world, cell),
            opens=tuple(gates_of(world, cell)) if tile.switch else (),
            pit=tile.pit,
            boost=tile.boost,
            conveyor=tile.conveyor,
            on_in=ticks_until_on(world, tile.timed) if tile.timed else None,
            weapon=tile.weapon,
        )


class Viewer:
    """Makes the views of one world. What all seats see alike is copied only once a tick."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._copied_at: int | None = None

    def view_for(self, seat: Entity, advice: frozenset[str]) -> View:
        world = self.world
        if self._copied_at != world.tick:
            self._copy_the_world()
        rivals, friends = [], []
        for other, runner in self._runners.items():
            if world.teams[other] != world.teams[seat]:
                rivals.append(runner)
            elif other != seat:
                friends.append(runner)
        return View(
            tick=world.tick,
            is_race=world.is_race,
            me=self._runners[seat],
            rivals=rivals,
            friends=friends,
            advice=advice,
            chaser=self._chaser,
            carts=self._carts,
            warnings=self._warnings,
            pickups=self._pickups,
            _world=world,
            _rows=self._rows,
        )

    def _copy_the_world(self) -> None:
        world = self.world
        self._copied_at = world.tick
        self._runners = {seat: _runner(world, seat) for seat in world.in_play}
        self._chaser: float | None = None
        self._rows = range(world.course.arena_rows)
        for chaser in world.chasers:
            front = world.bodies[chaser].y
            last = (leader_y(world) + HALF_TILE) // TILE + ROWS_AHEAD
            self._chaser, self._rows = front / TILE, range(front // TILE - ROWS_BEHIND, last + 1)
        self._carts = _NO_CARTS
        if world.carts:
            self._carts = tuple(map(frozenset, carts_by_turn(world, CART_TURNS)))
        self._warnings = frozenset(strike.cell for strike in world.strikes.values())
        pickups = [stash.cell for stash in world.stashes.values() if world.tick >= stash.full_at]
        pickups += [loot.cell for loot in world.loot.values()]
        self._pickups = frozenset(cell for cell in pickups if cell[1] in self._rows)


def _runner(world: World, seat: Entity) -> RunnerView:
    body, stamina = world.bodies[seat], world.stamina[seat]
    item, ride = world.items.get(seat), world.rides.get(seat)
    return RunnerView(
        seat=seat,
        x=body.x / TILE,
        y=body.y / TILE,
        hp=world.health[seat].hp,
        item=_item(item) if item else None,
        wind_up=_wind_up(world, seat),
        action_ready=world.tick >= stamina.action_at,
        hops_left=len([at for at in stamina.hops_at if world.tick >= at]),
        helpless=is_helpless(world, seat),
        off_balance=seat in world.off_balance,
        safe=world.immune.get(seat, 0),
        guarding=seat in world.stances,
        striding=seat in world.striding,
        vehicle=ride.vehicle if ride else None,
    )


def _item(item: Item) -> ItemView:
    return ItemView(item.weapon.name, item.kind.value, item.guard, item.weapon.reach, item.uses)


def _wind_up(world: World, seat: Entity) -> WindUpView | None:
    wind_up = world.wind_ups.get(seat)
    if not wind_up:
        return None
    weapon = wind_up.weapon.name if wind_up.weapon else None
    return WindUpView(weapon, wind_up.aim, wind_up.target, wind_up.ticks + 1 - wind_up.elapsed)

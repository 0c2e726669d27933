"""The shape of data/figures.toml, which explains each figure. Durations are in ticks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from game.rules.grid import TILE
from game.rules.schema import Checked, Count, Percent, Positive, Speed, Tiles
from game.rules.weapons import Item, Kind, Weapon

Side = Annotated[Positive, Field(ge=2, le=8)]


@dataclass(frozen=True, slots=True)
class Timing(Checked):
    turn: Annotated[Positive, Field(ge=12, le=120)]
    early_press: Count
    chord: Count
    together: Count
    truce: Count


@dataclass(frozen=True, slots=True)
class RunnerFigures(Checked):
    hp: Annotated[Positive, Field(le=20)]
    moves: Annotated[Positive, Field(le=4)]
    hop: Positive
    hop_repeat: Positive
    hop_memory: Count
    holding_forgets: bool
    aim_hold: Count
    aim_needs_target: bool
    turn_back: Positive
    team_size: Annotated[Positive, Field(le=4)]


@dataclass(frozen=True, slots=True)
class Combat(Checked):
    shove_wind_up: Positive
    shove_flight: Positive
    stumble: Count
    immunity: Count
    shove_immunity: Count
    wear_out: bool
    guard_blocks: Positive
    stagger: Count
    block_immunity: Count
    block_burst: Count
    doubled_slow: Count
    doubled_daze: Count
    slowed_percent: Percent


@dataclass(frozen=True, slots=True)
class Misses(Checked):
    in_race: Count
    in_arena: Count
    again_within: Count
    vain_rush_within: Count


@dataclass(frozen=True, slots=True)
class Parry(Checked):
    window: Count
    burst: Count
    convert_hold: Positive
    feint: Count
    feint_rest: Count


@dataclass(frozen=True, slots=True)
class Stride(Checked):
    charge: Positive
    behind: Tiles


@dataclass(frozen=True, slots=True)
class Hazards(Checked):
    knockback_flight: Positive
    obstacle_rest: Positive
    both_percent: Percent
    hurting_percent: Percent
    trap_warning: Positive


@dataclass(frozen=True, slots=True)
class Machines(Checked):
    boost: Count
    boost_speed: Speed
    belt_speed: Speed
    belt_in_race: Positive
    belt_in_arena: Positive
    warning: Positive
    timed_rest: Positive
    arena_refill: Positive


@dataclass(frozen=True, slots=True)
class Stashes(Checked):
    refill: Positive
    kinds: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class Slipstream(Checked):
    reach: Tiles
    charge: Positive
    burst: Positive
    extra_speed: Speed


@dataclass(frozen=True, slots=True)
class Abilities(Checked):
    rush_behind: Tiles
    rush_extra_moves: Count
    super_rush_within: Tiles
    super_rush_cost: Count
    super_rush_factor: Positive
    winded_moves: Count
    adrenaline_within: Tiles


@dataclass(frozen=True, slots=True)
class Ghosts(Checked):
    haunt: bool
    damage: Positive
    spread: Annotated[Count, Field(le=3)]
    finish_margin: Count
    marker_repeat: Positive


@dataclass(frozen=True, slots=True)
class Orders(Checked):
    turn_based: bool
    clock: Count
    settle: Positive
    wind_up: Positive


@dataclass(frozen=True, slots=True)
class VehicleFigures(Checked):
    speed: Speed
    trick: Literal["none", "hop_off", "ram"]


@dataclass(frozen=True, slots=True)
class RaceFigures(Checked):
    """Each race has its own, beside its mode."""

    columns: Side
    highest: Annotated[Count, Field(le=3)]
    open_edges: bool
    chaser_speed: Speed
    chaser_start: Tiles
    chaser_gap: Tiles
    random_rows: Positive
    clutter: tuple[Percent, Percent]
    stash_percent: Percent
    last_place_coast: Count
    ghost_recharge: Positive
    stride_speed: Tiles
    stride_within: Tiles
    endless: bool
    """A random course then has no finish, and stays at its hardest beyond `random_rows`."""


@dataclass(frozen=True, slots=True)
class Figures(Checked):
    """Those that every mode shares."""

    timing: Timing
    runner: RunnerFigures
    combat: Combat
    misses: Misses
    parry: Parry
    stride: Stride
    hazards: Hazards
    machines: Machines
    stashes: Stashes
    slipstream: Slipstream
    abilities: Abilities
    ghosts: Ghosts
    orders: Orders
    vehicles: dict[str, VehicleFigures]


@dataclass(frozen=True, slots=True)
class Rules(Figures):
    """Everything in force for one round."""

    weapons: tuple[Weapon, ...]
    modes: dict[str, Any]
    """The figures that modes bring, by name. Read them through the mode's `FigureFile`."""

    def pace(self, tiles_a_turn: float) -> int:
        """A speed in position units a tick."""
        return _pace(tiles_a_turn, self.timing.turn)

    def new_item(self, weapon: Weapon) -> Item:
        return Item.new(weapon) if self.combat.wear_out else Item.unbreakable(weapon)

    def as_guard(self, item: Item) -> Item:
        return item.converted(self.combat.guard_blocks if self.combat.wear_out else None)

    def weapons_of(self, kind: Kind) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.kind is kind]


@lru_cache
def _pace(tiles_a_turn: float, ticks_a_turn: int) -> int:
    """Rounding never brings a slow thing to a halt."""
    return max(round(tiles_a_turn * TILE / ticks_a_turn), int(tiles_a_turn > 0))

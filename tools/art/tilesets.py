"""What each tile means, and where it lies in Tiled's palette: each kind starts a row.

Maps name tiles by their places, so add a tile only where its row has room, or a kind at the end.
Replays name pictures by their keys here, so never rename one.

cave.tsx, bridge.tsx and mine.tsx have no generator. Older maps, kits and replays use them, so they
must stay as they are.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

COLUMNS = 8
ELEVATIONS = range(4)

Properties = Mapping[str, int | str]
Meaning = tuple[str, Properties]
Kind = Mapping[str, Meaning]
"""Tiles that belong together, by the names of their pictures."""


@dataclass(frozen=True)
class Tileset:
    subject: str
    """The package in tools/art/ that draws its tiles."""
    size: tuple[int, int]
    kinds: Sequence[Kind]
    drawn_by: str = "tiles"
    """The package's function that gives the pictures, by name."""

    @cached_property
    def tiles(self) -> dict[str, Meaning]:
        return {name: meaning for kind in self.kinds for name, meaning in kind.items()}

    @cached_property
    def ids(self) -> dict[str, int]:
        """Each tile's number in Tiled. Its gid in a map is one more."""
        ids: dict[str, int] = {}
        first = 0
        for kind in self.kinds:
            ids |= {name: number for number, name in enumerate(kind, first)}
            first += ceil(len(kind) / COLUMNS) * COLUMNS
        return ids


def _plain(kind: str, *names: str) -> dict[str, Meaning]:
    return {name: (kind, {}) for name in names}


def _variants(stem: str, count: int) -> list[str]:
    return [f"{stem}_{number}" for number in range(count)]


def _obstacles(names: str) -> Kind:
    effects = ((1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (2, 1))
    return {
        name: ("obstacle", {"damage": damage, "knockback": knockback})
        for name, (damage, knockback) in zip(names.split(), effects, strict=True)
    }


def _rails(*layouts: str) -> Kind:
    return {f"rail_{ends.replace(' ', '_')}": ("rail", {"ends": ends}) for ends in layouts}


_BENDS = ("ne", "nw", "se", "sw")
_ARENA_MARKS = {**_plain("start", "start"), **_plain("stash", "stash")}
_RACE_MARKS = {
    **_ARENA_MARKS,
    **_plain("finish", "finish"),
    **_plain("sanctuary", "sanctuary"),
    **_plain("trap", "plate"),
    **_plain("maybe_obstacle", "maybe_obstacle"),
}
_BARRIERS = {
    **_plain("wall", "wall"),
    **_plain("pit", "pit"),
    **_plain("timed", "timed", "timed_off"),
    **_plain("gate", "gate", "gate_open"),
    **_plain("switch", "switch", "switch_down"),
}
_MOVERS: Kind = {
    **_plain("boost", "boost"),
    **{f"conveyor_{side}": ("conveyor", {"direction": side}) for side in "nesw"},
}


def cave_tileset(subject: str, obstacles: str, *more: Kind) -> Tileset:
    """The six obstacles do 1, 2 and 3 damage, throw back 1 and 2 rows, and do some of both."""
    floors: list[Kind] = [
        {name: ("floor", {"elevation": elevation}) for name in _variants(f"floor{elevation}", 6)}
        for elevation in ELEVATIONS
    ]
    decor = _plain("decor", *_variants("decor", 8))
    kinds = [*floors, _RACE_MARKS, _obstacles(obstacles), _BARRIERS, _MOVERS, decor, *more]
    return Tileset(subject, (80, 30), kinds)


def truck_tileset(subject: str, obstacles: str, *more: Kind) -> Tileset:
    kinds: list[Kind] = [
        _plain("floor", *_variants("floor", 8)),
        {**_RACE_MARKS, **_plain("gap", "gap_left", "gap_right")},
        _obstacles(obstacles),
        _BARRIERS,
        _MOVERS,
        {name: ("vehicle", {"vehicle": name}) for name in ("skateboard", "motorbike", "taxi")},
        _rails("ns", "ew", *_BENDS, "ns ew"),
        _rails("ns ne", "ns nw", "ne nw", "ew se"),
        _plain("decor", *_variants("decor", 8)),
        *more,
    ]
    return Tileset(subject, (80, 24), kinds)


def arena_tileset(subject: str, obstacles: str, *more: Kind) -> Tileset:
    kinds = [
        _plain("floor", *_variants("floor", 6)),
        _ARENA_MARKS,
        _obstacles(obstacles),
        _BARRIERS,
        _MOVERS,
        _rails("ns", "ew", *_BENDS, "ne sw", "nw se"),
        _rails(*(f"{line} {bend}" for line in ("ns", "ew") for bend in _BENDS)),
        _rails("ns ew", *(f"ns ew {bend}" for bend in _BENDS)),
        _plain("decor", *_variants("decor", 6)),
        *more,
    ]
    return Tileset(subject, (48, 40), kinds, drawn_by="arena_tiles")


_STREET_OBSTACLES = "rats wire braziers sacks mattress dog"
_STREET_PITS = _plain("pit", "manhole", "spanned_pit")

_CHALLENGES: Kind = {
    "dogs": ("obstacle", {"damage": 2, "knockback": 0}),
    "luggage": ("obstacle", {"damage": 1, "knockback": 1}),
    "spikes": ("obstacle", {"damage": 3, "knockback": 0}),
    "crocodile": ("obstacle", {"damage": 3, "knockback": 0}),
    "barricade": ("obstacle", {"damage": 3, "knockback": 0}),
    **_plain("wall", "sentries", "desk", "dial"),
    **_plain("trap", "tripwire"),
    **dict.fromkeys(("flames", "flames_off"), ("timed", {"damage": 3})),
    **_plain("timed", "spotlight", "spotlight_off"),
    **{f"water_{side}": ("conveyor", {"direction": side}) for side in "ew"},
}
"""For Heist's cards."""

TILESETS = {
    "cave_wide": cave_tileset("cave", "thorns spikes lava mushroom geyser urchin"),
    "dome": cave_tileset("dome", "shards saws plasma bumper blower sentry"),
    "dome_arena": arena_tileset("dome", "shards saws plasma bumper blower sentry"),
    "bridge_wide": truck_tileset("bridge", "glass stinger fire tyres hydrant cable"),
    "mine_arena": arena_tileset(
        "mine",
        "nails picks coals buffer steam dynamite",
        _plain("floor", *_variants("duel_floor", 4)),
    ),
    "vault": cave_tileset("vault", "tacks shredder crucible buffer blower geese", _CHALLENGES),
    "vault_arena": arena_tileset("vault", "tacks shredder crucible buffer blower geese"),
    "streets": truck_tileset("streets", _STREET_OBSTACLES, _STREET_PITS),
    "streets_arena": arena_tileset("streets", _STREET_OBSTACLES, _STREET_PITS),
}

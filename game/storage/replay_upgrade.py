"""Brings a replay of an older format up to today's, with the values that it was played by.

Each step works on plain data and describes the past, so it must not consult today's tables.
"""

import re
from pathlib import Path, PureWindowsPath
from typing import Any

from game.levels.level import Box, Picture
from game.rules.schema import adapter
from game.storage.replay_art import LEFT_OUT, ArtWriter, StoredFrames
from game.tiled.files import image_size
from game.tiled.limits import MOST_ART_SIDE, MOST_FRAMES, TiledError

Data = dict[str, Any]

# What the game was like while it wrote format 1.
_FIGURES_READ = {
    "cave": ("cave",),
    "truck": ("truck",),
    "minecart": ("minecart",),
    "hunt_cave": ("hunt", "cave"),
    "hunt_bridge": ("hunt", "truck"),
    "showdown": ("hunt", "minecart"),
}
_SHEETS = {
    "cave": "cave",
    "hunt_cave": "cave",
    "truck": "bridge",
    "hunt_bridge": "bridge",
}
"""By mode. All others were on the mine's."""
_TILE_SIZES = {"cave": (48, 24), "bridge": (48, 20), "mine": (48, 40)}
_SHEET_COLUMNS = 8
_PICTURES = {
    "cave": """
        floor0_0 floor0_1 floor0_2 floor0_3 floor0_4 floor0_5 floor1_0 floor1_1 floor1_2
        floor1_3 floor1_4 floor1_5 floor2_0 floor2_1 floor2_2 floor2_3 floor2_4 floor2_5
        floor3_0 floor3_1 floor3_2 floor3_3 floor3_4 floor3_5 thorns spikes lava mushroom geyser
        urchin plate sanctuary stash start finish maybe_obstacle decor_0 decor_1 decor_2 decor_3
        decor_4 decor_5 decor_6 decor_7
    """,
    "bridge": """
        floor_0 floor_1 floor_2 floor_3 floor_4 floor_5 floor_6 floor_7 glass stinger fire tyres
        hydrant cable plate sanctuary stash start finish maybe_obstacle gap_left gap_right
        rail_ns rail_ew rail_ne rail_nw rail_se rail_sw rail_ns_ew skateboard motorbike taxi
        decor_0 decor_1 decor_2 decor_3 decor_4 decor_5 decor_6 decor_7
    """,
    "mine": """
        floor_0 floor_1 floor_2 floor_3 floor_4 floor_5 duel_floor_0 duel_floor_1 duel_floor_2
        duel_floor_3 rail_ns rail_ew rail_ne rail_nw rail_se rail_sw rail_ns_ew rail_ne_sw
        rail_nw_se rail_ns_ne rail_ns_nw rail_ns_se rail_ns_sw rail_ew_ne rail_ew_nw rail_ew_se
        rail_ew_sw rail_ns_ew_ne rail_ns_ew_nw rail_ns_ew_se rail_ns_ew_sw start decor_0 decor_1
        decor_2 decor_3 decor_4 decor_5
    """,
}
"""Those on each sheet, in order."""


def _from_format_1(replay: Data) -> None:
    _rules_from_format_1(replay["rules"], replay["ground"]["level"]["mode"])
    for seat in replay["seats"]:
        player = seat.pop("player")
        del seat["personality"]
        seat["haunts"] = player == "human"
        seat["awaited"] = player != "idle"
    writer = ArtWriter()
    for level in (replay["ground"], replay["ring"]):
        level["tile_size"] = _TILE_SIZES[_SHEETS.get(level["level"]["mode"], "mine")]
        level["tiles"] = [_tile_from_format_1(tile, writer) for tile in level["tiles"]]
    replay["own_pictures"] = adapter(dict[str, StoredFrames]).dump_python(writer.own_pictures)


def _rules_from_format_1(rules: Data, mode: str) -> None:
    for weapon in rules["weapons"]:
        weapon["effects"] = {"damage": weapon.pop("damage"), "slow": weapon.pop("slow", 0)}
    for race in ("cave", "truck"):
        rules[race].setdefault("endless", False)
    # Every mode's figures were stored, and the Hunter's were absent or null before there was one.
    for name in ("cave", "truck", "minecart", "hunt"):
        if name not in _FIGURES_READ.get(mode, ()):
            rules.pop(name, None)


def _tile_from_format_1(tile: Data, writer: ArtWriter) -> Data:
    obstacle_art = tile["obstacle"] and tile["obstacle"].pop("art")
    return {
        "art": [_art_from_format_1(art, writer) for art in tile.pop("art")],
        "obstacle_art": obstacle_art and _art_from_format_1(obstacle_art, writer),
        "holds": tile,
    }


def _art_from_format_1(art: Data, writer: ArtWriter) -> Data:
    """A frame was a box in an image file, whose name ended with any tint."""
    frames, tint = [], None
    for frame in art.pop("frames"):
        image = frame["image"]
        if tinted := re.fullmatch("(.*)#tint=([0-9a-f]{6})", image):
            image, tint = tinted.groups()
        if image.startswith("~/"):
            image = str(Path.home() / image.removeprefix("~/"))
        box = Box(*map(int, frame["box"]))
        frames.append(Picture(image, box, frame["milliseconds"], frame["clear_colour"]))
    if 0 < len(frames) <= MOST_FRAMES and all(map(_is_on_this_disk, frames)):
        name = writer.name(tuple(frames))
    else:
        name = _name_on_our_sheets(frames[0])
    return art | {"picture": name, "tint": tint}


def _is_on_this_disk(frame: Picture) -> bool:
    """An author's picture was named by its path, and one of ours by its file's name alone."""
    image = str(frame.image)
    # A stranger's file must not make the game reach for a network share.
    if PureWindowsPath(image).drive.startswith("\\\\") or not Path(image).is_absolute():
        return False
    try:
        image_size(Path(image))
    except (TiledError, OSError):
        return False
    return all(0 < side <= MOST_ART_SIDE for side in frame.size)


def _name_on_our_sheets(frame: Picture) -> str:
    """A sheet that is lost with its kit is taken to have been left as we made it."""
    path = PureWindowsPath(str(frame.image))
    is_ours = len(path.parts) == 1 or path.parent.parent.name == "runaway-kit"
    sheet = path.name.removesuffix("_tiles.png")
    if is_ours and sheet in _PICTURES:
        width, height = _TILE_SIZES[sheet]
        for number, name in enumerate(_PICTURES[sheet].split()):
            row, column = divmod(number, _SHEET_COLUMNS)
            if frame.box == (column * width, row * height, width, height):
                return f"{sheet}/{name}"
    return LEFT_OUT


def _from_format_2(replay: Data) -> None:
    """There was no parry, no price for a miss and no stride, and a shove ignored immunity."""
    rules = replay["rules"]
    rules["runner"]["hop_memory"] = rules["timing"]["early_press"]
    rules["runner"] |= {"holding_forgets": True, "aim_needs_target": False}
    rules["combat"] |= {"shove_immunity": 0, "wear_out": True, "doubled_slow": 0}
    rules["misses"] = {"in_race": 0, "in_arena": 0, "again_within": 0}
    rules["parry"] = {"window": 0, "burst": 0, "convert_hold": 1, "feint": 0, "feint_rest": 0}
    rules["stride"] = {"charge": 1, "behind": 0}
    rules["ghosts"]["spread"] = 0
    recharge = rules["ghosts"].pop("recharge")
    for mode in rules.keys() & {"cave", "truck", "minecart"}:
        rules[mode]["ghost_recharge"] = recharge
    for race in rules.keys() & {"cave", "truck"}:
        rules[race] |= {"stash_percent": 100, "stride_speed": 0, "stride_within": 0}


def _from_format_3(replay: Data) -> None:
    """A block gave its maker nothing, and a double hit dazed nobody."""
    replay["rules"]["combat"] |= {"block_immunity": 0, "block_burst": 0, "doubled_daze": 0}


def _from_format_4(replay: Data) -> None:
    replay["rules"]["misses"]["vain_rush_within"] = 0
    # No map had a boost, a belt, a gate or a timed hazard, so these figures are never read.
    replay["rules"]["machines"] = {
        "boost": 0,
        "boost_speed": 1,
        "belt_speed": 1,
        "belt_in_race": 1,
        "belt_in_arena": 1,
        "warning": 1,
        "timed_rest": 1,
        "arena_refill": 1,
    }


def _from_format_5(replay: Data) -> None:
    # The Hunter had one way of giving chase, and there were no marks to take.
    if hunt := replay["rules"].get("hunt"):
        hunt |= {"arena_goal": "destroy", "stuns": False, "surge": 0, "reload": 0, "drives": False}
        hunt |= dict.fromkeys(
            ("damage_wanted", "marks", "spare_marks", "mark_work", "mark_damage"), 0
        )


_STEPS = (_from_format_1, _from_format_2, _from_format_3, _from_format_4, _from_format_5)
FORMAT = len(_STEPS) + 1
"""The one that is written. Adding a step raises it."""


def upgrade(replay: Data, version: int) -> None:
    if version < 1:
        raise ValueError(f"there was no format {version}")
    for step in _STEPS[version - 1 :]:
        step(replay)

"""The stored shape changes only with FORMAT, and old and new games understand each other."""

import shutil
from dataclasses import MISSING, field, fields, is_dataclass, make_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from game.errors import BadInputError
from game.levels.level import Art, Level, Tile
from game.match.round import Round
from game.modes import ALL_MODES
from game.modes.rulebook import FIGURE_FILES
from game.rules.figures import Rules
from game.storage import best_runs
from game.storage.replay_file import open_replay, read_replay, save_replay
from game.storage.replay_format import StoredReplay
from game.storage.replay_upgrade import FORMAT
from game.tiled.library import shipped_level, shipped_maps
from tests.storage.replay_tools import RECORDED, RECORDED_FOLDER, content_of, recorded, rewrite
from tools.couch import setup_of

SHAPES = Path(__file__).with_name("replay_shapes")
LEFT_OUT_AT_DEFAULT = ("Level.", "Tile.", "Effects.")


def kind_of(hint):
    """In JSON's terms, so that a mere change of annotation changes nothing."""
    if hint in (int, float, str, bool, type(None)):
        return [hint.__name__]
    if is_dataclass(hint):
        return [hint.__name__]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return ["str"]
    if hasattr(hint, "_fields"):
        return list(hint._fields)
    return [kind for part in get_args(hint) for kind in kind_of(part)]


def shape_of(hint, name=None):
    """A line for each field of each dataclass within it."""
    lines = set()
    if hint is Art:
        return lines
    for part in get_args(hint):
        lines |= shape_of(part)
    for one in fields(hint) if is_dataclass(hint) else ():
        inner = get_type_hints(hint)[one.name]
        line = " ".join([f"{name or hint.__name__}.{one.name}:", *kind_of(inner)])
        if one.default is not MISSING or one.default_factory is not MISSING:
            line += f" = {one.default!r}"
        lines |= {line, *shape_of(inner)}
    return lines


def todays_shape(modes):
    lines = shape_of(StoredReplay) | shape_of(Rules)
    for name in modes:
        lines |= shape_of(FIGURE_FILES[name].shape, f"[{name}]")
    return lines


def test_the_shape_and_the_figures_are_those_of_this_format():
    """If this fails, see "Changing the game" in docs/replays.md."""
    pinned = set((SHAPES / f"{FORMAT}.txt").read_text("utf-8").splitlines())
    pinned_modes = {line[1:].partition("]")[0] for line in pinned if line.startswith("[")}
    today = todays_shape(pinned_modes)
    harmless = {line for line in today if line.startswith(LEFT_OUT_AT_DEFAULT) and " = " in line}
    assert sorted(pinned - today) == [], "gone or changed"
    assert sorted(today - pinned - harmless) == [], "new"


def test_each_format_has_a_recorded_replay():
    assert {content_of(path)["format"] for path in RECORDED} == set(range(1, FORMAT + 1))


@pytest.mark.slow
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_an_upgraded_replay_is_saved_and_read_again_unchanged(path, tmp_path):
    save_replay(read_replay(path), tmp_path / "a.replay")
    assert content_of(tmp_path / "a.replay")["format"] == FORMAT
    assert read_replay(tmp_path / "a.replay") == read_replay(path)


def test_the_upgrade_supplies_what_format_1_could_leave_out(tmp_path):
    def as_at_first(content):
        rules = content["replay"]["rules"]
        rules["hunt"] = None
        del rules["cave"]["endless"], rules["truck"]["endless"], rules["weapons"][0]["slow"]

    path = Path(shutil.copy(RECORDED_FOLDER / "cave.replay", tmp_path))
    rewrite(path, as_at_first)
    assert read_replay(path) == read_replay(RECORDED_FOLDER / "cave.replay")
    assert not ALL_MODES["cave"].figures(read_replay(path).rules).endless


@pytest.mark.slow
@pytest.mark.parametrize("name", ["truck", "2-orders"])
@pytest.mark.parametrize(
    "where",
    [
        "rules.combat.novel",
        "rules.truck.wind",
        "rules.weather",
        "rules.weapons.0.kind",
        "rules.weapons.0.effects.burn",
        "ground.tiles.0.holds.ice",
        "ground.level.mode",
        "result.end",
    ],
)
def test_what_this_game_does_not_know_is_from_a_newer_one(tmp_path, name, where):
    def add(content):
        *steps, last = where.split(".")
        holder = content["replay"]
        for step in steps:
            # Format 1 kept effects and a tile's contents one level up.
            holder = holder[int(step)] if step.isdigit() else holder.get(step, holder)
        holder[last] = "new"

    path = Path(shutil.copy(RECORDED_FOLDER / f"{name}.replay", tmp_path))
    rewrite(path, add)
    with pytest.raises(BadInputError, match=r"newer Runaway; update to watch it$"):
        read_replay(path)


def test_it_holds_only_the_figures_effects_and_fields_in_use(tmp_path):
    recorded(setup_of("minecart"), tmp_path / "a.replay")
    replay = content_of(tmp_path / "a.replay")["replay"]
    assert FIGURE_FILES.keys() & replay["rules"].keys() == {"minecart", "duel"}
    assert all(all(weapon["effects"].values()) for weapon in replay["rules"]["weapons"])
    assert {name for tile in replay["ground"]["tiles"] for name in tile["holds"]} == {"rails"}


@pytest.mark.slow
@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_playing_one_builds_no_bot(path, monkeypatch):
    monkeypatch.setattr("game.match.round.Mind", None)
    open_replay(path)


@pytest.mark.parametrize("variants", [(), ("orders",)])
def test_each_seat_haunts_and_is_waited_for_as_it_was(tmp_path, variants):
    setup = setup_of("cave", "human,idle,easy", 1, *variants)
    recorded(setup, tmp_path / "a.replay")
    live, again = Round(setup).world, open_replay(tmp_path / "a.replay").at(0).world
    assert (again.ghosts, again.orders) == (live.ghosts, live.orders)


def test_a_best_time_keeps_its_name_when_tiles_gain_a_field(monkeypatch):
    level = shipped_level(shipped_maps("truck")[0])
    before = best_runs.layout_of(level)
    grown = make_dataclass(
        "Tile", [("novel", bool, field(default=False))], bases=(Tile,), frozen=True
    )
    rows = [
        [grown(*(getattr(tile, one.name) for one in fields(tile))) for tile in row]
        for row in level.rows
    ]
    monkeypatch.setattr(best_runs, "Tile", grown)
    level = Level(level.name, level.mode, rows, level.starts, level.finish_row)
    assert best_runs.layout_of(level) == before


if __name__ == "__main__":
    with (SHAPES / f"{FORMAT}.txt").open("x", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in sorted(todays_shape(FIGURE_FILES)))

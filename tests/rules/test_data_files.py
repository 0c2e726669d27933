"""A mistake in a data file gives one clear message that names the file."""

import re
import shutil

import pytest

from game.errors import BadInputError
from game.modes.cave import CAVE
from game.modes.figure_file import FigureFile
from game.modes.rulebook import FIGURE_FILES, load_rules
from game.rules.book import DATA
from tests.scenario import RULES, tuned


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA, tmp_path / "data")


def complaint(folder, variants=()):
    with pytest.raises(BadInputError) as caught:
        load_rules(variants, folder)
    return str(caught.value)


@pytest.mark.parametrize(
    ("file", "pattern", "mistake", "words"),
    [
        ("figures", r"\nhp = \d+", "\nhp = 0", "runner.hp"),
        ("figures", r"\nhp = \d+", "\nhp = 2.5", "runner.hp"),
        ("figures", r"\nhp = \d+", '\nhp = "ten"', "not 'ten'"),
        ("figures", r"\nhp = \d+", "\nhp = true", "runner.hp"),
        ("figures", r"\nhp = \d+", "", "runner.hp: Field required"),
        ("figures", r"\nhp = ", "\nhpp = ", "runner.hpp: no such setting"),
        ("figures", r"\nhp = \d+", "\nhp = ", "line"),
        ("figures", r"\[ghosts\]", "[gosts]", "gosts: no such setting"),
        ("figures", r"both_percent = \d+", "both_percent = 101", "hazards.both_percent"),
        ("figures", r'trick = "ram"', 'trick = "fly"', "vehicles.taxi.trick"),
        ("weapons", r"damage = \d+", "damage = -1", "weapons.0.effects.damage"),
        ("weapons", r"slow = ", "sloe = ", "effects.sloe: no such setting"),
        ("variants", r"runner.hp = 1\n", "cave.chaser_gap = inf\n", "one_hp: cave.chaser_gap"),
        ("weapons", r"wind_up = \d+,", "", "weapons.0.wind_up"),
        ("weapons", r"uses =", "usess =", "usess: no such setting"),
        ("weapons", r'kind = "ranged"', 'kind = "laser"', "laser"),
        ("weapons", r'"crossbow"', '"bow"', "more than one weapon is named bow"),
        ("weapons", r'(.*kind = "ice".*\n)+', "", "no weapon is of the kind ice"),
        ("variants", r"runner.hp = 1\n", "runner.hp = -1\n", "one_hp: runner.hp"),
        ("variants", r"runner.hp = 1\n", "runner.hpp = 1\n", "runner.hpp: no such setting"),
        ("variants", r'title = "One HP"', "", "one_hp.title"),
    ],
)
def test_a_mistake_is_named_in_one_line(folder, file, pattern, mistake, words):
    path = folder / f"{file}.toml"
    path.write_text(re.sub(pattern, mistake, path.read_text(), count=1))
    message = complaint(folder, ("one_hp",))
    assert message.startswith(f"{path}: ")
    assert words in message
    assert "\n" not in message


@pytest.mark.parametrize("file", ["figures.toml", "weapons.toml", "variants.toml"])
@pytest.mark.parametrize("content", [None, b"\xff\xfe\x00"], ids=["missing", "not text"])
def test_an_unreadable_file_is_named(folder, file, content):
    (folder / file).unlink()
    if content:
        (folder / file).write_bytes(content)
    assert complaint(folder, ("one_hp",)).startswith(str(folder / file))


def test_a_mistake_in_a_modes_figures_is_blamed_on_its_own_file(folder, monkeypatch):
    path = folder / "cave.toml"
    path.write_text(re.sub(r"chaser_speed = \d+", "chaser_speed = nan", CAVE.path.read_text()))
    monkeypatch.setitem(FIGURE_FILES, "cave", FigureFile("cave", CAVE.shape, path))
    assert complaint(folder).startswith(f"{path}: cave.chaser_speed")


def test_an_unknown_variant_suggests_the_nearest():
    assert 'did you mean "teams"' in complaint(DATA, ("team",))


def test_the_slowest_speed_allowed_still_moves():
    assert tuned(RULES, timing={"turn": 120}).pace(0.1) > 0


def test_a_file_saved_with_a_byte_order_mark_is_read(folder):
    path = folder / "figures.toml"
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig")
    assert load_rules((), folder) == RULES

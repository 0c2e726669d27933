"""Old replays are watched in a copy of the game in which things have been renamed or removed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.modes.rulebook import load_rules
from game.rules.weapons import Kind
from tests.storage.replay_tools import RECORDED_FOLDER, RELEASED_FOLDER

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
WATCHED = [
    RECORDED_FOLDER / "duel.replay",
    RECORDED_FOLDER / "2-orders.replay",
    RELEASED_FOLDER / "kept" / "cave.replay",
]
WATCH = """
import json, pathlib, sys
import game
from game.screens.replays.viewer import ViewerScreen
from game.storage.replay_file import open_replay
from tools.couch import Couch

assert pathlib.Path(game.__file__).resolve().is_relative_to(pathlib.Path.cwd().resolve())
couch, heard = Couch(pathlib.Path("home")), {}
mixer = couch.app.mixer
mixer.play = lambda name, pan=0: heard.update({name: bool(mixer.sound_of(name))})
for path in sys.argv[1:]:
    playback = open_replay(pathlib.Path(path))
    couch.app.push(viewer := ViewerScreen(couch.app, playback))
    viewer.speed = -1
    couch.until(lambda: viewer.show.game.steps == playback.steps)
print(json.dumps(heard))
"""
WEAPONS = [weapon.name for weapon in load_rules().weapons]
VEHICLES = list(load_rules().vehicles)


class Copy:
    def __init__(self, folder):
        self.folder = folder
        for name in ("game", "maps", "sprites", "sounds", "worlds"):
            shutil.copytree(ROOT / name, folder / name)

    def edit(self, files, pattern, replacement):
        for path in self.folder.glob(files):
            text = re.sub(pattern, replacement, path.read_text("utf-8"))
            path.write_text(text, "utf-8")

    def rename_files(self, files, old, new):
        for path in list(self.folder.glob(files)):
            path.rename(path.with_name(path.name.replace(old, new)))

    def rename(self, name):
        """In the data, the maps, the sprites and the sounds."""
        for files in ("game/rules/data/*.toml", "maps/*/*.t[sm]x"):
            self.edit(files, rf"\b{name}\b(?!\.tx)", f"new{name}")
        self.rename_art(name)

    def rename_art(self, name):
        self.edit("sprites/*.json", rf'"{name}(_held|_strike|_shot)?"', rf'"new{name}\1"')
        self.rename_files(f"sounds/{name}_[0-9].ogg", name, f"new{name}")
        self.rename_files(f"worlds/*/race/{name}.png", name, f"new{name}")
        self.edit("worlds/*/world.toml", rf"(?m)^{name}\b", f"new{name}")
        self.edit("game/scenery/roles.py", f'"{name}"', f'"new{name}"')

    def watch(self):
        """The sounds that were played."""
        done = subprocess.run(
            [sys.executable, "-c", WATCH, *WATCHED],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        heard = json.loads(done.stdout.splitlines()[-1])
        assert all(heard.values())
        return set(heard)


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_skills_personalities_and_runners_are_renamed(copy):
    copy.edit("game/ai/traits.toml", r"(?m)^(\w+ = \{)", r"new_\1")
    copy.edit("game/ai/traits.toml", r"\[skills\.", "[skills.new_")
    copy.edit("game/view/cast.py", r'"(racer|hunter|turtle|bully)"', r'"new_\1"')
    for runner in ("Moss", "Volt"):
        copy.edit("game/view/cast.py", f'"{runner}"', f'"New{runner.lower()}"')
        copy.edit("sprites/*.json", rf"(?<![a-z]){runner.lower()}(?![a-z])", f"new{runner.lower()}")
        copy.rename_files("sprites/runner_*", runner.lower(), f"new{runner.lower()}")
    assert copy.watch()


def test_every_weapon_and_vehicle_is_renamed(copy):
    before = copy.watch()
    assert before & set(WEAPONS) and before & set(VEHICLES)
    for name in (*WEAPONS, *VEHICLES):
        copy.rename(name)
    assert copy.watch() == {f"new{one}" if one in WEAPONS + VEHICLES else one for one in before}


def test_all_but_one_weapon_of_each_kind_and_one_vehicle_are_removed(copy):
    kept = [load_rules().weapons_of(kind)[-1].name for kind in Kind] + VEHICLES[:1]
    for name in {*WEAPONS, *VEHICLES} - set(kept):
        copy.edit(
            "game/rules/data/*.toml", rf'(?m)^(.*name = "{name}"|(vehicles\.)?{name}\b).*\n', ""
        )
        copy.edit("maps/tilesets/*.tsx", rf'.*name="picture" value="{name}".*\n', "")
        copy.edit("maps/tilesets/*.tsx", f'"{name}"', f'"{VEHICLES[0]}"')
        copy.rename_art(name)
    heard = copy.watch()
    assert heard & set(kept) and not heard & (set(WEAPONS + VEHICLES) - set(kept))

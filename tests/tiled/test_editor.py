"""Tiled starts in the author's environment, and not in the game's."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game

EDIT = """
import json, os, shutil, subprocess, sys
from game.cli import main

def instead_of_tiled(words, env):
    print(json.dumps({"before": before, "tiled": env}))
    return subprocess.CompletedProcess(words, 0)

before = dict(os.environ)
os.environ.update(json.loads(sys.argv[2]))
sys.frozen = "_PYI_ARCHIVE_FILE" in os.environ
shutil.which = lambda name: name
subprocess.run = instead_of_tiled
main(["map", "edit", sys.argv[1]])
"""
"""In a process of its own, since pygame sets its variables on being first imported."""

BUILD = {"_PYI_ARCHIVE_FILE": "/game/runaway", "LD_LIBRARY_PATH": "/game/_internal"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("authors", "added_by_the_build"),
    [
        ({}, {}),
        ({"LD_LIBRARY_PATH": "/qt", "SDL_VIDEO_X11_WMCLASS": "mine"}, {}),
        ({}, BUILD),
        ({"LD_LIBRARY_PATH": "/qt"}, BUILD | {"LD_LIBRARY_PATH_ORIG": "/qt"}),
    ],
)
def test_tiled_gets_the_authors_variables_and_no_others(draft, authors, added_by_the_build):
    ours = ("SDL_", "PYGAME_", "LD_LIBRARY_PATH")
    plain = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    output = subprocess.run(
        [sys.executable, "-c", EDIT, draft.save(), json.dumps(added_by_the_build)],
        cwd=Path(game.__file__).parents[1],
        env=plain | authors,
        capture_output=True,
        check=True,
    ).stdout
    seen = json.loads(output)
    assert seen["tiled"] == seen["before"]

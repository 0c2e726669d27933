import gc
import os
import random
import sys

import pytest
from hypothesis import settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

from game.screens import tidying
from game.screens.lobby import course_finder
from tools.couch import Couch

# A long run holds millions of objects, and the collector would keep going through them all.
gc.set_threshold(50_000, 20, 20)
# Handing memory back to the system after every screen would take a tenth of the run.
tidying._glibc = None

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RUNAWAY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_example_pack(monkeypatch):
    """Each test has a new home, so every picker would unzip it and read it again."""
    monkeypatch.setattr(course_finder, "EXAMPLE_PACKS", ())


@pytest.fixture(autouse=True)
def effects_only_when_played(monkeypatch):
    """Each test has a new mixer, which would decode them all ahead of time."""
    monkeypatch.setattr("game.audio.mixer.every_version", list)


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Each player script adds its folder. On Windows, a long path fills a new process's pipe."""
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture
def couch(home):
    seated = Couch(home)
    yield seated
    seated.close()


@pytest.fixture(autouse=True)
def same_luck():
    """The screens draw their seeds and their bots from the global generator."""
    random.seed(1)

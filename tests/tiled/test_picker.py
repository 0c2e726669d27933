"""The user's maps in the course picker."""

import shutil

import pygame
import pytest

from game.screens.lobby.courses import EVERY_MODE, offers, users_files, users_maps
from game.screens.lobby.cup_setup import CupSetupScreen
from game.storage.settings import Settings
from game.tiled import library
from tests.tiled.draft import Draft, set_properties


def titles(mode):
    return [offer.title for offer in offers(mode, users_maps(users_files(Settings()))).values()]


@pytest.fixture
def picker(couch):
    def show():
        couch.app.push(CupSetupScreen(couch.app, {}))
        couch.until_maps_are_read()
        return couch.focus(None, "Course")

    return show


def test_one_broken_map_hides_no_other(home):
    Draft(home / "maps" / "from Zoë").save()
    for name in ("a.tmx", "._a.tmx", "z.tmj"):
        (home / "maps" / name).write_text("<map")
    assert titles("cave")[-3:] == ["a.tmx (broken)", "draft", "z.tmj (broken)"]
    assert "draft" not in titles("truck")


def test_a_broken_map_says_why_and_cannot_be_started(couch, picker, home):
    Draft(home / "maps").paint("Things", None, (0, 27)).save()
    menu = picker()
    couch.tap(None, "left")
    assert menu.focused.options[menu.focused.value] == "draft.tmx (broken)"
    assert not menu.rows[0].enabled


def test_a_dropped_map_is_chosen_and_played(couch, picker, draft):
    picker()
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(draft.save())))
    couch.frames()
    couch.choose(None, "Start")
    assert couch.round.game.setup.ground.name == "draft"


def test_a_map_is_loaded_again_only_once_it_is_saved(couch, picker, home, monkeypatch):
    draft, loaded, load = Draft(home / "maps"), [], library.load_level
    monkeypatch.setattr(library, "load_level", lambda path: loaded.append(path) or load(path))
    draft.save()
    picker()
    couch.tap(None, "left", "right", "right")
    couch.top.enter()
    couch.until_maps_are_read()
    assert loaded.count(draft.path) == 1
    set_properties(draft.root, title="Renamed")
    draft.save()
    assert titles("cave")[-1] == "Renamed"


def test_the_users_chunks_join_the_menus_random_courses_only(runaway, home):
    before = runaway("simulate", "--seed", "4", "--json")
    chunk = Draft(home / "maps", chunk=True).level()
    users = users_maps(users_files(Settings()))
    assert chunk in offers("cave", users)[""].grounds[0].chunks
    assert chunk in offers(EVERY_MODE, users)[""].grounds[0].chunks
    assert chunk not in offers("truck", users)[""].grounds[0].chunks
    assert "draft" not in titles("cave")
    assert runaway("simulate", "--seed", "4", "--json") == before


def test_only_the_courses_in_view_get_thumbnails_and_the_shelf_scrolls(couch, picker, home):
    saved = Draft(home / "maps").save()
    for number in range(12):
        shutil.copy(saved, saved.with_name(f"copy{number}.tmx"))
    menu, screen = picker(), couch.top
    thumbnails, first = screen.pictures.thumbnails, screen.chosen.offer
    *_, last = screen.finder.shelves["cave"].values()
    couch.until(lambda: thumbnails.of(first))
    assert not thumbnails.of(last)
    couch.tap(None, "left")
    assert menu.focused.value == str(saved)
    couch.until(lambda: thumbnails.of(last))


def test_starting_at_once_still_plays_the_remembered_map(couch, home):
    with couch.app.settings.editing() as settings:
        settings.cup.course = str(Draft(home / "maps").save())
    couch.app.push(CupSetupScreen(couch.app, {}))
    couch.top.menu.accept()
    assert couch.round.game.setup.ground.name == "draft"

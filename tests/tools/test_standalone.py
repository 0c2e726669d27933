"""The parts of the stand-alone build that need no PyInstaller."""

import sys

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.paths import SPRITES
from tools.standalone import ICON_SIDES, game_modules, write_icon
from tools.standalone_windowed import MOST_LINES, run_without_console


@pytest.fixture
def windowed(monkeypatch):
    """Runs a command with no streams, for its status and the boxes that it shows."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "message_box", lambda _, text, **__: boxes.append(text))
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            return run_without_console(lambda: main(arguments)), boxes

    return run


@pytest.mark.parametrize("arguments", [["simulate"], ["--help"]])
def test_with_no_console_success_is_silent(windowed, arguments):
    assert windowed(*arguments) == (0, [])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(["play", "--map", "Łódź.tmx"], "Łódź.tmx: no such file"), (["dance"], "invalid choice")],
)
def test_with_no_console_a_fatal_message_is_shown_in_a_box(windowed, arguments, expected):
    status, [box] = windowed(*arguments)
    assert status == 2 and expected in box


def test_a_long_message_is_cut_to_fit_the_screen(windowed):
    _, [box] = windowed("map", "check", *(f"{number}.tmx" for number in range(99)))
    assert len(box.splitlines()) == MOST_LINES


def test_the_icon_is_the_games_and_sharp_at_every_size(tmp_path):
    write_icon(tmp_path / "a.ico")
    with Image.open(tmp_path / "a.ico") as icon, Image.open(SPRITES / "icon.png") as ours:
        assert icon.info["sizes"] == {(side, side) for side in ICON_SIDES}
        colours = {colour for _, colour in ours.getcolors()}
        assert {colour for _, colour in icon.getcolors()} == colours


def test_modules_that_are_imported_by_name_are_listed():
    assert {"game.commands.map_edit", "game.commands.title"} <= set(game_modules())

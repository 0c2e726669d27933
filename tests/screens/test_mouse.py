"""Menus work with the mouse, and it does no harm anywhere else."""

import shutil
from pathlib import Path

import pygame

from game.input.buttons import ESCAPE
from game.screens.menus.confirm import ask_first
from game.screens.menus.row_view import notch_boxes
from game.screens.options import ROW_BOXES, OptionsScreen
from game.screens.replays.viewer import BAR
from game.screens.title import TitleScreen
from game.storage import replays
from game.storage.replay_file import open_replay
from tools.couch import setup_of


def post_click(at):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))


def row_of(couch, index):
    couch.frames()
    return [spot.box.center for spot in couch.top.spots() if spot.hover][index]


def test_a_click_chooses_and_a_right_click_goes_back(couch):
    couch.click_on("Options")
    assert isinstance(couch.top, OptionsScreen)
    couch.right_click()
    assert isinstance(couch.top, TitleScreen)


def test_a_hint_can_be_clicked(couch):
    couch.click_on("Options")
    [back] = [box for box, button in couch.app.pointer.hints if button == ESCAPE]
    couch.click(back.center)
    assert isinstance(couch.top, TitleScreen)


def test_a_resting_or_knocked_mouse_leaves_the_focus_to_the_keys(couch):
    x, y = row_of(couch, 2)
    couch.point((x, y))
    assert (couch.top.menu.focus, pygame.mouse.get_visible()) == (2, True)
    couch.tap(None, "down")
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(x + 1, y)))
    couch.frames(2)
    assert (couch.top.menu.focus, pygame.mouse.get_visible()) == (3, False)


def test_the_wheel_moves_the_focus_and_stops_at_the_ends(couch):
    couch.frames()
    couch.wheel(2)
    assert couch.top.menu.focus == 2
    couch.wheel(-5)
    assert couch.top.menu.focus == 0


def test_the_click_that_focuses_the_window_chooses_nothing(couch):
    quit_row = row_of(couch, -1)
    couch.point(quit_row)
    couch.frames(1, 1.0)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
    post_click(quit_row)
    couch.frames()
    assert couch.app.running


def test_a_round_hides_the_pointer_and_ignores_clicks(couch):
    screen = couch.start(setup_of("cave", "human,normal"))
    couch.click((320, 350))
    couch.right_click()
    assert couch.top is screen
    assert not pygame.mouse.get_visible()


def test_a_bar_is_clicked_and_dragged_and_a_switch_is_flicked(couch):
    couch.click_on("Options", "Rumble")
    notches = notch_boxes(couch.top.menu.rows[0], ROW_BOXES[0])
    couch.click(notches[2].center)
    assert couch.app.settings.value.music == 2
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=notches[2].center, button=1))
    couch.point(notches[9].center)
    assert (couch.app.settings.value.music, couch.app.settings.value.rumble) == (9, False)


def test_clicking_on_and_on_in_one_place_never_says_yes(couch):
    lost = []
    ask_first(couch.app, "Quit", "All will be lost.", lambda: lost.append(True))
    couch.frames()
    yes = couch.top.menu.row_boxes()[1].center
    couch.point(yes)
    couch.right_click()
    ask_first(couch.app, "Quit", "All will be lost.", lambda: lost.append(True))
    couch.frames(1, 1.0)
    post_click(yes)
    couch.frames()
    assert not lost
    ask_first(couch.app, "Quit", "All will be lost.", lambda: lost.append(True))
    couch.click_on("Yes")
    assert lost


def test_a_replay_is_starred_opened_and_sought_through(couch):
    replays.folder("recent").mkdir(parents=True)
    shutil.copy(
        Path(__file__).parents[1] / "storage/recorded/cave.replay", replays.folder("recent")
    )
    couch.click_on("Replays")
    couch.click(couch.top.spots()[-1].box.center)
    assert [path.stem for path in replays.listed("kept")] == ["cave"]
    couch.click_on("cave")
    couch.click((320, 100))
    assert couch.top.paused
    couch.click(BAR.center)
    assert couch.top.show.game.steps == open_replay(replays.listed("kept")[0]).steps // 2

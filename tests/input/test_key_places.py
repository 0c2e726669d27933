"""Default keys go by their places, and chosen ones by their letters."""

import pygame
import pytest

from game.campaigns.heist.deck import starter
from game.input.buttons import BACK, BY_NAME, LEFT, SOUTH, UP
from game.input.keyboard import DEFAULT_LAYOUTS
from game.screens.campaigns.heist.editor import EditorScreen
from tests.screens.steps import join, relaunch

AZERTY = {"a": "q", "q": "a", "w": "z", "z": "w", "m": ","}
BEPO = dict(zip("qwertasdfghjklio", "bépoèauie,ctsrdl", strict=True))
"""From a key's letter on a US keyboard to what is printed in its place."""


def place_of(letter):
    return pygame.KSCAN_A + ord(letter) - ord("a")


@pytest.fixture
def switch_to(couch, monkeypatch):
    """Stands in for SDL's table of where each key is."""

    def switch(printed):
        places = dict.fromkeys(range(0x250), 0) | {ord(v): place_of(k) for k, v in printed.items()}
        monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: places)
        pygame.event.post(pygame.Event(pygame.KEYMAPCHANGED))
        couch.frames()

    return switch


def held_by(couch, letter, printed):
    held = []
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        key = ord(printed.get(letter, letter))
        pygame.event.post(pygame.Event(kind, key=key, scancode=place_of(letter)))
        couch.frames()
        held.append([side.held for side in couch.app.devices.keyboard])
    return held[0]


@pytest.mark.parametrize("printed", [AZERTY, BEPO])
@pytest.mark.parametrize("told", [True, False])
def test_every_default_key_is_in_the_same_place_on_any_keyboard(couch, switch_to, printed, told):
    couch.choose(None, "Records")
    couch.top.press = lambda press: None
    if told:
        switch_to(printed)
    for number, layout in enumerate(DEFAULT_LAYOUTS.values()):
        for letter in (key for key in layout if len(key) == 1):
            assert held_by(couch, letter, printed)[number] == BY_NAME[layout[letter]]


def test_prompts_show_what_is_printed_before_any_key_is_pressed(couch, switch_to):
    left = couch.app.devices.keyboard[0]
    switch_to(AZERTY)
    assert [left.glyph(button) for button in (UP, LEFT, BACK)] == ["Z", "Q", "A"]
    switch_to(BEPO)
    assert left.glyph(UP) == "É"


def save_layouts(couch, home, layouts):
    with couch.app.settings.editing() as settings:
        settings.layouts = layouts
    relaunch(couch, home)
    return couch.app.devices.keyboard


def test_a_saved_key_keeps_its_letter_and_a_default_in_its_way_moves(couch, home, switch_to):
    chosen = {"z" if key == "j" else key: job for key, job in DEFAULT_LAYOUTS["right keys"].items()}
    left, right = save_layouts(couch, home, {"right keys": chosen})
    switch_to(AZERTY)
    assert (right.layout, right.glyph(SOUTH)) == (chosen, "Z")
    assert set(left.layout.values()) == set(BY_NAME)
    assert not left.layout.keys() & right.layout.keys()


def test_buttons_that_were_once_reset_go_by_place_too(couch, home, switch_to):
    left, _ = save_layouts(couch, home, DEFAULT_LAYOUTS)
    switch_to(AZERTY)
    assert left.glyph(LEFT) == "Q"


def test_a_job_that_an_edited_layout_lacks_gets_its_usual_key(couch, home):
    _, right = save_layouts(couch, home, {"right keys": {"n": "south", "m": "wset"}})
    assert (right.layout["n"], right.layout["k"]) == ("south", "west")


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_KP_ENTER])
def test_alt_and_enter_switch_full_screen_and_choose_nothing(couch, key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=pygame.KMOD_LALT))
    couch.frames()
    assert couch.app.settings.value.full_screen
    assert len(couch.app.screens) == 1


def test_spelling_on_a_pad_never_asks_the_system_for_a_keyboard(couch, monkeypatch):
    asked, pad = [], couch.plug()
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: asked.append(True))
    player = join(couch, [pad]).players[0]
    couch.tap(pad, "down", "left", "south", "south")
    assert player.task.text == "A"
    couch.app.push(editor := EditorScreen(couch.app, starter("long-con"), None))
    editor.at = "Rename"
    couch.tap(pad, "south", "south", "start")
    assert (editor.deck.name, asked) == ("A", [])
    couch.tap(None, "south")
    assert asked

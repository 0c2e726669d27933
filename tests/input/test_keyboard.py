from random import Random

import pygame
import pytest

from game.campaigns.frame import Question, Style
from game.campaigns.heist.deck import starter
from game.input.buttons import ACCEPT, BY_NAME, SOUTH, START
from game.input.keyboard import DEFAULT_LAYOUTS
from game.input.mapping import SECONDS_TO_ANSWER
from game.input.start_filter import SAME_START_SECONDS
from game.screens.campaigns.heist.editor import EditorScreen
from game.screens.lobby.cup_setup import CupSetupScreen
from game.view.orders import HELP, HELP_TICKS
from game.view.prompts import button_picture
from tests.screens.steps import join, relaunch, type_keys
from tools.campaign_couch import sit_down, until_listening
from tools.couch import setup_of


def skip_the_rest(couch, player):
    while player.task:
        couch.frames(1, SECONDS_TO_ANSWER)


def test_a_russian_keyboard_works_by_the_places_of_its_keys(couch):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=0x43E, scancode=pygame.KSCAN_J))
    couch.frames()
    assert couch.app.devices.keyboard[1].held == SOUTH


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "name"),
    [("fred", "Fred"), (" McCoy ", "McCoy"), ("zoë/..", "Zoë/.."), ("aπb", "Aπb")],
)
def test_a_name_is_typed_and_none_of_its_letters_adds_a_player(couch, typed, name):
    lobby = join(couch, [None])
    type_keys(couch, "down", "left", "j")
    couch.write(typed)
    type_keys(couch, "return")
    assert [one.name for one in lobby.party.entrants] == [name]
    assert not lobby.takes_text()


def test_a_deck_is_renamed_by_typing(couch):
    couch.app.push(editor := EditorScreen(couch.app, starter("long-con"), None))
    editor.at = "Rename"
    type_keys(couch, "return")
    couch.write("Twenty letters: #1 OK")
    type_keys(couch, "return")
    assert editor.deck.name == "Twenty letters: #1 O"


def test_enter_serves_someone_alone_on_the_left_keys(couch):
    type_keys(couch, "space", "return", "return")
    assert isinstance(couch.top, CupSetupScreen)
    assert len(couch.app.party.entrants) == 1


def test_a_skipped_key_stays_as_it_was_and_enter_still_chooses(couch):
    player, right = join(couch, [None]).players[0], couch.app.devices.keyboard[1]
    type_keys(couch, "up", "j", "1")
    couch.frames(9, SECONDS_TO_ANSWER)
    type_keys(couch, "p")
    assert not player.task
    assert [right.layout[key] for key in ("1", "down", "j", "p")] == [
        "up",
        "down",
        "south",
        "start",
    ]
    type_keys(couch, "return")
    assert player.ready
    assert right.button_for("p") == START


def test_someone_alone_takes_the_other_sides_keys_in_a_swap_and_can_reset(couch, home):
    player = join(couch, [None]).players[0]
    type_keys(couch, "up", "j", *"wsad")
    skip_the_rest(couch, player)
    relaunch(couch, home)
    left, right = couch.app.devices.keyboard
    assert (right.layout["a"], left.layout["left"], left.layout["f"]) == ("left", "left", "south")
    couch.choose(None, "Play")
    couch.tap(None, "up", "south")
    assert right.layout == DEFAULT_LAYOUTS["right keys"]
    assert left.layout == DEFAULT_LAYOUTS["left keys"]


@pytest.mark.slow
def test_no_remapping_leaves_a_job_without_a_key_or_a_key_on_both_sides(couch):
    player, random = join(couch, [None]).players[0], Random(1)
    keys = [*"1234", *(key for layout in DEFAULT_LAYOUTS.values() for key in layout)]
    for _ in range(30):
        next(row for row in player.menu.rows if row.title == "Change buttons").do()
        couch.frames()
        for key in random.sample(keys, len(BY_NAME)):
            type_keys(couch, key) if random.random() < 0.6 else couch.frames(1, SECONDS_TO_ANSWER)
        left, right = (side.layout for side in couch.app.devices.keyboard)
        assert not player.task
        assert set(left.values()) == set(right.values()) == set(BY_NAME)
        assert not left.keys() & right.keys()


def test_a_campaign_shows_the_keys_of_the_player_whom_it_asks(couch):
    couch.choose(None, "Campaigns", "Lastday", "Style", "New game")
    assert "Handicap" not in [row.title for row in couch.top.players[0].menu.rows]
    type_keys(couch, "f", "f", "j", "return")
    table, seen = couch.top, set()
    while len(seen) < 2:
        until_listening(couch, table)
        step = table.step
        key = "j"
        if isinstance(step, Question) and step.player is not None and len(step.options) > 1:
            seen.add(key := "jf"[step.player])
            assert table.hint(ACCEPT, "")[0] is button_picture(key.upper())
        type_keys(couch, key)
    assert table.state.style is Style.TABLE


def test_both_sides_take_turns_at_the_help_for_orders(couch):
    couch.play(setup_of("cave", "human,human", 1, "orders_untimed"))
    pictures = []
    for _ in range(3):
        couch.frames(HELP_TICKS // 6, 0.1)
        pictures.append(couch.picture().subsurface(HELP.inflate(-12, -12)).copy().get_buffer().raw)
    assert pictures[0] == pictures[2] != pictures[1]


def test_enter_does_not_pause_once_pause_is_on_another_key(couch):
    right = couch.app.devices.keyboard[1]
    right.layout = {key: job for key, job in right.layout.items() if job != "start"} | {
        "p": "start"
    }
    screen = couch.start(setup_of("cave", "human"))
    type_keys(couch, "return")
    assert couch.top is screen
    type_keys(couch, "p")
    assert couch.app.hint(ACCEPT, "")[0] is button_picture("Enter")
    assert couch.top is not screen
    type_keys(couch, "return")
    assert couch.top is screen


def test_a_seated_players_keys_are_taken_neither_by_choosing_nor_by_resetting(couch):
    first = join(couch, [None]).players[0]
    type_keys(couch, "up", "j", *"wsad")
    skip_the_rest(couch, first)
    left, right = couch.app.devices.keyboard
    before = left.layout, right.layout
    type_keys(couch, "f", "up", "f")
    assert list(couch.app.notices.waiting) == ["Player 1 is using some of those keys."]
    type_keys(couch, "up", "f", "w")
    assert list(couch.app.notices.waiting) == ["That key is Player 1's."]
    assert first.menu.focus == 0
    skip_the_rest(couch, couch.top.players[1])
    assert (left.layout, right.layout) == before


def test_space_goes_back_to_the_left_side_on_a_reset(couch):
    player = join(couch, [None]).players[0]
    type_keys(couch, "up", "j", "space")
    skip_the_rest(couch, player)
    type_keys(couch, "space", "j")
    assert [side.layout for side in couch.app.devices.keyboard] == [*DEFAULT_LAYOUTS.values()]


def test_holding_backspace_rubs_out_a_whole_name(couch):
    player = join(couch, [None]).players[0]
    type_keys(couch, "down", "left", "j")
    couch.write("mistake")
    assert player.task.text == "Mistake"
    couch.key("backspace", True)
    couch.frames(90)
    assert player.task.text == ""


def test_the_pause_key_pauses_a_campaign_and_answers_nothing(couch):
    table = sit_down(couch, [None], "lastday", Style.TABLE)
    until_listening(couch, table)
    couch.frames(1, SAME_START_SECONDS)
    step = table.step
    type_keys(couch, "tab")
    assert (couch.top.title, table.step) == ("Paused", step)

"""A phone as one more device: joining, naming, coming and going, and what it alone is shown."""

import json

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.core.command import LEFT
from game.phones import addresses
from game.phones.server import Goodbye
from game.screens.lobby.lobby import LobbyScreen
from game.screens.phones.code import modules_of
from game.screens.phones.invitation import PATIENCE_SECONDS
from game.screens.phones.screen import PhonesScreen
from game.screens.rounds.pause import PauseScreen
from game.screens.rounds.round import RoundScreen
from game.screens.seating.reconnect import ReconnectScreen
from tools.couch import setup_of
from tools.phone_socket import SocketPhone, phones_on
from tools.stagings import start_a_duel


def scanned(couch):
    """What a camera would read on the screen."""
    couch.frames(10, 0.1)
    picture = couch.picture()
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    return [code.text for code in zxingcpp.read_barcodes(image)]


def choose_in_lobby(couch, title):
    player = couch.top.players[0]
    while not player.menu.focused.title.startswith(title):
        couch.tap(None, "down")
    couch.tap(None, "south")
    couch.until(lambda: not couch.app.jobs)


@pytest.fixture
def lobby(couch):
    couch.choose(None, "Play")
    return couch.top


def names_in(lobby):
    return [player.entrant.name for player in lobby.players.values()]


def round_with_phones(couch, count, *variants):
    phones = [SocketPhone(couch) for _ in range(count)]
    screen = couch.play(setup_of("cave", ",".join(["human"] * count), 1, *variants))
    couch.until(lambda: screen.game.steps)
    return screen, phones


def test_use_phones_shows_a_code_that_holds_the_address(couch, lobby):
    assert scanned(couch) == []
    choose_in_lobby(couch, "Use phones")
    url = couch.app.devices.phones.server.url
    assert couch.top is lobby and scanned(couch) == [url]
    choose_in_lobby(couch, "Phones…")
    assert isinstance(couch.top, PhonesScreen) and url in scanned(couch)


def test_the_longest_address_fits_the_code():
    assert len(modules_of(f"http://192.168.100.200:65535/{'k' * 20}/")) == 37


def test_a_lobby_with_no_vacant_card_shows_the_code_on_its_own_screen(couch):
    couch.app.push(LobbyScreen(couch.app, seats=1, for_cup=False))
    choose_in_lobby(couch, "Use phones")
    assert scanned(couch) == [couch.app.devices.phones.server.url]


def test_with_no_network_the_lobby_says_so(couch, lobby, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", list)
    couch.app.devices.phones.place = None
    choose_in_lobby(couch, "Use phones")
    assert list(couch.app.notices.waiting) == [addresses.NO_NETWORK]


def test_another_of_the_computers_addresses_can_be_tried(couch, lobby, monkeypatch):
    phones_on(couch)
    asked, phones = [], couch.app.devices.phones
    monkeypatch.setattr(addresses, "local_addresses", lambda: ["127.0.0.1", "192.168.1.20"])
    monkeypatch.setattr(phones, "turn_on", asked.append)
    choose_in_lobby(couch, "Phones…")
    assert [row.title for row in couch.top.menu.rows] == ["Done", "Turn phones off"]
    couch.app.pop()
    phones.place = None
    choose_in_lobby(couch, "Phones…")
    couch.choose(None, "Try 192.168.1.20")
    assert asked == [addresses.Place("192.168.1.20")]


def test_if_nobody_connects_the_lobby_says_what_to_check(couch, lobby, monkeypatch):
    said = []
    monkeypatch.setattr("game.view.layout.paragraph", lambda text, *_: said.append(text) or [])
    phones_on(couch)
    couch.frames(2)
    assert "Firewall" not in str(said)
    couch.frames(2, PATIENCE_SECONDS)
    assert all(word in str(said) for word in ("Wi-Fi", "guest", "Firewall"))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  ann ", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("<b>../x</b>", "<b>../x</b"),
        ("A\0\u202e\nB", "A B"),
        ("{0}%s", "{0}%s"),
        ("", "Player 2"),
        ("Player 1", "Player 2"),
    ],
)
def test_typing_a_name_joins_and_the_name_stays_text(couch, lobby, typed, name):
    phone = SocketPhone(couch)
    phone.say({"name": typed})
    assert phone.view["name"] == name
    phone.tap("south")
    assert names_in(lobby) == ["Player 1", name] and lobby.players[1].ready
    assert name in couch.app.profiles.value.players


def test_a_name_typed_before_the_lobby_opens_is_kept(couch):
    phone = SocketPhone(couch)
    phone.say({"name": "Ann"})
    phone.tap("south")
    assert names_in(couch.top) == ["Ann"]


def test_it_wears_its_runners_colour_and_steers_like_a_pad(couch, lobby):
    phone = SocketPhone(couch)
    phone.tap("south")
    before = phone.view
    phone.tap("right")
    runner = lobby.players[1].entrant.character
    assert phone.view["colour"] == "#" + bytes(runner.colour).hex() != before["colour"]
    assert phone.view["face"] != before["face"]
    assert "Change buttons" not in [row.title for row in lobby.players[1].menu.rows]


def test_one_that_is_sent_away_loses_its_seat_and_cannot_come_back(couch, lobby):
    old_url, pest, friend = phones_on(couch), SocketPhone(couch), SocketPhone(couch)
    pest.say({"name": "Pest"})
    friend.say({"name": "Friend"})
    couch.frames(4)
    choose_in_lobby(couch, "Phones…")
    couch.choose(None, "Send Pest away", "Yes", "Done")
    assert pest.goodbye == Goodbye.SENT_AWAY
    assert couch.top is lobby and names_in(lobby) == ["Player 1", "Friend"]
    assert SocketPhone(couch, old_url).heard == SocketPhone(couch, pest.own_url).heard == []
    assert SocketPhone(couch, friend.own_url).view["name"] == "Friend"
    assert scanned(couch) == [phones_on(couch)] != [old_url]


def test_turning_phones_off_frees_their_seats(couch, lobby):
    SocketPhone(couch).tap("south")
    choose_in_lobby(couch, "Phones…")
    couch.choose(None, "Turn phones off", "Yes")
    couch.frames(2)
    assert couch.top is lobby and names_in(lobby) == ["Player 1"]
    assert not couch.app.devices.phones.server


def test_a_quiet_phone_lets_go_within_half_a_second_and_counts_as_unplugged(couch):
    screen, (phone, _) = round_with_phones(couch, 2)
    phone.hold("left")
    phone.is_awake, device = False, screen.party.entrants[0].device
    couch.frames(20)
    assert device.held == LEFT and couch.top is screen
    couch.frames(9)
    assert device.held == 0 and isinstance(couch.top, ReconnectScreen)
    assert scanned(couch) == [phones_on(couch)]


def test_presses_that_were_stuck_on_their_way_do_nothing_later(couch):
    _, (phone, _) = round_with_phones(couch, 2)
    phone.is_awake = False
    couch.frames(6, 0.1)
    phone.tap("west")
    assert isinstance(couch.top, ReconnectScreen)


@pytest.mark.parametrize("by", ["reloading", "scanning again"])
def test_two_that_wake_in_the_other_order_get_their_own_seats_back(couch, by):
    screen, phones = round_with_phones(couch, 2)
    for phone in phones:
        phone.is_awake = False
    couch.frames(6, 0.1)
    for seat, phone in reversed(list(enumerate(phones))):
        if by == "reloading":
            woken = SocketPhone(couch, phone.own_url)
        else:
            woken = SocketPhone(couch, earlier_key=phone.key)
        assert woken.view["name"] == screen.party.entrants[seat].name
    assert isinstance(couch.top, PauseScreen)


def test_a_quick_reload_does_not_stop_the_round_and_holds_nothing_meanwhile(couch):
    screen, (phone, _) = round_with_phones(couch, 2)
    phone.hold("left")
    phone.socket.close()
    couch.frames(2)
    assert screen.party.entrants[0].device.held == 0
    assert SocketPhone(couch, phone.own_url).view["hp"] == screen.game.world.health[0].hp
    assert couch.top is screen


def test_it_takes_its_seat_back_from_a_bot(couch):
    screen, (phone, other) = round_with_phones(couch, 2)
    phone.is_awake = False
    couch.frames(6, 0.1)
    other.tap("west")
    assert screen.party.entrants[0].stood_in_for
    SocketPhone(couch, phone.own_url)
    assert not screen.party.entrants[0].stood_in_for


def test_a_phone_can_replace_a_pad_that_has_died(couch):
    pad = couch.plug()
    screen = couch.start(setup_of("cave", "human,human"))
    couch.tap(None, "up")
    pad.unplug()
    phone = SocketPhone(couch)
    phone.tap("south")
    assert phone.view["name"] == screen.party.entrants[0].name
    assert isinstance(couch.top, PauseScreen)


def test_a_hurt_is_felt_and_shown(couch):
    screen, (phone,) = round_with_phones(couch, 1)
    health = screen.game.world.health[0]
    couch.until(lambda: health.hp < health.most)
    assert phone.view["hp"] == health.hp
    assert any(one.get("buzz") for one in phone.heard)


def test_what_a_phone_is_told_does_not_depend_on_anothers_orders(couch):
    screen, (ann, bob) = round_with_phones(couch, 2, "orders_untimed")
    onlooker = SocketPhone(couch)
    before = bob.view, onlooker.view
    ann.tap("left", "up", "south")
    orders = ann.view["orders"]
    assert orders["is_in"] and orders["words"] == "2 of 2 moves, Shove"
    assert [square["step"] for row in orders["rows"] for square in row if square["step"]] == [*"21"]
    assert (bob.view, onlooker.view) == before and not onlooker.view["orders"]
    assert "Shove" not in json.dumps(bob.heard) and screen.game.world.turn.number == 1


def test_each_spoke_of_the_wheel_picks_what_it_says_and_only_its_owner_sees(couch):
    screen, (ann, bob) = round_with_phones(couch, 2)
    start_a_duel(couch, screen)
    before = bob.view
    for spoke in ann.view["wheel"]["spokes"]:
        ann.hold(*spoke["buttons"])
        ann.hold()
        assert ann.view["wheel"]["picked"] == spoke["weapons"][0]
    assert bob.view == before and before["wheel"]["picked"] == ""


def fall_asleep(couch, phone):
    phone.is_awake = False
    couch.frames(6, 0.1)


def test_a_pause_over_the_wheel_gives_back_the_plain_pad(couch):
    screen, (ann, _) = round_with_phones(couch, 2)
    start_a_duel(couch, screen)
    ann.tap("start")
    assert isinstance(couch.top, PauseScreen) and ann.view["wheel"] is None


def test_a_bystander_gets_a_sleepers_seat_only_from_a_bot_and_only_until_they_wake(couch):
    screen, (ann, bob) = round_with_phones(couch, 2, "orders_untimed")
    bystander, name = SocketPhone(couch), screen.party.entrants[0].name
    fall_asleep(couch, ann)
    bystander.tap("south")
    assert isinstance(couch.top, ReconnectScreen) and bystander.view["name"] == ""
    bob.tap("west")
    bystander.tap("south")
    assert bystander.view["name"] == name
    assert SocketPhone(couch, ann.own_url).view["name"] == name
    assert bystander.view["name"] == ""


def test_a_bystander_cannot_take_over_someone_who_is_playing_alone(couch):
    screen = couch.start(setup_of("cave", "human,normal"))
    couch.tap(None, "up")
    SocketPhone(couch).tap("left")
    assert screen.party.entrants[0].device in couch.app.devices.keyboard


def test_one_that_slept_through_losing_its_place_in_the_lobby_keeps_its_name(couch, lobby):
    phone = SocketPhone(couch)
    phone.say({"name": "Ann"})
    fall_asleep(couch, phone)
    couch.tap(None, "west")
    couch.frames(2)
    assert names_in(lobby) == ["Player 1"]
    SocketPhone(couch, phone.own_url).tap("south")
    assert names_in(lobby) == ["Player 1", "Ann"]


def test_at_the_big_code_newcomers_join_and_sleepers_can_be_sent_away(couch, lobby):
    sleeper = SocketPhone(couch)
    fall_asleep(couch, sleeper)
    choose_in_lobby(couch, "Phones…")
    menu, newcomer = couch.top.menu, SocketPhone(couch)
    newcomer.tap("up", "east")
    assert isinstance(couch.top, PhonesScreen) and menu.focus == 0
    newcomer.say({"name": "Ann"})
    assert newcomer.view["name"] == "Ann"
    couch.choose(None, "Send Phone 1 away", "Yes")
    assert SocketPhone(couch, sleeper.own_url).heard == []


def test_a_partner_on_the_tour_has_their_own_name_and_is_back_when_they_wake(couch):
    couch.choose(None, "Single player", "The Tour")
    travellers, phone = couch.top.travellers, SocketPhone(couch)
    phone.say({"name": "Ann"})
    phone.tap("north", "south")
    assert travellers.names == ["Player 1", "Ann"]
    fall_asleep(couch, phone)
    assert travellers.names == ["Player 1"]
    SocketPhone(couch, phone.own_url)
    assert travellers.names == ["Player 1", "Ann"]


@pytest.mark.parametrize("game", ["Time trial", "Endless cave", "Tutorial"])
def test_a_phone_alone_can_start_a_solo_game_and_pause_it(couch, game):
    phone = SocketPhone(couch)
    couch.choose(None, "Single player")
    couch.focus(None, game)
    couch.until(lambda: phone.tap("south") or isinstance(couch.top, RoundScreen))
    assert phone.view["hp"] > 0
    phone.tap("start")
    assert isinstance(couch.top, PauseScreen)

"""What the server lets in, and what it withstands. Everything here is on 127.0.0.1."""

import socket
import subprocess
import sys
from contextlib import suppress
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from game.cli import main
from game.errors import BadInputError
from game.input.buttons import BY_NAME, LEFT, SOUTH
from game.input.phone import ButtonName
from game.phones import addresses, limits
from game.phones.addresses import Place, local_addresses, place_named
from game.phones.connection import Connection
from game.phones.server import Goodbye, PhoneServer
from game.phones.site import PAGE
from game.screens.rounds.round import RoundScreen
from tools.couch import setup_of
from tools.phone_pests import pester
from tools.phone_socket import SocketPhone, dial, phones_on


def fetch(couch, path, rest="\r\n"):
    """All that the server answers."""
    answer = b""
    with dial(phones_on(couch)) as peer:
        peer.sendall(f"GET {path} HTTP/1.1\r\nHost: x\r\n{rest}".encode())
        couch.frames(12)
        with suppress(OSError):
            while data := peer.recv(1 << 16):
                answer += data
    return answer


def key_of(couch):
    return urlsplit(phones_on(couch)).path.strip("/")


def present(couch):
    return list(couch.app.devices.phones.present.values())


def is_closed(peer):
    try:
        while peer.recv(1 << 16):
            pass
    except BlockingIOError:
        return False
    except OSError:
        pass
    return True


def test_nothing_listens_and_no_library_is_loaded_until_someone_asks(home):
    script = (
        "import sys, pathlib; from tools.couch import open_app, open_window;"
        "app = open_app(open_window()); app.frame([], 0); assert not app.devices.phones.server;"
        "print(*{'websockets', 'segno'} & sys.modules.keys(), sep='', end='.')"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == ".", done.stderr


@pytest.mark.parametrize("how", ["turn_off", "quit"])
def test_it_stops_listening_and_says_goodbye(couch, how):
    url, phone = phones_on(couch), SocketPhone(couch)
    couch.app.devices.phones.turn_off() if how == "turn_off" else couch.app.close()
    phone.listen(frames=0)
    assert phone.heard[-1] == {"goodbye": Goodbye.TURNED_OFF}
    assert not present(couch)
    with pytest.raises(ConnectionRefusedError):
        dial(url)


def test_the_secret_is_new_each_time(couch):
    first = key_of(couch)
    couch.app.devices.phones.turn_on()
    assert key_of(couch) != first
    assert fetch(couch, f"/{first}/").startswith(b"HTTP/1.1 404")


def test_the_page_is_served_whole_and_names_no_other_site(couch):
    for file in PAGE.iterdir():
        answer = fetch(couch, f"/{key_of(couch)}/{file.name}")
        assert answer.startswith(b"HTTP/1.1 200") and answer.endswith(file.read_bytes())
        assert b"frame-ancestors 'none'" in answer and b"no-referrer" in answer
        assert b"http" not in file.read_bytes() and b"innerHTML" not in file.read_bytes()


def test_an_address_typed_in_capitals_or_without_its_last_slash_still_leads_there(couch):
    key = key_of(couch)
    assert f"Location: /{key}/".encode() in fetch(couch, f"/{key.upper()}")
    assert b"<title>" in fetch(couch, f"/{key.upper()}/")


@pytest.mark.parametrize(
    "path",
    ["/", "/pad.js", "/socket", "//", "/é/", "/{short}/", "/{key}x/", "/{key}/../server.py", "*"],
)
def test_without_the_secret_there_is_no_page(couch, path):
    key = key_of(couch)
    answer = fetch(couch, path.format(key=key, short=key[:-1]))
    assert not answer.startswith((b"HTTP/1.1 2", b"HTTP/1.1 3")) and key.encode() not in answer


def test_without_the_secret_there_is_no_socket(couch):
    wrong = phones_on(couch).replace(key_of(couch), "a" * 20)
    assert SocketPhone(couch, wrong).heard == []
    assert not present(couch)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1", None])
def test_another_sites_page_cannot_connect_even_with_the_secret(couch, origin):
    assert SocketPhone(couch, origin=origin).heard == []
    assert not present(couch)


def test_a_caller_from_outside_the_local_network_is_hung_up_on(couch, monkeypatch):
    monkeypatch.setattr("game.phones.server.is_local", lambda address: False)
    assert fetch(couch, f"/{key_of(couch)}/") == b""


def test_a_phone_can_say_only_buttons_and_a_name(couch):
    assert set(ButtonName.__args__) == set(BY_NAME)
    phone = SocketPhone(couch)
    phone.is_awake = False
    for nonsense in ({"buttons": ["escape"]}, {"buttons": 16}, {"buttons": ["south"], "x": 1}, []):
        phone.say(nonsense)
        couch.frames()
        assert present(couch)[0].held == 0
    phone.say({"buttons": ["left", "left"]})
    couch.frames()
    assert present(couch)[0].held == LEFT


def test_a_message_that_is_too_long_ends_its_connection(couch):
    phone = SocketPhone(couch)
    phone.say({"name": "x" * limits.LONGEST_MESSAGE})
    phone.listen()
    assert is_closed(phone.socket)
    assert present(couch)[0].holder_name == ""


def test_a_request_that_is_too_long_gets_nothing(couch):
    padding = f"A: {'a' * 4000}\r\n"
    assert fetch(couch, f"/{key_of(couch)}/", padding + "\r\n").startswith(b"HTTP/1.1 200")
    assert fetch(couch, f"/{key_of(couch)}/", padding * 3 + "\r\n") == b""


def test_a_burst_is_heard_but_a_flood_ends_its_connection(couch):
    phone = SocketPhone(couch)
    for _ in range(limits.MESSAGES_A_SECOND // 2):
        phone.say({})
    phone.listen()
    assert not is_closed(phone.socket)
    for _ in range(4 * limits.MESSAGES_A_SECOND):
        phone.say({})
    couch.frames(40)
    assert is_closed(phone.socket)


def test_a_phone_too_many_is_told_so_and_one_that_reloads_is_not(couch):
    phones = [SocketPhone(couch) for _ in range(limits.MOST_PHONES)]
    assert SocketPhone(couch).goodbye == Goodbye.FULL
    assert SocketPhone(couch, phones[0].own_url).key == phones[0].key
    assert phones[0].goodbye == Goodbye.OPENED_ELSEWHERE
    assert len(present(couch)) == limits.MOST_PHONES


def test_only_so_many_phones_are_remembered_and_never_at_the_cost_of_one_here(couch, monkeypatch):
    monkeypatch.setattr(limits, "MOST_REMEMBERED", 3)
    stayer, visitors = SocketPhone(couch), []
    for _ in range(4):
        visitors.append(SocketPhone(couch))
        visitors[-1].socket.close()
    assert SocketPhone(couch, visitors[0].own_url).heard == []
    assert SocketPhone(couch, visitors[-1].own_url).key == visitors[-1].key
    assert not is_closed(stayer.socket)


def test_half_open_connections_are_few_and_brief_and_shut_nobody_out(couch):
    idlers = []
    for _ in range(3 * limits.MOST_STRANGERS):
        idlers.append(dial(phones_on(couch)))
        idlers[-1].send(b"GET /")
        couch.frames()
    assert len([one for one in idlers if not is_closed(one)]) == limits.MOST_STRANGERS
    assert SocketPhone(couch).heard
    couch.frames(1, limits.STRANGER_SECONDS)
    assert all(map(is_closed, idlers))


def test_a_phone_that_never_reads_is_dropped_before_much_is_kept_for_it(couch):
    SocketPhone(couch)
    guest = present(couch)[0].guest
    for _ in range(5000):
        guest.send(view="x" * 10_000)
    assert guest.connection.is_over


@pytest.mark.slow
def test_nonsense_floods_and_half_open_connections_leave_the_round_running(couch, monkeypatch):
    friend, random = SocketPhone(couch), Random(1)
    screen = couch.play(setup_of("cave", "human,idle", 1, "orders_untimed"))
    couch.until(lambda: screen.game.steps)
    reads, read = [], Connection.read
    monkeypatch.setattr(Connection, "read", lambda *given: reads.append(1) or read(*given))
    pests = []
    for _ in range(120):
        pests.append(pester(couch, random))
        if random.random() < 0.3:
            pests.pop(random.randrange(len(pests))).close()
        steps = screen.game.steps
        reads.clear()
        friend.hold("south")
        assert len(reads) <= limits.MOST_PHONES + limits.MOST_STRANGERS + limits.ARRIVALS_A_FRAME
        couch.frames(3)
        assert screen.party.entrants[0].device.held == SOUTH
        friend.hold()
        assert isinstance(couch.top, RoundScreen) and screen.game.steps > steps
    assert not is_closed(friend.socket)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("192.168.1.20", Place("192.168.1.20")),
        (" http://10.0.0.2:8000/ ", Place("10.0.0.2", 8000)),
        ("LocalHost", Place("127.0.0.1")),
    ],
)
def test_addresses_are_read_as_people_type_them(text, place):
    assert place_named(text) == place


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.0.0.0", "more than the local network"),
        ("8.8.8.8", "more than the local network"),
        ("::", "is not an address like"),
        ("kitchen", "is not an address like"),
        ("127.0.0.1:", "is not an address like"),
        ("127.0.0.1:70000", "is not a port"),
    ],
)
def test_a_wrong_address_is_refused_before_anything_listens(text, cause, capsys, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    assert main(["--phones", text]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_that_was_asked_for_must_be_free_but_the_usual_one_need_not(couch, monkeypatch):
    taken = urlsplit(phones_on(couch)).port
    with pytest.raises(BadInputError, match=f"127.0.0.1:{taken}"):
        PhoneServer(Place("127.0.0.1", taken))
    monkeypatch.setattr("game.phones.server.USUAL_PORT", taken)
    second = PhoneServer(Place("127.0.0.1"))
    assert urlsplit(second.url).port != taken
    second.close()


def test_the_home_network_is_preferred_and_the_internet_never_used(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only", "192.168.56.1"),
        adapter("eth0", "8.8.8.8", "169.254.3.3", "10.1.1.1"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert local_addresses() == ["192.168.1.20", "10.1.1.1", "192.168.56.1", "172.17.0.1"]
    del adapters[1:]
    with pytest.raises(BadInputError, match="no local network"):
        addresses.likeliest_place()

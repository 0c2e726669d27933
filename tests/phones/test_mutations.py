"""Whatever a phone with the secret says, it is a name, or buttons, or else it is ignored."""

import json
from random import Random

import pytest

from game.input.buttons import BY_NAME
from game.phones import limits
from game.screens.lobby.lobby import LobbyScreen
from tests.effort import tries
from tests.fuzzing import ODD_WORDS, damaged
from tools.couch import setup_of
from tools.phone_socket import SocketPhone

ODD_JSON = [None, True, -1, 2.5, 10**30, float("nan"), "", "south", [], [[]], [None], {}, "\ud83d"]
# The others would leave the screen.
BUTTONS = ["left", "right", "up", "down", "west", "north", "shoulder"]


def odd_name(dice):
    letters = (chr(dice.randrange(dice.choice([0x250, 0x2100, 0x110000]))) for _ in range(9))
    return dice.choice([dice.choice(ODD_WORDS), "".join(letters), dice.choice(ODD_WORDS) + "Al"])


def mutant(dice):
    message = dice.choice(
        [
            {"name": odd_name(dice)},
            {"buttons": dice.choices(BUTTONS, k=dice.randrange(4))},
            {"name": odd_name(dice), "buttons": [dice.choice([*BUTTONS, *ODD_WORDS])]},
            {dice.choice(["name", "buttons", "key", ""]): dice.choice(ODD_JSON)},
            dice.choice(ODD_JSON),
        ]
    )
    data = json.dumps(message, ensure_ascii=dice.random() < 0.5).encode("utf-8", "surrogatepass")
    return (damaged(data, dice) if dice.random() < 0.3 else data)[: limits.LONGEST_MESSAGE]


def meaning(data):
    """By the standard library's reading, which the game does not use. Nonsense means nothing."""
    try:
        message = json.loads(data.decode())
        name, buttons = message.pop("name", None), message.pop("buttons", None)
        if message or not isinstance(buttons, list | None):
            return None, None
        held = None if buttons is None else sum(BY_NAME[button] for button in set(buttons))
        return None if name is None else name.encode().decode(), held
    except (ValueError, TypeError, AttributeError, KeyError):
        return None, None


def in_the_lobby(couch, phone):
    couch.choose(None, "Play")
    phone.tap("south")
    assert isinstance(couch.top, LobbyScreen)


def in_a_round(couch, phone):
    couch.play(setup_of("cave", "human,idle", 1, "orders_untimed"))


@pytest.mark.slow
@pytest.mark.parametrize("begin", [in_the_lobby, in_a_round])
def test_mutated_messages_are_obeyed_or_ignored(couch, begin):
    phone, dice, obeyed = SocketPhone(couch), Random(1), 0
    begin(couch, phone)
    phone.is_awake = False
    [device] = couch.app.devices.phones.present.values()
    messages = [mutant(dice) for _ in range(tries(150, 3000))]
    for data in messages:
        name, held = meaning(data)
        expected = (
            device.holder_name if name is None else name,
            device.held if held is None else held,
        )
        phone.protocol.send_text(data)
        phone.flush()
        phone.listen(frames=2)
        assert (device.holder_name, device.held) == expected, data
        assert device.connected and device.guest.connection, data
        obeyed += (name, held) != (None, None)
    assert 0.2 < obeyed / len(messages) < 0.8

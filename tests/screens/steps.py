"""What players do in many of these tests."""

from game.core.command import DOWN
from game.screens.results.results import ResultsScreen
from tools.couch import FRAME, Couch
from tools.sights import SONY, XBOX

NINTENDO = 0x057E
IDENTICAL = (XBOX,) * 4
MIXED = (XBOX, SONY, NINTENDO, 0)


def plug_in(couch, vendors):
    return [couch.plug(f"Pad {vendor}", vendor=vendor) for vendor in vendors]


def together(couch, hands, *buttons):
    for button in buttons:
        for down in (True, False):
            for hand in hands:
                couch.set(hand, button, down)
            couch.frames()


def type_keys(couch, *keys):
    for key in keys:
        for down in (True, False):
            couch.key(key, down)
            couch.frames()


def join(couch, hands):
    couch.choose(hands[0], "Play")
    for hand in hands[1:]:
        couch.tap(hand, "south")
    return couch.top


def to_picker(couch, hands):
    join(couch, hands)
    together(couch, hands, "south")
    couch.tap(hands[0], "start")


def to_round(couch, hands):
    to_picker(couch, hands)
    couch.choose(hands[0], "Start")
    couch.until(lambda: couch.round.game.world.tick)
    return couch.round


def finish_round(couch, winner=0):
    """Everyone else stands still until the boulder has them."""
    game = couch.round.game
    game.hand_over(winner, "hard")
    while not game.result:
        game.step(dict.fromkeys(range(len(game.setup.seats)), DOWN))
    assert game.winners() == [winner]
    couch.until(lambda: isinstance(couch.top, ResultsScreen))


def seats_moved_by(couch, hand, button="left"):
    """Which seats feel the press, on whatever screen is showing."""
    couch.set(hand, button, True)
    couch.frames(1, FRAME)
    humans = couch.app.party.humans()
    seats = [seat for seat, one in humans.items() if any(device.held for device in one.devices)]
    couch.set(hand, button, False)
    couch.frames(1, FRAME)
    return seats


def command_from(couch, hand, button, seat):
    """What the round is told while the button is down."""
    couch.set(hand, button, True)
    couch.frames(2)
    command = couch.round.game.world.commands[seat]
    couch.set(hand, button, False)
    couch.frames(2)
    return command


def relaunch(couch, home):
    """The pads stay plugged in."""
    couch.app.close()
    couch.app = Couch(home).app
    couch.frames()

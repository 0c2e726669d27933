"""For tests of Orders mode: gives orders, and plays whole turns."""

from game.core.command import (
    DOWN,
)
from game.modes.rulebook import load_rules
from tests.scenario import race

ORDERS = load_rules(("orders",))
STAY = DOWN
OPEN = "/".join([". . . ."] * 14)


def cave(drawing, **options):
    return race(f"{OPEN}/{drawing}", rules=ORDERS, **options)


def give(play, *orders):
    """Each runner's presses, in seat order."""
    for runner, presses in enumerate(orders):
        for press in presses:
            play.together({runner: press})
            play.together({})


def turn(play, *orders):
    number = play.world.turn.number
    give(play, *orders)
    play.until(lambda: play.result or not play.world.turn or play.world.turn.number > number)

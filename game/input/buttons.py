"""The one layout that every device is read as. Unless remapped, a button is its command's bit."""

from game.core import command

Button = int

LEFT, RIGHT, UP, DOWN = command.LEFT, command.RIGHT, command.UP, command.DOWN
SOUTH, WEST, EAST, NORTH = command.SHOVE, command.ATTACK, command.CONVERT, command.ABILITY
SHOULDER, BACK = command.DROP, command.TURN_BACK
START, ESCAPE = BACK << 1, BACK << 2
ENTER = BACK << 3
"""The Enter key when it has been given no job. It still chooses in menus."""

ACCEPT = SOUTH | START | ENTER
CANCEL = EAST | ESCAPE
PAUSE = START | ESCAPE

BY_NAME: dict[str, Button] = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "south": SOUTH,
    "west": WEST,
    "east": EAST,
    "north": NORTH,
    "shoulder": SHOULDER,
    "back": BACK,
    "start": START,
}
NAMES = {button: name for name, button in BY_NAME.items()}

JOBS = {
    SOUTH: "Shove",
    WEST: "Attack",
    EAST: "Parry",
    NORTH: "Super Rush",
    SHOULDER: "Drop",
    BACK: "Turn back",
}
"""What the buttons that a player may remap do in a round."""


def each(buttons: Button) -> list[Button]:
    return [1 << bit for bit in range(buttons.bit_length()) if buttons >> bit & 1]

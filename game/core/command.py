"""All that a person, a bot or a replay can say to a runner: which controls are down this tick."""

from game.rules.grid import Cell

Command = int
"""A sum of the bits below. Plain ints, because flags cost too much at 60 ticks a second."""

NOTHING = 0
LEFT, RIGHT, UP, DOWN, SHOVE, ATTACK, CONVERT, ABILITY, DROP, TURN_BACK = (
    1 << bit for bit in range(10)
)

SIDEWAYS = LEFT | RIGHT
DIRECTIONS = SIDEWAYS | UP | DOWN
ACTIONS = SHOVE | ATTACK | CONVERT
FACE_BUTTONS = ACTIONS | ABILITY
EVERYTHING = 2 * TURN_BACK - 1

_ACROSS = {NOTHING: 0, LEFT: -1, RIGHT: 1, LEFT | RIGHT: 0}
_ALONG = {NOTHING: 0, DOWN: -1, UP: 1, UP | DOWN: 0}


def direction_of(command: Command) -> Cell:
    """Opposite directions cancel out."""
    return _ACROSS[command & SIDEWAYS], _ALONG[command & (UP | DOWN)]


def toward(direction: Cell) -> Command:
    across, along = direction
    command = NOTHING
    if across:
        command |= RIGHT if across > 0 else LEFT
    if along:
        command |= UP if along > 0 else DOWN
    return command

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


def direction_of(command: Command) -> Cell:
    return bool(command & RIGHT) - bool(command & LEFT), bool(command & UP) - bool(command & DOWN)


def toward(direction: Cell) -> Command:
    across, along = direction
    return LEFT * (across < 0) | RIGHT * (across > 0) | UP * (along > 0) | DOWN * (along < 0)

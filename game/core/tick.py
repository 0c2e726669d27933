"""One step of the simulation."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto

from game.core.command import Command
from game.core.events import Event
from game.core.systems.commands import read_commands
from game.core.world import World

System = Callable[[World], None]


class Phase(Enum):
    """Systems are grouped so that a turn-based game can hold one group still."""

    ACTION = auto()
    MOVEMENT = auto()
    SETTLING = auto()
    TURN_END = auto()
    JUDGEMENT = auto()


Schedule = dict[Phase, tuple[System, ...]]


def tick(
    world: World, schedule: Schedule, commands: Sequence[Command], held: Collection[Phase] = ()
) -> list[Event]:
    world.tick += 1
    world.commands, world.events = commands, []
    read_commands(world)
    for phase, systems in schedule.items():
        if phase not in held:
            for system in systems:
                system(world)
    return world.events

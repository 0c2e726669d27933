"""How runners get about. Each mode chooses one."""

from dataclasses import dataclass

from game.core.command import DIRECTIONS, DOWN, NOTHING, SIDEWAYS, Command


@dataclass(frozen=True, slots=True)
class Movement:
    is_race: bool
    """Whether runners go forward by themselves, so that further up is further ahead."""
    hops: Command
    """The directions in which a runner can hop."""
    brake: Command
    """The direction that holds a runner still."""
    slowed_hop_factor: int
    """How many times as long a slowed runner's hop takes. In a race the running slows instead."""


RUNNING = Movement(is_race=True, hops=SIDEWAYS, brake=DOWN, slowed_hop_factor=1)
ROAMING = Movement(is_race=False, hops=DIRECTIONS, brake=NOTHING, slowed_hop_factor=2)

"""What the parts of one bot share."""

from dataclasses import dataclass, field

from game.ai.traits import Personality, Skill
from game.core.command import NOTHING, Command
from game.core.queries import offset_between
from game.core.store import Entity
from game.core.world import World
from game.rules.dice import Dice
from game.rules.grid import Cell
from game.rules.weapons import Weapon, area


@dataclass(slots=True)
class Mind:
    seat: Entity
    skill: Skill
    personality: Personality
    dice: Dice
    """Its own, so that it neither sees nor disturbs the world's draws."""
    presses: dict[int, Command] = field(default_factory=dict)
    """What it has decided to press, by tick."""

    def press(self, tick: int, command: Command) -> None:
        self.presses[tick] = self.presses.get(tick, NOTHING) | command

    def notices(self) -> bool:
        return self.dice.chance(self.skill.wits)


@dataclass(frozen=True, slots=True)
class Threat:
    """An attack on its way."""

    weapon: Weapon
    offsets: set[Cell]
    """The tiles that it covers, from where the bot stands."""


def incoming_attack(world: World, mind: Mind) -> Threat | None:
    """One that is aimed at the bot, and has been showing for long enough to react to."""
    for rival, wind_up in world.wind_ups.items():
        if (
            (weapon := wind_up.weapon)
            and rival != mind.seat
            and wind_up.elapsed >= mind.skill.reaction
        ):
            across, along = offset_between(world, mind.seat, rival)
            covered = area(weapon.shape, weapon.reach, wind_up.aim)
            if (-across, -along) in covered:
                return Threat(weapon, {(across + x, along + y) for x, y in covered})
    return None

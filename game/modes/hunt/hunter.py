"""The Hunter: a foe whose disguise is shot away in stages, and when a hunt is over."""

from dataclasses import dataclass

from game.core.components import Foe
from game.core.store import Entity
from game.core.world import World
from game.errors import BadInputError
from game.modes.hunt.figures import HUNT, ArenaGoal, HuntFigures
from game.rules.grid import Cell
from game.rules.outcome import NO_WINNER, End, Verdict


@dataclass(slots=True)
class Hunter:
    """In a race it is a chaser too. In an arena it walks, takes aim and fires."""

    entity: Entity
    foe: Foe
    figures: HuntFigures
    heading_for: Cell | None = None
    strides: int = 0
    """Since it last fired."""
    volleys: int = 0
    fired_at: int = 0
    marks_taken: int = 0

    @property
    def wear(self) -> int:
        """How many stages of it have been shot away."""
        return self.figures.wear + self.foe.damage // self.figures.damage_a_stage

    def is_surging(self, tick: int) -> bool:
        return bool(self.figures.surge) and tick // self.figures.surge % 2 == 1

    @property
    def hp(self) -> int:
        figures = self.figures
        return max(0, (figures.stages - figures.wear) * figures.damage_a_stage - self.foe.damage)

    @property
    def is_finished(self) -> bool:
        """In an arena: destroyed, or written out of history."""
        if self.figures.arena_goal is ArenaGoal.MARKS:
            return self.marks_taken >= self.figures.marks
        return self.figures.arena_goal is ArenaGoal.DESTROY and not self.hp


def add_hunter(world: World, entity: Entity, *, bulk: int) -> None:
    figures = HUNT.of(world.rules)
    if not figures.targets or not set(figures.targets) <= world.health.keys():
        raise BadInputError("a hunt needs a Target in one of its seats")
    world.unarmed |= dict.fromkeys(figures.unarmed, True)
    foe = world.foes[entity] = Foe(bulk, figures.stagger)
    world.table_of(Hunter)[entity] = Hunter(entity, foe, figures)


def the_hunter(world: World) -> Hunter:
    [hunter] = world.table_of(Hunter).values()
    return hunter


def targets_in_play(world: World) -> list[Entity]:
    return [seat for seat in HUNT.of(world.rules).targets if seat in world.in_play]


def call_the_hunt(world: World) -> None:
    """Everyone loses with any Target, and wins once all the Targets are home."""
    targets = HUNT.of(world.rules).targets
    if any(seat in world.fates for seat in targets):
        world.outcome = NO_WINNER
    elif all(seat in world.finished_at for seat in targets):
        world.outcome = Verdict(targets[0], End.FINISH)

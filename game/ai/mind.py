"""What the parts of one bot share."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.ai.traits import Personality, Skill
from game.core.command import NOTHING, Command, toward
from game.core.queries import is_rooted, offset_between, rivals
from game.core.store import Entity
from game.core.world import World
from game.rules.dice import Dice
from game.rules.grid import HERE, TICKS_PER_SECOND, Cell, Position
from game.rules.weapons import Weapon, area

REMEMBERED = 64
CALM_TICKS = 7 * TICKS_PER_SECOND
NERVES_TICKS = 10 * TICKS_PER_SECOND
MOST_NERVES = 30


@dataclass(slots=True)
class Sighting:
    """Where the things that come and go were at one tick."""

    tick: int
    own_y: int
    rivals: list[Position]
    items: list[Cell]


@dataclass(slots=True)
class Mind:
    seat: Entity
    skill: Skill
    personality: Personality
    dice: Dice
    """Its own, so that it neither sees nor disturbs the world's draws."""
    presses: dict[int, Command] = field(default_factory=dict)
    """What it has decided to press, by tick."""
    feet: Iterator[Command] | None = None
    """Where it needs its steps to the tick, this gives them, one Command for each."""
    has_its_hands_full: bool = False
    """Its footing leaves no time for a fight."""
    parriers: set[Entity] = field(default_factory=set)
    """Rivals whom it has seen raise their guard."""
    sightings: deque[Sighting] = field(default_factory=lambda: deque(maxlen=REMEMBERED))

    def look(self, world: World) -> None:
        if world.stances:
            self.parriers.update(world.stances)
        seen = Sighting(world.tick, world.bodies[self.seat].y, [], [])
        for rival in rivals(world, self.seat):
            body = world.bodies[rival]
            seen.rivals.append((body.x, body.y))
        for loot in world.loot.values():
            seen.items.append(loot.cell)
        if world.is_race:
            for stash in world.stashes.values():
                # Those that refill are on the track, and are read with it.
                if not stash.refills:
                    seen.items.append(stash.cell)
        else:
            seen.items += full_stashes(world)
        self.sightings.append(seen)

    def recall(self, now: int) -> Sighting:
        """The newest sighting that there has been time to react to."""
        sightings, seen_by = self.sightings, now - self.skill.reaction
        while len(sightings) > 1 and sightings[1].tick <= seen_by:
            sightings.popleft()
        return (
            sightings[0] if sightings and sightings[0].tick <= seen_by else Sighting(now, 0, [], [])
        )

    def nerves(self, world: World) -> int:
        """A percent, which grows as the round goes on."""
        ticks = max(0, world.tick - world.began_at - CALM_TICKS)
        return min(MOST_NERVES, self.skill.nerves * ticks // NERVES_TICKS)

    def lapses(self, world: World) -> bool:
        """Whether it misreads the next row, or the carts' next turn."""
        return self.dice.chance(self.skill.lapse + self.nerves(world))

    def press(self, tick: int, command: Command) -> None:
        self.presses[tick] = self.presses.get(tick, NOTHING) | command

    def can_step(self, world: World) -> bool:
        if self.seat in world.hops or is_rooted(world, self.seat):
            return False
        if world.intents[self.seat].hop_owed:
            return False
        return world.tick >= world.stamina[self.seat].hops_at[0]

    def take_best_step(self, now: int, merits: dict[Cell, float]) -> None:
        """The dice choose among equals."""
        best = max(self.dice.shuffled(list(merits)), key=lambda step: merits[step])
        if best != HERE:
            self.press(now, toward(best))


@dataclass(frozen=True, slots=True)
class Threat:
    """An attack on its way."""

    weapon: Weapon
    offsets: set[Cell]
    """The tiles that it covers, from where the bot stands."""


def full_stashes(world: World) -> list[Cell]:
    return [stash.cell for stash in world.stashes.values() if world.tick >= stash.full_at]


def incoming_attack(world: World, mind: Mind) -> Threat | None:
    """One that is aimed at the bot, and has been showing for long enough to react to."""
    for rival, wind_up in world.wind_ups.items():
        if (
            (weapon := wind_up.weapon)
            and world.teams[rival] != world.teams[mind.seat]
            and wind_up.elapsed >= mind.skill.reaction
            and world.immune.get(mind.seat, 0) <= wind_up.ticks - wind_up.elapsed
        ):
            across, along = offset_between(world, mind.seat, rival)
            covered = area(weapon.shape, weapon.reach, wind_up.aim)
            if (-across, -along) in covered:
                return Threat(weapon, {(across + x, along + y) for x, y in covered})
    return None

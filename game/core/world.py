"""The whole state of a round."""

import json
import zlib
from collections.abc import Collection, Sequence
from typing import Any

from game.core.command import Command
from game.core.components import (
    Body,
    Cart,
    Chaser,
    Fate,
    Flight,
    Foe,
    Footing,
    Ghost,
    Health,
    Hop,
    Intent,
    Loot,
    OpenGate,
    Order,
    Pick,
    Ride,
    Stamina,
    Stance,
    Stash,
    Strike,
    Swing,
    Turn,
    WindUp,
)
from game.core.events import Event, Happening
from game.core.movement import Movement
from game.core.store import Entity, Store
from game.levels.course import Course
from game.rules.dice import Dice
from game.rules.figures import Rules
from game.rules.grid import TILE, Cell
from game.rules.outcome import MOST_RUNNERS, Tie, Verdict
from game.rules.weapons import Item


class World(Store):
    """A runner's entity is its seat number."""

    def __init__(
        self, rules: Rules, course: Course, movement: Movement, dice: Dice, tick: int = 0
    ) -> None:
        super().__init__(reserved=MOST_RUNNERS)
        self.rules, self.course, self.dice = rules, course, dice
        self.movement = movement
        self.is_race = movement.is_race
        self.plain_pace = rules.pace(rules.runner.moves)
        """Position units a tick, for a runner whom nothing helps or hinders."""
        self.tick = self.began_at = tick
        self.commands: Sequence[Command] = ()
        self.events: list[Event] = []
        self.outcome: Verdict | Tie | None = None
        self.stocked_rows = 0
        self.turn: Turn | None = None
        """Only in Orders mode."""
        self.open_gates: dict[Cell, OpenGate] = {}
        self.swings: list[Swing] = []
        """This tick's attacks, until they have been tried against the foes."""

        self.bodies = self.new_table(Body)
        self.health = self.new_table(Health)
        self.teams = self.new_table(int)
        self.stamina = self.new_table(Stamina)
        self.footing = self.new_table(Footing)
        self.items = self.new_table(Item)
        self.fates = self.new_table(Fate)
        self.ghosts = self.new_table(Ghost)
        self.finished_at = self.new_table(int)
        self.stashes = self.new_table(Stash)
        self.loot = self.new_table(Loot)
        self.strikes = self.new_table(Strike)
        self.chasers = self.new_table(Chaser)
        self.carts = self.new_table(Cart)
        self.foes = self.new_table(Foe)
        self.unarmed = self.new_table(bool)
        """Runners who leave weapons where they lie."""

        self._while_in_play: list[dict[Entity, Any]] = []
        """The tables that a runner leaves on going out or getting home."""
        self.intents = self.new_table(Intent, self._while_in_play)
        self.hops = self.new_table(Hop, self._while_in_play)
        self.flights = self.new_table(Flight, self._while_in_play)
        self.wind_ups = self.new_table(WindUp, self._while_in_play)
        self.stances = self.new_table(Stance, self._while_in_play)
        self.striding = self.new_table(int, self._while_in_play)
        """The pace that clean running is adding."""
        self.rides = self.new_table(Ride, self._while_in_play)
        self.orders = self.new_table(Order, self._while_in_play)
        self.picks = self.new_table(Pick, self._while_in_play)
        self.stopped = self.new_table(bool, self._while_in_play)
        """Runners who are up against a wall."""
        self.on_belts = self.new_table(int, self._while_in_play)
        """The ticks that each has waited to be carried."""
        self.burnt_until = self.new_table(int, self._while_in_play)
        """When timed hazards can hurt each again, by the machines' clock."""
        self.in_play: Collection[Entity] = self.intents
        """The runners who are neither out nor home."""

        self.conditions: list[dict[Entity, int]] = []
        self.stumbling = self.new_condition()
        self.immune = self.new_condition()
        self.pace_changes: list[dict[Entity, int]] = []
        """The conditions that make a runner faster or slower."""
        self.off_balance = self.new_condition(self.pace_changes)
        self.slowed = self.new_condition(self.pace_changes)
        self.bursting = self.new_condition(self.pace_changes)
        self.boosted = self.new_condition(self.pace_changes)
        self.rushing = self.new_condition(self.pace_changes)
        self.super_rushing = self.new_condition(self.pace_changes)
        self.winded = self.new_condition(self.pace_changes)

    def new_condition(self, *groups: list[dict[Entity, int]]) -> dict[Entity, int]:
        """A table of the ticks that a passing state has left. They count down by themselves."""
        return self.new_table(int, self.conditions, self._while_in_play, *groups)

    def add_runner(self, seat: Entity, cell: Cell, *, hp: int, team: int, truce: int) -> None:
        self.bodies[seat] = Body(cell[0] * TILE, cell[1] * TILE)
        self.health[seat] = Health(hp, hp)
        self.teams[seat] = team
        self.intents[seat] = Intent()
        self.footing[seat] = Footing(cell)
        ready = self.tick + truce
        self.stamina[seat] = Stamina([self.tick] * self.rules.runner.moves, ready, ready)

    def retire(self, runner: Entity) -> None:
        """Take a runner out of play, keeping what the results and the view need."""
        for table in self._while_in_play:
            table.pop(runner, None)

    def tell(
        self,
        kind: Happening,
        runner: Entity,
        *,
        culprit: Entity | None = None,
        amount: int = 0,
        detail: str = "",
        cells: tuple[Cell, ...] = (),
    ) -> None:
        body = self.bodies[runner]
        self.events.append(Event(kind, body.x, body.y, runner, culprit, amount, detail, cells))

    def tell_at(self, kind: Happening, cell: Cell, detail: str = "") -> None:
        self.events.append(Event(kind, cell[0] * TILE, cell[1] * TILE, detail=detail))

    def checksum(self) -> str:
        """Of what a player could see, and the dice. Hidden timers soon show in those.

        Replays store it, so it must not change when a component merely gains a field.
        """

        def seen(item: Item) -> list[object]:
            return [item.weapon.name, item.uses, item.guard]

        state = (
            self.tick,
            self.dice.state,
            [(body.x, body.y) for body in self.bodies.values()],
            [health.hp for health in self.health.values()],
            sorted((runner, seen(item)) for runner, item in self.items.items()),
            [(runner, fate.out_at, fate.cause) for runner, fate in self.fates.items()],
            [(loot.cell, seen(loot.item)) for loot in self.loot.values()],
            [stash.cell for stash in self.stashes.values()],
            [(strike.cell, strike.lands_at) for strike in self.strikes.values()],
            [cart.route for cart in self.carts.values()],
        )
        return f"{zlib.crc32(json.dumps(state).encode()):08x}"

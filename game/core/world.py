"""The whole state of a round."""

import json
import zlib
from collections.abc import Collection, Sequence

from game.core.command import Command
from game.core.components import (
    Body,
    Cart,
    Chaser,
    Fate,
    Flight,
    Footing,
    Ghost,
    Health,
    Hop,
    Hunter,
    Intent,
    Loot,
    Order,
    Pick,
    Ride,
    Stamina,
    Stash,
    Strike,
    Turn,
    WindUp,
)
from game.core.events import Event, Happening
from game.core.store import Entity, Store
from game.levels.course import Course
from game.rules.dice import Dice
from game.rules.figures import Rules
from game.rules.grid import TILE, Cell
from game.rules.outcome import MOST_RUNNERS, Tie, Verdict
from game.rules.weapons import Item


class World(Store):
    """A runner's entity is its seat number."""

    def __init__(self, rules: Rules, course: Course, dice: Dice, tick: int = 0) -> None:
        super().__init__(reserved=MOST_RUNNERS)
        self.rules, self.course, self.dice = rules, course, dice
        self.tick = self.began_at = tick
        self.commands: Sequence[Command] = ()
        self.events: list[Event] = []
        self.outcome: Verdict | Tie | None = None
        self.stocked_rows = 0
        self.is_race = False
        self.turn: Turn | None = None
        """Only in Orders mode."""

        self.bodies = self.table(Body)
        self.health = self.table(Health)
        self.teams = self.table(int)
        self.stamina = self.table(Stamina)
        self.footing = self.table(Footing)
        self.items = self.table(Item)
        self.fates = self.table(Fate)
        self.ghosts = self.table(Ghost)
        self.finished_at = self.table(int)
        self.stashes = self.table(Stash)
        self.loot = self.table(Loot)
        self.strikes = self.table(Strike)
        self.chasers = self.table(Chaser)
        self.hunters = self.table(Hunter)
        self.unarmed = self.table(bool)
        """Runners who leave weapons where they lie."""
        self.carts = self.table(Cart)

        # Only runners still in play appear in the tables from here on.
        first_in_play = len(self.tables)
        self.intents = self.table(Intent)
        self.in_play: Collection[Entity] = self.intents
        """The runners who are neither out nor home."""
        self.hops = self.table(Hop)
        self.flights = self.table(Flight)
        self.wind_ups = self.table(WindUp)
        self.rides = self.table(Ride)
        self.orders = self.table(Order)
        self.picks = self.table(Pick)

        # Conditions hold the ticks that they have left.
        first_condition = len(self.tables)
        self.stumbling = self.table(int)
        self.immune = self.table(int)
        self.slowed = self.table(int)
        self.bursting = self.table(int)
        self.rushing = self.table(int)
        self.super_rushing = self.table(int)
        self.winded = self.table(int)
        self.conditions = self.tables[first_condition:]
        self._in_play = self.tables[first_in_play:]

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
        for table in self._in_play:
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

        def seen(item: Item) -> tuple[str, int | None, bool]:
            return item.weapon.name, item.uses, item.guard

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

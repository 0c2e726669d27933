"""Orders mode: a bot's orders for one turn of a race."""

from itertools import product
from math import inf

from game.ai.mind import Mind
from game.ai.orders_blows import best_action, boldness, setback
from game.ai.orders_feuds import Feuds
from game.ai.orders_machines import MachineRoutes
from game.ai.orders_routes import BACKWARD, ONWARD, SIDESTEPS, Moves, Routes, Trip
from game.core.command import ATTACK
from game.core.components import Order
from game.core.queries import (
    abilities_on_offer,
    cell_of,
    offset_between,
    rivals,
    slowed_pace,
    weapon_of,
)
from game.core.store import Entity
from game.core.systems.ordering import moves_allowed
from game.core.targeting import FATAL
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.combat import multiplier_against
from game.rules.grid import FORWARD, HERE, TILE, Cell, offset_to, steps
from game.rules.weapons import can_reach

# Merit is in HP, like harm.
OUT = 3 * FATAL
ROW_BEHIND = 3.0
IN_TOUCH = 2
"""Each row that it trails the leader by, beyond these, costs extra: the chaser is dragged on."""
STASH = 4.0
SHARING_A_TILE = 1.5
"""From there a rival can shove it backwards, and no choice of moves makes up for that."""
SHARING_WITH_A_SHOVER = 4.0
WORTH_A_RUSH = 1.0
WORTH_A_SUPER_RUSH = 3.0
"""Beyond its cost in HP, since the turn after may have only one move."""
WHIM = 40
"""Equal plans are told apart by a random number of thousandths, up to this."""

# The chances that a rival within reach strikes.
SHOVED_BY_ANYONE = 0.15
SHOVED_BY_A_SHOVER = 0.3
STRUCK_NEXT_TURN = 0.4


class RaceTurn:
    """Made afresh each turn. On a careless turn a bot overlooks hazards. Only on an alert one
    does it notice chances to strike or use an ability, and its rivals' chances to strike."""

    def __init__(self, mind: Mind, world: World, feuds: Feuds) -> None:
        self._mind, self._world, self._feuds = mind, world, feuds
        careless = mind.dice.chance(mind.skill.lapse)
        self._alert = mind.dice.chance(mind.skill.wits)
        kind = MachineRoutes if world.course.has_machines else Routes
        self._routes = routes = kind(world, mind.seat, mind.skill.sight, careless=careless)
        self._rivals_ends: dict[Entity, Cell] = {}
        for rival in rivals(world, mind.seat):
            start = cell_of(world, rival)
            self._rivals_ends[rival] = routes.trip(start, routes.likely_moves(start)).end
        self._front_row = max((row for _, row in self._rivals_ends.values()), default=0)
        self._chaser_row = self._foreseen_chaser_row()
        self._starts = self._possible_starts()
        self._exposures: dict[Cell, float] = {}

    def order(self) -> Order:
        world, mind = self._world, self._mind
        if not self._alert:
            order = Order()
            self._choose_moves(order)
            return order
        order = best_action(mind, world, self._feuds, self._routes)
        merit = self._choose_moves(order)
        offers = abilities_on_offer(world, mind.seat)
        if Ability.RUSH in offers:
            rush = Order(action=ATTACK)
            rush_merit = self._choose_moves(rush)
            if rush_merit > merit + WORTH_A_RUSH:
                order, merit = rush, rush_merit
        if Ability.SUPER_RUSH in offers:
            super_rush = Order(super_rush=True)
            if self._choose_moves(super_rush) > merit + WORTH_A_SUPER_RUSH:
                order = super_rush
        return order

    def _choose_moves(self, order: Order) -> float:
        """Fills in the order's moves, and says how good they are."""
        world, mind = self._world, self._mind
        count = moves_allowed(world, mind.seat, order)
        made = slowed_pace(world, mind.seat, count)
        figures = world.rules.abilities
        repeats = figures.super_rush_factor if order.super_rush else 1
        cost = figures.super_rush_cost if order.super_rush else 0
        # An ability is for winning ground, so it is not wasted on sidesteps.
        hurrying = order.super_rush or count > world.rules.runner.moves
        merits: dict[Moves, float] = {}
        for moves in product(ONWARD if hurrying else ONWARD + SIDESTEPS, repeat=made):
            hops = tuple(move for move in moves for _ in range(repeats))
            merits[moves] = self._merit(hops, cost) + mind.dice.below(WHIM) / 1000
        best = max(merits, key=lambda moves: merits[moves])
        # A slowed runner must still order the moves that it will not make.
        order.moves = list(best) + [FORWARD] * (count - made)
        return merits[best]

    def _merit(self, moves: Moves, cost: int) -> float:
        """Averaged over the tiles that it may have been shoved to before it moves."""
        total = 0.0
        for start, chance in self._starts.items():
            trip = self._routes.trip(start, moves)
            total += chance * (self._routes.merit(start, moves) + self._own_view(trip, cost))
        return total - cost

    def _own_view(self, trip: Trip, cost: int) -> float:
        """What a trip means to this runner, beyond what it would to anyone."""
        world, mind = self._world, self._mind
        if trip.damage + cost >= world.health[mind.seat].hp or trip.end[1] <= self._chaser_row:
            return -OUT
        merit = -ROW_BEHIND * max(0, self._front_row - trip.end[1] - IN_TOUCH)
        if trip.loot and mind.seat not in world.items:
            merit += STASH * mind.personality.greed * boldness(mind.skill) * trip.loot
        if self._alert:
            if trip.end not in self._exposures:
                self._exposures[trip.end] = self._exposure(trip.end)
            merit -= self._exposures[trip.end]
        return merit

    def _exposure(self, cell: Cell) -> float:
        """What rivals could do to it there, next turn."""
        world, item = self._world, self._world.items.get(self._mind.seat)
        exposure = 0.0
        for rival, end in self._rivals_ends.items():
            offset = offset_to(end, cell)
            if offset == HERE:
                is_shover = rival in self._feuds.shovers
                exposure += SHARING_WITH_A_SHOVER if is_shover else SHARING_A_TILE
            elif steps(offset) == 1:
                landing = self._routes.shoved(cell, offset)
                exposure += STRUCK_NEXT_TURN * (landing.damage if landing else FATAL)
            weapon = weapon_of(world, rival)
            if weapon and can_reach(weapon, offset):
                harm = weapon.effects.damage + (setback(world) if weapon.effects.slow else 0)
                exposure += STRUCK_NEXT_TURN * harm * multiplier_against(weapon.kind, item)
        return exposure

    def _foreseen_chaser_row(self) -> float:
        """At the end of the turn, when the leader may have dragged it on."""
        world, rows = self._world, []
        for entity, chaser in world.chasers.items():
            rows.append((world.bodies[entity].y + chaser.pace * world.rules.timing.turn) / TILE)
            rows.append(self._front_row - chaser.most_gap / TILE)
        return max(rows, default=-inf)

    def _possible_starts(self) -> dict[Cell, float]:
        """Each with its chance. Shoves land first, so the moves may begin from another tile."""
        world, seat = self._world, self._mind.seat
        here = cell_of(world, seat)
        starts = {here: 1.0}
        if not self._alert:
            return starts
        for rival in rivals(world, seat):
            offset = offset_between(world, rival, seat)
            if steps(offset) > 1:
                continue
            if landing := self._routes.shoved(here, BACKWARD if offset == HERE else offset):
                chance = SHOVED_BY_A_SHOVER if rival in self._feuds.shovers else SHOVED_BY_ANYONE
                starts[here] -= chance
                starts[landing.end] = starts.get(landing.end, 0) + chance
        return starts

"""A bot for Orders mode. It thinks once a turn, and enters its orders as a player would."""

from collections import deque
from itertools import product

from game.ai.mind import Mind
from game.core.command import ABILITY, ATTACK, DOWN, NOTHING, SHOVE, TURN_BACK, Command, toward
from game.core.components import Order, TurnStage
from game.core.queries import abilities_on_offer, carts_by_turn, cell_of, chaser_lead
from game.core.systems.ordering import moves_allowed
from game.core.targeting import LOST_ROW, attack_options, shove_options, tile_harm
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.grid import COMPASS, TILE, Cell, offset_to, shifted, steps

RACE_MOVES: tuple[Cell, ...] = ((0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0))
STASH = 1.0
LOOKING_AHEAD = 0.5
RUN_OVER = 20.0
RIDE = 1.0
CART_LATER = 2.0
BOXED_IN = 10.0
BRUSHING_A_CART = 4.0
WHIM = 100
"""Equal plans are told apart by a random number of thousandths, up to this."""


class OrderBot:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._turn = 0
        self._presses: deque[Command] = deque()

    def command(self) -> Command:
        world, mind = self._world, self._mind
        turn = world.turn
        if not turn or turn.stage is not TurnStage.ORDERING or mind.seat not in world.orders:
            return NOTHING
        # Each seat thinks on a different step, so that no frame carries them all.
        if turn.number != self._turn and turn.elapsed >= mind.skill.reaction + mind.seat:
            self._turn = turn.number
            self._presses = deque(bit for press in self._orders() for bit in (press, NOTHING))
            if world.orders[mind.seat] != Order():
                # It is standing in for someone whose half-given orders would spoil its own.
                self._presses.extendleft([NOTHING, TURN_BACK, NOTHING])
        return self._presses.popleft() if self._presses else NOTHING

    def _orders(self) -> list[Command]:
        world, mind = self._world, self._mind
        offers = abilities_on_offer(world, mind.seat)
        desperate = Ability.SUPER_RUSH in offers and (chaser_lead(world, mind.seat) or 0) <= TILE
        action = ATTACK if Ability.RUSH in offers and not desperate else self._blow()
        count = moves_allowed(world, mind.seat, Order(action=action))
        careless = mind.dice.chance(mind.skill.lapse)
        if world.is_race:
            factor = world.rules.abilities.super_rush_factor if desperate else 1
            plans = {
                plan: self._race_merit([m for m in plan for _ in range(factor)], careless)
                for plan in product(RACE_MOVES, repeat=count)
            }
        else:
            plans = self._arena_merits(count, careless)
        best = max(plans, key=lambda plan: plans[plan] + mind.dice.below(WHIM) / 1000)
        presses = [ABILITY] if desperate else []
        if action:
            presses.append(action)
        # In an arena, the ability's button is Stay.
        return presses + ([self._press_for(move) for move in best] or [ABILITY])

    def _press_for(self, move: Cell) -> Command:
        is_sidestep = self._world.is_race and not move[1]
        return toward(move) | DOWN if is_sidestep else toward(move)

    def _blow(self) -> Command:
        world, mind = self._world, self._mind
        item, tastes = world.items.get(mind.seat), mind.personality
        blows = [(one.harm * tastes.shoving, SHOVE) for one in shove_options(world, mind.seat)]
        if item and not item.guard:
            blows += [
                (one.harm * tastes.attacking, ATTACK)
                for one in attack_options(world, mind.seat, item.weapon)
            ]
        worth, button = max(blows, default=(0.0, NOTHING))
        if worth <= mind.skill.picky:
            return NOTHING
        return button

    def _race_merit(self, moves: list[Cell], careless: bool) -> float:
        world, seat = self._world, self._mind.seat
        start = cell = cell_of(world, seat)
        merit = 0.0
        for move in moves:
            if not world.course.contains(cell := shifted(cell, move)):
                return -RUN_OVER
            tile = world.course.tile(cell)
            gain = STASH if tile.stash and seat not in world.items else 0
            merit += gain if careless else gain - tile_harm(tile)
            if tile.pad:
                cell = shifted(cell, tile.pad.track[-1])
                break
        onward = (shifted(cell, move) for move in RACE_MOVES[:3])
        tiles = [world.course.tile(one) for one in onward if world.course.contains(one)]
        merit += LOOKING_AHEAD * max((RIDE if tile.pad else 0) - tile_harm(tile) for tile in tiles)
        return merit + LOST_ROW * (cell[1] - start[1])

    def _arena_merits(self, count: int, careless: bool) -> dict[tuple[Cell, ...], float]:
        world, seat = self._world, self._mind.seat
        now, soon, later = carts_by_turn(world, 3)
        here, contains = cell_of(world, seat), world.course.contains
        wanted = [] if seat in world.items else [stash.cell for stash in world.stashes.values()]

        def merit(end: Cell) -> float:
            danger = RUN_OVER if end in soon else 0
            if end in later:
                ways_out = (shifted(end, side) for side in COMPASS[::2])
                can_leave = any(contains(way) and way not in soon | later for way in ways_out)
                danger += CART_LATER if can_leave else BOXED_IN
            distance = min((steps(offset_to(end, cell)) for cell in wanted), default=0)
            return -danger - STASH * distance

        merits: dict[tuple[Cell, ...], float] = {(): merit(here)}
        for plan in product(COMPASS, repeat=count):
            cell, risk = here, 0.0
            for move in plan:
                brushed = {shifted(cell, (move[0], 0)), shifted(cell, (0, move[1]))} - {cell}
                cell = shifted(cell, move)
                if cell in now or cell in soon or not contains(cell):
                    risk += RUN_OVER
                if not careless and not brushed.isdisjoint(now | soon):
                    risk += BRUSHING_A_CART
            merits[plan] = merit(cell) - risk
        return merits

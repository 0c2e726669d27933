"""A bot for Orders mode. It thinks once a turn, and enters its orders as a player would."""

from collections import deque

from game.ai.arena_floor import ArenaFloor
from game.ai.mind import Mind
from game.ai.orders_arena import arena_order
from game.ai.orders_feuds import Feuds
from game.ai.orders_race import RaceTurn
from game.core.command import ABILITY, DOWN, NOTHING, TURN_BACK, Command, toward
from game.core.components import Order, TurnStage
from game.core.world import World
from game.rules.grid import Cell


class OrderBot:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._turn = 0
        self._feuds = Feuds(mind.seat)
        self._floor = None if world.is_race else ArenaFloor(mind, world)
        self._presses: deque[Command] = deque()

    def command(self) -> Command:
        world, mind = self._world, self._mind
        turn = world.turn
        self._feuds.watch(world)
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
        if self._floor:
            order = arena_order(mind, world, self._floor)
        else:
            order = RaceTurn(mind, world, self._feuds).order()
        presses = [ABILITY] if order.super_rush else []
        if order.action:
            presses.append(order.action | toward(order.aim))
        # In an arena, the ability's button is Stay.
        return presses + ([self._press_for(move) for move in order.moves] or [ABILITY])

    def _press_for(self, move: Cell) -> Command:
        is_sidestep = self._world.is_race and not move[1]
        return toward(move) | DOWN if is_sidestep else toward(move)

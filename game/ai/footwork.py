"""How a bot runs on tricky ground: a move at a time, each the start of the best way in sight."""

from collections.abc import Iterator

from game.ai.mind import Mind, Threat
from game.ai.moves import Gait, buttons_for
from game.ai.outlook import Outlook
from game.ai.reading import Reading
from game.ai.ways import best_moves
from game.core.command import DIRECTIONS, DOWN, NOTHING, Command
from game.core.world import World

MOVES_A_BLOW = 2
"""It starts no fight if any of its next so many moves needs care."""


class Footwork:
    def __init__(self, mind: Mind, world: World, reading: Reading) -> None:
        self._mind, self._world = mind, world
        self._outlook = Outlook(mind, world, reading)
        self._has_news = False
        for tick in mind.presses:
            mind.presses[tick] &= ~DIRECTIONS
        mind.feet = self._steps()

    def steer(self, threat: Threat | None) -> None:
        self._has_news |= self._outlook.notice(threat)

    def _steps(self) -> Iterator[Command]:
        world, seat = self._world, self._mind.seat
        while seat in world.in_play:
            began_at = world.tick
            if not (seat in world.hops or seat in world.flights or seat in world.rides):
                yield from self._next_move()
            if world.tick == began_at:
                yield NOTHING

    def _next_move(self) -> Iterator[Command]:
        world, mind = self._world, self._mind
        moves = best_moves(self._outlook.refreshed())
        self._has_news = False
        mind.has_its_hands_full = any(
            move.gait in (Gait.CUT, Gait.WAIT) for move in moves[:MOVES_A_BLOW]
        ) or all(move.side for move in moves[:MOVES_A_BLOW])
        is_flustered = moves[0].side and mind.lapses(world)
        dithering = [DOWN] * mind.dice.between(0, mind.skill.fumble // 2) if is_flustered else []
        yield from dithering
        for command in buttons_for(world, mind.seat, moves[0], mind.skill.slack):
            yield command
            if mind.seat not in world.in_play or (self._has_news and mind.seat not in world.hops):
                break
        mind.has_its_hands_full = False

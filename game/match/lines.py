"""Finds a line through a race by trying moves on the real simulation, and taking them back.

No rule is written here, so whatever a tile, a vehicle or a variant does is allowed for.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import chain, count
from operator import le
from typing import NamedTuple

from game.ai.guide import TICKS_AN_HP, Guide
from game.ai.moves import CUTS, RUN, STEPS, WAIT, Move, buttons_for
from game.core.command import DOWN, NOTHING, Command
from game.core.queries import cell_of
from game.core.snapshot import restore, snapshot
from game.levels.level import Tile
from game.match.likeness import faults, is_changing, place_of, situation
from game.match.round import Round
from game.modes.race import RaceMode
from game.rules.grid import Cell
from game.rules.outcome import Cause

Begin = Callable[[], Round]
"""Makes the same round each time: a race on a whole map, with one human's runner in play."""

LONGEST_MOVE = 600
"""Ticks. Belts could pass a runner round in a ring for ever."""


@dataclass(frozen=True, slots=True)
class Style:
    slack: int = 0
    """The ticks to spare around each hop and brake."""
    may_be_hurt: bool = False
    haste: float = 3
    """How keen the search is to be done. Near 1 it takes longer, and finds a faster line.

    At 0 it tries everything in order of time, and so finds boosts that its guide knows nothing of.
    """
    hop_price: int = 0
    """The ticks that it would give up to save a hop."""
    finesse_price: int = 0
    """And to save one that needs fine timing: over a corner, with the brake, or off a boost."""
    cuts_at_speed: bool = False
    """Whether it does without the dab of the brake before a cut, which no person would make."""
    breadth: int = 0
    """The most lines that go on from one tile. With a limit it is quick, but proves nothing."""

    def price_of(self, move: Move, commands: bytes, left: Tile) -> int:
        if not move.side:
            return 0
        price = self.hop_price
        if move in CUTS or any(command & DOWN for command in commands):
            price += self.finesse_price
        # A moment sooner, and it would have missed what it came for.
        if left.boost or left.switch:
            price += self.finesse_price
        return price


FAST = Style(haste=1.05)


@dataclass(slots=True)
class Budget:
    """The ticks that searches may still play. Unlike seconds, they are the same on any machine."""

    ticks: int


class Found(NamedTuple):
    commands: list[Command]
    """One for each step of the round, which they have been seen to finish."""
    is_hurt: bool


class Stopped(NamedTuple):
    """Every line was tried."""

    cell: Cell
    """The furthest that any reached."""
    cause: Cause | None
    """What ended most of those that got furthest."""
    tried: "_Met"
    """A later search of the same map can drop a line that does no better than one of these."""


class GaveUp(NamedTuple):
    cell: Cell


Search = Found | Stopped | GaveUp


def find_line(begin: Begin, style: Style, budget: Budget, earlier: Stopped | None = None) -> Search:
    """`earlier` is how a search in the same style ended, from another start."""
    result = _Searcher(begin(), style, budget, earlier).search()
    if isinstance(result, Found):
        budget.ticks -= len(result.commands)
        has_finished = finishes(begin(), result.commands)
        assert has_finished, "a snapshot must hold the whole of a world"
    return result


def finishes(game: Round, commands: list[Command]) -> bool:
    (runner,) = game.world.in_play
    for command in commands:
        game.step({runner: command})
    return runner in game.world.finished_at


@dataclass(slots=True)
class _Point:
    """Somewhere that a line has got to, between two moves."""

    before: "_Point | None"
    commands: bytes
    """Those that led here from the point before."""
    cell: Cell
    harm: int
    is_home: bool
    price: int
    """Of all the moves that led here."""
    place: Hashable = None
    """Where it has yet to be let through, if only a few lines may be."""
    saved: bytes = b""
    untried: list[Move] = field(default_factory=list)

    def whole_line(self) -> list[Command]:
        parts, point = [], self
        while point.before:
            parts.append(point.commands)
            point = point.before
        return list(b"".join(reversed(parts)))


_Met = defaultdict[Hashable, dict[tuple[int, ...], _Point]]
"""For each situation, the faults of the best lines that have been in it."""


class _Searcher:
    """Best first. Where two lines meet, it drops one that is better in no way."""

    def __init__(self, game: Round, style: Style, budget: Budget, earlier: Stopped | None) -> None:
        assert isinstance(game.mode, RaceMode)
        self._game, self._style, self._budget = game, style, budget
        self._world = world = game.world
        (self._runner,) = world.in_play
        self._full_hp = world.health[self._runner].hp
        rules, finish = world.rules, world.course.finish_row
        assert finish is not None
        best_pace = rules.pace(rules.runner.moves + game.mode.figures(rules).stride_speed)
        self._guide = Guide(world, range(finish), best_pace, style.hop_price)
        self._queue: list[tuple[float, int, _Point]] = []
        self._newest_first = count(0, -1)
        self._met: _Met = defaultdict(dict)
        self._earlier, self._joined_earlier = earlier, False
        self._places_taken: Counter[Hashable] = Counter()
        self._standing_at: _Point | None = None
        self._furthest = cell_of(world, self._runner)
        self._endings: defaultdict[int, Counter[Cause]] = defaultdict(Counter)

    def search(self) -> Search:
        self._keep(None, b"", RUN)
        while self._queue:
            _, _, point = self._queue[0]
            if point.is_home:
                return Found(point.whole_line(), point.harm > 0)
            if self._budget.ticks <= 0:
                return GaveUp(self._furthest)
            if point.untried and self._may_go_on(point):
                self._try(point, point.untried.pop(0))
            else:
                heappop(self._queue)
                point.saved = b""
        return self._stopped()

    def _may_go_on(self, point: _Point) -> bool:
        if point.place and self._places_taken[point.place] < self._style.breadth:
            self._places_taken[point.place] += 1
            point.place = None
        return not point.place

    def _stopped(self) -> Stopped:
        earlier = self._earlier
        if earlier and self._joined_earlier and earlier.cell[1] >= self._furthest[1]:
            return earlier
        causes = self._endings[max(self._endings, default=0)]
        cause = max(causes, key=causes.__getitem__, default=None)
        return Stopped(self._furthest, cause, self._met)

    def _try(self, point: _Point, move: Move) -> None:
        world, runner = self._world, self._runner
        if point is not self._standing_at:
            restore(world, point.saved)
        self._standing_at = None
        commands = bytearray()
        for command in chain(self._buttons(move), self._land()):
            self._game.step({runner: command})
            self._budget.ticks -= 1
            commands.append(command)
            if fate := world.fates.get(runner):
                self._endings[point.cell[1]][fate.cause] += 1
                return
            if world.health[runner].hp < self._full_hp and not self._style.may_be_hurt:
                return
            if runner in world.finished_at or len(commands) > LONGEST_MOVE:
                break
        # A hop that was pressed for and not made would be made later, unasked.
        if runner in world.finished_at or not world.intents[runner].hop_owed:
            self._keep(point, bytes(commands), move)

    def _buttons(self, move: Move) -> Iterator[Command]:
        buttons = buttons_for(self._world, self._runner, move, self._style.slack)
        if self._style.cuts_at_speed and move in CUTS:
            return (command & ~DOWN for command in buttons)
        return buttons

    def _land(self) -> Iterator[Command]:
        while self._runner in self._world.flights or self._runner in self._world.hops:
            yield NOTHING

    def _keep(self, before: _Point | None, commands: bytes, move: Move) -> None:
        world, runner = self._world, self._runner
        cell = cell_of(world, runner)
        harm = self._full_hp - world.health[runner].hp
        price = 0
        if before:
            left = world.course.tile(before.cell)
            price = before.price + self._style.price_of(move, commands, left)
        point = _Point(
            before, commands, cell, harm, is_home=runner in world.finished_at, price=price
        )
        if not point.is_home:
            if not self._holds_its_own(point):
                return
            point.saved, point.untried = snapshot(world), self._moves_from(cell)
            self._standing_at = point
            if self._style.breadth and move == WAIT:
                # It has its place already, and is waiting for the way ahead.
                point.untried = [one for one in point.untried if not one.side]
            elif self._style.breadth:
                point.place = place_of(world, runner)
            if cell[1] > self._furthest[1]:
                self._furthest = cell
        to_come = TICKS_AN_HP * harm + self._guide.ticks_left(world, runner)
        cost = world.tick + price + self._style.haste * to_come
        heappush(self._queue, (cost, next(self._newest_first), point))

    def _holds_its_own(self, point: _Point) -> bool:
        """Against the other lines that have been here. Those that it outdoes go no further."""
        here = situation(self._world, self._runner)
        own = faults(self._world, self._runner, grain=1 + self._style.slack)
        own = (*own, point.price)
        others = self._met[here]
        if any(_is_as_good(theirs, own) for theirs in others):
            return False
        if self._earlier and any(_is_as_good(theirs, own) for theirs in self._earlier.tried[here]):
            self._joined_earlier = True
            return False
        for outdone in [theirs for theirs in others if _is_as_good(own, theirs)]:
            others.pop(outdone).untried.clear()
        others[own] = point
        return True

    def _moves_from(self, cell: Cell) -> list[Move]:
        """The likeliest first."""
        world = self._world
        moves = [
            move
            for move in (RUN, *STEPS, *CUTS)
            if world.course.contains((cell[0] + move.side, cell[1]))
        ]
        if self._runner not in world.rides:
            moves.sort(key=lambda move: self._guide.ticks_after(cell, move))
        return [*moves, WAIT] if is_changing(world, cell) else moves


def _is_as_good(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    return all(map(le, one, other))

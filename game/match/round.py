"""The one runner of rounds, which screens and `simulate` both use."""

from collections.abc import Callable, Mapping
from itertools import cycle
from typing import NamedTuple

from game.ai.bot import Bot
from game.ai.mind import Mind
from game.ai.orders import OrderBot
from game.ai.script import ADVISER, ScriptedPlayer
from game.ai.script_view import Viewer
from game.ai.traits import load_traits
from game.core.command import NOTHING, Command
from game.core.events import Event
from game.core.queries import progress_of
from game.core.tick import Phase, tick
from game.core.turns import step_turn
from game.core.world import World
from game.match.deeds import Deeds, count_deeds
from game.match.recording import Recorder
from game.match.result import Result, RunnerResult
from game.match.setup import Setup
from game.match.start import first_world
from game.modes import ALL_MODES, DUEL
from game.modes.machinery import with_machines
from game.modes.mode import Ground, Mode
from game.rules.dice import Dice
from game.rules.outcome import MOST_RUNNERS, NO_WINNER, End, Tie, Verdict
from game.rules.schema import Count

HELD_WHILE_PICKING = (Phase.ACTION, Phase.MOVEMENT)
NO_COMMANDS: Mapping[int, Command] = {}


class Merit(NamedTuple):
    """Places go by the first of these in which two runners differ."""

    won: bool
    reached_the_end: bool
    """Whether they were in the duel, if there was one."""
    survived: bool
    timing: int
    """Higher for going out later, or for getting home sooner."""
    progress: int


class Handover(NamedTuple):
    step: Count
    seat: Count
    player: str


class Round:
    def __init__(self, setup: Setup, recorder: Recorder | None = None) -> None:
        self.setup, self.recorder = setup, recorder
        self.result: Result | None = None
        self.steps = 0
        """Ticks, and also the steps in which the world waits for orders."""
        self.deeds = [Deeds() for _ in setup.seats]
        self.handovers: list[Handover] = []
        dice, mode = Dice(setup.seed), ALL_MODES[setup.ground.mode]
        self.first_mode = mode
        """The one that the round began in, which `mode` leaves for a duel."""
        self._bot_dice = dice.fork()
        drawn = cycle(self._bot_dice.shuffled(list(load_traits().personalities)))
        self._personalities = [seat.personality or next(drawn) for seat in setup.seats]
        self._players = [seat.player for seat in setup.seats]
        self._scripted = {
            number: ScriptedPlayer(seat.script, number, setup.seed * MOST_RUNNERS + number)
            for number, seat in enumerate(setup.seats)
            if seat.script
        }
        self.chase = first_world(setup, mode, dice)
        """The world that the round began in, which `world` leaves for a duel."""
        self._enter(mode, self.chase, setup.ground)

    def step(self, commands: Mapping[int, Command] = NO_COMMANDS) -> list[Event]:
        """Play one tick, given the commands of the seats that are not bots."""
        world, ring = self.world, self.setup.ring
        everyone: list[Command] = []
        for seat, bot in enumerate(self._bots):
            everyone.append(bot.command() if bot else commands.get(seat, NOTHING))
        if self.recorder:
            self.recorder.note(world, everyone)
        self.steps += 1
        if isinstance(world.outcome, Tie):
            self._enter(DUEL, DUEL.arena_for(world, world.outcome, ring), ring)
            return []
        if world.turn:
            events = step_turn(world, world.turn, self._schedule, everyone)
        else:
            events = tick(
                world, self._schedule, everyone, HELD_WHILE_PICKING if world.picks else ()
            )
        if events:
            count_deeds(self.deeds, events)
        if isinstance(world.outcome, Verdict):
            self.result = self.standing()
        return events

    def play(self, watch: Callable[[list[Event]], None] | None = None) -> Result:
        while not self.result:
            events = self.step()
            if watch and events:
                watch(events)
        return self.result

    def hand_over(self, seat: int, player: str) -> None:
        """Give a seat to a bot, or back to its human."""
        if player != self._players[seat]:
            self._players[seat] = player
            self.handovers.append(Handover(self.steps, seat, player))
            self._bots[seat] = self._bot(seat)

    def standing(self) -> Result:
        """The result if the round were to stop now."""
        verdict = self.world.outcome if isinstance(self.world.outcome, Verdict) else NO_WINNER
        runners = []
        for seat in range(len(self.setup.seats)):
            world = self._last_world_of(seat)
            hp, fate = world.health[seat].hp, world.fates.get(seat)
            went_out = (fate.out_at, fate.cause, fate.culprit) if fate else (None, None, None)
            runners.append(RunnerResult(hp, *went_out))
        end = End.DUEL if self.mode is DUEL and verdict.winner is not None else verdict.end
        world = self.world
        return Result(
            self.setup.seed, world.tick, verdict.winner, end, world.checksum(), (*runners,)
        )

    def winners(self) -> list[int]:
        """The winner, and any teammate."""
        teams = self.chase.teams
        winner = self.result.winner if self.result else None
        return [] if winner is None else [seat for seat in teams if teams[seat] == teams[winner]]

    def place_of(self, seat: int) -> int:
        """From 1: the winners, then duellists, then finishers and survivors, then the last out."""

        if seat in self.winners():
            return 1
        ahead = [other for other in self.chase.health if self._merit(other) > self._merit(seat)]
        return max(2, 1 + len(ahead))

    def _merit(self, seat: int) -> Merit:
        world = self._last_world_of(seat)
        fate = world.fates.get(seat)
        return Merit(
            won=seat in self.winners(),
            reached_the_end=world is self.world,
            survived=not fate,
            timing=fate.out_at if fate else -world.finished_at.get(seat, world.tick + 1),
            progress=progress_of(world, seat),
        )

    def _last_world_of(self, seat: int) -> World:
        return self.world if seat in self.world.health else self.chase

    def _enter(self, mode: Mode, world: World, ground: Ground) -> None:
        self.mode, self.world = mode, world
        self._viewer = Viewer(world)
        self._schedule = with_machines(world, mode.set_up(world, ground))
        self._bots = [self._bot(seat) for seat in range(len(self.setup.seats))]

    def _bot(self, seat: int) -> Bot | OrderBot | ScriptedPlayer | None:
        if scripted := self._scripted.get(seat):
            scripted.enter(self._viewer, self._bot_of_skill(seat, ADVISER))
            return scripted
        if self._players[seat] in load_traits().skills:
            return self._bot_of_skill(seat, self._players[seat])
        return None

    def _bot_of_skill(self, seat: int, skill: str) -> Bot | OrderBot:
        traits = load_traits()
        personality = traits.personality(self._personalities[seat])
        mind = Mind(seat, traits.skills[skill], personality, self._bot_dice.fork())
        if self.world.turn:
            return OrderBot(mind, self.world)
        return Bot(mind, self.world, self.mode.navigator)

"""The one runner of rounds, which screens and `simulate` both use."""

from collections.abc import Callable, Mapping

from game.ai.bot import Bot
from game.ai.mind import Mind
from game.ai.traits import load_traits
from game.core.command import NOTHING, Command
from game.core.components import Ghost
from game.core.events import Event
from game.core.tick import Phase, tick
from game.core.world import World
from game.match.deeds import Deeds, count_deeds
from game.match.result import Result, RunnerResult
from game.match.setup import HUMAN, Setup
from game.modes import DUEL, MODES
from game.modes.mode import Ground, Mode
from game.rules.dice import Dice
from game.rules.outcome import End, Tie, Verdict

HELD_WHILE_PICKING = (Phase.ACTION, Phase.MOVEMENT)
NO_COMMANDS: Mapping[int, Command] = {}


class Round:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.result: Result | None = None
        self.deeds = [Deeds() for _ in setup.seats]
        rules, dice, mode = setup.rules, Dice(setup.seed), MODES[setup.ground.mode]
        self.scenery = mode.scenery
        self._bot_dice = dice.fork()
        drawn = self._bot_dice.shuffled(list(load_traits().personalities))
        self._personalities = [
            seat.personality or drawn[number % len(drawn)]
            for number, seat in enumerate(setup.seats)
        ]
        self.chase = World(rules, mode.course(setup.ground, rules, dice.fork()), dice)
        """The world that the round began in, which `world` leaves for a duel."""
        starts = dice.shuffled(self.chase.course.starts)
        for number, seat in enumerate(setup.seats):
            hp, team = max(1, rules.runner.hp + seat.handicap), number // rules.runner.team_size
            self.chase.add_runner(
                number, starts[number], hp=hp, team=team, truce=rules.timing.truce
            )
            if seat.player == HUMAN and rules.ghosts.haunt:
                self.chase.ghosts[number] = Ghost()
        self._players = [seat.player for seat in setup.seats]
        self._enter(mode, self.chase, setup.ground)

    def step(self, commands: Mapping[int, Command] = NO_COMMANDS) -> list[Event]:
        """Play one tick, given the commands of the seats that are not bots."""
        world = self.world
        if isinstance(world.outcome, Tie):
            self._enter(
                DUEL, DUEL.arena_for(world, world.outcome, self.setup.ring), self.setup.ring
            )
            return []
        everyone = [
            bot.command() if bot else commands.get(seat, NOTHING)
            for seat, bot in enumerate(self._bots)
        ]
        events = tick(world, self._schedule, everyone, HELD_WHILE_PICKING if world.picks else ())
        count_deeds(self.deeds, events)
        if isinstance(world.outcome, Verdict):
            self.result = self._result(world.outcome)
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
            self._bots[seat] = self._bot(seat)

    def winners(self) -> list[int]:
        """The winner, and any teammate."""
        teams = self.chase.teams
        winner = self.result.winner if self.result else None
        return [] if winner is None else [seat for seat in teams if teams[seat] == teams[winner]]

    def _enter(self, mode: Mode, world: World, ground: Ground) -> None:
        self.mode, self.world = mode, world
        self._schedule = mode.set_up(world, ground)
        self._bots = [self._bot(seat) for seat in range(len(self.setup.seats))]

    def _bot(self, seat: int) -> Bot | None:
        traits = load_traits()
        skill = traits.skills.get(self._players[seat])
        if not skill:
            return None
        personality = traits.personalities[self._personalities[seat]]
        keenness = traits.keenness[self.mode.name]
        return Bot(Mind(seat, skill, personality, keenness, self._bot_dice.fork()), self.world)

    def _result(self, verdict: Verdict) -> Result:
        runners = []
        for seat in range(len(self.setup.seats)):
            world = self.world if seat in self.world.health else self.chase
            hp, fate = world.health[seat].hp, world.fates.get(seat)
            went_out = (fate.out_at, fate.cause, fate.culprit) if fate else (None, None, None)
            runners.append(RunnerResult(hp, *went_out))
        end = End.DUEL if self.mode is DUEL and verdict.winner is not None else verdict.end
        world = self.world
        return Result(
            self.setup.seed, world.tick, verdict.winner, end, world.checksum(), (*runners,)
        )

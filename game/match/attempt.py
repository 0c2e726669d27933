"""One try at an event of the Tour: it sets up each round, and judges it.

The screens and `simulate --tour` both go round this loop:

    while not attempt.is_over:
        game = Round(attempt.setup(shelf))
        while not attempt.is_decided(game):
            game.step(commands)
        attempt.judge(game)
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.levels.level import Level
from game.match.goals import Reading, read_goals, still_in
from game.match.rivals import load_rivals
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.match.tour import RANDOM, Entry, Kind, TourEvent
from game.modes import MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules, rules_as_data, rules_from_data
from game.rules.book import overlaid
from game.rules.figures import Rules
from game.rules.grid import TICKS_PER_SECOND
from game.rules.outcome import MOST_RUNNERS

PLAYERS_TEAM, RIVALS_TEAM = 0, 1
EXTRA_HP_IN_RACE, EXTRA_HP_IN_ARENA = 50, 25
"""For each rival of two players, in percent. Company helps more in a race than among the carts."""


class Judgement(NamedTuple):
    """Of one round."""

    passed: bool
    goals: list[Reading]
    """They earn stars only if the round, and then the event, is passed."""


class Attempt:
    def __init__(self, event: TourEvent, players: Sequence[Seat], seed: int) -> None:
        """One player or two. They have the first seats, and `entries` the rest."""
        self.event, self._players, self._seed = event, players, seed
        self.seats = range(len(players))
        self.ally = event.ally if len(players) == 1 else None
        self.rivals = event.rivals[: MOST_RUNNERS - len(players)]
        self.entries = (self.ally, *self.rivals) if self.ally else self.rivals
        self.rounds: list[Judgement] = []

    @property
    def wins(self) -> int:
        return len([one for one in self.rounds if one.passed])

    @property
    def losses(self) -> int:
        return len(self.rounds) - self.wins

    @property
    def is_over(self) -> bool:
        return self.event.wins in (self.wins, self.losses)

    @property
    def passed(self) -> bool:
        return self.wins == self.event.wins

    @property
    def stars(self) -> set[int]:
        """The goals, numbered from 0, that were met in any passed round of a passed event."""
        if not self.passed:
            return set()
        passes = (one.goals for one in self.rounds if one.passed)
        return {number for goals in passes for number, goal in enumerate(goals) if goal.met}

    def setup(self, shelf: Shelf) -> Setup:
        """For the next round."""
        event, rules, ground = self.event, _rules_for(self.event), self._ground(shelf)
        players = [replace(one, team=PLAYERS_TEAM, weapon=event.weapon) for one in self._players]
        seats = (*players, *self._bot_seats(rules, ground))
        seed = self._seed * event.most_rounds + len(self.rounds)
        return Setup(rules, ground, shelf.ring(), seats, seed)

    def conditions(self, game: Round) -> list[Reading]:
        """How what it takes to pass stands, at any moment."""
        return read_goals(self.event.to_pass.items(), game, self.seats)

    def goals(self, game: Round) -> list[Reading]:
        return read_goals(self.event.goal_terms, game, self.seats)

    def is_decided(self, game: Round) -> bool:
        """It can be before the round has a result: the players are out, or the time is up."""
        if game.result or not still_in(game, self.seats):
            return True
        if self.event.kind is Kind.SURVIVAL:
            return game.world.tick >= self.event.longest_survival * TICKS_PER_SECOND
        return False

    def judge(self, game: Round) -> Judgement:
        """Call it once for each round, when that is decided."""
        passed = all(one.met for one in self.conditions(game))
        if self.event.kind is not Kind.SURVIVAL and not still_in(game, self.seats):
            passed = False
        judgement = Judgement(passed, self.goals(game))
        self.rounds.append(judgement)
        return judgement

    def _ground(self, shelf: Shelf) -> Ground:
        event = self.event
        name = event.maps[len(self.rounds) % len(event.maps)]
        if name == RANDOM:
            return shelf.random_course(event.world)
        level = shelf.level(name)
        return _with_fixed_starts(level, len(self.seats)) if event.kind is Kind.PUZZLE else level

    def _bot_seats(self, rules: Rules, ground: Ground) -> list[Seat]:
        seats = [_seat_for(self.ally, PLAYERS_TEAM, 0, rules)] if self.ally else []
        extra_hp = _extra_hp(rules, ground) if len(self.seats) > 1 else 0
        for number, rival in enumerate(self.rivals):
            team = RIVALS_TEAM if self.event.ally else RIVALS_TEAM + number
            seats.append(_seat_for(rival, team, extra_hp, rules))
        return seats


def _extra_hp(rules: Rules, ground: Ground) -> int:
    is_race = MODES[ground.mode].movement.is_race
    return rules.runner.hp * (EXTRA_HP_IN_RACE if is_race else EXTRA_HP_IN_ARENA) // 100


def _seat_for(entry: Entry, team: int, extra_hp: int, rules: Rules) -> Seat:
    rival = load_rivals()[entry.name]
    weapon = entry.weapon or rival.weapon_under(rules)
    return Seat(entry.skill, rival.personality, entry.handicap + extra_hp, weapon, team)


def _rules_for(event: TourEvent) -> Rules:
    rules = load_rules((*event.variants, "no_ghosts"))
    if not event.figures:
        return rules
    return rules_from_data(overlaid(rules_as_data(rules), event.figures), event.title)


def _with_fixed_starts(level: Level, players: int) -> Level:
    """A puzzle must be the same at every try, so it uses the second start and then the third."""
    return replace(level, starts=tuple(sorted(level.starts)[1 : 1 + players]))

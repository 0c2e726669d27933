"""A computer runner."""

from collections.abc import Callable
from typing import Protocol

from game.ai.defending import Guard
from game.ai.habits import FIGHTERS
from game.ai.haunting import haunt
from game.ai.mind import Mind, Threat, incoming_attack
from game.core.command import NOTHING, Command
from game.core.world import World
from game.rules.outcome import MOST_RUNNERS

GLANCE = MOST_RUNNERS
"""Ticks between looks at the world, so that four bots take turns and no frame carries them all."""


class Navigator(Protocol):
    def steer(self, threat: Threat | None) -> None: ...


NavigatorType = Callable[[Mind, World], Navigator]


class Bot:
    """Made for one world: a duel gets new ones."""

    def __init__(self, mind: Mind, world: World, navigator: NavigatorType) -> None:
        self._mind, self._world = mind, world
        self._navigator = navigator(mind, world)
        self._guard = Guard(mind, world)
        self._fighter = FIGHTERS[mind.personality.habit](mind, world, self._guard)
        self._shaken_until = 0
        self._threatened = False
        # Whose glance falls when is drawn, since a fixed order would favour a seat.
        self._next_glance = world.tick + mind.dice.below(GLANCE)

    def command(self) -> Command:
        now, mind = self._world.tick, self._mind
        if now >= self._next_glance:
            self._next_glance = now + GLANCE
            if mind.seat in self._world.in_play:
                self._glance()
            elif mind.seat in self._world.ghosts:
                haunt(mind, self._world)
        if mind.feet and now >= self._shaken_until and (step := next(mind.feet, 0)):
            mind.press(now, step)
        if now not in mind.presses:
            return NOTHING
        self._fighter.keep_hands_apart()
        return mind.presses.pop(now)

    def _glance(self) -> None:
        world, mind = self._world, self._mind
        if world.picks:
            self._fighter.pick_weapon()
            return
        mind.look(world)
        if flight := world.flights.get(mind.seat):
            self._shaken_until = world.tick - flight.elapsed + mind.skill.reaction
        if self._fighter.is_caught_out():
            self._stall()
        if flight or world.tick < self._shaken_until:
            return
        if world.wind_ups:
            self._fighter.defend()
        threat = self._noticed_threat()
        if threat and self._guard.block(threat):
            threat = None
        self._navigator.steer(threat)
        if not mind.has_its_hands_full:
            self._fighter.fight()

    def _stall(self) -> None:
        """It stands still, and forgets what it meant to press."""
        world = self._world
        self._shaken_until = world.tick + self._fighter.stall
        self._mind.presses = dict.fromkeys(
            range(world.tick, self._shaken_until), world.movement.brake
        )

    def _noticed_threat(self) -> Threat | None:
        """Each attack gets one chance of being noticed."""
        world, mind = self._world, self._mind
        threat = incoming_attack(world, mind) if world.wind_ups else None
        if threat and not self._fighter.is_alert():
            return None
        was_threatened, self._threatened = self._threatened, threat is not None
        if threat and not was_threatened and mind.dice.chance(mind.skill.wits):
            return threat
        return None

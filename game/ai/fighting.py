"""When a bot shoves, attacks, guards, drops and uses abilities."""

from game.ai.mind import Mind, Threat
from game.core.command import ABILITY, ATTACK, CONVERT, DIRECTIONS, DROP, SHOVE, Command, toward
from game.core.queries import (
    abilities_on_offer,
    chaser_lead,
    is_last,
    offset_between,
    rivals,
    weapon_of,
)
from game.core.systems.picking import WHEEL
from game.core.targeting import FATAL, attack_options, shove_options
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.combat import Blow, Defender, Impact, Landing, resolve
from game.rules.grid import TILE, steps
from game.rules.weapons import Item, Weapon

THINKING_TIME = 8
DESPERATE_LEAD = TILE * 3 // 2
GUARDING_PERCENT = 12


class Fighter:
    """Decides on what it sees now and presses a reaction time later, as a person must."""

    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._dice = mind.dice.fork()
        self._busy_until = 0
        self._rested_at: dict[Command, int] = {}
        self._rest(SHOVE)
        self._rest(ATTACK)

    def _rest(self, blow: Command) -> None:
        """Nobody swings at every chance."""
        tastes, mood = self._mind.personality, self._mind.keenness
        keenness = (
            tastes.shoving * mood.shoving if blow == SHOVE else tastes.attacking * mood.attacking
        )
        usual = round(self._mind.skill.breather / keenness)
        self._rested_at[blow] = self._world.tick + self._dice.between(usual // 2, usual * 3 // 2)

    def pick_weapon(self) -> None:
        mind, now = self._mind, self._world.tick
        if not self._world.picks[mind.seat].weapon and not mind.presses:
            direction = toward(self._dice.pick(list(WHEEL)))
            start = now + mind.skill.reaction * self._dice.between(3, 6)
            for press in range(self._dice.between(1, 2)):
                mind.press(start + press * THINKING_TIME, direction | ATTACK)

    def block(self, threat: Threat) -> bool:
        """Whether a guard, held or made now, will stop the attack."""
        world, seat = self._world, self._mind.seat
        item = world.items.get(seat)
        if not item or not self._could_block(threat.weapon, item):
            return False
        if not item.guard and world.tick >= world.stamina[seat].action_at and item.uses:
            self._mind.press(world.tick, CONVERT)
            return True
        return item.guard

    def fight(self) -> None:
        world, mind = self._world, self._mind
        if world.tick < self._busy_until:
            return
        self._busy_until = world.tick + THINKING_TIME
        if command := self._choose():
            at = world.tick + mind.skill.reaction
            mind.press(at, command)
            self._busy_until = at + THINKING_TIME

    def keep_hands_apart(self) -> None:
        """A direction pressed with a button would aim it instead of moving, so feet come first."""
        presses, chord = self._mind.presses, self._world.rules.timing.chord
        now = self._world.tick
        if presses.get(now, 0) & (SHOVE | ATTACK) and not self._world.picks:
            hop = self._world.hops.get(self._mind.seat)
            if any(presses.get(now + later, 0) & DIRECTIONS for later in range(chord + 2)) or hop:
                self._mind.press(now + 1, presses[now] & ~DIRECTIONS)
                presses[now] &= DIRECTIONS

    def _choose(self) -> Command | None:
        world, mind = self._world, self._mind
        seat, item = mind.seat, world.items.get(mind.seat)
        ready = world.tick + mind.skill.reaction >= world.stamina[seat].action_at
        offers = abilities_on_offer(world, seat) if world.is_race and is_last(world, seat) else []
        if offers and self._dice.chance(mind.skill.wits):
            if Ability.SUPER_RUSH in offers and (chaser_lead(world, seat) or 0) < DESPERATE_LEAD:
                return ABILITY
            if Ability.RUSH in offers and ready:
                return ATTACK
        if (
            item
            and item.uses
            and self._dice.chance(mind.skill.wits)
            and (command := self._tend(item, ready))
        ):
            return command
        frenzied = Ability.ADRENALINE in offers and world.stamina[seat].attacked
        if frenzied or ready:
            may_shove = ready and world.tick >= self._rested_at[SHOVE]
            may_attack = frenzied or world.tick >= self._rested_at[ATTACK]
            if blow := self._best_blow(item if may_attack else None, may_shove=may_shove):
                self._rest(blow)
            return blow
        return None

    def _tend(self, item: Item, ready: bool) -> Command | None:
        """Turn a weapon into a guard against a nearby threat, or drop one that invites harm."""
        world, mind = self._world, self._mind
        for rival in rivals(world, mind.seat):
            theirs = weapon_of(world, rival)
            if not theirs or steps(offset_between(world, mind.seat, rival)) > theirs.reach:
                continue
            impact = self._impact(theirs, item)
            if impact.landing is Landing.DOUBLED:
                if item.guard or impact.effects.damage >= world.health[mind.seat].hp:
                    return DROP
            elif ready and not item.guard and self._could_block(theirs, item):
                wary = round(GUARDING_PERCENT * mind.personality.guarding)
                if self._dice.chance(wary if item.uses == 1 else wary // 4):
                    return CONVERT
        return None

    def _impact(self, weapon: Weapon, held: Item) -> Impact:
        return resolve(Blow(weapon), Defender(held), self._world.rules.combat)

    def _could_block(self, weapon: Weapon, held: Item) -> bool:
        """As it is, or once it has been converted."""
        guard = held.converted(self._world.rules.combat.guard_blocks)
        return self._impact(weapon, guard).landing is Landing.BLOCKED

    def _best_blow(self, item: Item | None, *, may_shove: bool) -> Command | None:
        world, mind = self._world, self._mind
        tastes, blows = mind.personality, []
        if may_shove:
            options = shove_options(world, mind.seat, mind.skill.reaction)
            blows += [(min(option.harm, FATAL) * tastes.shoving, SHOVE) for option in options]
        if item and not item.guard:
            options = attack_options(world, mind.seat, item.weapon)
            blows += [(option.harm * tastes.attacking, ATTACK) for option in options]
        worth, button = max(blows, default=(0.0, None))
        return button if worth > mind.skill.picky else None

"""How a bot uses Guard: to parry, to block, and to make a guard ahead of need."""

from dataclasses import replace

from game.ai.mind import Mind, Threat
from game.ai.traits import QUICKEST_REACTION
from game.core.command import CONVERT, DROP
from game.core.components import WindUp
from game.core.queries import offset_between, rivals, weapon_of
from game.core.world import World
from game.rules.combat import Blow, Defender, Impact, Landing, resolve
from game.rules.grid import steps
from game.rules.weapons import Item, Weapon

GUARDING_PERCENT = 12


class Guard:
    def __init__(self, mind: Mind, world: World) -> None:
        self._mind, self._world = mind, world
        self._dice = mind.dice.fork()
        self._last_shove_seen: WindUp | None = None

    def watch_for_shoves(self, *, unfailing: bool = False) -> None:
        """Each gets one chance of being noticed. Once it has, a feint comes too late to be seen."""
        for wind_up in self._world.wind_ups.values():
            if not wind_up.weapon and wind_up.target == self._mind.seat:
                if wind_up is not self._last_shove_seen:
                    self._last_shove_seen = wind_up
                    self._parry(wind_up, unfailing=unfailing)
                return

    def block(self, threat: Threat) -> bool:
        """Whether a guard, held or made now, will stop the attack."""
        world, seat = self._world, self._mind.seat
        item = world.items.get(seat)
        if not item or not self._could_block(threat.weapon, item):
            return False
        if (
            not item.guard
            and world.tick >= world.stamina[seat].action_at
            and self._may_give_up(item)
        ):
            return self.convert(world.tick)
        return item.guard

    def tend_item(self, at: int, *, ready: bool) -> bool:
        """Turn a weapon into a guard against a nearby threat, or drop one that invites harm."""
        world, mind = self._world, self._mind
        item = world.items.get(mind.seat)
        if not item or not self._may_give_up(item) or not self._dice.chance(mind.skill.wits):
            return False
        for rival in rivals(world, mind.seat):
            theirs = weapon_of(world, rival)
            if not theirs or steps(offset_between(world, mind.seat, rival)) > theirs.reach:
                continue
            impact = self._impact(theirs, item)
            if impact.landing is Landing.DOUBLED:
                if item.guard or impact.effects.damage >= world.health[mind.seat].hp:
                    mind.press(at, DROP)
                    return True
            elif ready and not item.guard and self._could_block(theirs, item):
                wary = round(GUARDING_PERCENT * mind.personality.guarding)
                if self._dice.chance(wary if item.uses == 1 else wary // 4):
                    return self.convert(at)
        return False

    def _parry(self, shove: WindUp, *, unfailing: bool) -> None:
        world, mind, skill = self._world, self._mind, self._mind.skill
        if unfailing:
            skill = replace(skill, wits=100, reaction=QUICKEST_REACTION, fumble=0)
        window = world.rules.parry.window
        if not window or not self._dice.chance(skill.wits):
            return
        began = world.tick - shove.elapsed
        lands = began + shove.ticks
        is_safe_anyway = world.immune.get(mind.seat, 0) > lands - world.tick
        if is_safe_anyway or world.stamina[mind.seat].action_at > lands:
            return
        earliest = max(began + skill.reaction, lands - window + 2, world.tick)
        mind.press(earliest + self._dice.between(0, skill.fumble), CONVERT)

    def convert(self, start: int) -> bool:
        """Whether it can: just after a shove, Guard only parries."""
        world, figures = self._world, self._world.rules.parry
        if figures.window and start < world.stamina[self._mind.seat].wary_until:
            return False
        for tick in range(start, start + (figures.convert_hold if figures.window else 0) + 1):
            self._mind.press(tick, CONVERT)
        return True

    def _may_give_up(self, item: Item) -> bool:
        """A duellist's weapon, which never wears out, is the only one that it will get."""
        return item.uses is not None or not self._world.rules.combat.wear_out

    def _impact(self, weapon: Weapon, held: Item) -> Impact:
        return resolve(Blow(weapon), Defender(held), self._world.rules.combat)

    def _could_block(self, weapon: Weapon, held: Item) -> bool:
        """As it is, or once it has been converted."""
        return self._impact(weapon, self._world.rules.as_guard(held)).landing is Landing.BLOCKED

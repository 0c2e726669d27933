"""When a bot shoves, feints, attacks and uses abilities."""

from game.ai.defending import Guard
from game.ai.mind import Mind
from game.ai.odds import expected_gain, is_before_a_cart, might_parry
from game.core.command import ABILITY, ATTACK, CONVERT, DIRECTIONS, NOTHING, SHOVE, Command, toward
from game.core.components import WindUp
from game.core.queries import (
    abilities_on_offer,
    chaser_lead,
    is_last,
    rivals_within,
    weapon_of,
)
from game.core.systems.picking import WHEEL
from game.core.targeting import Opening, blow_options, choose
from game.core.world import World
from game.rules.abilities import Ability
from game.rules.grid import HERE, TICKS_PER_SECOND, TILE
from game.rules.weapons import Weapon

THINKING_TIME = 12
TEMPTING = 1.5
"""The HP by which a shove must beat other plans to be worth a feint first."""
TOO_SOON_TO_FOOL = 5 * TICKS_PER_SECOND
NEAR = 2
"""Tiles."""
DESPERATE_LEAD = TILE * 3 // 2


class Fighter:
    """Decides on what it sees now and presses a reaction time later, as a person must."""

    stall = 42
    """Ticks for which it stands still when it is caught out."""

    def __init__(self, mind: Mind, world: World, guard: Guard) -> None:
        self._mind, self._world, self._guard = mind, world, guard
        self._dice = mind.dice.fork()
        self._busy_until = 0
        self._means_to_feint = False
        self._next_feint_at = 0
        self._last_shove: WindUp | None = None

    def pick_weapon(self) -> None:
        mind, now = self._mind, self._world.tick
        if not self._world.picks[mind.seat].weapon and not mind.presses:
            direction = toward(self._dice.pick(list(WHEEL)))
            start = now + mind.skill.reaction * self._dice.between(3, 6)
            for press in range(self._dice.between(1, 2)):
                mind.press(start + press * THINKING_TIME, direction | ATTACK)

    def is_alert(self) -> bool:
        """Whether it can notice an attack."""
        return True

    def defend(self) -> None:
        self._guard.watch_for_shoves()

    def is_caught_out(self) -> bool:
        """Whether someone has just answered its habit, if it has one."""
        return False

    def fight(self) -> None:
        world, mind = self._world, self._mind
        if mind.seat in world.wind_ups:
            self._think_again(world.wind_ups[mind.seat])
        if world.tick < self._busy_until:
            return
        self._busy_until = world.tick + THINKING_TIME
        if self._act(world.tick + mind.skill.reaction):
            self._busy_until += mind.skill.reaction

    def keep_hands_apart(self) -> None:
        """A direction pressed with a button might aim it instead of moving, so feet come first."""
        presses, chord = self._mind.presses, self._world.rules.timing.chord
        now = self._world.tick
        if presses.get(now, 0) & (SHOVE | ATTACK) and not self._world.picks:
            hop = self._world.hops.get(self._mind.seat)
            if any(presses.get(now + later, 0) & DIRECTIONS for later in range(chord + 2)) or hop:
                self._mind.press(now + 1, presses[now] & ~DIRECTIONS)
                presses[now] &= DIRECTIONS

    def _think_again(self, wind_up: WindUp) -> None:
        """It calls off a shove that was a feint, or that it has time to see will miss."""
        world, mind = self._world, self._mind
        if wind_up.weapon or wind_up is self._last_shove:
            return
        self._last_shove = wind_up
        last_chance = world.tick + world.rules.parry.feint - 1 - wind_up.elapsed
        is_quick_enough = mind.skill.reaction < world.rules.parry.feint
        if self._means_to_feint or (is_quick_enough and self._has_no_mark(wind_up)):
            mind.press(max(world.tick, last_chance), CONVERT)

    def _has_no_mark(self, shove: WindUp) -> bool:
        return shove.target is None or self._world.immune.get(shove.target, 0) > shove.ticks

    def _act(self, at: int) -> bool:
        """Whether it found anything worth pressing then."""
        world, mind = self._world, self._mind
        stamina = world.stamina[mind.seat]
        ready = at >= stamina.action_at
        is_behind = world.is_race and is_last(world, mind.seat)
        offers = abilities_on_offer(world, mind.seat) if is_behind else []
        button = self._ability(offers, ready=ready)
        if not button and self._tend_item(at, ready=ready):
            return True
        if not button and (ready or (Ability.ADRENALINE in offers and stamina.attacked)):
            button = self._best_blow(may_shove=ready)
        if button:
            mind.press(at, button)
        return bool(button)

    def _tend_item(self, at: int, *, ready: bool) -> bool:
        return self._guard.tend_item(at, ready=ready)

    def _ability(self, offers: list[Ability], *, ready: bool) -> Command:
        if offers and self._dice.chance(self._mind.skill.wits):
            lead = chaser_lead(self._world, self._mind.seat) or 0
            if Ability.SUPER_RUSH in offers and lead < DESPERATE_LEAD:
                return ABILITY
            if Ability.RUSH in offers and ready:
                return ATTACK
        return NOTHING

    def _best_blow(self, *, may_shove: bool) -> Command:
        world, mind = self._world, self._mind
        weapon = weapon_of(world, mind.seat)
        self._means_to_feint = False
        if may_shove and self._is_rash():
            # It misjudges the distance, or flinches at a shove that is not coming.
            return self._dice.pick((ATTACK if weapon else SHOVE, CONVERT))
        if not self._dice.chance(mind.skill.spotting):
            return NOTHING
        attack = self._opening(weapon) if weapon else None
        shove = self._opening(None) if may_shove else None
        best, button = mind.skill.picky, NOTHING
        if attack and (gain := expected_gain(world, mind, weapon, attack)) > best:
            best, button = gain, ATTACK
        if shove and self._is_worth_a_feint(shove, best):
            self._means_to_feint, self._next_feint_at = True, world.tick + TOO_SOON_TO_FOOL
            return SHOVE
        if shove and expected_gain(world, mind, None, shove) > best:
            return SHOVE
        return button

    def _is_rash(self) -> bool:
        world, mind = self._world, self._mind
        if not self._dice.chance(mind.skill.rash + mind.nerves(world)):
            return False
        if is_before_a_cart(world, mind.seat) and self._dice.chance(mind.skill.wits):
            return False
        return bool(rivals_within(world, mind.seat, NEAR))

    def _opening(self, weapon: Weapon | None) -> Opening | None:
        """The one that the blow would aim itself at."""
        mind = self._mind
        return choose(blow_options(self._world, mind.seat, weapon, mind.skill.reaction), HERE)

    def _is_worth_a_feint(self, shove: Opening, to_beat: float) -> bool:
        """A parry that meets nothing leaves its maker off balance, and open to the real shove."""
        world, mind = self._world, self._mind
        if not world.rules.parry.feint or not might_parry(world, mind, shove.target):
            return False
        is_tempting = world.tick >= self._next_feint_at and shove.harm > TEMPTING + to_beat
        return is_tempting and self._dice.chance(mind.skill.guile)

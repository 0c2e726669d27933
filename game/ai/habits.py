"""The habits of the Tour's rivals: things that a bot does every time, wise or not.

Each is a Fighter that overrules one kind of decision, and otherwise fights as its skill says.
One that is caught out stands still for a moment, so that the answer is seen to work.
"""

from game.ai.fighting import Fighter
from game.ai.traits import Habit
from game.core.command import ATTACK, CONVERT, DROP, NOTHING, SHOVE, Command
from game.core.components import WindUp
from game.core.harm import culprit_of
from game.core.queries import weapon_of
from game.core.targeting import WASTED
from game.rules.grid import TICKS_PER_SECOND
from game.rules.weapons import Kind

BREATHER = 4
"""Ticks of rest after a habitual blow, for each of its skill's `fumble`."""
WOUND_TICKS = 4 * TICKS_PER_SECOND
RUN_DOWN_TICKS = 5 * TICKS_PER_SECOND // 4
JUST_NOW = 4
"""Ticks. A bot looks this often."""
SPELLS = (Kind.FIRE, Kind.WATER, Kind.ICE)
AFTER_A_FEINT = 30
"""Ticks from a feint to the real shove."""


def is_run_down(tick: int) -> bool:
    """Of clockwork. The view asks too, to show it."""
    return tick % (WOUND_TICKS + RUN_DOWN_TICKS) >= WOUND_TICKS


class Habitual(Fighter):
    _rested_at = 0

    def _can_barge(self) -> bool:
        shove = self._opening(None)
        return self._is_rested() and shove is not None and shove.harm != WASTED

    def _is_rested(self) -> bool:
        return self._world.tick >= self._rested_at

    def _take_a_breather(self) -> None:
        rest = self._world.rules.timing.turn + BREATHER * self._mind.skill.fumble
        self._rested_at = self._world.tick + rest

    def _is_being_shoved(self) -> bool:
        world, seat = self._world, self._mind.seat
        return seat in world.flights and culprit_of(world, seat) is not None


class Barger(Habitual):
    """Shoves whoever comes beside it, and never feints or parries. The answer is a parry."""

    def defend(self) -> None:
        pass

    def _best_blow(self, *, may_shove: bool) -> Command:
        if may_shove and self._can_barge():
            self._take_a_breather()
            return SHOVE
        return NOTHING if self._opening(None) else super()._best_blow(may_shove=False)


class Shielder(Habitual):
    """Hides behind a guard, and fights only once that has blocked. The answer is a shove."""

    def defend(self) -> None:
        if not self._is_hiding():
            super().defend()

    def is_caught_out(self) -> bool:
        return self._is_being_shoved() and self._is_hiding()

    def _is_hiding(self) -> bool:
        item = self._world.items.get(self._mind.seat)
        return bool(item and item.guard and item.uses == self._world.rules.combat.guard_blocks)

    def _act(self, at: int) -> bool:
        world, mind = self._world, self._mind
        if not weapon_of(world, mind.seat) or not world.rules.combat.wear_out:
            return super()._act(at)
        is_holding_guard = mind.presses.get(at, NOTHING) & CONVERT
        is_ready = at >= world.stamina[mind.seat].action_at
        return is_ready and not is_holding_guard and self._guard.convert(at)

    def _tend_item(self, at: int, *, ready: bool) -> bool:
        return False

    def _best_blow(self, *, may_shove: bool) -> Command:
        return NOTHING if self._is_hiding() else super()._best_blow(may_shove=may_shove)


class Caster(Habitual):
    """Keeps only spells, and casts at whoever is in reach. The answer is to hop off the mark."""

    stall = 30

    def is_caught_out(self) -> bool:
        """By a spell that has just missed."""
        stamina = self._world.stamina[self._mind.seat]
        return stamina.attacked and self._world.tick - stamina.missed_at <= JUST_NOW

    def _tend_item(self, at: int, *, ready: bool) -> bool:
        rules, item = self._world.rules, self._world.items.get(self._mind.seat)
        may_find_one = rules.combat.wear_out and any(kind in SPELLS for kind in rules.stashes.kinds)
        if item and item.kind not in SPELLS and may_find_one:
            self._mind.press(at, DROP)
            return True
        return False

    def _best_blow(self, *, may_shove: bool) -> Command:
        weapon = weapon_of(self._world, self._mind.seat)
        if not weapon:
            return super()._best_blow(may_shove=may_shove)
        attack = self._opening(weapon)
        if attack and attack.harm and self._is_rested():
            self._take_a_breather()
            return ATTACK
        return NOTHING


class Bluffer(Habitual):
    """Feints once before every shove, and never parries. The answer is to parry the second."""

    _real_one_due = False

    def defend(self) -> None:
        pass

    def fight(self) -> None:
        if not self._real_one_due:
            super().fight()
        elif self._world.tick >= self._busy_until:
            self._real_one_due = self._means_to_feint = False
            if self._can_barge():
                self._mind.press(self._world.tick, SHOVE)
                self._take_a_breather()

    def _think_again(self, wind_up: WindUp) -> None:
        if self._means_to_feint and not wind_up.weapon and wind_up is not self._last_shove:
            self._real_one_due = True
            self._busy_until = self._world.tick - wind_up.elapsed + AFTER_A_FEINT
        super()._think_again(wind_up)

    def _best_blow(self, *, may_shove: bool) -> Command:
        if may_shove and self._can_barge():
            self._means_to_feint = bool(self._world.rules.parry.feint)
            return SHOVE
        return super()._best_blow(may_shove=False)


class Counterer(Habitual):
    """Parries every shove, and is stalled by one that gets through. The answer is a feint."""

    def defend(self) -> None:
        self._guard.watch_for_shoves(unfailing=True)

    def is_caught_out(self) -> bool:
        return self._is_being_shoved()

    def _best_blow(self, *, may_shove: bool) -> Command:
        """With someone beside it who could shove, it keeps its action for the parry."""
        world, beside = self._world, self._opening(None)
        if (
            beside
            and beside.target not in world.off_balance
            and self._mind.seat not in world.immune
        ):
            return NOTHING
        return super()._best_blow(may_shove=may_shove)


class Clockwork(Counterer):
    """The same, but only until it runs down, when it does nothing. The answer is to wait."""

    stall = 72

    def is_alert(self) -> bool:
        return not is_run_down(self._world.tick)

    def defend(self) -> None:
        if self.is_alert():
            super().defend()

    def is_caught_out(self) -> bool:
        began_at = self._world.tick - self._world.rules.combat.shove_wind_up
        return self._is_being_shoved() and is_run_down(began_at)

    def _act(self, at: int) -> bool:
        return not is_run_down(at) and super()._act(at)


FIGHTERS: dict[Habit | None, type[Fighter]] = {
    None: Fighter,
    Habit.BARGES: Barger,
    Habit.RUNS_DOWN: Clockwork,
    Habit.SHIELDS: Shielder,
    Habit.CASTS: Caster,
    Habit.BLUFFS: Bluffer,
    Habit.COUNTERS: Counterer,
}

"""Hops off the tiles that a spell has marked."""

from game.ai.script_view import RunnerView, View
from game.modes.rulebook import load_rules
from game.rules.grid import Cell
from game.rules.weapons import area
from tools.players.answers.learner import Learner

WEAPONS = {weapon.name: weapon for weapon in load_rules().weapons}
HOPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Player(Learner):
    hop_at = hold_still_until = -1

    def buttons(self, view: View) -> set[str]:
        held = super().buttons(view)
        for rival in view.rivals:
            spell = rival.wind_up
            if spell and spell.weapon and not view.me.safe and view.tick > self.hold_still_until:
                self.hop_at = self.react(view)
                self.hold_still_until = view.tick + spell.ticks_left
            if view.tick == self.hop_at and (hop := way_out(view, rival)):
                return {hop}
        # Its usual steering might take it straight back.
        return set() if self.hop_at < view.tick <= self.hold_still_until else held


def way_out(view: View, caster: RunnerView) -> str | None:
    spell, me = caster.wind_up, view.me
    if not spell or not spell.weapon:
        return None
    weapon = WEAPONS[spell.weapon]
    marked = area(weapon.shape, weapon.reach, spell.aim)
    x, y = round(me.x - caster.x), round(me.y - caster.y)
    if (x, y) not in marked:
        return None
    for name, (across, along) in HOPS.items():
        is_off_the_mark = (x + across, y + along) not in marked
        if is_off_the_mark and not (view.is_race and along) and is_safe(view, (across, along)):
            return name
    return None


def is_safe(view: View, hop: Cell) -> bool:
    x, y = round(view.me.x) + hop[0], round(view.me.y) + hop[1]
    if any((x, y) in carts for carts in view.carts[:2]):
        return False
    tiles = [view.tile(x, y + ahead) for ahead in range(3 if view.is_race else 1)]
    return all(one and not (one.damage or one.knockback or one.pit or one.blocked) for one in tiles)

"""What a blow does to a defender, with no world at all."""

from dataclasses import replace

import pytest

from game.rules.combat import Blow, Defender, Impact, Landing, resolve, resolve_shove
from game.rules.weapons import Effects, Kind
from tests.scenario import RULES, armed, guard, weapon

FIGURES = replace(
    RULES.combat, immunity=7, stagger=11, block_immunity=9, doubled_daze=13, doubled_slow=15
)
SWORD = Blow(weapon(Kind.REGULAR, damage=3, slow=10))


def hit(landing, damage, slow, daze=0):
    return Impact(landing, Effects(damage, slow), immunity=7, daze=daze)


@pytest.mark.parametrize(
    ("defender", "impact"),
    [
        (Defender(), hit(Landing.PLAIN, 3, 10)),
        (Defender(armed(Kind.HEAVY)), hit(Landing.PLAIN, 3, 10)),
        (Defender(armed(Kind.SWIFT)), hit(Landing.DOUBLED, 6, 20, daze=13)),
        (Defender(guard(Kind.SWIFT)), hit(Landing.DOUBLED, 6, 20, daze=13)),
        (Defender(guard(Kind.HEAVY)), Impact(Landing.BLOCKED, immunity=9, stagger=11)),
        (Defender(exposed=True), hit(Landing.DOUBLED, 6, 10)),
        (Defender(armed(Kind.SWIFT), exposed=True), hit(Landing.DOUBLED, 6, 20, daze=13)),
        (Defender(guard(Kind.HEAVY), sheltered=True), Impact(Landing.SHELTERED)),
        (Defender(guard(Kind.HEAVY), immune=True, sheltered=True), Impact(Landing.IGNORED)),
    ],
)
def test_a_blow_and_a_defender_decide_everything(defender, impact):
    assert resolve(SWORD, defender, FIGURES) == impact


def test_a_frenzied_blow_gets_past_immunity_but_not_past_a_sanctuary():
    frenzied = SWORD._replace(frenzied=True)
    assert resolve(frenzied, Defender(immune=True), FIGURES).landing is Landing.PLAIN
    assert resolve(frenzied, Defender(sheltered=True), FIGURES).landing is Landing.SHELTERED


def test_a_double_hit_slows_even_with_a_weapon_that_does_not():
    impact = resolve(Blow(weapon(Kind.REGULAR, damage=3)), Defender(armed(Kind.SWIFT)), FIGURES)
    assert impact == hit(Landing.DOUBLED, 6, 15, daze=13)


@pytest.mark.parametrize(
    ("defender", "landing"),
    [
        (Defender(), Landing.PLAIN),
        (Defender(guard(Kind.HEAVY)), Landing.PLAIN),
        (Defender(immune=True), Landing.IGNORED),
        (Defender(helpless=True), Landing.IGNORED),
        (Defender(sheltered=True), Landing.SHELTERED),
        (Defender(parrying=True, immune=True, sheltered=True), Landing.PARRIED),
    ],
)
def test_a_defender_decides_what_a_shove_does(defender, landing):
    assert resolve_shove(defender, FIGURES) is landing

"""What beats what, guards, and what a hit does."""

from collections import Counter

import pytest

from game.core.command import ATTACK, CONVERT, DROP, RIGHT, TURN_BACK, UP
from game.core.events import Happening
from game.core.harm import BLAME_TURNS, put_out
from game.rules.outcome import Cause
from game.rules.weapons import Item, Kind, Shape
from tests.scenario import HARM, RULES, TURN, A, B, C, D, arena, armed, guard, race

HELD = ("ranged", "regular", "swift", "heavy", "fire", "water", "ice")
# How many times its damage each attack deals, against:
#            nothing  each weapon of HELD   each guard of HELD
MULTIPLES = """
    ranged     1      1 2 2 2 1 1 1         1 2 2 2 0 0 0
    regular    1      1 1 2 1 2 2 2         0 1 2 0 2 2 2
    swift      1      1 1 1 2 2 2 2         0 0 1 2 2 2 2
    heavy      1      1 2 1 1 2 2 2         0 2 0 1 2 2 2
    fire       1      2 1 1 1 1 1 2         2 0 0 0 1 0 2
    water      1      2 1 1 1 2 1 1         2 0 0 0 2 1 0
    ice        1      2 1 1 1 1 2 1         2 0 0 0 0 2 1
"""
HANDS = {
    "nothing": None,
    **{f"{kind} weapon": armed(Kind(kind)) for kind in HELD},
    **{f"{kind} guard": guard(Kind(kind)) for kind in HELD},
}
CASES = [
    (attack, held, int(multiple))
    for attack, *multiples in map(str.split, MULTIPLES.strip().splitlines())
    for held, multiple in zip(HANDS, multiples, strict=True)
]


def facing(attack, held=None, drawing="A B", build=arena):
    play = build(drawing)
    play.give(A, attack)
    play.give(B, held)
    return play


def test_there_are_seven_kinds_of_item_and_so_105_cases():
    assert (set(Kind), len(CASES)) == (set(HELD), 105)


@pytest.mark.parametrize(("attack", "held", "multiple"), CASES)
def test_damage_follows_what_beats_what(attack, held, multiple):
    play = facing(armed(Kind(attack)), HANDS[held])
    play.act(A, ATTACK)
    assert play.lost(B) == HARM * multiple


def test_at_least_two_weapons_of_each_kind_ship_and_no_two_are_alike():
    counts = Counter(weapon.kind for weapon in RULES.weapons)
    designs = {(w.kind, w.reach, w.shape, w.wind_up, w.uses, w.effects.slow) for w in RULES.weapons}
    assert all(counts[kind] >= 2 for kind in Kind)
    assert len(designs) == len(RULES.weapons)


@pytest.mark.parametrize("weapon", RULES.weapons, ids=lambda weapon: weapon.name)
@pytest.mark.parametrize("beyond", [0, 1])
def test_each_weapon_damages_or_slows_within_its_reach_after_its_wind_up(weapon, beyond):
    play = facing(Item.new(weapon), drawing="A B . .", build=race)
    play.place(B, (0, weapon.reach + beyond * 2))
    play.act(A, ATTACK)
    assert play.times(Happening.ATTACKED) == [1 + weapon.wind_up]
    assert bool(play.lost(B) or B in play.world.slowed) != bool(beyond)


@pytest.mark.parametrize(
    ("shape", "struck"),
    [
        (Shape.SPOT, {B}),
        (Shape.LINE, {B, C}),
        (Shape.BLAST, {B, C, D}),
        (Shape.ARC, {B, C, D}),
        (Shape.RING, {B, C, D}),
    ],
)
def test_a_shape_covers_its_tiles_and_spares_the_attacker(shape, struck):
    play = facing(armed(shape=shape, reach=2), drawing=". D . / A B C")
    play.act(A, ATTACK | RIGHT)
    assert {runner for runner in (A, B, C, D) if play.lost(runner)} == struck


def test_a_slowing_weapon_slows_for_a_while():
    play = facing(armed(damage=0, slow=TURN), drawing="A B . .", build=race)
    play.act(A, ATTACK)
    assert play.rows_run(B, TURN // 2) == pytest.approx(RULES.combat.slowed_percent / 100, abs=0.05)
    play.wait(TURN // 2)
    assert (play.rows_run(B), play.lost(B)) == (2, 0)


def test_an_attack_can_be_seen_coming_and_dodged():
    play = facing(armed())
    play.press(A, ATTACK)
    play.act(B, UP)
    assert play.times(Happening.ATTACKED)
    assert not play.lost(B)


def test_a_weapon_wears_out():
    play = facing(armed(uses=2))
    for _ in range(3):
        play.press(A, ATTACK)
        play.wait(TURN + RULES.combat.immunity)
    assert (play.item(A), play.lost(B)) == (None, 2 * HARM)


def test_dropping_a_weapon_calls_off_its_attack():
    play = facing(armed())
    play.press(A, ATTACK)
    play.act(A, DROP)
    assert not play.lost(B)


@pytest.mark.parametrize("kind", Kind)
def test_a_weapon_converts_into_a_guard_of_the_same_kind(kind):
    play = facing(armed(kind))
    play.convert(A)
    assert (play.item(A).kind, play.item(A).guard) == (kind, True)


@pytest.mark.parametrize("button", [ATTACK, CONVERT])
def test_a_guard_neither_attacks_nor_converts_back(button):
    play = facing(guard(Kind.FIRE))
    play.press(A, button)
    play.wait(TURN)
    assert (play.item(A), play.lost(B)) == (guard(Kind.FIRE), 0)


def test_a_guard_breaks_after_its_blocks():
    blocks = RULES.combat.guard_blocks
    play = facing(armed(uses=blocks + 1), guard(Kind.RANGED))
    for _ in range(blocks + 1):
        play.act(A, ATTACK)
        play.wait(RULES.combat.block_immunity)
    assert (len(play.times(Happening.BLOCKED)), play.item(B), play.lost(B)) == (blocks, None, HARM)


def test_a_block_leaves_its_maker_safe_and_in_a_race_speeds_it_on():
    play = race("A B . .")
    play.give(A, armed())
    play.give(B, guard(Kind.RANGED))
    play.press(A, ATTACK)
    play.until_told(Happening.BLOCKED)
    assert play.world.immune[B] > TURN
    assert play.rows_run(B) > RULES.runner.moves + 1


@pytest.mark.parametrize(("ground", "dazed"), [(arena, True), (race, False)])
def test_a_double_hit_dazes_only_in_an_arena(ground, dazed):
    play = ground("A B . .")
    play.give(A, armed(Kind.REGULAR))
    play.give(B, armed(Kind.SWIFT))
    play.press(A, ATTACK)
    play.until_told(Happening.DOUBLED)
    assert (B in play.world.stumbling) == dazed


def test_a_block_staggers_the_attacker():
    play = facing(armed(), guard(Kind.RANGED))
    play.act(A, ATTACK)
    blocked = play.world.tick
    play.hold(A, UP)
    play.until_told(Happening.HOPPED)
    assert play.world.tick - blocked == RULES.combat.stagger


@pytest.mark.parametrize(
    ("later", "hits"), [(RULES.combat.immunity - 1, 1), (RULES.combat.immunity, 2)]
)
def test_after_a_hit_there_is_a_short_immunity(later, hits):
    play = facing(armed(), drawing="A B C")
    play.give(C, armed())
    play.press(A, ATTACK)
    play.wait(later - 1)
    play.act(C, ATTACK)
    assert play.lost(B) == hits * HARM


def test_a_killing_blow_is_credited():
    play = facing(armed(damage=99))
    play.act(A, ATTACK)
    victim = play.finish().runners[B]
    assert (victim.hp, victim.cause, victim.culprit) == (0, Cause.WEAPON, A)


def test_a_short_slowing_does_not_cut_a_longer_one_short():
    play = facing(armed(slow=2))
    play.world.slowed[B] = 3 * TURN
    play.act(A, ATTACK)
    play.wait(TURN)
    assert play.lost(B) and B in play.world.slowed


def test_a_sanctuary_keeps_off_slowing_and_spares_a_guard():
    play = facing(armed(slow=TURN), drawing="A B+")
    play.act(A, ATTACK)
    assert B not in play.world.slowed
    play = facing(armed(), guard(Kind.RANGED), drawing="A B+")
    play.act(A, ATTACK)
    assert play.item(B) == guard(Kind.RANGED)


def test_whoever_turns_back_is_nobodys_knockout():
    play = facing(armed())
    play.hold(B, TURN_BACK)
    play.wait(RULES.runner.turn_back // 2)
    play.act(A, ATTACK)
    leaver = play.finish().runners[B]
    assert (play.lost(B), leaver.cause, leaver.culprit) == (HARM, Cause.TURNED_BACK, None)


@pytest.mark.parametrize(("late", "culprit"), [(0, A), (1, None)])
def test_the_blame_for_a_blow_wears_off(late, culprit):
    play = facing(armed())
    play.act(A, ATTACK)
    play.wait(BLAME_TURNS * TURN + late)
    put_out(play.world, B, Cause.CART)
    assert play.world.fates[B].culprit == culprit


def test_a_new_guard_has_all_its_blocks_however_worn_the_weapon():
    play = facing(armed(uses=1))
    play.convert(A)
    assert play.item(A).uses == RULES.combat.guard_blocks


def test_a_block_slows_the_attacker_too():
    play = facing(armed(), guard(Kind.RANGED))
    play.act(A, ATTACK)
    assert set(play.world.slowed) == {A}

"""Each rival's habit shows in a race and in an arena at every skill, and its answer works."""

import pytest

from game.ai.bot import Bot
from game.ai.habits import WOUND_TICKS, is_run_down
from game.ai.mind import Mind
from game.ai.traits import Habit, load_traits
from game.core.command import CONVERT, SHOVE
from game.core.events import Happening
from game.match.rivals import load_rivals
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.rules.weapons import Kind
from tests.scenario import RULES, TURN, A, B, arena, armed, race
from tools.rivals import EAGER, RACES, answer_to, rounds_against

TRAITS, RIVALS = load_traits(), load_rivals()
PARRY_AFTER = RULES.combat.shove_wind_up - RULES.parry.window // 2


class StandsItsGround:
    def __init__(self, mind, world):
        pass

    def steer(self, threat):
        pass


@pytest.fixture(params=[(place, skill) for place in (race, arena) for skill in TRAITS.skills])
def beside(request):
    """Makes a scenario in which you are A, and the named rival is B."""
    place, skill = request.param

    def scenario_with(name):
        scenario = place(". A B .")
        personality = TRAITS.personality(RIVALS[name].personality)
        mind = Mind(B, TRAITS.skills[skill], personality, Dice(1))
        bot, step = Bot(mind, scenario.world, StandsItsGround), scenario.together
        scenario.together = lambda commands: step(commands | {B: bot.command()})
        return scenario

    return scenario_with


def parry_the_next_shove(scenario):
    scenario.until_told(Happening.WOUND_UP, B)
    scenario.wait(PARRY_AFTER)
    scenario.act(A, CONVERT)


def test_each_rival_has_a_habit_of_their_own_and_no_other_bot_has_one():
    habits = [TRAITS.personality(one.personality).habit for one in RIVALS.values()]
    assert sorted(habits) == sorted(Habit)
    assert not any(one.habit for one in TRAITS.personalities.values())
    assert all(answer_to(one).is_file() for one in RIVALS.values())


def test_a_rival_brings_no_weapon_that_the_rules_have_ruled_out():
    witch = RIVALS["Mother Hex"]
    assert witch.weapon_under(RULES) == witch.weapon
    assert witch.weapon_under(load_rules(("melee_only",))) is None


def test_dash_shoves_at_once_and_can_be_parried(beside):
    scenario = beside("Dash")
    parry_the_next_shove(scenario)
    assert scenario.times(Happening.WOUND_UP, B)[0] < TURN
    assert scenario.times(Happening.PARRIED, A)


def test_sprocket_parries_while_he_is_wound_up(beside):
    scenario = beside("Sprocket")
    scenario.act(A, SHOVE)
    assert scenario.times(Happening.PARRIED, B)


def test_sprocket_can_be_shoved_once_he_has_run_down(beside):
    scenario = beside("Sprocket")
    scenario.wait(WOUND_TICKS)
    assert is_run_down(scenario.world.tick)
    scenario.act(A, SHOVE)
    assert scenario.times(Happening.SHOVED, B)
    assert scenario.rows_run(B) < 0.5


def test_boggs_makes_a_guard_of_his_weapon_and_then_lets_a_shove_through(beside):
    scenario = beside("Boggs")
    scenario.give(B, armed())
    scenario.wait(2 * TURN)
    assert scenario.item(B).guard
    scenario.act(A, SHOVE)
    assert scenario.times(Happening.SHOVED, B)
    assert not scenario.times(Happening.WOUND_UP, B)


def test_mother_hex_drops_steel_and_casts_a_spell_at_once(beside):
    scenario = beside("Mother Hex")
    scenario.place(A, (0, 0))
    scenario.give(B, armed(Kind.HEAVY))
    scenario.wait(TURN)
    assert scenario.times(Happening.DROPPED, B)
    scenario.give(B, armed(Kind.ICE, reach=3))
    scenario.wait(TURN + TURN // 2)
    assert scenario.lost(A)


def test_cinders_first_shove_is_a_feint_and_his_second_can_be_parried(beside):
    scenario = beside("Cinder")
    scenario.until_told(Happening.FEINTED, B)
    assert len(scenario.times(Happening.WOUND_UP, B)) == 1
    parry_the_next_shove(scenario)
    assert scenario.times(Happening.PARRIED, A)


def test_roxy_parries_a_shove(beside):
    scenario = beside("Roxy")
    scenario.act(A, SHOVE)
    assert scenario.times(Happening.PARRIED, B)


def test_roxy_falls_for_a_feint(beside):
    scenario = beside("Roxy")
    for button in (SHOVE, CONVERT):
        scenario.press(A, button)
        scenario.wait(RULES.parry.feint_rest)
    scenario.act(A, SHOVE)
    assert scenario.times(Happening.SHOVED, B)
    assert not scenario.times(Happening.PARRIED)


@pytest.mark.slow
def test_learning_to_parry_beats_dash_more_often_than_being_eager_does():
    def wins(script):
        games = rounds_against(RIVALS["Dash"], "normal", script, RACES, range(6))
        return len([game for game in games if game.winners() == [A]])

    assert wins(answer_to(RIVALS["Dash"])) > wins(EAGER)

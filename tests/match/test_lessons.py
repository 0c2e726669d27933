"""How a lesson is set up, and when it is passed."""

from dataclasses import replace
from math import inf

import pytest

from game.core.command import ATTACK, CONVERT, LEFT, NOTHING, RIGHT, SHOVE, UP
from game.core.events import Event, Happening
from game.core.harm import put_out
from game.match.coaching import ParryCoach
from game.match.lessons import PARTNER, PUPIL, SPARRING_RHYTHM, Lesson, load_lessons
from game.match.round import Round
from game.match.setup import HUMAN, IDLE, Seat
from game.paths import MAPS
from game.rules.outcome import Cause
from game.tiled.library import duel_ring, shipped_level
from tests.scenario import RULES, draw, race

LESSON = Lesson("A lesson", "drawn", "Do it.", columns=(1, 3))


def test_every_lesson_has_one_way_to_pass():
    for lesson in load_lessons():
        assert bool(lesson.goal) + bool(lesson.survive) + bool(lesson.parries) + lesson.escape == 1


def test_a_lesson_has_its_columns_and_weapons_and_no_truce_or_ghosts():
    weapon = RULES.weapons[0].name
    setup = replace(LESSON, weapons=(weapon,)).setup(RULES, draw("A B C D"), duel_ring(), 7)
    assert setup.seats == (Seat(HUMAN, weapon=weapon), Seat(IDLE))
    assert (setup.ground.starts, setup.ring, setup.seed) == (((1, 0), (3, 0)), duel_ring(), 7)
    world = Round(setup).world
    assert (world.stamina[PUPIL].action_at, world.ghosts) == (0, {})


@pytest.mark.parametrize(("sparring", "attacks"), [("attack", 2), (None, 0)])
def test_only_a_sparring_partner_attacks_and_it_keeps_a_rhythm(sparring, attacks):
    lesson, world, commands = replace(LESSON, sparring=sparring), race("A B . .").world, []
    for world.tick in range(2 * SPARRING_RHYTHM):
        commands.append(lesson.partners_command(world))
    assert [command for command in commands if command] == [ATTACK] * attacks


@pytest.mark.parametrize(
    ("goal", "event", "passed"),
    [
        (Happening.SHOVED, Event(Happening.SHOVED, 0, 0, PARTNER, PUPIL), True),
        (Happening.SHOVED, Event(Happening.SHOVED, 0, 0, PUPIL, PARTNER), False),
        (Happening.BLOCKED, Event(Happening.BLOCKED, 0, 0, PUPIL, PARTNER), True),
        (Happening.BLOCKED, Event(Happening.HOPPED, 0, 0, PUPIL), False),
    ],
)
def test_it_is_the_pupil_who_must_reach_the_goal(goal, event, passed):
    assert replace(LESSON, goal=goal).passed(race("A B . .").world, [event]) == passed


def test_surviving_means_being_in_play_when_the_time_is_up():
    lesson, play = replace(LESSON, survive=5), race("A B . .")
    play.wait(4)
    assert not lesson.passed(play.world, [])
    play.wait(1)
    assert lesson.passed(play.world, [])
    put_out(play.world, PUPIL, Cause.CART)
    assert not lesson.passed(play.world, [])


def seconds_to_pass(title, pupil, seat=HUMAN):
    """On the first try, or else infinity. `pupil` is given the world, and returns its command."""
    lesson, coach = next(one for one in load_lessons() if one.title == title), ParryCoach()
    level = shipped_level(MAPS / f"{lesson.map}.tmx")
    game = Round(lesson.setup(lesson.rules(), level, duel_ring(), 1))
    game.hand_over(PUPIL, seat)
    world = game.world
    while not (world.outcome or lesson.failed(world)):
        events = game.step({PUPIL: pupil(world), PARTNER: lesson.partners_command(world)})
        coach.watch(world.tick, events)
        if lesson.passed(world, events, coach.parries):
            return game.steps / 60
    return inf


@pytest.mark.parametrize("title", ["Run", "Belts", "Gates", "Timing"])
def test_a_lesson_in_steering_is_failed_by_doing_nothing_and_passed_by_a_bot(title):
    assert seconds_to_pass(title, lambda world: NOTHING) == inf
    assert seconds_to_pass(title, lambda world: NOTHING, seat="hard") < 12


@pytest.mark.parametrize("ticks_apart", [2, 7, 12, 20, 33, 48, 50])
def test_the_parry_lesson_is_not_passed_by_mashing(ticks_apart):
    for beat in range(0, ticks_apart, 5):

        def pupil(world, beat=beat):
            return CONVERT if world.tick % ticks_apart == beat else NOTHING

        assert seconds_to_pass("Parry", pupil) == inf


def ordering(*turns):
    """A pupil who taps those buttons in each turn, and the last turn's from then on."""

    def pupil(world):
        taps = turns[min(world.turn.number, len(turns)) - 1]
        number, is_up = divmod(world.turn.elapsed, 2)
        return taps[number] if number < len(taps) and not is_up else NOTHING

    return pupil


def test_the_orders_lessons_need_moves_that_steer_and_then_an_action():
    straight_on = ordering((UP, UP))
    assert seconds_to_pass("Orders", straight_on) == inf
    assert seconds_to_pass("Orders", ordering((UP, RIGHT), (UP, LEFT), (UP, UP))) < 10
    assert seconds_to_pass("In secret", straight_on) == inf
    assert seconds_to_pass("In secret", ordering((UP, UP), (SHOVE, UP, UP))) < 10


@pytest.mark.parametrize("blunder", [NOTHING, CONVERT, SHOVE, LEFT, RIGHT])
def test_the_parry_lesson_keeps_offering_shoves_to_a_pupil_who_blunders(blunder):
    def pupil(world):
        shove = world.wind_ups.get(PARTNER)
        if world.tick < 400:
            return blunder if world.tick % 130 == 100 else NOTHING
        in_time = shove and shove.ticks - shove.elapsed < RULES.parry.window
        return CONVERT if in_time else NOTHING

    assert seconds_to_pass("Parry", pupil) < 20


def test_the_guard_lesson_forgives_taps_before_the_hold():
    def pupil(world):
        return CONVERT if world.tick in (20, 100) or world.tick > 200 else NOTHING

    assert seconds_to_pass("Guard", pupil) < 15


@pytest.mark.parametrize(
    ("title", "button"), [("Shove", SHOVE), ("Attack", ATTACK), ("The triangle", ATTACK)]
)
def test_a_wasted_parry_does_not_put_the_partner_out_of_reach(title, button):
    def pupil(world):
        if world.tick == 10:
            return CONVERT
        return button if world.tick % 90 == 89 else NOTHING

    assert seconds_to_pass(title, pupil) < 15


def test_the_stride_lesson_takes_some_running_and_an_easy_bot_passes_it():
    assert 2 < seconds_to_pass("Stride", lambda world: NOTHING, seat="easy") < 20

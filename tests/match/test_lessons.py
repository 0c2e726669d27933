"""How a lesson is set up, and when it is passed."""

from dataclasses import replace

import pytest

from game.core.command import ATTACK, CONVERT, LEFT, NOTHING, RIGHT, SHOVE
from game.core.events import Event, Happening
from game.core.harm import put_out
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
        assert bool(lesson.goal) + bool(lesson.survive) + lesson.escape == 1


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
    """On the first try. `pupil` is given the world, and returns its command."""
    lesson = next(one for one in load_lessons() if one.title == title)
    game = Round(lesson.setup(RULES, shipped_level(MAPS / f"{lesson.map}.tmx"), duel_ring(), 1))
    game.hand_over(PUPIL, seat)
    world = game.world
    while not world.outcome:
        events = game.step({PUPIL: pupil(world), PARTNER: lesson.partners_command(world)})
        if lesson.passed(world, events):
            return world.tick / 60
    raise AssertionError(f"{title} was not passed")


@pytest.mark.parametrize("blunder", [NOTHING, CONVERT, SHOVE, LEFT, RIGHT])
def test_the_parry_lesson_keeps_offering_shoves_to_a_pupil_who_blunders(blunder):
    def pupil(world):
        shove = world.wind_ups.get(PARTNER)
        if world.tick < 400:
            return blunder if world.tick % 130 == 100 else NOTHING
        in_time = shove and shove.ticks - shove.elapsed < RULES.parry.window
        return CONVERT if in_time else NOTHING

    assert seconds_to_pass("Parry", pupil) < 15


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

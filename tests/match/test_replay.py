"""What a replay keeps of a round."""

from game.core.command import NOTHING, RIGHT
from game.match.endless import endless
from game.match.recording import Change, Recorder
from game.match.replay import NEVER_REACHED, RecordedSeat, Replay
from game.match.round import Round
from game.match.setup import HUMAN, Seat
from tests.grounds import round_on
from tests.scenario import RULES, A


def recorded(name, commands=(), rules=RULES):
    game = Round(round_on(name, "human", rules=rules).setup, Recorder())
    for command in commands:
        game.step({A: command})
    return game, Replay.of(game)


def test_a_seat_keeps_all_that_it_started_with():
    seat = Seat(HUMAN, handicap=2, weapon="bow", team=1, ghost=True)
    assert RecordedSeat.of(seat).seat() == seat


def test_a_command_is_noted_only_when_it_changes():
    _, replay = recorded("minecart", [NOTHING, RIGHT, RIGHT, NOTHING, NOTHING])
    assert replay.recording.changes == [Change(1, A, RIGHT), Change(3, A, NOTHING)]


def test_an_arena_is_kept_whole():
    game, replay = recorded("minecart")
    assert replay.setup().ground == game.setup.ground


def test_a_random_course_keeps_its_finish_and_an_endless_one_gets_one_out_of_reach():
    game, replay = recorded("cave")
    assert replay.setup().ground.finish_row == game.world.course.finish_row
    assert recorded("cave", rules=endless(RULES))[1].setup().ground.finish_row == NEVER_REACHED

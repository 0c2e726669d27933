import pytest

from game.match.trials import Medal, load_gold_runs
from game.screens.replays.viewer import ViewerScreen
from game.screens.solo.trials.result import TrialResultScreen
from game.storage import replays
from game.storage.replay_file import read_replay
from game.tiled.library import starter_file
from tests.screens.steps import relaunch
from tools.couch import FRAME
from tools.gold_runs import measure
from tools.trial_couch import follow, open_trial, run_trial, with_a_stop

pytestmark = pytest.mark.slow
COURSE = "cave/1-first-light"
GOLD = load_gold_runs()[COURSE]
OPENING_FRAMES = 40


def medals(couch):
    return couch.app.profiles.value.of("Player 1").trial_medals


def start(couch, hand=None, course=COURSE):
    menu = open_trial(couch, hand, course)
    couch.tap(hand, "south")
    return menu


def users_map(home):
    path = home / "maps" / "mine.tmx"
    path.parent.mkdir(parents=True)
    starter = starter_file("cave")
    tilesets = (starter.parents[1] / "tilesets").as_posix()
    path.write_text(starter.read_text().replace("../tilesets", tilesets))
    return path


def test_a_best_and_its_medal_are_kept_and_raced_after_a_relaunch(couch, home):
    start(couch)
    first = run_trial(couch, with_a_stop(GOLD.presses)).attempt
    assert first.is_record
    assert medals(couch) == {COURSE: Medal.SILVER}

    relaunch(couch, home)
    start(couch)
    second = run_trial(couch, GOLD.presses).attempt
    assert second.best.splits == first.trail.splits
    assert second.trail.gaps_to(second.gold) == [0, 0, 0, 0]
    assert all(gap < 0 for gap in second.trail.gaps_to(second.best))
    assert second.is_new_medal

    couch.tap(None, "shoulder")
    assert not run_trial(couch, with_a_stop(GOLD.presses)).attempt.is_record
    assert medals(couch) == {COURSE: Medal.GOLD}
    [kept] = replays.listed("best")
    assert read_replay(kept).recording.steps == GOLD.ticks


def test_one_press_restarts_at_any_moment_and_a_finish_still_counts(couch):
    def restart():
        before = couch.top
        couch.tap(pad, "shoulder")
        assert couch.top is couch.round is not before
        assert len(couch.app.screens) == depth

    start(couch, pad := couch.plug())
    depth = len(couch.app.screens)
    restart()
    couch.until(lambda: couch.round.game.steps, FRAME, most=50)
    restart()
    follow(couch, GOLD.presses)
    restart()
    assert medals(couch) == {COURSE: Medal.GOLD}
    assert len(replays.listed("best")) == 1
    follow(couch, ())
    couch.until(lambda: isinstance(couch.top, TrialResultScreen))
    assert couch.top.figure == "Did not finish"
    restart()


def test_a_run_that_a_bot_helped_with_earns_nothing(couch):
    start(couch)
    couch.round.stood_in = True
    assert run_trial(couch, GOLD.presses).attempt.medal is None
    assert not (medals(couch) or replays.listed("best"))


def test_a_users_map_has_bests_but_no_medals_and_editing_it_makes_them_earlier(couch, home):
    path = users_map(home)
    menu = start(couch, course=str(path))
    attempt = run_trial(couch, measure(menu.trial.level).presses).attempt
    assert attempt.is_record
    assert not (attempt.targets or medals(couch))

    faster = '<properties><property name="chaser_speed" type="float" value="2.1"/>'
    path.write_text(path.read_text().replace("<properties>", faster, 1))
    couch.app.pop()
    couch.until_maps_are_read()
    assert menu.trial.best_path not in menu.finder.bests
    assert [best.ticks for best in menu.finder.earlier_bests(menu.trial)] == [attempt.time]


def test_a_damaged_best_gets_a_notice_and_is_set_aside_not_overwritten(couch):
    path = open_trial(couch, None, COURSE).trial.best_path
    path.parent.mkdir(parents=True)
    path.write_bytes(b"nonsense")
    start(couch)
    couch.until(lambda: not couch.app.jobs, 0)
    assert "cannot be raced: it is damaged" in str(couch.app.notices.waiting)
    assert run_trial(couch, GOLD.presses).attempt.is_record
    assert path.with_suffix(".unread").read_bytes() == b"nonsense"


def test_the_mouse_picks_a_course_and_watches_its_gold_run(couch):
    menu = open_trial(couch, None, COURSE)
    other = "cave/2-knifes-edge"
    couch.click(
        menu.pictures.courses.cards(list(menu.finder.shelves["cave"]), COURSE)[other].center
    )
    couch.click_on("Watch the gold run")
    couch.until(lambda: isinstance(couch.top, ViewerScreen), most=OPENING_FRAMES)
    assert couch.top.show.game.setup.ground.name == "Knife's Edge"


def test_mashing_opens_the_gold_run_once_and_moving_on_calls_it_off(couch):
    menu = open_trial(couch, None, COURSE)
    couch.choose(None, "Watch the gold run")
    couch.tap(None, "up")
    couch.frames(OPENING_FRAMES)
    assert couch.top is menu
    couch.focus(None, "Watch the gold run")
    couch.tap(None, *["south"] * OPENING_FRAMES)
    assert isinstance(couch.top, ViewerScreen)
    assert couch.app.screens[-2] is menu

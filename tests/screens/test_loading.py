"""Slow changes of screen, still menus and a minimised window."""

import weakref
from threading import Event

import pygame
import pytest

from game.loop import guarded_frame
from game.screens.crash import CrashScreen
from game.screens.loader import PATIENCE
from game.screens.lobby.lobby import LobbyScreen
from game.screens.menus.confirm import ConfirmScreen
from game.screens.rounds.pause import PauseScreen
from game.screens.screen import Screen
from game.view.style import INK, MIDDLE, SIZE
from tools.couch import FRAME, setup_of

GREEN = pygame.Color(0, 255, 0)


class Green(Screen):
    """It is not made until it is let go."""

    def __init__(self, app, let_go):
        super().__init__(app)
        assert let_go.wait(30)
        self.presses, self.draws = [], 0

    def press(self, press):
        self.presses.append(press.button)

    def draw(self, target):
        self.draws += 1
        target.fill(GREEN)


class Opener(Screen):
    def __init__(self, app, make, *others):
        super().__init__(app)
        self.press = lambda press: app.open(make, *others)

    def press(self, press): ...

    def draw(self, target):
        target.fill("white")


def impatient_frames(app, count=1):
    app.loader.patience = PATIENCE
    return [app.frame(pygame.event.get(), FRAME) for _ in range(count)]


def press(couch, key):
    couch.key(key, True)
    couch.key(key, False)


def middle():
    return pygame.display.get_surface().get_at((MIDDLE, SIZE[1] // 2))


@pytest.fixture
def let_go():
    event = Event()
    yield event
    event.set()


def test_the_transition_moves_while_a_screen_loads_and_presses_wait_for_it(couch, let_go):
    couch.app.push(Opener(couch.app, Green, let_go))
    couch.frames(30)
    # Someone eager presses twice in a frame, and again during the load.
    press(couch, "j")
    press(couch, "j")
    impatient_frames(couch.app)
    assert couch.app.loader.is_loading
    assert middle() == pygame.Color("white")
    press(couch, "k")
    impatient_frames(couch.app, 20)
    assert middle() == pygame.Color(INK)
    let_go.set()
    couch.frames(20)
    assert middle() == GREEN
    assert len(couch.app.screens) == 3
    assert len(couch.top.presses) == 2


def test_an_error_in_a_load_reaches_the_crash_screen(couch):
    couch.app.push(Opener(couch.app, lambda app: 1 / 0))
    couch.frames()
    press(couch, "j")
    guarded_frame(couch.app, FRAME)
    couch.frames(20)
    assert isinstance(couch.top, CrashScreen)
    assert couch.app.surface is pygame.display.get_surface()


def test_a_still_screen_is_drawn_only_when_something_happens(couch, let_go):
    let_go.set()
    couch.app.push(Green(couch.app, let_go))
    couch.frames(30)
    assert not any(impatient_frames(couch.app, 10))
    drawn = couch.top.draws
    couch.tap(None, "south")
    assert couch.top.draws > drawn
    couch.app.notices.add("News")
    couch.frames(60, 0.1)
    couch.until(lambda: not couch.app.notices.waiting)
    couch.frames(2)
    assert pygame.transform.average_color(couch.app.surface)[:3] == GREEN[:3]
    assert not any(impatient_frames(couch.app, 10))


def test_minimising_pauses_the_round_stops_the_music_and_draws_nothing(couch):
    game = couch.start(setup_of("cave", "human,normal")).game
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    couch.frames(2)
    steps = game.steps
    couch.tap(None, "south")
    assert not any(impatient_frames(couch.app, 30))
    assert not pygame.mixer.music.get_busy()
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    couch.until(pygame.mixer.music.get_busy)
    assert isinstance(couch.top, PauseScreen)
    assert game.steps == steps


def begin_load(couch, make, let_go):
    couch.app.push(Opener(couch.app, make, let_go))
    couch.frames(30)
    press(couch, "j")
    impatient_frames(couch.app)
    assert couch.app.loader.is_loading


class Asks(Green):
    def press(self, press):
        self.app.push(ConfirmScreen(self.app, "Leave", "", self.app.pop))


def test_a_menu_opened_by_a_press_during_a_load_has_the_new_screen_behind_it(couch, let_go):
    begin_load(couch, Asks, let_go)
    press(couch, "k")
    impatient_frames(couch.app, 20)
    let_go.set()
    couch.frames(30)
    red, green, blue, _ = pygame.transform.average_color(couch.top.behind)
    assert green > max(red, blue) + 20


def test_a_second_pads_first_press_during_a_load_is_not_taken_for_an_echo(couch, let_go):
    first, second = couch.plug("One", vendor=1), couch.plug("Two", vendor=2, held=False)
    begin_load(couch, Green, let_go)
    for pad in (first, second):
        for down in (True, False):
            pad.set("south", down)
            impatient_frames(couch.app, 10)
    let_go.set()
    couch.frames(30)
    assert len(couch.top.presses) == 2


def test_a_load_while_minimised_is_silent(couch):
    """As when Tiled saves the map that `play --watch` has open."""
    couch.start(setup_of("cave", "human,normal"))
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    couch.frames(2)
    assert not pygame.mixer.music.get_busy()
    once = [lambda: couch.play(setup_of("cave", "human,normal"))]
    couch.app.before_frame.append(lambda seconds: once and couch.app.load(once.pop()))
    for _ in range(3):
        couch.frames(5)
        couch.until(lambda: not couch.app.mixer._music.loading)
        once.append(lambda: None)
    assert not pygame.mixer.music.get_busy()


def test_at_launch_the_menu_answers_while_the_demo_is_still_loading(couch, let_go):
    app, title = couch.app, couch.top
    app.surface.fill(GREEN)
    app.loader.meanwhile(lambda: let_go.wait(30))
    title.load_demo_meanwhile()
    couch.tap(None, "down")
    assert title.menu.focused.title == "Single player"
    assert middle() == GREEN
    let_go.set()
    couch.until(lambda: middle() != GREEN)
    couch.frames(60)
    assert title.demo.show.game.steps > 0


def test_a_choice_made_before_the_demo_has_loaded_is_not_lost(couch, let_go):
    app = couch.app
    app.loader.meanwhile(lambda: let_go.wait(30))
    couch.top.load_demo_meanwhile()
    press(couch, "return")
    impatient_frames(app, 3)
    assert app.loader.is_loading
    let_go.set()
    couch.until_on(LobbyScreen)
    assert len(app.screens) == 2


def test_the_title_lets_its_demo_go_under_another_screen_and_begins_a_new_one(couch):
    couch.frames()
    title, first = couch.top, weakref.ref(couch.top.demo)
    couch.choose(None, "Options")
    assert first()
    couch.tap(None, "escape")
    couch.choose(None, "Play")
    assert first() is None
    couch.app.unwind(1)
    couch.frames(60)
    assert title.demo.show.game.steps > 0


def test_a_job_goes_on_yielding_until_the_work_that_it_awaits_is_done(couch, let_go):
    loader = couch.app.loader
    loader.patience = PATIENCE
    job = loader.awaited(lambda: let_go.wait(30) and "made")
    assert [next(job), next(job)] == [None, None]
    let_go.set()
    loader.close()
    with pytest.raises(StopIteration, match="made"):
        next(job)

"""A roomful of toddlers."""

from datetime import date
from inspect import isabstract
from itertools import product
from pathlib import Path
from random import Random

import pygame
import pytest

from game.campaigns import NAMES
from game.campaigns.frame import Style
from game.campaigns.heist.deck import starter
from game.input.mouse import MOUSE_EVENTS
from game.input.start_filter import SAME_START_SECONDS
from game.match.tour import Kind
from game.screens.campaigns.guide import TipScreen
from game.screens.campaigns.heist.decks import DecksScreen
from game.screens.campaigns.heist.editor import EditorScreen
from game.screens.campaigns.rule_book import RuleBookScreen
from game.screens.campaigns.teaching import Rule, RulesPage, Tip
from game.screens.crash import CrashScreen
from game.screens.lobby.cup_setup import CupSetupScreen
from game.screens.lobby.variants import VariantsScreen
from game.screens.menus.confirm import ask_first
from game.screens.phones.screen import PhonesScreen
from game.screens.results.highlight import HighlightScreen
from game.screens.results.results import ResultsScreen
from game.screens.results.score import ScoreScreen
from game.screens.results.verdict import VerdictScreen
from game.screens.rounds.round import RoundScreen
from game.screens.screen import Screen
from game.screens.solo.trials.result import TrialResultScreen
from game.screens.title import TitleScreen
from game.screens.tour.entrance import EntranceScreen
from game.screens.watch import ProblemsScreen
from tests.effort import tries
from tests.screens.steps import SONY, XBOX, plug_in
from tools.campaign_couch import leave_a_chase, play_elsewhere, sit_down
from tools.couch import setup_of
from tools.phone_socket import SocketPhone, phones_on
from tools.tour_sights import first_event, reach, settle
from tools.virtual_pads import BUTTON_NUMBERS

INPUTS = tries(40_000, 100_000)
INPUTS_A_FRAME = 20
FRAMES_A_VISIT = tries(30, 50)
MOST_ESCAPES = 60
STRAY_KEYS = ("escape", "f11", "z", "1", "left shift")
STRAY_TEXT = ("a", " ", "#", "/", "é", "日本", "\n", "W" * 30)


def kinds_of(screen):
    """Every screen that the game has, including any added after this was written."""
    below = {kind for child in screen.__subclasses__() for kind in kinds_of(child)}
    own = screen.__module__.startswith("game.") and not isabstract(screen)
    return below | {screen} if own else below


class Toddlers:
    def __init__(self, couch, seed):
        self.couch, self.random = couch, Random(seed)
        self.pads = [*plug_in(couch, (XBOX, XBOX, SONY)), couch.plug("Odd", known=False)]
        self.visited = set()
        self.phone = None

    def visit(self):
        """Each visit has its own few hands and favourite buttons, or none would get far."""
        random, couch = self.random, self.couch
        self.hands = random.sample([*self.pads, *couch.app.devices.keyboard], random.randint(1, 4))
        if self.phone:
            self.phone.is_awake = False
        self.phone = SocketPhone(couch) if random.random() < 0.25 else None
        self.tastes = {button: random.random() ** 3 for button in BUTTON_NUMBERS}
        self.tastes["south"] += 0.3
        self.tastes["east"] /= 5
        for _ in range(FRAMES_A_VISIT):
            for _ in range(INPUTS_A_FRAME):
                self.meddle()
                pygame.event.pump()
            couch.app.frame(self.watching(pygame.event.get()), random.choice((0, 0.016, 0.1, 2)))
            self.hurry()

    def watching(self, events):
        for event in events:
            self.visited.add(type(self.couch.top))
            yield event

    def meddle(self):
        random, couch = self.random, self.couch
        hand, luck, down = random.choice(self.hands), random.random(), random.random() < 0.5
        [button] = random.choices(list(self.tastes), list(self.tastes.values()))
        if luck < 0.004:
            pad = random.choice(self.pads)
            pad.unplug() if pad.plugged else pad.plug()
        elif luck < 0.006:
            focus = pygame.WINDOWFOCUSLOST if down else pygame.WINDOWFOCUSGAINED
            pygame.event.post(pygame.Event(focus))
        elif luck < 0.01:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=random.choice(STRAY_TEXT)))
        elif luck < 0.02:
            couch.key(random.choice(STRAY_KEYS), down)
        elif luck < 0.05:
            self.meddle_with_the_mouse()
        elif luck > 0.9 and self.phone:
            held = {"buttons": [button] if down else []}
            self.phone.say({"name": random.choice(STRAY_TEXT)} if luck > 0.99 else held)
        elif hand not in self.pads:
            couch.key(next((key for key in hand.layout if hand.layout[key] == button), "z"), down)
        elif not hand.plugged:
            hand.plug()
        elif luck < 0.1:
            hand.tilt(random.uniform(-1, 1) * down, random.uniform(-1, 1) * down)
        else:
            hand.set(button, down)

    def meddle_with_the_mouse(self):
        random = self.random
        at = random.randrange(-20, 660), random.randrange(-20, 380)
        kind = random.choice(MOUSE_EVENTS)
        button, notches = random.choice((1, 1, 1, 2, 3)), random.randint(-1, 1)
        pygame.event.post(pygame.Event(kind, pos=at, button=button, y=notches))

    def hurry(self):
        """Nobody here would sit through a whole round."""
        top = self.couch.top
        if isinstance(top, RoundScreen) and self.random.random() < 0.15:
            top.game.play()
            top.show.ticks_since_result = INPUTS
        elif isinstance(top, VerdictScreen):
            top.seconds += 0.5

    def let_go(self):
        for device in self.couch.app.devices:
            device.release_all()
        # Until then, a Start from anyone else counts as an echo of the last one.
        self.couch.frames(1, SAME_START_SECONDS)

    def escape_to_the_title(self):
        couch = self.couch
        couch.key("escape", False)
        for _ in range(MOST_ESCAPES):
            # Escape closes the game from a broken map's problems, which is a way out too.
            if not couch.app.running:
                couch.app.running = True
                if isinstance(couch.top, ProblemsScreen):
                    couch.app.unwind(1)
            if isinstance(couch.top, TitleScreen):
                return
            rows = getattr(getattr(couch.top, "menu", None), "rows", ())
            if quit_row := next(
                (row for row in rows if row.title.startswith(("Quit", "Yes"))), None
            ):
                couch.top.menu.focus = rows.index(quit_row)
                layout = couch.app.devices.keyboard[1].layout
                couch.set(None, next(key for key in layout if layout[key] == "south"), False)
                couch.tap(None, "south")
            else:
                couch.tap(None, "escape")
            couch.frames(1, 0.1)
        raise AssertionError(f"a dead end: {couch.app.screens}")


def head_starts(couch):
    """Each leaves the game on a screen that random presses would seldom reach."""
    app = couch.app
    menus = [
        *(("Single player", game) for game in ("Tutorial", "The Tour", "Time trial")),
        *(("Single player", page) for page in ("Feats", "Wardrobe")),
        *(("Campaigns", name.capitalize()) for name in NAMES),
        ("Replays",),
        ("Records",),
        ("How to play",),
        ("Options",),
    ]
    for titles in menus:
        couch.choose(None, *titles)
        yield
    for name, style in product(NAMES, Style):
        sit_down(couch, [None], name, style)
        yield
    leave_a_chase(couch, None, "lastday")
    sit_down(couch, [None], "lastday", None)
    yield
    table = sit_down(couch, [None], "lastday", Style.TABLE)
    app.push(TipScreen(app, table.guide, [Tip("first", "Look.", app.surface.get_rect())], table))
    yield
    app.push(RuleBookScreen(app, "Rules", [RulesPage("Dice", (Rule("Roll", "High is good."),))]))
    yield
    play_elsewhere("lastday", seed=1)
    couch.choose(None, "Campaigns", "Lastday", "Past games")
    yield
    couch.choose(None, "Single player", "Daily")
    yield
    couch.choose(None, "Single player", "Daily")
    couch.tap(None, "south")
    couch.until_on(ScoreScreen)
    yield
    couch.choose(None, "Single player", "Time trial")
    couch.until(lambda: couch.tap(None, "south") or isinstance(couch.top, RoundScreen))
    couch.until_on(TrialResultScreen)
    yield
    reach(couch, first_event(lambda event: event.kind is Kind.SHOWDOWN))
    couch.until(lambda: couch.tap(None, "south") or isinstance(couch.top, EntranceScreen))
    yield
    reach(couch, None)
    couch.tap(None, "west")
    yield
    for button in ("south", "north"):
        reach(couch, first_event(lambda event: event.kind is Kind.RACE))
        couch.frames(8, 0.1)
        couch.tap(None, button)
        yield
    reach(couch, first_event(lambda event: event.kind is Kind.RACE))
    couch.until(lambda: couch.tap(None, "south") or isinstance(couch.top, RoundScreen))
    settle(couch, winning=False)
    yield
    couch.play(setup_of("truck"))
    couch.until(lambda: isinstance(couch.top, HighlightScreen))
    yield
    app.push(CupSetupScreen(app, {}))
    yield
    couch.choose(None, "Single player", "Endless cave")
    couch.until_on(ScoreScreen)
    yield
    couch.play(setup_of("cave"), wins_needed=1).game.play()
    couch.until_on(ResultsScreen)
    couch.tap(None, "south")
    yield
    couch.choose(None, "Replays")
    couch.tap(None, "south")
    yield
    for screen in (DecksScreen(app), VariantsScreen(app), CrashScreen(app, ValueError())):
        app.push(screen)
        yield
    app.push(EditorScreen(app, starter("long-con"), None))
    yield
    app.push(ProblemsScreen(app, Path("a.tmx"), ["it is broken"]))
    yield
    yield from interruptions(couch)


def interruptions(couch):
    phones_on(couch)
    couch.app.push(PhonesScreen(couch.app))
    yield
    couch.play(setup_of("cave", "human,human"))
    couch.tap(None, "escape")
    yield
    ask_first(couch.app, "Leave", "Something will be lost.", couch.app.pop)
    yield
    pad = couch.plug()
    couch.play(setup_of("cave", "human,human,human,human"))
    couch.round.party.entrants[0].take_up(list(couch.app.devices.pads.values())[-1])
    pad.unplug()
    couch.frames()
    yield
    sit_down(couch, [None], "lastday", Style.TABLE)
    couch.tap(None, "escape")
    yield
    couch.play(setup_of("cave")).game.play()
    couch.until_on(ResultsScreen)
    yield


@pytest.mark.slow
def test_random_input_on_every_screen_causes_no_crash_and_no_dead_end(couch, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    # Otherwise the daily run would make it a different test each day.
    monkeypatch.setattr("game.screens.solo.daily.standing.today", lambda: date(2027, 1, 4))
    # Toddlers ask for many GIFs, and whole ones would take half of the test's time.
    monkeypatch.setattr("game.screens.replays.gif_saving.HIGHLIGHT_STEPS", 4)
    monkeypatch.setattr("game.screens.replays.gif_saving.HIGHLIGHT_TAIL", 0)
    toddlers, starts = Toddlers(couch, seed=1), head_starts(couch)
    for _ in range(INPUTS // INPUTS_A_FRAME // FRAMES_A_VISIT):
        if next(starts, "no more"):
            couch.top.menu.focus = toddlers.random.randrange(len(couch.top.menu.rows))
        toddlers.visit()
        toddlers.let_go()
        toddlers.escape_to_the_title()
        toddlers.let_go()
    assert kinds_of(Screen) - toddlers.visited == set()

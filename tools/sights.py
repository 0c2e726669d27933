"""Walks through every screen of the real game, stopping wherever there is something to see."""

from collections.abc import Callable, Iterator
from itertools import count

from game.core.events import Event, Happening
from game.match.feats import load_prizes
from game.match.lessons import load_lessons
from game.match.round import Round
from game.match.setup import Setup
from game.modes import MODES
from game.modes.mode import Ground
from game.modes.rulebook import load_rules
from game.paths import MAPS
from game.rules.grid import TILE
from game.screens.phones.invitation import PATIENCE_SECONDS
from game.screens.phones.screen import PhonesScreen
from game.screens.results.highlight import HighlightScreen
from game.screens.results.podium import PodiumScreen
from game.screens.results.results import ResultsScreen
from game.screens.results.score import ScoreScreen
from game.screens.solo.player import SoloPlayer
from game.screens.title import TitleScreen
from game.screens.welcome import Welcome
from game.tiled.library import shipped_level
from tools import tour_sights
from tools.campaign_sights import frame, heist, hunted, lastday
from tools.couch import FOUR_BOTS, FRAME, Couch, setup_of
from tools.daily_couch import daily_sights
from tools.phone_socket import SocketPhone, phones_on
from tools.stagings import Stage, stagings
from tools.trial_couch import trial_sights

XBOX, SONY = 0x045E, 0x054C


def first_time(
    ground: Ground | str,
    wanted: Callable[[Round, Event], object],
    seats: str = FOUR_BOTS,
    after: int = 150,
) -> tuple[Setup, int, Event]:
    """Search seeds, with no drawing, for a round in which something happens."""
    for seed in count(1):
        game = Round(setup_of(ground, seats, seed))
        while not game.result:
            for event in game.step():
                if game.world.tick > after and wanted(game, event):
                    return game.setup, game.world.tick, event
        if seed > 2000:
            break
    raise LookupError(f"it never happened in {game.mode.name}")


def run_to(couch: Couch, setup: Setup, tick: int) -> None:
    screen = couch.play(setup)
    couch.until(lambda: screen.game.world.tick >= tick - 30 or screen.game.result)
    couch.until(lambda: screen.game.world.tick >= tick or screen.game.result, FRAME)


def a_brawl(game: Round, event: Event) -> bool:
    world = game.world
    apart = len({world.footing[runner].cell[0] for runner in world.in_play}) >= 3
    struck = event.kind is Happening.HURT and event.detail == "weapon"
    return struck and apart and len(world.in_play) == 4 and not world.slowed


def sights(couch: Couch) -> Iterator[str]:
    """Each name is yielded while its sight is on the screen."""
    tours = (_menus, _phones, _lobby, _rounds, _staged, _duel, _cup)
    for tour in (*tours, _solo, _earning, _orders, _replays):
        couch.app.unwind(1)
        couch.frames(20)
        yield from tour(couch)
    for part in (tour_sights, lastday, hunted, heist, frame):
        for pad in (pad for pad in couch.pads if pad.plugged):
            pad.unplug()
        couch.app.unwind(1)
        couch.frames(20)
        yield from part.sights(couch)


def _menus(couch: Couch) -> Iterator[str]:
    couch.frames(70, 0.1)
    yield "title"
    couch.app.push(TitleScreen(couch.app, Welcome(couch.app)))
    couch.frames(10, 0.1)
    yield "first_launch"
    couch.app.pop()
    couch.frames(20)
    couch.choose(None, "Options")
    yield "options"
    couch.tap(None, "escape")
    couch.choose(None, "How to play")
    for page in range(1, len(vars(couch.top)["pages"]) + 1):
        yield f"how_to_play_{page}"
        couch.tap(None, "south")


def _lobby(couch: Couch) -> Iterator[str]:
    first, second = couch.plug("Xbox pad", vendor=XBOX), couch.plug("Sony pad", vendor=SONY)
    couch.choose(first, "Play")
    couch.frames(20)
    couch.tap(second, "south")
    couch.tap(first, "down", "down", "right", "south", "right", "down")
    yield "lobby"
    odd = couch.plug("Arcade stick", known=False)
    couch.tap(odd, "south")
    couch.tap(second, "down", "left", "south", "south", "right", "south")
    yield "lobby_naming_and_mapping"
    couch.tap(second, "start", "south")
    odd.unplug()
    couch.frames(2)
    yield "unplugged"
    couch.tap(first, "west", "start")
    couch.until_maps_are_read()
    couch.frames(90)
    yield "picker"
    couch.tap(first, "down", "right", "down", "right", "right")
    couch.frames(90)
    yield "picker_truck"
    couch.tap(first, "up", "right")
    couch.frames(90)
    yield "picker_minecart"
    couch.choose(first, "Variants", "Sprint")
    yield "variants"
    couch.tap(first, "south")
    couch.app.unwind(1)
    couch.choose(first, "Campaigns")
    couch.frames(20)
    yield "campaigns"


def _phones(couch: Couch) -> Iterator[str]:
    couch.choose(None, "Play")
    phones_on(couch)
    couch.frames(1, PATIENCE_SECONDS)
    couch.frames(20)
    yield "phones_unvisited"
    phone = SocketPhone(couch)
    phone.say({"name": "Ann"})
    couch.frames(2)
    couch.app.push(PhonesScreen(couch.app))
    couch.frames(2)
    yield "phones"
    couch.app.pop()
    phone.is_awake = False
    couch.frames(10, 0.1)
    yield "phone_gone"
    couch.app.devices.phones.turn_off()


def _rounds(couch: Couch) -> Iterator[str]:
    for mode in MODES:
        couch.play(setup_of(mode, "human,human,normal,normal"))
        couch.frames(60)
        yield f"{mode}_countdown"
        setup, tick, _ = first_time(mode, a_brawl, after=700)
        run_to(couch, setup, tick + 5)
        yield mode
    couch.tap(None, "escape")
    yield "pause"
    screen = couch.start(setup_of("cave", "human,normal,normal,normal"))
    couch.set(couch.pads[0], "down", True)
    couch.frames(46)
    yield "peril"
    couch.until(lambda: screen.game.world.fates)
    couch.set(couch.pads[0], "down", False)
    couch.frames(110)
    couch.tap(couch.pads[0], "south")
    couch.frames(12)
    yield "ghost"


def _staged(couch: Couch) -> Iterator[str]:
    for mode in MODES:
        for name, staging in stagings(load_rules()).items():
            Stage(couch, mode, staging).run_to(staging.moment)
            yield f"{mode}_{name}"


def _solo(couch: Couch) -> Iterator[str]:
    couch.choose(None, "Single player")
    yield "solo"
    couch.choose(None, "Tutorial")
    couch.frames(220)
    yield "tutorial"
    for lesson in load_lessons()[1:]:
        couch.tap(None, "escape")
        couch.choose(None, "Skip this lesson")
        couch.frames(8, 0.1)
        yield f"tutorial_{lesson.title.lower().replace(' ', '_')}"
    couch.app.unwind(2)
    couch.choose(None, "Endless cave")
    couch.until_on(ScoreScreen)
    yield "endless"
    yield from daily_sights(couch)
    yield from trial_sights(couch)


def _earning(couch: Couch) -> Iterator[str]:
    """For a player who is part of the way through."""
    with SoloPlayer(couch.app).progress() as profile:
        for number, feat in enumerate(load_prizes().feats):
            profile.feats[feat.name] = feat.times * ((number + 1) * 2 % 5) // 4
    couch.choose(None, "Single player")
    couch.until(lambda: couch.app.celebration.look)
    couch.frames(15, 0.1)
    yield "unlock"
    couch.choose(None, "Feats")
    couch.frames(5)
    yield "feats"
    couch.tap(None, "escape")
    couch.choose(None, "Wardrobe")
    couch.tap(None, "down", "right")
    yield "wardrobe"
    couch.tap(None, "escape")
    couch.focus(None, "Runner")
    couch.tap(None, "left")
    yield "solo_locked"
    couch.app.unwind(1)
    couch.choose(None, "Play")
    couch.tap(None, "left")
    couch.frames(20)
    yield "lobby_locked"


def _orders(couch: Couch) -> Iterator[str]:
    for mode in ("cave", "minecart"):
        game = couch.play(setup_of(mode, "human,normal,normal,normal", 2, "orders")).game
        couch.frames(150)
        for _ in range(2):
            couch.tap(couch.pads[0], "up", "up" if game.world.is_race else "down")
            couch.frames(150)
        couch.tap(couch.pads[0], "south", "left", "up")
        yield f"orders_{mode}"


def _replays(couch: Couch) -> Iterator[str]:
    couch.play(setup_of("truck"))
    couch.until(lambda: isinstance(couch.top, HighlightScreen))
    couch.frames(150)
    yield "highlight"
    couch.app.unwind(1)
    couch.choose(None, "Replays")
    couch.frames(60)
    yield "replays"
    couch.tap(None, "south", "right", "right", "right")
    couch.frames(60)
    yield "viewer"


def _duel(couch: Couch) -> Iterator[str]:
    """Dead heats are rare, so two runners are put level, a step from the finish."""
    straight = shipped_level(MAPS / "lessons" / "straight.tmx")
    screen = couch.play(setup_of(straight, "normal,normal"))
    assert straight.finish_row
    for seat in screen.game.world.in_play:
        screen.game.world.bodies[seat].y = (straight.finish_row - 1) * TILE
    couch.until(lambda: any(pick.weapon for pick in screen.game.world.picks.values()), FRAME)
    couch.frames(2)
    yield "duel_pick"
    couch.until(lambda: screen.game.world.wind_ups, FRAME)
    couch.frames(8)
    yield "duel"


def _cup(couch: Couch) -> Iterator[str]:
    couch.play(setup_of("cave", "human,hard,easy,easy", 3), wins_needed=2)
    for number in count(1):
        couch.until_on(ResultsScreen)
        if number == 2:
            yield "results"
            couch.tap(None, "east")
            yield "confirm"
            couch.tap(None, "east")
        couch.tap(None, "south")
        if isinstance(couch.top, PodiumScreen):
            break
    couch.until_on(PodiumScreen)
    yield "podium"
    couch.app.unwind(1)
    couch.choose(None, "Records")
    couch.frames(20)
    yield "records"

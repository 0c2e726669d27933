"""Heist's screens, and how a hand on a pad plays them."""

import time
from collections import deque
from collections.abc import Iterator, Mapping
from typing import TypeVar

from pygame import Rect

from game.campaigns.frame import ChaseDue, Ending, Player, Question, Style
from game.campaigns.heist.campaign import CAMPAIGN, deal
from game.campaigns.heist.deck import starter
from game.campaigns.heist.legwork import Move, Spot
from game.campaigns.heist.state import HeistState
from game.input.buttons import BY_NAME
from game.screens.campaigns.heist.cursor import BUTTON
from game.screens.campaigns.heist.editor import EditorScreen
from game.screens.campaigns.heist.navigation import neighbour
from game.screens.campaigns.heist.screen import HeistScreen
from game.screens.campaigns.menus import CampaignScreen
from tools.campaign_couch import save_slot
from tools.couch import FRAME, Couch, Hand

GAMES = (
    (Style.TABLE, 1, "long-con"),
    (Style.TABLE, 3, "velvet-glove"),
    (Style.ARCADE, 3, "front-door"),
)
T = TypeVar("T")


def walk(couch: Couch, hand: Hand, boxes: Mapping[T, Rect], start: T, goal: T) -> None:
    """By the fewest presses."""
    routes: dict[T, tuple[str, ...]] = {start: ()}
    frontier = deque([start])
    while goal not in routes:
        here = frontier.popleft()
        for way in ("left", "right", "up", "down"):
            if (there := neighbour(boxes, here, BY_NAME[way])) not in routes:
                routes[there] = (*routes[here], way)
                frontier.append(there)
    couch.tap(hand, *routes[goal])


def point_at(couch: Couch, hand: Hand, table: HeistScreen, key: str) -> None:
    """Leaves the cursor where one more press makes that choice."""
    cursor = table.cursor
    if not Move.is_key(key):
        place = [one.key for one in cursor.buttons].index(key)
        walk(couch, hand, cursor.boxes, cursor.at, Spot(BUTTON, place))
        return
    source, target = Move.of(key)
    walk(couch, hand, cursor.boxes, cursor.at, source)
    if target and not cursor.option:
        couch.tap(hand, "south")
        walk(couch, hand, {spot: cursor.boxes[spot] for spot in cursor.live}, cursor.at, target)


def open_menu(couch: Couch) -> None:
    couch.app.unwind(1, CampaignScreen(couch.app, "heist"))


def sit_down(couch: Couch, hand: Hand, row: str) -> HeistScreen:
    open_menu(couch)
    couch.choose(hand, row)
    couch.tap(hand, "south", "start")
    # A tip may be showing over it.
    return next(one for one in couch.app.screens if isinstance(one, HeistScreen))


def resume(couch: Couch, hand: Hand, state: HeistState) -> HeistScreen:
    save_slot(CAMPAIGN, print).save(state)
    return sit_down(couch, hand, "Continue")


def moments(couch: Couch, hand: Hand, table: HeistScreen) -> Iterator[str]:
    """Plays as the bot advises, and names each step just before taking it."""
    while True:
        couch.until(lambda: couch.top is table and table.seconds >= table.busy_until)
        step = table.step
        if isinstance(step, Ending):
            yield "won" if step.won else "lost"
            return
        if isinstance(step, ChaseDue):
            yield "track"
            couch.tap(hand, "south")
            game = couch.round.game
            couch.until(lambda: couch.round.game.steps > 40)
            while game.steps < 240 and not couch.round.show.over:
                game.hand_over(0, "normal")
                couch.frames()
            yield "run"
            while not couch.round.show.over:
                game.hand_over(0, "normal")
                game.step()
            continue
        assert isinstance(step, Question)
        key = CAMPAIGN.advise(table.state, step)
        point_at(couch, hand, table, key)
        yield _name_of_choice(table, key)
        couch.tap(hand, "south")


def _name_of_choice(table: HeistScreen, key: str) -> str:
    board = table.state.board
    if board.run and board.run.damage:
        return "fight"
    if board.needs_carrier:
        return "carrier"
    if board.run:
        return "prize" if board.run.took_it else "between"
    if table.cursor.held:
        return "gear"
    return "odds" if key == "run" else board.phase


def sights(couch: Couch) -> Iterator[str]:
    hand, seen = couch.plug(), set()
    open_menu(couch)
    couch.focus(hand, "Deck")
    couch.frames(8, 0.1)
    yield "heist_menu"
    couch.choose(hand, "Deck editor")
    yield "heist_decks"
    couch.tap(hand, "south", "right", "north")
    editor = couch.top
    assert isinstance(editor, EditorScreen)
    while editor.trial and editor.trial.played < 20:
        time.sleep(FRAME)
        couch.frames()
    yield "heist_editor"
    for style, seed, deck in GAMES:
        player = Player(name="Player 1", runner="Pip", human=True)
        table = resume(couch, hand, deal(style, seed, [player], starter(deck)))
        for name in moments(couch, hand, table):
            if name not in seen and (table.state.board.turn > 3 or name == "credits"):
                seen.add(name)
                couch.frames(1 if name == "run" else 9, 0.1)
                yield f"heist_{name}"

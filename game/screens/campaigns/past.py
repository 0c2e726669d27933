"""The record of a campaign's past games, each with its ending."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.campaigns.frame import Difficulty
from game.input.buttons import DOWN, ESCAPE, UP
from game.screens.app import App
from game.screens.campaigns.parts import indented, ticks_in, veil_over
from game.screens.menus.menu import Action, Menu
from game.screens.menus.menu_screen import MenuScreen
from game.screens.menus.row_view import icon
from game.storage.past_games import Outcome, PastGame
from game.view.cast import cast_runners
from game.view.keyed_cache import KeyedCache
from game.view.layout import (
    GAP,
    MARGIN,
    Column,
    TextBlock,
    card,
    inset,
    point_within,
    repeated,
    within,
)
from game.view.panels import panel
from game.view.sprites import Blit, doubled, picture, sheet
from game.view.style import GOLD, GREEN, PALE, RED, WHITE
from game.view.text import LINE, Font, label, paragraph, width_of

LIST = Rect(6, 6, 268, 328)
SHOWN, ROW_HEIGHT = 7, 36
ROWS = Rect(LIST.x + 12, LIST.y + 44, LIST.width - 24, SHOWN * ROW_HEIGHT)
EMPTY_ALPHA = 110
# The parts of a row.
PORTRAIT = 5, 4
ROW_TITLE, ROW_FACTS = Rect(38, 5, 180, LINE), Rect(38, 19, 180, LINE)
BADGE = ROWS.width - 14, ROW_HEIGHT // 2

PAGE = Rect(278, LIST.y, 356, LIST.height)
STAGE = Rect(PAGE.x + 12, PAGE.y + 12, 188, 176)
FACTS = Rect(STAGE.right + MARGIN, STAGE.y, 136, STAGE.height)
STORY = Rect(STAGE.x, STAGE.bottom + GAP, PAGE.width - 24, 96)
PLAYERS = Rect(STORY.x, STORY.bottom + GAP, STORY.width, 28)
FACT_HEIGHT, FACE_WIDTH = 20, 30
STAGE_FLOOR, ACTOR_GAP = STAGE.bottom - 10, 44

COLOURS = {Outcome.WON: GREEN, Outcome.LOST: RED, Outcome.ABANDONED: PALE}
POSES = {Outcome.WON: "cheer", Outcome.LOST: "slump", Outcome.ABANDONED: "idle_down"}
SHADES = {Outcome.WON: 0, Outcome.LOST: 110, Outcome.ABANDONED: 170}
MEDALS = {
    Difficulty.EASY: "medal_bronze",
    Difficulty.NORMAL: "medal_silver",
    Difficulty.HARD: "medal_gold",
}


class GamesMenu(Menu):
    row_height = ROW_HEIGHT

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        """Only the frame, since the screen has the games."""
        return [panel(inset(box, 0, 1), "button_focus" if index == self.focus else "button")]


class PastGamesScreen(MenuScreen):
    title = "Past games"
    menu_type = GamesMenu

    def __init__(self, app: App, campaign: str, games: Sequence[PastGame], scene_word: str) -> None:
        """At least one game, oldest first."""
        self._campaign, self._games, self._scene_word = campaign, games[::-1], scene_word
        self._list: KeyedCache[list[Blit]] = KeyedCache()
        self._page: KeyedCache[list[Blit]] = KeyedCache()
        self._rows_dealt = 0
        """They come in one a frame, since each may have a runner's face to load."""
        self._seconds = 0.0
        super().__init__(app)

    def rows(self) -> list[Action]:
        return [Action(game.title, self._act_again) for game in self._games]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, target: Surface) -> None:
        frames, game = self.menu.blits(ROWS), self._games[self.menu.focus]
        target.blit(self.behind)
        target.fblits(self._list.get((frames, self._rows_dealt), lambda: self._list_blits(frames)))
        if self._rows_dealt > 1:
            target.fblits(self._page.get(game, lambda: self._page_blits(game)))
        if self._rows_dealt > 2:
            target.fblits(_actor_blits(game, self._seconds))
        self._rows_dealt = min(self._rows_dealt + 1, SHOWN)
        jobs = {UP: "", DOWN: "Look through", ESCAPE: "Back"}
        target.fblits(self.app.hint_bar([self.app.hint(*job) for job in jobs.items()]))

    def _page_blits(self, game: PastGame) -> list[Blit]:
        return _story_blits(self._campaign, game) + _fact_blits(game, self._scene_word)

    def _act_again(self) -> None:
        self._seconds = 0

    def _list_blits(self, frames: list[Blit]) -> list[Blit]:
        blits, column = card(LIST, self.title)
        blits += [label(tally(self._games), column.take_last(LINE, GAP), PALE), *frames]
        for index, row in list(self.menu.row_boxes().items())[: self._rows_dealt]:
            blits += _row_blits(self._games[index], row)
        rows = repeated(Rect(ROWS.topleft, (ROWS.width, ROW_HEIGHT)), SHOWN, down=ROW_HEIGHT)
        for row in rows[len(self._games) :]:
            blits += [panel(inset(row, 0, 1), "button"), veil_over(inset(row, 0, 1), EMPTY_ALPHA)]
        return blits


def tally(games: Sequence[PastGame]) -> str:
    outcomes = [game.outcome for game in games]
    return ", ".join(f"{outcomes.count(one)} {one}" for one in Outcome if one in outcomes) + "."


def _row_blits(game: PastGame, row: Rect) -> list[Blit]:
    badges = {
        Outcome.WON: sheet("interface")[MEDALS[game.difficulty]],
        Outcome.LOST: sheet("interface")["skull"],
        Outcome.ABANDONED: icon("door"),
    }
    badge = badges[game.outcome].frames[0]
    [first] = cast_runners([game.players[0].runner])
    facts = f"{_day(game)} · {game.difficulty.capitalize()}"
    return [
        (first.face, point_within(row, PORTRAIT)),
        label(game.title, within(row, ROW_TITLE), WHITE, "left"),
        label(facts, within(row, ROW_FACTS), PALE, "left"),
        (badge, badge.get_rect(center=point_within(row, BADGE)).topleft),
    ]


def _story_blits(campaign: str, game: PastGame) -> list[Blit]:
    blits = [panel(PAGE)]
    if campaign in sheet("campaign_cards"):
        poster = picture("campaign_cards", campaign)
        blits += [(poster, STAGE.topleft), veil_over(STAGE, SHADES[game.outcome])]
    story = Column(STORY)
    font = Font.LARGE if width_of(game.title, Font.LARGE) <= STORY.width else Font.SMALL
    blits.append(label(game.title, story.take(2 * LINE), GOLD, "left", font))
    # A long ending names the players itself, and may have their room too.
    if TextBlock(game.text).height(STORY.width) > story.rest.height:
        blits += paragraph(game.text, story.rest.union(PLAYERS))
    else:
        blits += [*paragraph(game.text, story.rest), *_player_blits(game)]
    return blits


def _fact_blits(game: PastGame, scene_word: str) -> list[Blit]:
    column = Column(FACTS)
    verdict = game.outcome.capitalize()
    blits = [label(verdict, column.take(2 * LINE), COLOURS[game.outcome], "left", Font.LARGE)]
    facts = {
        "Date": _day(game),
        "Style": game.style.capitalize(),
        "Difficulty": game.difficulty.capitalize(),
        f"{scene_word}s": str(game.scenes),
    }
    if game.chases:
        facts["Chases"] = str(game.chases)
    if game.seconds is not None:
        facts["Time"] = f"{max(1, round(game.seconds / 60))} min"
    for name, fact in facts.items():
        line = column.take(FACT_HEIGHT, gap=GAP)
        words = inset(line, MARGIN)
        blits += [panel(line, "button"), label(name, words, PALE, "left")]
        blits.append(label(fact, words, WHITE, "right"))
    return blits


def _player_blits(game: PastGame) -> list[Blit]:
    cast, blits = cast_runners([player.runner for player in game.players]), []
    width = PLAYERS.width // max(2, len(cast))
    boxes = repeated(Rect(PLAYERS.topleft, (width, PLAYERS.height)), len(cast), across=width)
    for player, character, box in zip(game.players, cast, boxes, strict=True):
        words = indented(box, FACE_WIDTH)
        lines = TextBlock(player.name, character.colour, most_lines=2)
        blits.append((character.face, box.topleft))
        blits += lines.blits(inset(words, 0, (box.height - lines.height(words.width)) // 2))
    return blits


def _actor_blits(game: PastGame, seconds: float) -> list[Blit]:
    """One or two have room to be twice the size."""
    cast = cast_runners([player.runner for player in game.players])
    zoom = 2 if len(cast) <= 2 else 1
    left = STAGE.centerx - (len(cast) - 1) * ACTOR_GAP * zoom // 2
    blits = []
    for place, character in enumerate(cast):
        pose = character.sprites[POSES[game.outcome]]
        actor = doubled(pose) if zoom == 2 else pose
        blits.append(actor.at(left + place * ACTOR_GAP * zoom, STAGE_FLOOR, ticks_in(seconds)))
    return blits


def _day(game: PastGame) -> str:
    return f"{game.day.day} {game.day:%b %Y}"

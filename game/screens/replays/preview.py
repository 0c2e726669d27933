"""The replay in focus, playing in a window beside the list, over the faces of its runners."""

from collections.abc import Iterator
from pathlib import Path

from pygame import Rect, Surface

from game.errors import BadInputError
from game.match.playback import Playback
from game.match.replay import Replay
from game.rules.grid import TICKS_PER_SECOND
from game.scenery.library import scenery_around
from game.screens.app import App
from game.screens.menus.row_view import icon
from game.screens.replays.replay_show import identities_of, show_of
from game.screens.rounds.show import Show
from game.storage.replay_file import cause_of, read_replay, refusing_nonsense
from game.view.clocks import clock_face
from game.view.frame_time import capped
from game.view.layout import GAP, MARGIN, Column, TextBlock, inset
from game.view.panels import panel
from game.view.scenery_pictures import pictures_of
from game.view.sprites import Blit, doubled, sheet
from game.view.style import GOLD, INK, PALE, SIZE, WHITE
from game.view.text import LINE, label

BOX = Rect(292, 6, 344, 328)
WINDOW = Rect(BOX.x + 12, BOX.y + 12, 320, 216)
SEEN = Rect((160, 72), WINDOW.size)
"""The part of the round's own screen that shows in the window."""
CAPTION = Rect(WINDOW.x, WINDOW.bottom + GAP, WINDOW.width, LINE + GAP)
FACES = Rect(WINDOW.x, CAPTION.bottom + 10, WINDOW.width, 58)
FACE_WIDTH, PORTRAIT_SIZE = 80, 28
MESSAGE = inset(WINDOW, 3 * MARGIN).move(0, 130)
REST_SECONDS = 0.15
"""For which the focus must stay, so that running down the list reads no files."""
OPENING_STEPS, STEPS_A_FRAME = 4 * TICKS_PER_SECOND, 20
"""Every round begins alike, so that much is skipped."""
LINGERING_TICKS = 100


class ReplayPreview:
    def __init__(self, app: App) -> None:
        self._app = app
        self._screen = Surface(SIZE)
        self._screen.set_clip(SEEN)
        self._path: Path | None = None
        self._clear()

    def _clear(self) -> None:
        self.show: Show | None = None
        self.message = ""
        """Why it cannot be shown."""
        self._facts: list[Blit] = []
        self._loading: Iterator[None] | None = None
        self._rested = 0.0

    def turn_to(self, path: Path | None) -> None:
        if path != self._path:
            self._path = path
            self._clear()

    def update(self, seconds: float) -> None:
        self._rested += capped(seconds)
        if not self._path or self._rested < REST_SECONDS or self.message:
            return
        try:
            with refusing_nonsense(self._path):
                self._play(self._path, seconds)
        except BadInputError as error:
            self.show, self.message = None, refusal(error, self._path)

    def draw(self, target: Surface) -> None:
        target.fblits([panel(BOX), *self._facts])
        target.fill(INK, WINDOW.inflate(2, 2))
        if self.show:
            self.show.draw(self._screen)
            target.blit(self._screen, WINDOW, SEEN)
        else:
            words = self.message if self._path else "Every round that you play is recorded."
            target.blit(*doubled(icon("film")).at(*WINDOW.center))
            target.fblits(TextBlock(words, PALE, "centre").blits(MESSAGE))

    def _play(self, path: Path, seconds: float) -> None:
        if not self.show:
            self._loading = self._loading or self._load(path)
            next(self._loading, None)
        elif self.show.ticks_since_result > LINGERING_TICKS:
            self.show = self._loading = None
        else:
            game = self.show.game
            self.show.advance(seconds, lambda: self._playback.checked_commands(game))

    def _load(self, path: Path) -> Iterator[None]:
        """A little on each frame."""
        loader = self._app.loader
        replay = yield from loader.awaited(lambda: read_replay(path))
        yield
        self._facts = [*_caption_blits(replay), *_face_blits(replay)]
        yield
        playback = self._playback = Playback(replay)
        yield
        yield from loader.awaited(pictures_of(scenery_around(replay.ground.level)).load_all)
        game = playback.at(0)
        while game.steps < min(OPENING_STEPS, playback.steps // 2):
            if game.steps % STEPS_A_FRAME == 0:
                yield
            game.step(playback.checked_commands(game))
        self.show = show_of(self._app, playback, game, quiet=True)


def refusal(error: BadInputError, path: Path) -> str:
    return f"This cannot be shown: {cause_of(error, path)}."


def _caption_blits(replay: Replay) -> list[Blit]:
    length, _hundredths = clock_face(replay.recording.steps).split(".")
    outcome = f"No winner, {length}" if replay.result.winner is None else length
    course = Rect(CAPTION.topleft, (2 * CAPTION.width // 3, CAPTION.height))
    return [
        label(replay.ground.level.name, course, GOLD, "left"),
        label(outcome, CAPTION, PALE, "right"),
    ]


def _face_blits(replay: Replay) -> list[Blit]:
    identities, winner = identities_of(replay), replay.result.winner
    left = FACES.centerx - FACE_WIDTH * len(identities) // 2
    blits = []
    for seat, identity in enumerate(identities):
        box = Rect(left + seat * FACE_WIDTH, FACES.y, FACE_WIDTH, FACES.height).inflate(-GAP, 0)
        team = replay.seats[seat].team
        allied = winner is not None and team is not None and team == replay.seats[winner].team
        won = seat == winner or allied
        column = Column(inset(box, 2, MARGIN))
        face = column.take(PORTRAIT_SIZE)
        portrait = identity.character.sprites["portrait"].frames[0]
        blits += [
            panel(box, "button_focus" if won else "button"),
            (portrait, portrait.get_rect(center=face.center).topleft),
            column.line(identity.name, WHITE if won else identity.character.colour, gap=GAP),
        ]
        if won:
            blits.append(sheet("interface")["crown"].at(box.centerx, box.y + GAP))
    return blits

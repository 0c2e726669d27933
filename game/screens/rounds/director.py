"""What a special kind of round adds to the round screen. An ordinary round adds nothing."""

from collections.abc import Sequence

from game.audio.mixer import Mixer
from game.core.command import Command
from game.core.events import Event
from game.core.world import World
from game.input.device import Press
from game.match.recording import Recorder
from game.match.round import Round
from game.match.setup import Setup
from game.screens.menus.menu import Action
from game.screens.rounds.countdown import OPENING, Countdown
from game.screens.rounds.title_card import TitleCard
from game.screens.seating.entrant import Entrant
from game.view.cast import Identity
from game.view.scene import Scene
from game.view.sprites import Blit


class Director:
    retries = True
    """Whether the player may start the round again."""
    lost_by_quitting = ""
    """A warning, which makes Quit ask first."""
    match_point = False
    """Whether this round could decide a cup, which the music marks."""
    earlier: Sequence[Event] = ()
    """What has happened already, in a round that is resumed."""

    def open_round(self, setup: Setup) -> Round:
        return Round(setup, Recorder())

    def identities(self, entrants: Sequence[Entrant]) -> list[Identity]:
        """The name and face of each seat."""
        return [one.identity() for one in entrants]

    def begin(self, game: Round, mixer: Mixer) -> Countdown:
        """Called again whenever the round restarts."""
        return Countdown(OPENING, mixer, title=TitleCard(game.setup.ground), helpful=True)

    def takes(self, press: Press) -> bool:
        """Whether it has dealt with a press, which it is offered at any moment."""
        return False

    def commands(self, world: World) -> dict[int, Command]:
        """For seats that are neither bots nor humans."""
        return {}

    def obeyed(self, command: Command) -> Command:
        """What a human's runner makes of their presses."""
        return command

    def pause_rows(self) -> list[Action]:
        return []

    def quit_row(self) -> Action | None:
        """In place of the pause menu's own."""
        return None

    def paused(self, game: Round) -> None:
        """The pause menu is about to open."""

    def haste(self, world: World) -> float:
        return 1

    def stops(self, game: Round) -> bool:
        """Asked before every step: whether the round is decided, though it has no result."""
        return False

    def watch(self, game: Round, events: Sequence[Event]) -> None:
        """Called every frame, with what happened in it."""

    def abandoned(self, game: Round, *, stood_in: bool) -> None:
        """The round was restarted or quit, or the game closed, before it had a result."""

    def calls_it_off(self, game: Round) -> bool:
        """Whether to leave the round before it has a result."""
        return False

    def blits(self, scene: Scene) -> list[Blit]:
        return []

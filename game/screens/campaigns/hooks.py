"""What a campaign's screen may fill in. Only `music` and `draw_table` are needed."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from pygame import Surface

from game.campaigns.frame import Campaign, Difficulty, Player, S, Style
from game.screens.app import App
from game.screens.campaigns.chase import ChaseDirector
from game.screens.campaigns.teaching import RulesPage, Tip
from game.screens.menus.menu import Row
from game.screens.screen import Screen
from game.view.prompts import Hint


class TableHooks(Screen, Generic[S]):
    music: str
    scene_word = "Scene"
    """What its own screens call the thing that `State.scenes` counts."""
    director: type[ChaseDirector[Any]] = ChaseDirector
    difficulties: Mapping[Difficulty, str] = {
        Difficulty.EASY: "More room for mistakes.",
        Difficulty.NORMAL: "The game as it was designed.",
        Difficulty.HARD: "Less room for mistakes.",
    }
    """What each changes, in a line for the campaign's menu."""

    @classmethod
    def extra_rows(cls, app: App) -> list[Row]:
        """For the campaign's own menu."""
        return []

    @classmethod
    def new_state(
        cls,
        app: App,
        campaign: Campaign[S],
        style: Style,
        seed: int,
        players: Sequence[Player],
        difficulty: Difficulty,
    ) -> S:
        return campaign.new(style, seed, players, difficulty=difficulty)

    @abstractmethod
    def draw_table(self, target: Surface) -> None:
        """Everything but the hint bar, including `self.menu` or whatever stands in for it."""

    def opened(self) -> None:
        """The first step is ready to be shown, whether the game is new or saved."""

    def changed(self, before: S) -> None:
        """A step has been taken: the moment to start animations and sounds."""

    def seats_changed(self) -> None:
        """A bot has taken a person's seat, or given it back, in the middle of a step."""

    def rules_pages(self) -> list[RulesPage]:
        """For the pause menu, in this game's style and difficulty."""
        return []

    def tips(self) -> list[Tip]:
        """For the guide: those that fit this step, in order. It is asked once animations end."""
        return []

    def chase_button(self) -> str:
        return "Run!"

    def hints(self) -> list[Hint]:
        """For buttons of the campaign's own."""
        return []

    def can_undo(self) -> bool:
        """Whether East would take back half of an answer. If so, a right click does too."""
        return False

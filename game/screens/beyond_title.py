"""What the title shows and leads to. It is most of the game, so the title imports it late."""

from collections.abc import Callable
from itertools import cycle

from game.screens.app import App
from game.screens.campaigns.menus import CampaignsScreen
from game.screens.how_to_play import HowToPlayScreen
from game.screens.lobby.lobby import LobbyScreen
from game.screens.options import OptionsScreen
from game.screens.records import RecordsScreen
from game.screens.replays.browser import ReplaysScreen
from game.screens.rounds.demo import BotDemo
from game.screens.screen import Screen
from game.screens.solo.menu import SoloScreen
from game.tiled.library import shipped_level, shipped_maps

SHOWN_MODES = ("cave", "truck")
SCREENS: dict[str, Callable[[App], Screen]] = {
    "Play": LobbyScreen,
    "Single player": SoloScreen,
    "Campaigns": CampaignsScreen,
    "Replays": ReplaysScreen,
    "How to play": HowToPlayScreen,
    "Records": RecordsScreen,
    "Options": OptionsScreen,
}


def title_demo(app: App) -> BotDemo:
    grounds = (shipped_level(shipped_maps(mode)[0]) for mode in cycle(SHOWN_MODES))
    return BotDemo(app, lambda: next(grounds))

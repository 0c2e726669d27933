"""The campaigns: a package each, over one small frame. All are pure state machines."""

from importlib import import_module
from typing import Any

from game.campaigns.frame import Campaign

NAMES = ("lastday", "hunted", "heist")


def campaign_named(name: str) -> Campaign[Any]:
    """Imported only when wanted, since each has a good deal of content to check."""
    campaign: Campaign[Any] = import_module(f"game.campaigns.{name}.campaign").CAMPAIGN
    return campaign

"""What the campaigns share: the guide, the rules, a stand-in, a resumed chase and past games."""

from collections.abc import Iterator

from game.campaigns import NAMES
from game.campaigns.frame import Difficulty, Style
from game.screens.campaigns.guide import TipScreen
from tools.campaign_couch import (
    leave_a_chase,
    play_elsewhere,
    save_at,
    sit_down,
    someone_chooses,
)
from tools.couch import Couch


def sights(couch: Couch) -> Iterator[str]:
    for name in NAMES:
        yield from _lessons(couch, name)
    save_at("hunted", someone_chooses(1), people=2)
    table = sit_down(couch, [None], "hunted", None)
    couch.until(lambda: table.seconds > table.busy_until + 1)
    yield "campaign_stand_in"
    couch.tap(None, "escape")
    yield "campaign_pause"
    couch.app.unwind(1)
    leave_a_chase(couch, None, "lastday")
    sit_down(couch, [None], "lastday", None)
    couch.frames(30)
    yield "campaign_resume"
    couch.app.unwind(1)
    for seed, difficulty in enumerate(Difficulty):
        play_elsewhere("lastday", seed, difficulty)
    couch.choose(None, "Campaigns", "Lastday", "Past games")
    couch.frames(30)
    yield "campaign_past_games"


def _lessons(couch: Couch, name: str) -> Iterator[str]:
    table = sit_down(couch, [None], name, Style.ARCADE, guided=True)
    couch.frames(10, 0.1)
    if isinstance(couch.top, TipScreen):
        yield f"{name}_first_tip"
    couch.tap(None, "escape")
    if pages := table.rules_pages():
        couch.choose(None, "Rules")
    for number in range(1, len(pages) + 1):
        yield f"{name}_rules_page_{number}"
        couch.tap(None, "south")
    couch.app.unwind(1)

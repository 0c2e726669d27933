"""Lastday's pages of rules, for the pause menu."""

from pygame import Surface

from game.campaigns.lastday.state import Lastday
from game.campaigns.lastday.terms import (
    BEST_RANK,
    BOLD_COST,
    CELLS,
    MOST_DARING,
    POINTS,
    RESOURCES,
    STEADY_COST,
    SUITED,
    UNSUITED,
    odds_at,
)
from game.campaigns.lastday.trials import trial_for
from game.screens.campaigns.teaching import Rule, RulesPage
from game.view.cast import EXTRAS
from game.view.sprites import enlarged, picture, sheet

ICON_SCALE = 3


def rules_pages(state: Lastday) -> list[RulesPage]:
    if state.arcade:
        return [_the_run(state), _approaches(), _trials(), _assets(), _party(state)]
    return [_the_run(state), _rolling(), _party(state)]


def _the_run(state: Lastday) -> RulesPage:
    best, worst = (odds_at(state.margin_at(rank)) for rank in (BEST_RANK, 0))
    rules = (
        Rule(
            "Six successes",
            "Each fills a bubble, from childhood to the run. The last is Sanctuary.",
            picture("lastday", "palm_orange"),
        ),
        Rule(
            f"{CELLS} cells",
            "Assets and failures fill them, and crossing out frees none. "
            "A failure that needs your last cell is death.",
            _large("interface", "skull"),
        ),
        Rule(
            "The Computer's roll",
            "It calls the resource to test. On 0 you pick, and on 9 it does. "
            f"Your best passes {best:.0%} of the time, and your worst {worst:.0%}.",
            picture("lastday", "die_computer"),
        ),
        Rule(
            "Liabilities",
            "The Computer writes one after each failure. "
            f"It may cross one out in a later scene to take {POINTS} points off your odds.",
            _large("lastday", "liability"),
        ),
    )
    return RulesPage("The run", rules)


def _rolling() -> RulesPage:
    rules = (
        Rule(
            "The margin",
            "The die runs from 0 to 9. Roll the margin or under to pass.",
            picture("lastday", "die"),
        ),
        Rule(
            "Assets",
            "A success offers one, for any open cell. After a miss, cross one out to subtract 1 "
            "or to reroll, as often as you have them.",
            _large("lastday", "asset"),
        ),
        Rule(
            "Your number",
            "If any of your rolls shows it, one crossed-out asset comes back after the scene.",
            _large("menus", "again"),
        ),
    )
    return RulesPage("Rolling", rules)


def _approaches() -> RulesPage:
    rules = (
        Rule(
            "The steady way",
            f"It tests the resource that was called. Failure costs {STEADY_COST} cells.",
            _large("lastday", "bubble_blue"),
        ),
        Rule(
            "The bold way",
            f"It tests another resource, and failure costs {BOLD_COST} cells. The most daring "
            f"cost up to {MOST_DARING} more, and each adds {POINTS} points to the odds.",
            _large("lastday", "bubble_red"),
        ),
        Rule(
            "Choosing",
            f"{POINTS} points of odds are worth about a cell, and so is holding an asset that "
            "suits. Never risk death if the other way does not. And play what you are good at.",
            _large("lastday", "mental"),
        ),
    )
    return RulesPage("Two ways", rules)


def _trials() -> RulesPage:
    rules = (
        Rule(
            f"{resource.capitalize()}: {trial_for(resource).title.lower()}",
            f"{trial_for(resource).goal}.",
            _large("lastday", resource),
        )
        for resource in RESOURCES
    )
    return RulesPage("Trials", tuple(rules))


def _assets() -> RulesPage:
    rules = (
        Rule(
            "One that suits",
            "After a failed trial, an asset of the tested resource buys another try at "
            f"{SUITED * POINTS} points better. If you fell in the last fifth, you pass at once.",
            _large("lastday", "asset"),
        ),
        Rule(
            "Any other",
            f"It is a stretch: another try, at {-UNSUITED * POINTS} points worse.",
            _large("menus", "again"),
        ),
        Rule(
            "New ones",
            "A success offers one, for any open cell. Spread them over your best resources.",
            _large("lastday", "material"),
        ),
        Rule(
            "Your lucky number",
            "It comes up after one trial in ten, and a spent asset returns when the scene ends.",
            _large("lastday", "bubble_clear"),
        ),
    )
    return RulesPage("Assets", rules)


def _party(state: Lastday) -> RulesPage:
    rules = [
        Rule(
            "Birthday order",
            "Take scenes in turn. The next player along is the Computer.",
            EXTRAS["computer"].sprites["idle_down"].frames[0],
        ),
        Rule(
            "The dead",
            "They leave, or stay on as the Computer for everyone, and narrate as a hunter.",
            EXTRAS["warden"].sprites["idle_down"].frames[0],
        ),
    ]
    if state.arcade:
        stars = (
            "The Computer's player steers a ghost, and any others play the scene's people. "
            "A pass or a catch wins a star. Of those who get out, most stars is best."
        )
        half = f"A party is watched, at {POINTS} points off all odds. Half of it must get out."
        rules.append(Rule("Stars", stars, _large("menus", "star")))
        rules.append(Rule("Winning", half, picture("lastday", "palm_clear")))
    else:
        anyone = "The game is won if anyone gets out."
        rules.append(Rule("Winning", anyone, picture("lastday", "palm_clear")))
    return RulesPage("A party", tuple(rules))


def _large(sheet_name: str, name: str) -> Surface:
    return enlarged(sheet(sheet_name)[name], ICON_SCALE).frames[0]

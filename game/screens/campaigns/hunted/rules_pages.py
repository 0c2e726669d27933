"""The pages of rules under Pause."""

from pygame import SRCALPHA, Surface

from game.campaigns.hunted.content import RULES, Risk
from game.campaigns.hunted.manual import MANUAL, Entry
from game.campaigns.hunted.risks import shifted_bands
from game.campaigns.hunted.state import Hunted
from game.screens.campaigns.hunted.layout import sign
from game.screens.campaigns.hunted.rulers import ruler
from game.screens.campaigns.teaching import Rule, RulesPage
from game.view.sprites import doubled, sheet

RISK_PICTURE = 96, 32
RISK_SIGN, RISK_RULER = (48, 7), (11, 23)


def pages_for(state: Hunted) -> list[RulesPage]:
    return [
        RulesPage(page.title, tuple(_rule(state, entry) for entry in page.rules))
        for page in MANUAL.pages
        if page.style in (None, state.style)
    ]


def _rule(state: Hunted, entry: Risk | Entry) -> Rule:
    if isinstance(entry, Risk):
        return Rule(RULES.risks[entry].title, RULES.risks[entry].lesson, _bands(entry))
    text = entry.text.format(
        hours=RULES.hours,
        most_edge=RULES.most_edge,
        second_wound=MANUAL.second_wound[state.difficulty],
    )
    picture = sheet("hunted")[entry.picture]
    if entry.picture.startswith("sign_"):
        picture = doubled(picture)
    return Rule(entry.heading, text, picture.frames[-1])


def _bands(risk: Risk) -> Surface:
    """With nothing made easier or harder."""
    picture, bands = Surface(RISK_PICTURE, SRCALPHA), shifted_bands(RULES.risks[risk], 0)
    picture.fblits([sign(risk).at(*RISK_SIGN), *ruler(bands, *RISK_RULER)])
    return picture

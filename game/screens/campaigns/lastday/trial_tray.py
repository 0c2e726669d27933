"""Draws Arcade style's tray. It has no die faces on it, since no die decides a trial."""

from pygame import Rect, Surface

from game.campaigns.lastday.state import Lastday
from game.campaigns.lastday.terms import ALL_THE_WAY, FIFTH, odds_at
from game.campaigns.lastday.trials import trial_for
from game.screens.campaigns.lastday.layout import TRAY
from game.screens.campaigns.lastday.tray import RESULT, TERMS, tested_blits
from game.view.cast import Character
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, GREEN, INK, PALE, PINK, RED, Colour
from game.view.text import LINE, label

BAR = Rect(122, TRAY.y + 17, 222, 7)
CAPTION = Rect(BAR.x, TRAY.y + 3, BAR.width, LINE)


def trial_tray_blits(state: Lastday) -> list[Blit]:
    scene = state.scene
    blits = [*tested_blits(state), label(trial_for(scene.resource).title, TERMS, GOLD, "right")]
    if state.has_result:
        words, colour = ("Passed", GREEN) if scene.passed else ("Failed", RED)
        return [*blits, label(words, RESULT, colour, "right")]
    cost, odds = state.cost_of_failure(bold=scene.bold), odds_at(scene.margin)
    stakes = "Risks death" if cost >= state.runner.room else f"Risks {cost} cells"
    return [
        *blits,
        label(f"An ordinary runner passes {odds:.0%} of the time", CAPTION, PALE),
        (_bar(odds, GREEN), BAR.topleft),
        label(stakes, RESULT, PINK, "right"),
    ]


def distance_blits(state: Lastday, runner: Character, stroke: float) -> list[Blit]:
    """How far the runner got. A notch marks where a near miss begins."""
    scene = state.scene
    share = scene.covered / ALL_THE_WAY * stroke
    bar = _bar(share, GREEN if scene.passed else RED)
    bar.fill(GOLD, (BAR.width * (ALL_THE_WAY - FIFTH) // ALL_THE_WAY, 0, 1, BAR.height))
    words = f"Stopped {scene.covered}% of the way"
    if scene.passed:
        words = "Carried through by an asset" if scene.eased else "All the way"
    return [
        label(words, CAPTION, PALE),
        (bar, BAR.topleft),
        runner.sprites["pin"].at(BAR.x + round(BAR.width * share), BAR.centery),
    ]


def _bar(share: float, colour: Colour) -> Surface:
    bar = Surface(BAR.size)
    bar.fill(DIM)
    inside = bar.fill(INK, bar.get_rect().inflate(-2, -2))
    bar.fill(colour, (inside.topleft, (round(inside.width * share), inside.height)))
    return bar

"""Draws Table style's tray: what is being tested, the margin track and the result."""

from pygame import Rect

from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import FACES, FIRST_MARGIN, odds_at
from game.screens.campaigns.lastday.layout import TRAY
from game.screens.campaigns.lastday.timing import StepTiming
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, GREEN, PALE, RED, WHITE
from game.view.text import LINE, label

ICON_X = TRAY.x + 17
RESOURCE = Rect(TRAY.x + 26, TRAY.y + 3, 88, LINE)
RANK = RESOURCE.move(0, LINE - 1)
FIRST_SLOT, SLOT_PITCH = Rect(118, TRAY.y, 21, TRAY.height), 23
TERMS = Rect(TRAY.right - 114, RESOURCE.y, 104, LINE)
RESULT = TERMS.move(0, LINE - 1)


def tested_blits(state: Lastday) -> list[Blit]:
    """The tray itself, and the part of it that both styles have."""
    resource = state.scene.resource
    return [
        panel(TRAY, "banner"),
        sheet("lastday")[resource].at(ICON_X, TRAY.centery),
        label(resource.capitalize(), RESOURCE, GOLD, "left"),
        label(f"Rank {state.runner.rank(resource)}", RANK, PALE, "left"),
    ]


def tray_blits(state: Lastday) -> list[Blit]:
    scene, pieces = state.scene, sheet("lastday")
    margin, blits = scene.margin, tested_blits(state)
    for face in range(FACES):
        slot, passes = _slot(face), face <= margin
        blits.append(pieces["slot_pass" if passes else "slot_miss"].at(*slot.center))
        blits.append(label(str(face), slot, WHITE if passes else DIM))
    blits.append(label(f"Margin {margin}", TERMS, GOLD, "right"))
    if not state.has_result:
        blits.append(label(f"{odds_at(margin):.0%} to pass", RESULT, PALE, "right"))
    elif scene.passed:
        blits.append(label("Passed", RESULT, GREEN, "right"))
    else:
        blits.append(label(f"Over by {scene.over_by}", RESULT, RED, "right"))
    return blits


def token_blits(state: Lastday, timing: StepTiming, stroke: float) -> list[Blit]:
    """The token slides from where it was, and a pin marks the score."""
    scene = state.scene
    fresh = timing.called or timing.before.phase is StoryPhase.PICK
    start = _slot(FIRST_MARGIN if fresh else timing.before.scene.margin).centerx
    end = _slot(scene.margin).centerx
    blits = [sheet("lastday")["token"].at(round(start + (end - start) * stroke), TRAY.centery)]
    if state.has_result:
        score = scene.score - scene.eased
        blits.append(sheet("lastday")["score"].at(_slot(score).centerx, TRAY.y + 2))
    return blits


def _slot(face: int) -> Rect:
    return FIRST_SLOT.move(face * SLOT_PITCH, 0)

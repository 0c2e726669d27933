"""Draws the margin track, the dice, and how harsh a trial will be."""

from pygame import Rect

from game.campaigns.lastday.state import Lastday, StoryPhase
from game.campaigns.lastday.terms import FACES, FIRST_MARGIN, odds_at
from game.campaigns.lastday.trials import trial_of
from game.rules.grid import TICKS_PER_SECOND
from game.screens.campaigns.lastday.layout import TRAY
from game.screens.campaigns.lastday.timing import THROW, StepTiming
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, GREEN, INK, PALE, RED, WHITE
from game.view.text import heading, label, width_of

TRACK_LEFT, PITCH = 128, 23
RUNNERS_DIE, COMPUTERS_DIE = (226, 150), (424, 150)
ROLLS_FROM = 90
BOUNCE = 44


def tray_blits(state: Lastday) -> list[Blit]:
    scene, pieces = state.scene, sheet("lastday")
    margin = _margin(state)
    tested = Rect(TRAY.x + 26, TRAY.y + 3, 88, 12)
    blits = [
        panel(TRAY, "banner"),
        pieces[scene.resource].at(TRAY.x + 17, TRAY.centery),
        label(scene.resource.capitalize(), tested, GOLD, "left"),
        label(f"Rank {state.runner.rank(scene.resource)}", tested.move(0, 11), PALE, "left"),
    ]
    for face in range(FACES):
        x, passes = _slot(face), face <= margin
        blits.append(pieces["slot_pass" if passes else "slot_miss"].at(x, TRAY.centery))
        blits.append(label(str(face), (x - 10, TRAY.y, 21, TRAY.height), WHITE if passes else DIM))
    verdict = Rect(TRAY.right - 114, TRAY.y + 3, 104, 12)
    blits.append(label(f"Margin {margin}", verdict, GOLD, "right"))
    if scene.attempts and state.phase is not StoryPhase.ATTEMPT:
        words, colour = ("Passed", GREEN) if scene.passed else (f"Over by {scene.over_by}", RED)
        blits.append(label(words, verdict.move(0, 11), colour, "right"))
    else:
        blits.append(label(f"{odds_at(margin):.0%} to pass", verdict.move(0, 11), PALE, "right"))
    return blits


def token_blits(state: Lastday, show: StepTiming, stroke: float) -> list[Blit]:
    """The token slides from where it was, and a pin marks the score."""
    scene, fresh = state.scene, show.called or show.before.phase is StoryPhase.PICK
    start, end = _slot(FIRST_MARGIN if fresh else _margin(show.before)), _slot(_margin(state))
    blits = [sheet("lastday")["token"].at(round(start + (end - start) * stroke), TRAY.centery)]
    if scene.attempts and state.phase is not StoryPhase.ATTEMPT:
        score = scene.score if state.arcade else scene.score - scene.eased
        blits.append(sheet("lastday")["score"].at(_slot(score), TRAY.y + 2))
    return blits


def dice_blits(state: Lastday, show: StepTiming, seconds: float) -> list[Blit]:
    scene, flight = state.scene, min(seconds / THROW, 1)
    if not scene.attempts:
        caption = "A pick" if state.phase is StoryPhase.PICK else scene.resource.capitalize()
        return _die(
            "die_computer", COMPUTERS_DIE, scene.call, flight if show.called else 1, caption
        )
    if state.phase is StoryPhase.ATTEMPT:
        return []
    caption = "Your number!" if scene.die == state.runner.number else ""
    if state.arcade:
        caption = caption or "Not your number"
    elif scene.eased:
        caption = f"{scene.die} - {scene.eased} = {scene.die - scene.eased}"
    return _die("die", RUNNERS_DIE, scene.die, flight if show.thrown else 1, caption)


def briefing(state: Lastday) -> str:
    trial = trial_of(state.scene)
    harshness = trial.margins[state.scene.margin]
    terms = f"{harshness.length} rows, {harshness.hearts} HP"
    if trial.timed:
        terms = f"last {harshness.length} seconds"
    elif trial.crowd:
        terms += f" to their {harshness.crowd_hearts}"
    ghost = "The Computer" if state.computer is None else state.runners[state.computer].title
    rest = harshness.recharge / TICKS_PER_SECOND
    return f"{trial.title}: {terms}.\n{ghost}'s ghost strikes every {rest:.1f} s."


def _margin(state: Lastday) -> int:
    """At the table an asset takes 1 off the die, but after a trial it moves the token."""
    return state.scene.margin + state.scene.eased * state.arcade


def _slot(face: int) -> int:
    return TRACK_LEFT + face * PITCH


def _die(name: str, rest: tuple[int, int], face: int, flight: float, caption: str) -> list[Blit]:
    die, (x, y), left = sheet("lastday")[name], rest, 1 - flight
    if left:
        hop = 3 * flight % 1
        height = round(BOUNCE * left * 4 * hop * (1 - hop))
        x += round(ROLLS_FROM * left**2) * (-1 if name == "die" else 0)
        return [die.frame_at(x, y - height, -round(14 * left**1.5))]
    blits = [die.frame_at(x, y, 0), heading(str(face), (x - 10, y - 11, 21, 22), INK)]
    if caption:
        box = Rect(0, y - 37, width_of(caption) + 14, 17)
        box.centerx = x
        blits += (panel(box, "button"), label(caption, box))
    return blits

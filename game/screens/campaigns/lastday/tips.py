"""The tips of a guided first turn."""

from game.campaigns.lastday.state import PROLOGUE, Lastday, StoryPhase
from game.campaigns.lastday.terms import (
    POINTS,
)
from game.screens.campaigns.lastday import layout
from game.screens.campaigns.teaching import Tip


def tips(state: Lastday) -> list[Tip]:
    if state.phase in PROLOGUE:
        return []
    track = "Each scene that you pass fills a bubble. Fill the last to reach Sanctuary."
    cells = "These cells are your life. Failures and assets both fill them, and the last says Dead."
    found = [Tip("track", track, layout.ESCAPE_TRACK), Tip("cells", cells, layout.CELL_GRID)]
    found += _arcade_tips(state) if state.arcade else _table_tips(state)
    if state.phase is StoryPhase.AFTER and not state.scene.passed:
        words = "Failure fills cells. The Computer can spend that liability to worsen your odds."
        found.append(Tip("liability", words, layout.CELL_GRID))
    if state.phase is StoryPhase.AFTER:
        words = "That was one scene. The rules are under Pause whenever you want them."
        found.append(Tip("done", words, layout.CHOICES, last=True))
    return found


def _arcade_tips(state: Lastday) -> list[Tip]:
    found = []
    if state.phase is StoryPhase.APPROACH:
        words = (
            "Two ways through: each has its own trial, odds and cost of failure. "
            f"{POINTS} points of odds are worth about one cell."
        )
        found.append(Tip("approach", words, layout.CHOICES))
    elif state.phase is StoryPhase.ATTEMPT:
        words = "No die decides this: you run it. The Computer haunts you, and the people shove."
        if state.watched:
            words = (
                "Everyone plays, so look for your own colour. The next player is the Computer's "
                "ghost, and any others shove. The best wins a star."
            )
        found.append(Tip("trial", words, layout.PEOPLE_BOX))
    elif state.phase is StoryPhase.MISS:
        words = "An asset buys another try. One from the tested resource gives much better odds."
        found.append(Tip("miss", words, layout.CHOICES))
    elif state.phase is StoryPhase.REWARD:
        words = "Take an asset, for one cell. Put it under a resource that you mean to rely on."
        found.append(Tip("reward", words, layout.CHOICES))
    if state.has_result:
        words = "This has no say in the trial. If your number comes up, a spent asset returns."
        found.append(Tip("lucky", words, layout.LUCKY_DRAW))
    return found


def _table_tips(state: Lastday) -> list[Tip]:
    if state.phase is StoryPhase.ATTEMPT:
        words = "Your rank in the tested resource sets the margin. Roll a green number to pass."
        return [Tip("roll", words, layout.TRAY)]
    if state.phase is StoryPhase.MISS:
        words = "Cross out an asset to take 1 off the die or to roll again, or keep it and fail."
        return [Tip("miss", words, layout.CHOICES)]
    if state.phase is StoryPhase.REWARD:
        words = "An asset is a second chance later, but it fills a cell. It may go in any."
        return [Tip("reward", words, layout.CHOICES)]
    return []

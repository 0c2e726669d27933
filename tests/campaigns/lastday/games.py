"""Games of Lastday set up for one rule at a time."""

from dataclasses import dataclass

from game.campaigns.autoplay import bot_players
from game.campaigns.frame import ChaseDue, Difficulty, Ending, Style
from game.campaigns.lastday.campaign import CAMPAIGN
from game.campaigns.lastday.scenes import attempt, begin_scene
from game.campaigns.lastday.sheet import Entry, EntryKind
from game.campaigns.lastday.state import PROLOGUE
from game.campaigns.lastday.terms import CELLS, FACES, odds_at
from game.rules.dice import Dice

SOCIAL, PHYSICAL, MENTAL, MATERIAL = 1, 3, 5, 7
"""Rolls that call for each. The runners here rank them in this order, best first."""


@dataclass
class LoadedDice(Dice):
    faces: list[int]

    def below(self, limit):
        return self.faces.pop(0) if limit == FACES and self.faces else super().below(limit)


def new(players=1, seed=1, style=Style.TABLE, difficulty=Difficulty.NORMAL):
    return CAMPAIGN.new(style, seed, bot_players(players), difficulty=difficulty)


def advised(state):
    CAMPAIGN.choose(state, CAMPAIGN.advise(state, CAMPAIGN.step(state)))


def made(players=1, seed=1, style=Style.TABLE):
    state = new(players, seed, style)
    while state.phase in PROLOGUE:
        advised(state)
    return state


def scene(call, *rolls, assets=0, liabilities=0, spent=0, bubbles=1, players=1, style=Style.TABLE):
    """The first runner's, with the sheet filled from the top."""
    state = made(players, style=style)
    entries = [
        *(Entry(EntryKind.ASSET, f"Asset {n}") for n in range(assets)),
        *(Entry(EntryKind.LIABILITY, f"Liability {n}") for n in range(liabilities)),
        *(Entry(EntryKind.ASSET, f"Spent {n}", crossed=True) for n in range(spent)),
    ]
    state.runners[0].cells = entries + [None] * (CELLS - len(entries))
    state.runners[0].bubbles = bubbles
    state.dice = LoadedDice(1, [call, *rolls])
    begin_scene(state, 0)
    return state


def titles(state):
    return [option.title for option in CAMPAIGN.step(state).options]


def choose(state, *wanted):
    """By title, or by place in the list."""
    for one in wanted:
        place = one if isinstance(one, int) else titles(state).index(one)
        CAMPAIGN.choose(state, CAMPAIGN.step(state).options[place].key)
    return state


def arcade(*rolls, **sheet):
    return scene(*rolls, style=Style.ARCADE, **sheet)


def settle_by_odds(state, whim):
    """A quick stand-in for the trial that is due. One miss in four is a near one."""
    passed = whim.chance(round(100 * odds_at(state.scene.margin)))
    attempt(state, over_by=0 if passed else whim.pick((1, 2, 3, 4)))


def at_random(state, step, whim):
    if isinstance(step, ChaseDue):
        settle_by_odds(state, whim)
    elif not isinstance(step, Ending):
        CAMPAIGN.choose(state, whim.pick(step.options).key)


def wander(state, seed):
    """Every step of a game in which each choice is made at random."""
    whim = Dice(seed)
    while not isinstance(step := CAMPAIGN.step(state), Ending):
        yield step
        at_random(state, step, whim)
    yield step

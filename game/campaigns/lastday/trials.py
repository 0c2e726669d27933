"""The four chases that stand in for the roll in Arcade style, and how harsh each margin is."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.campaigns.lastday.content import DATA, PEOPLE, Prose, Words, require_all
from game.campaigns.lastday.terms import MARGINS, Resource
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.modes.cave import CAVE
from game.modes.minecart.figures import MINECART
from game.modes.rulebook import load_rules
from game.modes.truck import TRUCK
from game.rules.figures import Rules
from game.rules.grid import TICKS_PER_SECOND
from game.rules.schema import Checked, Percent, Positive, check, read_toml

RUNNER = 0
"""Its seat. The Computer's ghost has the next, and the scene's people the rest."""
LONGER_THAN_ANY_TRIAL = 120 * TICKS_PER_SECOND

Hearts = Annotated[Positive, Field(le=10)]


@dataclass(frozen=True, slots=True)
class Harshness(Checked):
    length: Positive
    """Rows to run, or seconds to last among the carts."""
    recharge: Positive
    """Ticks between the ghost's attacks."""
    hearts: Hearts = 1
    their_hearts: Hearts = 8


@dataclass(frozen=True, slots=True)
class Trial(Checked):
    title: Words
    mode: Literal["cave", "truck", "minecart"]
    goal: Prose
    margins: dict[int, Harshness]
    clutter: Percent = 0
    carts: Positive = 1
    contest: bool = False
    """The runner must beat the scene's people to the line, and there are weapons."""

    def __post_init__(self) -> None:
        require_all(MARGINS, self.margins)

    @property
    def timed(self) -> bool:
        return self.mode == "minecart"


@dataclass(frozen=True, slots=True)
class Trials(Checked):
    safe_rows: Positive
    rock_damage: Positive
    turns_per_extra_cart: Positive
    trials: dict[Resource, Trial]

    def __post_init__(self) -> None:
        require_all(Resource, self.trials)


@cache
def load_trials(folder: Path = DATA) -> Trials:
    path = folder / "trials.toml"
    return check(Trials, read_toml(path), path)


def trial_for(resource: Resource) -> Trial:
    return load_trials().trials[resource]


def set_up_trial(trial: Trial, margin: int, seed: int, shelf: Shelf) -> Setup:
    """It has the same four seats however many play, so its odds hold for any party."""
    harshness = trial.margins[margin]
    rules = _mode_rules(_shared_rules(trial), trial, harshness)
    runner = Seat("normal", "racer", harshness.hearts - rules.runner.hp, team=0)
    ghost = Seat("normal", team=1, ghost=True)
    person = Seat("easy", "bully", harshness.their_hearts - rules.runner.hp, team=1)
    seats = (runner, ghost, *[person] * PEOPLE)
    return Setup(rules, shelf.default_ground(trial.mode), shelf.ring(), seats, seed)


def _shared_rules(trial: Trial) -> Rules:
    rules = load_rules()
    # Only the Computer haunts: a runner who is out has simply failed.
    ghosts = replace(
        rules.ghosts,
        haunt=False,
        damage=load_trials().rock_damage,
        # It strikes far oftener than a race's ghost does, so each rock covers only one tile.
        spread=0,
        finish_margin=load_trials().safe_rows,
    )
    if trial.contest:
        return replace(rules, ghosts=ghosts)
    # The referee waits for the runner, whether the others finish first or go out.
    timing = replace(rules.timing, together=LONGER_THAN_ANY_TRIAL)
    return replace(rules, ghosts=ghosts, timing=timing, stashes=replace(rules.stashes, kinds=()))


def _mode_rules(rules: Rules, trial: Trial, harshness: Harshness) -> Rules:
    if trial.timed:
        return MINECART.changed(
            rules,
            first_carts=trial.carts,
            turns_per_extra_cart=load_trials().turns_per_extra_cart,
            ghost_recharge=harshness.recharge,
        )
    course: dict[str, Any] = {
        "ghost_recharge": harshness.recharge,
        "random_rows": harshness.length,
        "clutter": (trial.clutter, trial.clutter),
        "stash_percent": 100,
        # A runner in their stride would outrun the rocks aimed at them.
        "stride_speed": 0,
    }
    if trial.mode == "cave":
        return CAVE.changed(rules, **course)
    # A rider who could not get off would have no way to dodge the ghost.
    vehicles = {name: replace(one, trick="hop_off") for name, one in rules.vehicles.items()}
    return TRUCK.changed(replace(rules, vehicles=vehicles), **course)

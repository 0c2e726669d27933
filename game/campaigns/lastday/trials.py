"""The four chases that stand in for the roll in Arcade style."""

from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.campaigns.extras import extra
from game.campaigns.frame import Chase, Player
from game.campaigns.lastday.content import DATA, Prose, Words, require_all
from game.campaigns.lastday.state import SceneState
from game.campaigns.lastday.terms import MARGINS, Resource
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.modes.cave import CAVE
from game.modes.minecart.figures import MINECART
from game.modes.rulebook import load_rules
from game.modes.truck import TRUCK
from game.rules.figures import Rules
from game.rules.grid import TICKS_PER_SECOND, TILE
from game.rules.outcome import MOST_RUNNERS
from game.rules.schema import Checked, Percent, Positive, check, read_toml

RUNNER = 0
"""Its seat. The Computer's ghost has the next."""
BOT = "normal"
THE_COMPUTER = extra("computer")

Hearts = Annotated[Positive, Field(le=10)]


@dataclass(frozen=True, slots=True)
class Harshness(Checked):
    length: Positive
    """Rows to run, or seconds to last among the carts."""
    hearts: Hearts
    recharge: Positive
    """Ticks between the ghost's attacks."""
    crowd_hearts: Hearts = 1


@dataclass(frozen=True, slots=True)
class Citizen(Checked):
    name: Words
    runner: Words
    skill: Literal["easy", "normal", "hard"]
    personality: str


@dataclass(frozen=True, slots=True)
class Trial(Checked):
    title: Words
    mode: Literal["cave", "truck", "minecart"]
    goal: Prose
    margins: dict[int, Harshness]
    clutter: Percent = 0
    carts: Positive = 1
    crowd: Annotated[tuple[Citizen, ...], Field(max_length=MOST_RUNNERS - 2)] = ()

    def __post_init__(self) -> None:
        require_all(MARGINS, self.margins)

    @property
    def timed(self) -> bool:
        return self.mode == "minecart"


@dataclass(frozen=True, slots=True)
class Trials(Checked):
    steps_short: Positive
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


def trial_of(scene: SceneState) -> Trial:
    return load_trials().trials[scene.resource]


def stage_trial(
    trial: Trial, margin: int, seed: int, shelf: Shelf, runner: int = 0, computer: int | None = None
) -> Chase:
    """`runner` and `computer` are the numbers of players. A bot is the Computer if none is."""
    harshness = trial.margins[margin]
    rules = _rules(trial, harshness)
    seats = (
        Seat(BOT, "racer", handicap=harshness.hearts - rules.runner.hp, team=0),
        Seat(BOT, team=1, ghost=True),
        *(
            Seat(one.skill, one.personality, harshness.crowd_hearts - rules.runner.hp, team=1)
            for one in trial.crowd
        ),
    )
    crowd = (Player(name=one.name, runner=one.runner, human=False) for one in trial.crowd)
    return Chase(
        Setup(rules, shelf.default_ground(trial.mode), shelf.ring(), seats, seed),
        (runner, THE_COMPUTER if computer is None else computer, *crowd),
        partial(_is_over, trial, margin),
        partial(_seconds_left, harshness.length) if trial.timed else None,
    )


def over_by(trial: Trial, margin: int, game: Round) -> int:
    """0 for a pass, and otherwise more for each part of the way that was left."""
    if _passed(trial, margin, game):
        return 0
    world = game.chase
    if trial.timed:
        done = world.tick / (trial.margins[margin].length * TICKS_PER_SECOND)
    else:
        assert world.course.finish_row
        done = world.bodies[RUNNER].y / (world.course.finish_row * TILE)
    return max(1, ceil((1 - done) * load_trials().steps_short))


def _passed(trial: Trial, margin: int, game: Round) -> bool:
    world = game.chase
    if RUNNER in world.fates:
        return False
    if trial.timed:
        return not _seconds_left(trial.margins[margin].length, game)
    return RUNNER in world.finished_at or RUNNER in game.winners()


def _is_over(trial: Trial, margin: int, game: Round) -> bool:
    """Asked before each step, so a dead heat never goes on to a duel."""
    world = game.chase
    return RUNNER in world.fates or bool(world.outcome) or _passed(trial, margin, game)


def _seconds_left(seconds: int, game: Round) -> int:
    return max(0, seconds - game.chase.tick // TICKS_PER_SECOND)


def _rules(trial: Trial, harshness: Harshness) -> Rules:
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
    rules = replace(rules, ghosts=ghosts)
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
        # A lone runner would always be in their stride, and outrun the rocks aimed at them.
        "stride_speed": 0,
    }
    if trial.mode == "cave":
        return CAVE.changed(rules, **course)
    # A rider who could not get off would have no way to dodge the ghost.
    vehicles = {name: replace(one, trick="hop_off") for name, one in rules.vehicles.items()}
    return TRUCK.changed(replace(rules, vehicles=vehicles), **course)

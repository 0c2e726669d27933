"""The shape of figures.toml, which explains each figure."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.modes.figure_file import FigureFile
from game.rules.figures import Side
from game.rules.schema import Checked, Count, Percent, Positive, Speed


@dataclass(frozen=True, slots=True)
class ArenaFigures(Checked):
    size: Side
    cart_speed: Annotated[Speed, Field(le=4)]
    first_carts: Positive
    turns_per_extra_cart: Positive
    longest_train: Positive
    fair_until: Count
    pile_up_from: Count
    stash_percent: Percent
    most_stashes: Count
    ghost_recharge: Positive
    time_limit: Positive


MINECART = FigureFile("minecart", ArenaFigures, Path(__file__).with_suffix(".toml"))

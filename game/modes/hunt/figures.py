"""The shape of figures.toml, which explains each figure."""

from dataclasses import dataclass
from pathlib import Path

from game.modes.figure_file import FigureFile
from game.rules.schema import Checked, Count, Positive


@dataclass(frozen=True, slots=True)
class HuntFigures(Checked):
    targets: tuple[Count, ...]
    unarmed: tuple[Count, ...]
    wear: Count
    damage_a_stage: Positive
    stages: Positive
    stagger: Count
    stride: Positive
    strides: Positive
    warning: Positive
    least_warning: Positive
    recovery: Positive
    damage: Positive
    time_limit: Positive


HUNT = FigureFile("hunt", HuntFigures, Path(__file__).with_suffix(".toml"))

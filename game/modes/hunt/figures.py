"""The shape of figures.toml, which explains each figure."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

from game.modes.figure_file import FigureFile
from game.rules.schema import Checked, Count, Positive


class ArenaGoal(StrEnum):
    DESTROY = auto()
    MARKS = auto()
    LAST = auto()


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
    arena_goal: ArenaGoal
    stuns: bool
    surge: Count
    reload: Count
    drives: bool
    damage_wanted: Count
    marks: Count
    spare_marks: Count
    mark_work: Count
    mark_damage: Count


HUNT = FigureFile("hunt", HuntFigures, Path(__file__).with_suffix(".toml"))

"""The words and numbers that the source's rules are written in."""

from enum import StrEnum


class Resource(StrEnum):
    SOCIAL = "social"
    PHYSICAL = "physical"
    MENTAL = "mental"
    MATERIAL = "material"


class Stage(StrEnum):
    CHILDHOOD = "childhood"
    MAZE = "maze"
    DECADENCE = "decadence"
    BIRTHDAY = "birthday"
    RUN = "run"


RESOURCES = tuple(Resource)
BEST_RANK = len(RESOURCES) - 1
CELLS_EACH = 3
CELLS = CELLS_EACH * len(RESOURCES)

BUBBLES = ("orange", "blue", "red", "blinking", "black", "black", "black")
STAGE_BY_BUBBLE = (*Stage, Stage.RUN, Stage.RUN)

FACES = 10
POINTS = 100 // FACES
"""Of odds, for each step of margin."""
RUNNER_PICKS, COMPUTER_PICKS = 0, 9
FIRST_MARGIN = 5
MARGINS = range(8)
"""However many things raise or lower it, the odds stay between 10 and 80%."""

# Arcade style's own.
STEADY_COST, BOLD_COST = 2, 3
"""The cells that a failure takes. A bold approach's daring adds to the second."""
MOST_DARING = 2
SUITED, UNSUITED = 2, -2
"""What an asset adds to the margin of a retry, if it is of the tested resource and if not."""
ALL_THE_WAY, FIFTH = 100, 20
"""Percentages of a trial. A runner misses by 1 for each fifth that was left."""

LONGEST_WORDS = 32


def resource_called(face: int) -> Resource | None:
    """None where someone picks."""
    return None if face in (RUNNER_PICKS, COMPUTER_PICKS) else RESOURCES[(face - 1) // 2]


def margin_for(rank: int) -> int:
    """The source takes off the rank itself, which would give the best rank the worst odds."""
    return FIRST_MARGIN - (BEST_RANK - rank)


def within_margins(margin: int) -> int:
    return min(max(margin, MARGINS[0]), MARGINS[-1])


def odds_at(margin: int) -> float:
    return (margin + 1) / FACES


def cells_of(resource: Resource) -> range:
    first = RESOURCES.index(resource) * CELLS_EACH
    return range(first, first + CELLS_EACH)


def resource_of(cell: int) -> Resource:
    return RESOURCES[cell // CELLS_EACH]

"""What the ground does to runners."""

from game.rules.dice import Dice
from game.rules.figures import Hazards


def fall_damage(from_elevation: int, to_elevation: int) -> int:
    """For a forced move. Running and hopping down are free."""
    return max(0, from_elevation - to_elevation)


def roll_obstacle(hazards: Hazards, dice: Dice) -> tuple[bool, bool]:
    """Whether a new obstacle hurts, and whether it throws back."""
    if dice.chance(hazards.both_percent):
        return True, True
    hurts = dice.chance(hazards.hurting_percent)
    return hurts, not hurts

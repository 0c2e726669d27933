"""How much time one frame may count for."""

LONGEST_FRAME = 0.1
"""In seconds."""


def capped(seconds: float) -> float:
    """After a stall things carry on from where they were, instead of racing to catch up."""
    return min(seconds, LONGEST_FRAME)

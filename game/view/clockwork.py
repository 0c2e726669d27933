"""The key in a clockwork rival's back, which tells when it is open to a shove."""

from game.ai.habits import is_run_down
from game.view.sprites import Blit, sheet

KEY_LEFT, KEY_UP = 8, 15
WARNING_TICKS = 45
"""For so long before it stops, it turns slowly."""
SLOWING = 3


def key_blit(tick: int, x: int, y: int) -> Blit:
    """For a runner whose feet are at the point."""
    key = sheet("rival_signs")["key_stopped" if is_run_down(tick) else "key_turning"]
    is_slowing = not is_run_down(tick) and is_run_down(tick + WARNING_TICKS)
    return key.at(x - KEY_LEFT, y - KEY_UP, tick // SLOWING if is_slowing else tick)

"""One file a mode: what it spawns, which systems it runs, and what its levels must be like."""

from game.modes.cave import Cave
from game.modes.duel import Duel
from game.modes.minecart import Minecart
from game.modes.mode import Mode
from game.modes.truck import Truck

DUEL = Duel()
MODES: dict[str, Mode] = {mode.name: mode for mode in (Cave(), Truck(), Minecart())}
"""Those that players can choose."""
ALL_MODES: dict[str, Mode] = {**MODES, DUEL.name: DUEL}

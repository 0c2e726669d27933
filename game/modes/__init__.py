"""The list of modes. Each says what it spawns and runs, and what its levels must be like."""

from game.modes.cave import Cave
from game.modes.duel import Duel
from game.modes.getaway.mode import Getaway
from game.modes.hunt.chase import Hunt
from game.modes.hunt.showdown import Showdown
from game.modes.minecart.mode import Minecart
from game.modes.mode import Mode
from game.modes.truck import Truck

DUEL, SHOWDOWN, GETAWAY_MODE = Duel(), Showdown(), Getaway()
MODES: dict[str, Mode] = {mode.name: mode for mode in (Cave(), Truck(), Minecart())}
"""Those that players can choose."""
HUNTS = {race.name: Hunt(race) for race in (Cave(), Truck())}
"""By the race whose ground each borrows."""
ALL_MODES: dict[str, Mode] = {
    **MODES,
    **{mode.name: mode for mode in (DUEL, SHOWDOWN, GETAWAY_MODE, *HUNTS.values())},
}

"""Components: plain data. Times ending in `_at` or `_until` are ticks of the world's clock."""

from dataclasses import dataclass, field
from enum import Enum, auto

from game.core.command import NOTHING, Command
from game.core.store import Entity
from game.rules.combat import Blow
from game.rules.grid import FORWARD, HERE, Cell, Position
from game.rules.outcome import Cause
from game.rules.weapons import Item, Weapon

NEVER = -1_000_000


@dataclass(slots=True)
class Body:
    x: int
    y: int
    facing: Cell = FORWARD


@dataclass(slots=True)
class Health:
    hp: int
    most: int
    last_blow: Cause = Cause.WEAPON
    culprit: Entity | None = None
    """Who last shoved or struck this runner, and so gets the blame for what follows."""
    blamed_until: int = NEVER


@dataclass(slots=True)
class Intent:
    """What a runner's commands currently ask for. Only runners still in play have one."""

    held: Command = NOTHING
    pressed: Command = NOTHING
    """Down this tick and not the last."""
    steering: Command = NOTHING
    """The directions held, less those being used to aim."""
    aiming: Command = NOTHING
    aiming_until: int = NEVER
    hop: Command = NOTHING
    hop_until: int = NEVER
    hop_owed: bool = False
    """Whether the hop was pressed for, so that it must be either made or refused."""
    repeat_at: int = NEVER
    button: Command = NOTHING
    button_until: int = NEVER
    turning_back: int = 0


@dataclass(slots=True)
class Stamina:
    """When each move, the action and the turn's ability come back."""

    hops_at: list[int]
    action_at: int
    ability_at: int
    attacked: bool = False
    """Whether the last action was an attack, which Adrenaline can follow with another."""
    draft: int = 0
    """Ticks of slipstream charge."""
    clean: int = 0
    """Ticks of clean running, which charge its stride."""
    missed_at: int = NEVER
    wary_until: int = NEVER
    """A shove was begun beside it, so until then Guard means a parry and never converts."""


@dataclass(slots=True)
class Footing:
    cell: Cell
    """The tile last stood on."""
    resting_obstacles: dict[Cell, int] = field(default_factory=dict)
    """Obstacles that cannot hit this runner again until a tick."""


@dataclass(slots=True)
class Hop:
    """A willing move, which touches no tile until it lands."""

    start: Cell
    offset: Cell
    ticks: int
    elapsed: int = 0
    carried: bool = False
    """A belt's doing, which cannot be bent or taken back."""


@dataclass(slots=True)
class Flight:
    """A forced move between two positions."""

    start: Position
    end: Position
    ticks: int
    from_elevation: int
    elapsed: int = 0


@dataclass(slots=True)
class WindUp:
    """An action on its way: an attack with the weapon, or a shove if there is none."""

    weapon: Weapon | None
    aim: Cell
    target: Entity | None
    ticks: int
    frenzied: bool = False
    """Whether it is Adrenaline's second attack."""
    elapsed: int = 0


@dataclass(slots=True)
class Stance:
    """Guard has been pressed. It parries at first, and converts a weapon if it stays down."""

    converting: bool
    elapsed: int = 0


@dataclass(frozen=True, slots=True)
class Swing:
    """An attack as it lands."""

    attacker: Entity
    blow: Blow
    covered: tuple[Cell, ...]
    """As offsets from the attacker."""


@dataclass(slots=True)
class Pick:
    """A secret choice of weapon before a duel."""

    closes_at: int
    weapon: Weapon | None = None


@dataclass(slots=True)
class Order:
    """What a runner means to do this turn, in Orders mode."""

    awaited: bool = True
    """Whether the turn waits for it."""
    moves: list[Cell] = field(default_factory=list)
    action: Command = NOTHING
    aim: Cell = HERE
    super_rush: bool = False
    drop: bool = False
    turning_back: int = 0
    move_ticks: int = 1
    carried: bool = False
    """Whether a belt has had its go."""
    held: Command = NOTHING
    gesture: Command | None = NOTHING
    """The directions pushed since the stick was last at rest, or None once they have aimed."""


class TurnStage(Enum):
    ORDERING = auto()
    ACTING = auto()
    MOVING = auto()
    RESTING = auto()


@dataclass(slots=True)
class Turn:
    number: int = 1
    stage: TurnStage = TurnStage.ORDERING
    elapsed: int = 0
    """Steps since the stage began."""
    quiet: int = 0
    """Steps since anyone pressed anything."""
    clock: int = 0
    """For gates and timed hazards: the ticks of all the turns that have ended."""


@dataclass(slots=True)
class Ride:
    vehicle: str
    track: list[Cell]
    """The tiles still to pass."""


@dataclass(slots=True)
class Fate:
    out_at: int
    cause: Cause
    culprit: Entity | None
    began_as_ghost: bool = False
    """Its seat never had a runner in play."""


@dataclass(slots=True)
class Ghost:
    """Belongs to a seat that haunts the others once its runner is out."""

    marker: Cell | None = None
    """None until then. In a race its row counts from the chaser, so it stays put on screen."""
    held: Command = NOTHING
    repeat_at: int = NEVER
    ready_at: int = NEVER


@dataclass(slots=True)
class Stash:
    cell: Cell
    refills: bool
    full_at: int = NEVER
    weapon: Weapon | None = None
    """What it always holds, if its map says."""


@dataclass(frozen=True, slots=True)
class OpenGate:
    plate: Cell
    ticks: int
    """For how long that switch opens it."""
    shuts_at: int
    """By the machines' clock."""


@dataclass(slots=True)
class Loot:
    """An item lying on a tile."""

    cell: Cell
    item: Item


@dataclass(slots=True)
class Strike:
    """Something announced, which will hit whoever is on a tile."""

    cell: Cell
    damage: int
    cause: Cause
    culprit: Entity | None
    announced_at: int
    lands_at: int


@dataclass(slots=True)
class Chaser:
    """Its body is its front edge."""

    pace: int
    most_gap: int


@dataclass(slots=True)
class Foe:
    """Something that is not a runner, but that attacks aim at and hit. Its mode does the rest."""

    bulk: int
    """By how many tiles a blow may miss and still hit it."""
    stagger: int
    """Ticks for which each hit staggers it. A weapon's slowing adds to them."""
    damage: int = 0
    hit_at: int = NEVER
    staggered_until: int = NEVER
    exposed_at: int = NEVER
    exposed_until: int = NEVER

    def is_exposed(self, tick: int) -> bool:
        return self.exposed_at <= tick < self.exposed_until


@dataclass(slots=True)
class Cart:
    route: tuple[Cell, ...]
    """From the tunnel that it comes out of to the one that it leaves by."""
    pace: int
    progress: int
    """Position units along the route, and negative while it waits in the tunnel."""
    announced_at: int
    culprit: Entity | None = None
    """The ghost who sent it."""

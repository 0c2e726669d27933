"""What a device with a screen of its own shows. It holds no other player's secrets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Square:
    """One tile of an order's preview."""

    ground: str
    runner: str = ""
    """The colour of whoever stands on it."""
    step: str = ""
    """What the order does there: "1", "2" or "Boost"."""


@dataclass(frozen=True, slots=True)
class Orders:
    rows: list[list[Square]]
    """The furthest first."""
    words: str
    is_in: bool


@dataclass(frozen=True, slots=True)
class Spoke:
    """One kind of weapon on the duel's wheel."""

    kind: str
    weapons: list[str]
    buttons: list[str]
    """Those that pick it."""
    across: int
    up: int


@dataclass(frozen=True, slots=True)
class Wheel:
    spokes: list[Spoke]
    picked: str


@dataclass(frozen=True, slots=True)
class PrivateView:
    name: str = ""
    """Empty until the device has a seat."""
    colour: str = ""
    face: str = ""
    """Their runner's portrait, as a data URL."""
    status: str = ""
    takes_name: bool = False
    hp: int = 0
    most_hp: int = 0
    orders: Orders | None = None
    wheel: Wheel | None = None

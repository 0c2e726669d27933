"""What a card is, and all the cards there are."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from game.campaigns.heist.figures import DATA
from game.campaigns.places import Place
from game.rules.schema import Checked, Count, Positive, check, read_toml

SKILLS = ("stealth", "tech", "charm")
FIGHTING = ("attack", "body", "armour")


class CardKind(StrEnum):
    CREW = "crew"
    GEAR = "gear"
    CONTACT = "contact"
    LOCATION = "location"
    SPECIAL = "special"
    CHALLENGE = "challenge"
    OBJECTIVE = "objective"


ASSETS = (CardKind.CONTACT, CardKind.LOCATION)


class Effect(StrEnum):
    CREDITS = "credits"
    DRAW = "draw"
    HEAL = "heal"
    SCOUT = "scout"
    DRAIN = "drain"
    DECOY = "decoy"
    WOUND = "wound"
    DISARM = "disarm"
    RAID = "raid"
    DELAY = "delay"
    HURRY = "hurry"
    ALARM = "alarm"


@dataclass(frozen=True, slots=True)
class Stats(Checked):
    """On the enemy's side, the skills are those that it takes to slip past."""

    attack: Count = 0
    body: Count = 0
    armour: Count = 0
    stealth: Count = 0
    tech: Count = 0
    charm: Count = 0

    def __add__(self, other: "Stats") -> "Stats":
        if other is NO_STATS:
            return self
        return Stats(
            self.attack + other.attack,
            self.body + other.body,
            self.armour + other.armour,
            self.stealth + other.stealth,
            self.tech + other.tech,
            self.charm + other.charm,
        )

    def meets(self, needs: "Stats") -> bool:
        return (
            self.stealth >= needs.stealth and self.tech >= needs.tech and self.charm >= needs.charm
        )

    def named(self, names: tuple[str, ...] = (*FIGHTING, *SKILLS)) -> dict[str, int]:
        """Leaving out the noughts."""
        return {name: amount for name in names if (amount := getattr(self, name))}

    def as_bonus(self) -> str:
        return ", ".join(f"+{amount} {name}" for name, amount in self.named().items())


NO_STATS = Stats()


@dataclass(frozen=True, slots=True)
class Card(Checked):
    name: str
    kind: CardKind
    flavour: str
    cost: Count = 0
    """To play it or, for a challenge, to boost it."""
    fee: Count = 0
    """For each use of a contact."""
    stats: Stats = NO_STATS
    """A fighter's own. Gear adds them to its bearer, an objective to all who guard it, and
    anything else to its side for the turn."""
    boost: Stats = NO_STATS
    effects: dict[Effect, Positive] = field(default_factory=dict)
    reputation: Annotated[int, Field(ge=10, le=40)] | None = None
    place: Place | None = None
    runner: str | None = None
    weapon: str | None = None
    copies: Positive = 1

    def __post_init__(self) -> None:
        fights = self.kind in (CardKind.CREW, CardKind.CHALLENGE)
        if fights != bool(self.stats.body):
            raise ValueError("crew and challenges have a body, and nothing else has")
        if (self.kind is CardKind.CHALLENGE) != bool(self.boost.named()):
            raise ValueError("challenges have a boost, and nothing else has")
        if (self.kind is CardKind.OBJECTIVE) != bool(self.reputation):
            raise ValueError("objectives have a reputation, and nothing else has")
        if (self.kind is CardKind.OBJECTIVE) != bool(self.place):
            raise ValueError("objectives have a place, and nothing else has")
        if self.effects and self.kind not in (*ASSETS, CardKind.SPECIAL):
            raise ValueError("only contacts, locations and specials have effects")
        if self.kind is CardKind.CREW and not self.runner:
            raise ValueError("crew need a runner to look like")


@dataclass(frozen=True, slots=True)
class CardBox(Checked):
    """The cards by deck, and then by key."""

    yours: dict[str, Card]
    opposition: dict[str, Card]
    objectives: dict[str, Card]
    enemy: dict[str, Card]


def every_copy(cards: dict[str, Card]) -> list[str]:
    return [key for key, card in cards.items() for _ in range(card.copies)]


BOX = check(CardBox, read_toml(DATA / "cards.toml"), DATA / "cards.toml")
CARDS = BOX.yours | BOX.opposition | BOX.objectives | BOX.enemy

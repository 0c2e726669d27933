"""Where every card is."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.campaigns.frame import Difficulty
from game.campaigns.heist.cards import CARDS, NO_STATS, Card, CardKind, Stats
from game.campaigns.heist.figures import FIGURES
from game.rules.dice import Dice
from game.rules.schema import Count


class TurnPhase(StrEnum):
    ENEMY = "enemy"
    OBJECTIVE = "objective"
    CREDITS = "credits"
    REFRESH = "refresh"
    LEGWORK = "legwork"
    RUN = "run"
    END = "end"


class RunMark(StrEnum):
    """What has become of a card in this run."""

    BLUFF = "bluff"
    SLIPPED = "slipped"
    FIGHTING = "fighting"
    DOWN = "down"
    PLAYED = "played"
    WASTED = "wasted"


@dataclass(slots=True)
class Pile:
    """A deck, whose top is its end, and its discards."""

    cards: list[str]
    discards: list[str]
    dice: Dice

    @classmethod
    def shuffled(cls, cards: list[str], dice: Dice) -> "Pile":
        return cls(dice.shuffled(cards), [], dice.fork())

    def __len__(self) -> int:
        return len(self.cards) + len(self.discards)

    def draw(self) -> str:
        if not self.cards:
            self.cards, self.discards = self.dice.shuffled(self.discards), []
        return self.cards.pop()


@dataclass(slots=True)
class Piece:
    """A card on the table."""

    key: str
    hidden: bool = False
    tired: bool = False
    wounds: Count = 0
    gear: str | None = None
    boosted: bool = False
    mark: RunMark | None = None

    @property
    def card(self) -> Card:
        return CARDS[self.key]

    @property
    def stats(self) -> Stats:
        card = CARDS[self.key]
        stats = card.stats + card.boost if self.boosted else card.stats
        return stats + CARDS[self.gear].stats if self.gear else stats

    @property
    def health(self) -> int:
        card = CARDS[self.key]
        body = card.stats.body + card.boost.body if self.boosted else card.stats.body
        return body - self.wounds

    @property
    def keys(self) -> list[str]:
        return [self.key, self.gear] if self.gear else [self.key]

    def copy(self) -> "Piece":
        return Piece(
            self.key, self.hidden, self.tired, self.wounds, self.gear, self.boosted, self.mark
        )

    def hurt(self, wounds: int) -> None:
        self.wounds += min(wounds, self.health)
        if not self.health:
            self.mark = RunMark.DOWN


@dataclass(slots=True)
class Side:
    pile: Pile
    credits: Count
    crew: list[Piece] = field(default_factory=list)
    assets: list[Piece] = field(default_factory=list)
    """Contacts and locations, oldest first."""
    edge: Stats = NO_STATS
    """What its cards have added for this turn."""

    @property
    def ready_crew(self) -> list[Piece]:
        return [one for one in self.crew if not one.tired and one.mark is not RunMark.DOWN]

    def place_of(self, member: Piece) -> int:
        """Two copies of a card are equal, so `index` would not tell them apart."""
        return next(place for place, one in enumerate(self.crew) if one is member)

    def ready(self) -> None:
        for piece in (*self.crew, *self.assets):
            piece.tired = False

    def discard(self, piece: Piece) -> None:
        self.crew = [one for one in self.crew if one is not piece]
        self.assets = [one for one in self.assets if one is not piece]
        self.pile.discards += piece.keys

    def discard_fallen(self) -> None:
        for piece in self.crew:
            if piece.mark is RunMark.DOWN:
                self.discard(piece)


@dataclass(slots=True)
class RunState:
    passed: Count = 0
    """How many stops on the route are behind the crew."""
    alarm: bool = False
    damage: Count = 0
    """Waiting for someone to take it."""
    seed: Count | None = None
    """An Arcade run's."""
    carrier: Count | None = None
    """In an Arcade run, the place in the crew of whoever has the loot, once that is chosen."""
    took_it: bool | None = None
    """None until it is over."""


@dataclass(slots=True)
class Board:
    you: Side
    enemy: Side
    opposition: Pile
    objectives: Pile
    """Its discards are the ones that have been stolen."""
    hand: list[str] = field(default_factory=list)
    objective: Piece | None = None
    guards: list[Piece] = field(default_factory=list)
    side_card: Piece | None = None
    time: Count = 0
    delayed: bool = False
    """Whether a token has already been taken off this objective."""
    enemy_drew: bool = False
    phase: TurnPhase = TurnPhase.ENEMY
    turn: Count = 1
    run: RunState | None = None
    news: list[str] = field(default_factory=list)
    """What has happened since the last choice."""
    spare_hp: Count = FIGURES.difficulty[Difficulty.NORMAL].spare_hp
    """What a carrier can lose without a wound, besides armour."""

    @property
    def reputation(self) -> int:
        return sum(CARDS[key].reputation or 0 for key in self.objectives.discards)

    @property
    def won(self) -> bool:
        return self.reputation >= FIGURES.reputation

    @property
    def over(self) -> bool:
        return self.won or self.time >= FIGURES.time_limit

    @property
    def job_is_open(self) -> bool:
        return self.objective is not None and not self.objective.hidden

    @property
    def needs_carrier(self) -> bool:
        run = self.run
        return bool(run and run.seed is not None and run.carrier is None and run.took_it is None)

    @property
    def route(self) -> list[Piece]:
        """All that stands between the crew and the objective, in order."""
        return [*self.guards, *(one for one in self.enemy.crew if not one.tired)]

    @property
    def pooled(self) -> Stats:
        return sum((one.stats for one in self.you.ready_crew), self.you.edge)

    def strength(self, foe: Piece) -> Stats:
        """With all the help that it is getting."""
        stats = foe.stats + self.enemy.edge
        return stats + self.objective.card.stats if self.objective and self.job_is_open else stats

    def armour(self, member: Piece) -> int:
        return member.stats.armour + self.you.edge.armour

    def draw(self, count: int) -> None:
        self.hand += [self.you.pile.draw() for _ in range(min(count, len(self.you.pile)))]

    def by_deck(self) -> dict[str, list[str]]:
        """Every card in the game, wherever it is, under the name of its deck in the box."""

        def gathered(pile: Pile, *pieces: Piece | None) -> list[str]:
            return pile.cards + pile.discards + [key for one in pieces if one for key in one.keys]

        return {
            "yours": gathered(self.you.pile, *self.you.crew, *self.you.assets) + self.hand,
            "opposition": gathered(self.opposition, *self.guards, self.side_card),
            "objectives": gathered(self.objectives, self.objective),
            "enemy": gathered(self.enemy.pile, *self.enemy.crew, *self.enemy.assets),
        }


def is_bluff(guard: Piece) -> bool:
    return guard.card.kind is CardKind.SPECIAL

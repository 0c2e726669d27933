"""What the cards make of an Arcade run: who carries, who opens each way, and what it costs."""

from dataclasses import dataclass, replace

from game.campaigns.heist import run
from game.campaigns.heist.board import Board, Piece, RunMark
from game.campaigns.heist.cards import SKILLS, CardKind
from game.campaigns.heist.figures import FIGURES

MOST_HP = 29
"""As many hearts as a runner's card has room for."""


@dataclass(frozen=True, slots=True)
class Stop:
    """One card on the route."""

    foe: Piece
    helper: int | None = None
    """Which of the mates opens its door, or forces its barricade."""
    attack: int = 0
    """The HP that each of its hazards costs, in a fight."""
    blow: int = 0
    """The wounds that the helper takes."""
    dealt: int = 0
    """The wounds that the foe takes."""
    wall: int = 0
    """The HP that it costs to crash through its barricade."""

    @property
    def is_fight(self) -> bool:
        return self.foe.mark is RunMark.FIGHTING

    @property
    def is_won(self) -> bool:
        """Whether it is a fight that a mate finishes."""
        return self.is_fight and self.helper is not None

    @property
    def toll(self) -> int:
        """The HP that the carrier is sure to lose here."""
        return self.wall if self.helper is None else 0


@dataclass(frozen=True, slots=True)
class Plan:
    carrier: Piece
    hp: int
    mates: list[Piece]
    stops: list[Stop]
    way_out: int
    """The HP that each hazard of the last stretch costs."""

    @property
    def margin(self) -> int:
        """The HP that the barricades leave the carrier for mistakes."""
        return self.hp - sum(stop.toll for stop in self.stops)

    @property
    def ambush(self) -> Stop | None:
        """There is a seat for one guard: the most dangerous of those with legs in a fight.

        Failing that, it is one of the Bursar's own crew, who spots the loot on its way out.
        """
        fighting = [stop for stop in self.stops if stop.is_fight and stop.foe.card.runner]
        able = fighting or [stop for stop in self.stops if stop.foe.card.kind is CardKind.CREW]
        return max(able, key=lambda one: (not one.is_won, one.foe.stats.attack), default=None)

    @property
    def is_chased_out(self) -> bool:
        """Whether there is a guard whom no mate is sent to floor."""
        return self.ambush is not None and not self.ambush.is_won

    @property
    def mates_left(self) -> int:
        return sum(self.wounds_of(n) < mate.health for n, mate in enumerate(self.mates))

    def wounds_of(self, mate: int) -> int:
        return sum(stop.blow for stop in self.stops if stop.helper == mate)


def plan(board: Board, carrier: Piece) -> Plan:
    """For a run whose whole route has been turned up."""
    mates = [member for member in board.you.ready_crew if member is not carrier]
    # The blows fall on copies, so that a mate who goes down is missed at the next stop.
    doubles = [mate.copy() for mate in mates]
    ahead = replace(board, you=replace(board.you, crew=[carrier, *doubles]))
    stops = [_stop(ahead, foe, doubles) for foe in board.route]
    assert board.objective
    hp = min(MOST_HP, full_hp(carrier) + spare_hp(board, carrier))
    way_out = FIGURES.arcade.way_out + board.objective.stats.attack
    return Plan(carrier, hp, mates, stops, way_out)


def full_hp(piece: Piece) -> int:
    return piece.health * FIGURES.arcade.hp_a_body


def spare_hp(board: Board, carrier: Piece) -> int:
    """What can be lost without a wound."""
    return board.armour(carrier) * FIGURES.arcade.hp_an_armour + board.spare_hp


def skill_for(board: Board, foe: Piece) -> str:
    """The one that it takes most of to slip past."""
    return max(SKILLS, key=lambda skill: getattr(board.strength(foe), skill))


def _stop(board: Board, foe: Piece, mates: list[Piece]) -> Stop:
    standing = [mate for mate in mates if mate.health]
    if foe.mark is RunMark.FIGHTING:
        return _fight(board, foe, mates, standing)
    if foe.mark is RunMark.BLUFF or not standing:
        return Stop(foe)
    skill = skill_for(board, foe)
    return Stop(foe, mates.index(max(standing, key=lambda mate: getattr(mate.stats, skill))))


def _fight(board: Board, foe: Piece, mates: list[Piece], standing: list[Piece]) -> Stop:
    attack, dealt = board.strength(foe).attack, min(foe.health, run.dealt_to(board, foe))
    wall = 1 + (foe.health - dealt) // FIGURES.arcade.body_an_hp
    if dealt < foe.health or not standing:
        return Stop(foe, attack=attack, dealt=dealt, wall=wall)
    helper = run.best_defender(board, standing, attack)
    place, blow = mates.index(helper), min(helper.health, run.wounds_for(board, attack, helper))
    helper.hurt(blow)
    return Stop(foe, place, attack, blow, dealt, wall)

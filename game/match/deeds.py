"""Counts what each runner did, and turns the counts into awards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.events import Event, Happening
from game.rules.outcome import Cause

Deeds = Counter[str]
AWARDS_EACH = 2

_DONE_BY_RUNNER = {
    Happening.SHOVED: "shoved",
    Happening.BLOCKED: "blocks",
    Happening.PARRIED: "parries",
    Happening.FEINTED: "feints",
    Happening.PICKED_UP: "pickups",
    Happening.THROWN_BACK: "bounces",
    Happening.SLIPSTREAMED: "slipstreams",
    Happening.USED_ABILITY: "abilities",
    Happening.MOUNTED: "rides",
    Happening.TRAP_SPRUNG: "traps",
    Happening.HAUNTED: "hauntings",
    Happening.SHELTERED: "shelters",
    Happening.WHIFFED: "whiffs",
    Happening.HOPPED: "hops",
}
_DONE_BY_CULPRIT = {
    Happening.SHOVED: "shoves",
    Happening.DOUBLED: "doubles",
    Happening.PARRIED: "parried",
    Happening.WENT_OUT: "knockouts",
}


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    deed: str
    least: int
    """Fewer is not worth a mention. It also scales deeds against each other."""
    words: str


class Earned(NamedTuple):
    award: Award
    times: int


AWARDS = (
    Award("Executioner", "knockouts", 2, "{} knockouts"),
    Award("Return to Sender", "parries", 1, "shoves parried: {}"),
    Award("Bully", "shoves", 4, "{} shoves"),
    Award("Rag Doll", "shoved", 5, "shoved {} times"),
    Award("Heavy Hitter", "damage", 8, "{} damage dealt"),
    Award("Tactician", "doubles", 2, "{} double hits"),
    Award("Brick Wall", "blocks", 1, "attacks blocked: {}"),
    Award("Trickster", "feints", 2, "{} feints"),
    Award("Open Book", "parried", 3, "parried {} times"),
    Award("Magpie", "pickups", 4, "{} items taken"),
    Award("Pincushion", "hazard damage", 6, "{} HP lost to hazards"),
    Award("Pinball", "bounces", 3, "thrown back {} times"),
    Award("Pancake", "flattened", 2, "flattened {} times"),
    Award("Tailgater", "slipstreams", 4, "{} slipstreams"),
    Award("Never Say Die", "abilities", 3, "{} last-place abilities"),
    Award("Joyrider", "rides", 25, "{} rides"),
    Award("Trap Happy", "traps", 3, "{} traps sprung"),
    Award("Poltergeist", "hauntings", 2, "{} hauntings"),
    Award("Untouchable", "shelters", 1, "saved by a sanctuary: {}"),
    Award("Shadow Boxer", "whiffs", 6, "{} shoves at thin air"),
    Award("Happy Feet", "hops", 60, "{} hops"),
)


def count_deeds(deeds: Sequence[Deeds], events: Iterable[Event]) -> None:
    for event in events:
        if event.runner is None:
            continue
        own = deeds[event.runner]
        if deed := _DONE_BY_RUNNER.get(event.kind):
            own[deed] += 1
        if event.culprit is not None and event.culprit != event.runner:
            if deed := _DONE_BY_CULPRIT.get(event.kind):
                deeds[event.culprit][deed] += 1
            if event.kind is Happening.HURT:
                deeds[event.culprit]["damage"] += event.amount
        if event.kind is Happening.HURT and event.detail in (Cause.OBSTACLE, Cause.TRAP):
            own["hazard damage"] += event.amount
        if event.kind is Happening.WENT_OUT and event.detail in (Cause.CHASER, Cause.CART):
            own["flattened"] += 1


def give_awards(deeds: Sequence[Deeds]) -> list[list[Earned]]:
    """For each seat, the most striking things that it did more of than anyone else."""
    earned: list[list[Earned]] = [[] for _ in deeds]
    for award in AWARDS:
        counts = [own[award.deed] for own in deeds]
        most = max(counts)
        if most >= award.least and counts.count(most) == 1:
            earned[counts.index(most)].append(Earned(award, most))
    return [
        sorted(own, key=lambda won: -won.times / won.award.least)[:AWARDS_EACH] for own in earned
    ]

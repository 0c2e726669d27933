"""What beats what, and the damage that follows."""

from game.rules.weapons import Item, Kind

_RANGED = (Kind.RANGED,)
# In each cycle an entry beats the next, and the last beats the first.
_MELEE = (Kind.REGULAR, Kind.SWIFT, Kind.HEAVY)
_MAGIC = (Kind.ICE, Kind.WATER, Kind.FIRE)
_TYPES = (_MAGIC, _RANGED, _MELEE)

_BEATS = frozenset(
    [(winner, loser) for i in range(3) for winner in _TYPES[i - 1] for loser in _TYPES[i]]
    + [(cycle[i - 1], cycle[i]) for cycle in (_MELEE, _MAGIC) for i in range(3)]
)

BLOCKED, PLAIN, DOUBLED = 0, 1, 2


def beats(one: Kind, other: Kind) -> bool:
    return (one, other) in _BEATS


def multiplier(attack: Kind, held: Kind | None, *, guard: bool = False) -> int:
    if held is None:
        return PLAIN
    if guard and beats(held, attack):
        return BLOCKED
    return DOUBLED if beats(attack, held) else PLAIN


def multiplier_against(attack: Kind, item: Item | None) -> int:
    return multiplier(attack, item.kind, guard=item.guard) if item else PLAIN

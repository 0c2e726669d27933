"""What the Tour can ask of its players in a round, and how far they have got with it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.match.round import Round
from game.rules.grid import TICKS_PER_SECOND

Players = range
"""Their seats. Two players' deeds are added up."""
Gauge = Callable[[Round, Players], int]


@dataclass(frozen=True, slots=True)
class Measure:
    gauge: Gauge
    words: str
    """With {} for the amount."""
    least_words: str = ""
    """For the least amount that can be asked for: 1, or 0 of a limit."""
    is_limit: bool = False
    """The amount is the most that is allowed, and the gauge never falls."""


class Reading(NamedTuple):
    """How one goal stands."""

    words: str
    progress: str
    """Such as "2/3". It is empty for a goal that is simply done or not."""
    met: bool
    """If the round were to stop now. A limit is met until it is broken."""
    broken: bool
    """It can no longer be met in this round."""


def still_in(game: Round, seats: Players) -> list[int]:
    """Whoever loses the duel after a dead heat got home all the same."""
    return [seat for seat in seats if seat not in game.chase.fates]


def _deeds(name: str) -> Gauge:
    return lambda game, players: sum(game.deeds[seat][name] for seat in players)


def _won(game: Round, players: Players) -> int:
    return int(players[0] in game.winners())


def _home(game: Round, players: Players) -> int:
    return int(any(seat in game.chase.finished_at for seat in players))


def _top_two(game: Round, players: Players) -> int:
    return int(bool(game.result) and min(map(game.place_of, players)) <= 2)


def _seconds_lasted(game: Round, players: Players) -> int:
    return game.world.tick // TICKS_PER_SECOND


def _seconds_begun(game: Round, players: Players) -> int:
    return -(-game.world.tick // TICKS_PER_SECOND)


def _turns(game: Round, players: Players) -> int:
    return game.chase.turn.number if game.chase.turn else 0


def _hp_lost(game: Round, players: Players) -> int:
    """By whichever player has lost least, so that company never makes it harder."""
    health = game.chase.health
    return min(health[seat].most - health[seat].hp for seat in still_in(game, players) or players)


def _side_out(game: Round, players: Players) -> int:
    teams = game.chase.teams
    return len([seat for seat in game.chase.fates if teams[seat] == teams[players[0]]])


MEASURES = {
    "win": Measure(_won, "", "Win"),
    "top_two": Measure(_top_two, "", "Come first or second"),
    "home": Measure(_home, "", "Cross the finish line"),
    "survive": Measure(_seconds_lasted, "Last {} seconds"),
    "shoves": Measure(_deeds("shoves"), "Land {} shoves", "Land a shove"),
    "parries": Measure(_deeds("parries"), "Parry {} shoves", "Parry a shove"),
    "damage": Measure(_deeds("damage"), "Deal {} damage"),
    "doubles": Measure(_deeds("doubles"), "Land {} double hits", "Land a double hit"),
    "knockouts": Measure(_deeds("knockouts"), "Knock out {} rivals", "Knock out a rival"),
    "pickups": Measure(_deeds("pickups"), "Pick up {} weapons", "Pick up a weapon"),
    "slipstreams": Measure(_deeds("slipstreams"), "Slipstream {} times", "Use a slipstream"),
    "rides": Measure(_deeds("rides"), "Catch {} rides", "Catch a ride"),
    "seconds": Measure(_seconds_begun, "Take {} s at most", is_limit=True),
    "turns": Measure(_turns, "Take {} turns at most", is_limit=True),
    "hp_lost": Measure(_hp_lost, "Lose {} HP at most", "Lose no HP", is_limit=True),
    "side_out": Measure(_side_out, "", "Keep your partner in", is_limit=True),
}


def goal_in_words(name: str, amount: int) -> str:
    measure = MEASURES[name]
    if _is_yes_or_no(measure, amount):
        return measure.least_words
    return measure.words.format(amount)


def read_goals(terms: Iterable[tuple[str, int]], game: Round, players: Players) -> list[Reading]:
    return [_read(name, amount, game, players) for name, amount in terms]


def _read(name: str, amount: int, game: Round, players: Players) -> Reading:
    measure, words = MEASURES[name], goal_in_words(name, amount)
    value = measure.gauge(game, players)
    if measure.is_limit:
        met, broken = value <= amount, value > amount
    else:
        value = min(value, amount)
        met, broken = value == amount, False
    progress = "" if _is_yes_or_no(measure, amount) else f"{value}/{amount}"
    return Reading(words, progress, met, broken)


def _is_yes_or_no(measure: Measure, amount: int) -> bool:
    return amount == (0 if measure.is_limit else 1)

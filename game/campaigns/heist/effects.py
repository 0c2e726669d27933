"""What contacts, locations and specials do. Each effect works for whichever side plays it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.campaigns.heist.board import Board, Piece, Side
from game.campaigns.heist.cards import CARDS, NO_STATS, Card, Effect
from game.campaigns.heist.figures import FIGURES


@dataclass(frozen=True, slots=True)
class Play:
    board: Board
    own: Side
    other: Side
    amount: int


@dataclass(frozen=True, slots=True)
class Rule:
    possible: Callable[[Play], object]
    happen: Callable[[Play], str]
    """Returns the news."""


def _credits(play: Play) -> str:
    play.own.credits += play.amount
    return "+1 credit" if play.amount == 1 else f"+{play.amount} credits"


def _draw(play: Play) -> str:
    play.board.draw(play.amount)
    return f"you draw {CARDS[play.board.hand[-1]].name}"


def _heal(play: Play) -> str:
    for member in play.own.crew:
        member.wounds = max(0, member.wounds - play.amount)
    return "the crew is patched up"


def _face_down(play: Play) -> list[Piece]:
    return [guard for guard in play.board.guards if guard.hidden]


def _scout(play: Play) -> str:
    seen = _face_down(play)[: play.amount]
    for guard in seen:
        guard.hidden = False
    return f"you spot {', '.join(guard.card.name for guard in seen)}"


def _drain(play: Play) -> str:
    lost = min(play.amount, play.other.credits)
    play.other.credits -= lost
    return f"{'you lose' if play.other is play.board.you else 'the Bursar loses'} {lost}"


def _hardest_hitter(crew: list[Piece]) -> Piece:
    return max(crew, key=lambda member: member.stats.attack)


def _decoy(play: Play) -> str:
    lured = _hardest_hitter(play.other.ready_crew)
    lured.tired = True
    return f"{lured.card.name} leaves the door"


def _wound(play: Play) -> str:
    victim = _hardest_hitter(play.other.ready_crew)
    victim.hurt(play.amount)
    return f"{victim.card.name} {f'takes {play.amount}' if victim.health else 'is down'}"


def _armed(play: Play) -> list[Piece]:
    return [member for member in play.other.ready_crew if member.gear]


def _disarm(play: Play) -> str:
    victim = _hardest_hitter(_armed(play))
    assert victim.gear
    gear, victim.gear = victim.gear, None
    play.other.pile.discards.append(gear)
    return f"{victim.card.name} loses the {CARDS[gear].name}"


def _raid(play: Play) -> str:
    newest = play.other.assets[-1]
    play.other.discard(newest)
    return f"{newest.card.name} is shut down"


def _delay(play: Play) -> str:
    play.board.time = max(0, play.board.time - play.amount)
    play.board.delayed = True
    return "the clock goes back"


def _hurry(play: Play) -> str:
    play.board.time += play.amount
    return "the clock jumps on"


def _alarm(play: Play) -> str:
    assert play.board.run
    play.board.run.alarm = True
    return "the alarm is already ringing"


RULES = {
    Effect.CREDITS: Rule(lambda play: True, _credits),
    Effect.DRAW: Rule(lambda play: len(play.own.pile), _draw),
    Effect.HEAL: Rule(lambda play: any(member.wounds for member in play.own.crew), _heal),
    Effect.SCOUT: Rule(_face_down, _scout),
    Effect.DRAIN: Rule(lambda play: play.other.credits, _drain),
    Effect.DECOY: Rule(lambda play: play.other.ready_crew and play.board.job_is_open, _decoy),
    Effect.WOUND: Rule(lambda play: play.other.ready_crew, _wound),
    Effect.DISARM: Rule(_armed, _disarm),
    Effect.RAID: Rule(lambda play: play.other.assets, _raid),
    Effect.DELAY: Rule(lambda play: play.board.time and not play.board.delayed, _delay),
    # It never puts down the last token: only the end of a turn loses the game.
    Effect.HURRY: Rule(lambda play: play.board.time + play.amount < FIGURES.time_limit, _hurry),
    Effect.ALARM: Rule(lambda play: play.board.run and not play.board.run.alarm, _alarm),
}


def _possible_plays(board: Board, side: Side, card: Card) -> dict[Effect, Play]:
    other = board.enemy if side is board.you else board.you
    plays = {effect: Play(board, side, other, amount) for effect, amount in card.effects.items()}
    return {effect: play for effect, play in plays.items() if RULES[effect].possible(play)}


def is_legal(board: Board, side: Side, card: Card) -> bool:
    """Whether it would do anything. An edge is no use unless there can be a run."""
    runs = board.job_is_open and (side is board.enemy or bool(side.ready_crew))
    return (card.stats is not NO_STATS and runs) or bool(_possible_plays(board, side, card))


def resolve(board: Board, side: Side, card: Card) -> None:
    side.edge += card.stats
    results = [] if card.stats is NO_STATS else [card.stats.as_bonus()]
    for effect, play in _possible_plays(board, side, card).items():
        results.append(RULES[effect].happen(play))
    name = card.name if side is board.you else f"His {card.name.removeprefix('The ')}"
    board.news.append(f"{name}: {'; '.join(results)}.")

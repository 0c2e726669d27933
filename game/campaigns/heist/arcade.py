"""An Arcade run: cards into a chase, and the chase back into cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from game.campaigns.frame import Chase, Player
from game.campaigns.heist import run
from game.campaigns.heist.board import Board, Piece, RunMark, RunState
from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.track import barricade_damage, is_breached, lay_track, stretches
from game.core.world import World
from game.match.round import Round
from game.match.setup import Seat, Setup
from game.match.shelf import Shelf
from game.modes.rulebook import load_rules
from game.rules.dice import Dice
from game.rules.figures import Rules
from game.rules.outcome import MOST_RUNNERS, Cause

CREW, GUARDS = 0, 1
MOST_HP = 29
"""As many hearts as a runner's card has room for."""


def runners(board: Board) -> list[Piece]:
    """The crew by seat. The player runs as the fittest."""
    return sorted(board.you.ready_crew, key=lambda member: -member.health)


def rivals(board: Board) -> list[Piece]:
    """Those in a fight who have legs, the hardest hitters first, as far as seats allow."""
    able = [foe for foe in board.route if foe.mark is RunMark.FIGHTING and foe.card.runner]
    able.sort(key=lambda foe: -foe.stats.attack)
    return able[: MOST_RUNNERS - len(board.you.ready_crew)]


def chase(board: Board, shelf: Shelf) -> Chase:
    assert board.run and board.run.seed is not None
    rules, crew, guards = _run_rules(), runners(board), rivals(board)

    def seat(piece: Piece, skill: str, team: int, personality: str | None = None) -> Seat:
        hp = min(MOST_HP, piece.health * FIGURES.arcade.hp_a_body + _spare_hp(board, piece, team))
        weapon = (piece.gear and CARDS[piece.gear].weapon) or piece.card.weapon
        return Seat(skill, personality, handicap=hp - rules.runner.hp, weapon=weapon, team=team)

    seats = (
        *(seat(member, "normal", CREW) for member in crew),
        *(
            seat(guard, FIGURES.arcade.rival, GUARDS, FIGURES.arcade.rival_personality)
            for guard in guards
        ),
    )
    you, *extras = _as_players((*crew, *guards))
    track = lay_track(board, shelf, Dice(board.run.seed))
    setup = Setup(rules, track, shelf.ring(), seats, board.run.seed)
    return Chase(setup, (0, *extras), _is_decided, parts={0: you})


def _run_rules() -> Rules:
    """A short slipstream, since a crew can tow each other past a guard who has nobody to follow."""
    rules = load_rules()
    slipstream = replace(rules.slipstream, burst=FIGURES.arcade.slipstream_burst)
    return replace(rules, slipstream=slipstream)


def _as_players(pieces: Iterable[Piece]) -> Iterator[Player]:
    """Copies of one card are numbered, so that the player's own name is on no other runner."""
    seen: Counter[str] = Counter()
    for card in (piece.card for piece in pieces):
        seen[card.name] += 1
        name = card.name if seen[card.name] == 1 else f"{card.name} {seen[card.name]}"
        yield Player(name=name, runner=card.runner or "", human=False)


def settle(board: Board, under_way: RunState, game: Round) -> None:
    world, crew, guards = game.chase, runners(board), rivals(board)
    seats = range(len(crew))
    guards_down = bool(guards) and all(len(crew) + n in world.fates for n in range(len(guards)))
    standing = [seat for seat in seats if seat not in world.fates]
    home = any(seat in world.finished_at for seat in seats)
    took_it = not _called_off(world) and (home or (guards_down and bool(standing)))
    furthest = max(world.footing[seat].cell[1] for seat in seats)
    # Worked out first, since each wound changes what the cards add up to.
    fighters = [*crew, *guards]
    wounds = [_wounds(board, piece, world, seat) for seat, piece in enumerate(fighters)]
    beaten = [
        stretch.foe
        for stretch in stretches(board)
        if stretch.foe.mark is RunMark.FIGHTING
        and furthest >= stretch.rows[-1]
        and not any(stretch.foe is guard for guard in guards)
    ]
    board.news = []
    for piece, taken in zip(fighters, wounds, strict=True):
        _hurt(board, piece, taken)
    for foe in beaten:
        _hurt(board, foe, foe.health)
    run.finish(board, under_way, _verdict(world, took_it, home), took_it=took_it)


def _hurt(board: Board, piece: Piece, wounds: int) -> None:
    if wounds:
        piece.hurt(wounds)
        result = f"takes {wounds}" if piece.health else "is down"
        board.news.append(f"{piece.card.name} {result}.")


def _spare_hp(board: Board, piece: Piece, team: int) -> int:
    """HP that can be lost without a wound: armour, and for a guard its own side's barricades."""
    if team == CREW:
        return board.armour(piece) * FIGURES.arcade.hp_an_armour
    fought = (foe for foe in board.route if foe.mark is RunMark.FIGHTING)
    walls = sum(barricade_damage(board, foe) for foe in fought if not is_breached(board, foe))
    armour = board.strength(piece).armour * FIGURES.arcade.hp_an_armour
    return armour + walls + FIGURES.arcade.rival_hp


def _wounds(board: Board, piece: Piece, world: World, seat: int) -> int:
    fate, health = world.fates.get(seat), world.health[seat]
    if fate and fate.cause is not Cause.TURNED_BACK:
        return piece.health
    lost = health.most - health.hp - _spare_hp(board, piece, world.teams[seat])
    return max(0, min(piece.health - 1, ceil(lost / FIGURES.arcade.hp_a_body)))


def _called_off(world: World) -> bool:
    return 0 in world.fates and world.fates[0].cause is Cause.TURNED_BACK


def _is_decided(game: Round) -> bool:
    """A dead heat goes to the crew, so there is never a duel."""
    return game.chase.outcome is not None or _called_off(game.chase)


def _verdict(world: World, took_it: bool, home: bool) -> str:
    if took_it:
        return "The crew is in, and out again." if home else "The guard was carrying the keys."
    if _called_off(world):
        return "The crew backs out."
    return "A guard got there first, and locked up." if world.finished_at else "Nobody got through."

"""An Arcade run: cards into a chase, and the chase back into cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil

from game.campaigns.frame import Chase, Player
from game.campaigns.heist import getaway, run
from game.campaigns.heist.board import Board, Piece, RunState
from game.campaigns.heist.cards import CARDS
from game.campaigns.heist.figures import FIGURES
from game.campaigns.heist.getaway import Plan, full_hp
from game.campaigns.heist.track import Stretch, Track, barricade_rows, lay_track
from game.core.world import World
from game.levels.level import Level
from game.match.round import Round
from game.match.setup import IDLE, Seat, Setup
from game.match.shelf import Shelf
from game.modes import GETAWAY_MODE
from game.modes.getaway.crew import FORCE
from game.modes.getaway.figures import CARRIER, GETAWAY, Errand
from game.modes.rulebook import load_rules
from game.rules.figures import Rules
from game.rules.outcome import Cause

CREW, GUARDS = 0, 1
FIRST_MATE = CARRIER + 1


def plan_of(board: Board) -> Plan:
    """Once the carrier has been chosen."""
    assert board.run and board.run.carrier is not None
    return getaway.plan(board, board.you.crew[board.run.carrier])


def chase(board: Board, shelf: Shelf) -> Chase:
    assert board.run and board.run.seed is not None
    plan = plan_of(board)
    track = lay_track(board, plan, shelf)
    rules, runners = _rules(board, plan, track), [plan.carrier, *plan.mates]

    def seat(piece: Piece, player: str, hp: int, team: int = CREW) -> Seat:
        weapon = (piece.gear and CARDS[piece.gear].weapon) or piece.card.weapon
        return Seat(player, handicap=hp - rules.runner.hp, weapon=weapon, team=team)

    seats = [seat(plan.carrier, "normal", plan.hp)]
    # The mode moves the mates, so their seats press nothing.
    seats += (seat(mate, IDLE, full_hp(mate)) for mate in plan.mates)
    if plan.ambush:
        guard, figures = plan.ambush.foe, FIGURES.arcade
        on_duty = seat(guard, figures.guard, full_hp(guard), GUARDS)
        seats.append(replace(on_duty, personality=figures.guard_personality))
        runners.append(guard)
    you, *extras = _as_players(runners)
    ground = replace(track.level, mode=GETAWAY_MODE.name)
    setup = Setup(rules, ground, shelf.ring(), tuple(seats), board.run.seed)
    return Chase(setup, (0, *extras), parts={0: you})


def _rules(board: Board, plan: Plan, track: Track) -> Rules:
    assert board.objective
    fights = [one for one in track.stretches if one.stop.is_fight]
    its_fight = (one.rows for one in fights if one.stop is plan.ambush)
    return GETAWAY.changed(
        load_rules(),
        loot=board.objective.key,
        errands=tuple(_errands(board, plan, track.stretches)),
        alarm_row=fights[0].rows.start if fights else None,
        guard_post=(0, next(its_fight, track.way_out).start) if plan.ambush else None,
    )


def _errands(board: Board, plan: Plan, stretches: Iterable[Stretch]) -> Iterator[Errand]:
    for stretch in stretches:
        stop = stretch.stop
        if stop.helper is not None and stretch.post and stretch.gate:
            yield Errand(
                FIRST_MATE + stop.helper,
                stretch.post,
                stretch.gate,
                FORCE if stop.is_fight else getaway.skill_for(board, stop.foe),
                blow=stop.blow * FIGURES.arcade.hp_a_body,
                floors_guard=stop.is_won and stop is plan.ambush,
            )


def _as_players(pieces: Iterable[Piece]) -> Iterator[Player]:
    """Copies of one card are numbered, so that the player's own name is on no other runner."""
    seen: Counter[str] = Counter()
    for card in (piece.card for piece in pieces):
        seen[card.name] += 1
        name = card.name if seen[card.name] == 1 else f"{card.name} {seen[card.name]}"
        yield Player(name=name, runner=card.runner or "", human=False)


def settle(board: Board, under_way: RunState, game: Round) -> None:
    world, plan = game.chase, plan_of(board)
    board.news = []
    _hurt(board, plan.carrier, _wounds(world, CARRIER, getaway.spare_hp(board, plan.carrier)))
    for seat, mate in enumerate(plan.mates, FIRST_MATE):
        _hurt(board, mate, _wounds(world, seat))
    fights = [stop for stop in plan.stops if stop.is_fight]
    assert isinstance(game.setup.ground, Level)
    for stop, row in zip(fights, barricade_rows(game.setup.ground), strict=True):
        if _was_reached(world, row):
            _hurt(board, stop.foe, stop.dealt)
    if plan.ambush:
        _hurt(board, plan.ambush.foe, _wounds(world, FIRST_MATE + len(plan.mates)))
    took_it = CARRIER in world.finished_at
    run.finish(board, under_way, _verdict(board, world, plan.carrier), took_it=took_it)


def _was_reached(world: World, barricade: int) -> bool:
    is_forced = any(row == barricade for _, row in world.open_gates)
    return is_forced or world.footing[CARRIER].cell[1] >= barricade


def _hurt(board: Board, piece: Piece, wounds: int) -> None:
    if wounds := min(wounds, piece.health):
        piece.hurt(wounds)
        result = f"takes {wounds}" if piece.health else "is down"
        board.news.append(f"{piece.card.name} {result}.")


def _wounds(world: World, seat: int, spare: int = 0) -> int:
    """Whoever is still standing has body left, however few their HP."""
    fate, health = world.fates.get(seat), world.health[seat]
    body = ceil((health.most - spare) / FIGURES.arcade.hp_a_body)
    if fate and fate.cause is not Cause.TURNED_BACK:
        return health.most
    lost = health.most - health.hp - spare
    return max(0, min(body - 1, ceil(lost / FIGURES.arcade.hp_a_body)))


def _verdict(board: Board, world: World, carrier: Piece) -> str:
    assert board.objective
    name, loot = carrier.card.name, board.objective.card.name
    if CARRIER in world.finished_at:
        return f"{name} is out, with the {loot}."
    if carrier.health:
        return f"{name} drops the {loot}, and the crew backs out."
    return f"{name} is caught, and the {loot} goes back in the vault."

"""Bots playing a whole campaign, with no window."""

from collections.abc import Callable
from dataclasses import replace

from game.campaigns.frame import Campaign, Chase, ChaseDue, Ending, Player, Question, S
from game.match.round import Round
from game.match.setup import Seat
from game.match.shelf import Shelf


def bot_players(count: int) -> list[Player]:
    return [Player(name=f"Runner {number + 1}", runner="", human=False) for number in range(count)]


def with_first_player(chase: Chase, player: Seat) -> Chase:
    """Another bot or a script runs for the first player, with the same weapon and handicap."""
    seats = tuple(
        replace(seat, player=player.player, script=player.script) if part == 0 else seat
        for seat, part in zip(chase.setup.seats, chase.cast, strict=True)
    )
    return replace(chase, setup=replace(chase.setup, seats=seats))


def run_chase(chase: Chase) -> Round:
    game = Round(chase.setup)
    while not (game.result or chase.is_over(game)):
        game.step()
    return game


def play_out(
    campaign: Campaign[S],
    state: S,
    shelf: Shelf,
    policy: Callable[[S, Question], str] | None = None,
    run: Callable[[Chase], Round] = run_chase,
) -> Ending:
    """By the normal bot, unless another policy is given."""
    while not isinstance(step := campaign.step(state), Ending):
        if isinstance(step, ChaseDue):
            campaign.chased(state, run(campaign.chase(state, shelf)))
        else:
            campaign.choose(state, (policy or campaign.advise)(state, step))
    return step

"""`runaway simulate --campaign`."""

import json
from argparse import Namespace
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import mean
from typing import NamedTuple

from tqdm import tqdm

from game.campaigns import NAMES, campaign_named
from game.campaigns.autoplay import bot_players, play_out, run_chase, with_first_player
from game.campaigns.frame import Chase, Difficulty, Style
from game.commands.cores import Worker, on_every_core
from game.commands.round_options import one_seat_from
from game.errors import BadInputError, unknown
from game.match.round import Round
from game.tiled.shelf import SHELF

TAKES = "--seats, --style, --difficulty, --deck, --rounds, --seed and --json"


class Played(NamedTuple):
    seed: int
    won: bool
    scenes: int
    chases: int


class CampaignWorker(Worker[int, Played]):
    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.campaign = campaign_named(_one_of("campaign", options.campaign, NAMES))
        self.style = Style(_one_of("style", options.style or Style.ARCADE, Style))
        self.difficulty = Difficulty(
            _one_of("difficulty", options.difficulty or Difficulty.NORMAL, Difficulty)
        )
        if options.mode or options.world or options.map or options.variant or options.record:
            raise BadInputError(f"--campaign: it takes only {TAKES}")
        if options.deck and not self.campaign.takes_deck:
            raise BadInputError(f"--deck: {self.campaign.name} has no deck")
        self.seat = one_seat_from(options, "--campaign")

    def play(self, job: int) -> Played:
        campaign, chases = self.campaign, 0

        def run(chase: Chase) -> Round:
            nonlocal chases
            chases += 1
            return run_chase(with_first_player(chase, self.seat))

        players = bot_players(campaign.simulated_players)
        state = campaign.new(self.style, job, players, self.options.deck, self.difficulty)
        ending = play_out(campaign, state, SHELF, run=run)
        return Played(job, ending.won, state.scenes, chases)


def simulate_campaign(options: Namespace) -> None:
    worker = CampaignWorker(options)
    first = 1 if options.seed is None else options.seed
    results = on_every_core(worker, range(first, first + options.rounds))
    games = []
    for game in tqdm(results, total=options.rounds, unit="game", leave=False, disable=None):
        games.append(game)
        if options.json:
            tqdm.write(json.dumps(game._asdict()))
    if not options.json:
        print(_summary(worker, games))


def _one_of(option: str, text: str, choices: Iterable[str]) -> str:
    if (name := text.lower()) not in list(choices):
        raise BadInputError(f"--{option}: {unknown(option, name, choices)}")
    return name


def _summary(worker: CampaignWorker, games: Sequence[Played]) -> str:
    played = "1 game" if len(games) == 1 else f"{len(games)} games"
    lines = [
        f"{played} of {worker.campaign.name.capitalize()} in {worker.style} style"
        f" at {worker.difficulty} difficulty, from seed {games[0].seed}",
        f"Won     {mean(game.won for game in games):.1%}",
        f"Scenes  {spread(game.scenes for game in games)}",
    ]
    if worker.style is Style.ARCADE:
        lines.append(f"Chases  {spread(game.chases for game in games)}")
        lines.append(f"Seat    {worker.seat.player}")
    return "\n".join(lines)


def spread(counts: Iterable[int]) -> str:
    ordered = sorted(counts)
    most_games = ordered[ceil(len(ordered) * 19 / 20) - 1]
    return f"{mean(ordered):.2f} on average, 95th percentile {most_games}, most {ordered[-1]}"

"""`runaway simulate`."""

import json
from argparse import Namespace
from dataclasses import asdict, replace

from tqdm import tqdm

from game.commands.round_options import setup_from
from game.errors import BadInputError
from game.match.balance import Balance
from game.match.round import Round
from game.match.setup import HUMAN


def run(options: Namespace) -> None:
    setup = setup_from(options, default_seed=1)
    if any(seat.player == HUMAN for seat in setup.seats):
        raise BadInputError("--seats: simulate has no window for a human; use idle or a bot")
    balance = Balance(setup)
    seeds = range(setup.seed, setup.seed + options.rounds)
    for seed in tqdm(seeds, unit="round", leave=False, disable=None):
        game = Round(replace(setup, seed=seed))
        if options.json:
            tqdm.write(json.dumps(asdict(game.play())))
        else:
            balance.play(game)
    if not options.json:
        print(balance.report())

"""`runaway simulate`."""

import json
from argparse import Namespace
from dataclasses import asdict, replace
from itertools import cycle

from tqdm import tqdm

from game.commands.campaign import simulate_campaign
from game.commands.recording import check_record_path, record
from game.commands.round_options import setup_from
from game.commands.tour import simulate_tour
from game.errors import BadInputError
from game.match.balance import Balance
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.match.setup import HUMAN


def run(options: Namespace) -> None:
    if options.tour:
        simulate_tour(options)
        return
    if options.event:
        raise BadInputError("--event: it goes with --tour")
    if options.campaign is not None:
        simulate_campaign(options)
        return
    if options.style or options.difficulty or options.deck:
        raise BadInputError("--style, --difficulty and --deck: they go with --campaign")
    setup, grounds = setup_from(options, default_seed=1)
    if any(seat.player == HUMAN for seat in setup.seats):
        raise BadInputError("--seats: simulate has no window for a human; use idle or a bot")
    if options.record:
        if options.rounds > 1:
            raise BadInputError("--record: it takes one round; leave out --rounds")
        check_record_path(options.record)
    balance = Balance(setup)
    seeds = range(setup.seed, setup.seed + options.rounds)
    for seed, ground in zip(tqdm(seeds, unit="round", leave=False, disable=None), cycle(grounds)):
        game = Round(replace(setup, ground=ground, seed=seed), options.record and Recorder())
        if options.json:
            tqdm.write(json.dumps(asdict(game.play())))
        else:
            balance.play(game)
        if options.record:
            record(Replay.of(game), options.record)
    if not options.json:
        print(balance.report())

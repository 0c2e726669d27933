"""`runaway simulate`."""

import json
from argparse import Namespace
from dataclasses import asdict, replace

from tqdm import tqdm

from game.commands.campaign import simulate_campaign
from game.commands.cores import Worker, on_every_core
from game.commands.recording import check_record_path, record
from game.commands.round_options import setup_from
from game.commands.tour import simulate_tour
from game.errors import BadInputError
from game.match.balance import Balance, Watched, watched
from game.match.recording import Recorder
from game.match.replay import Replay
from game.match.round import Round
from game.match.setup import HUMAN


class RoundWorker(Worker[int, Watched]):
    """Its jobs are the numbers of the rounds, from 0."""

    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.setup, self._grounds = setup_from(options, default_seed=1)

    def play(self, job: int) -> Watched:
        ground, path = self._grounds[job % len(self._grounds)], self.options.record
        setup = replace(self.setup, ground=ground, seed=self.setup.seed + job)
        game = Round(setup, path and Recorder())
        seen = watched(game)
        if path:
            record(Replay.of(game), path)
        return seen


def run(options: Namespace) -> None:
    if options.tour:
        simulate_tour(options)
    elif options.event:
        raise BadInputError("--event: it goes with --tour")
    elif options.campaign is not None:
        simulate_campaign(options)
    elif options.style or options.difficulty or options.deck:
        raise BadInputError("--style, --difficulty and --deck: they go with --campaign")
    else:
        _simulate_rounds(options)


def _simulate_rounds(options: Namespace) -> None:
    worker = RoundWorker(options)
    if any(seat.player == HUMAN for seat in worker.setup.seats):
        raise BadInputError("--seats: simulate has no window for a human; use idle or a bot")
    if options.record:
        if options.rounds > 1:
            raise BadInputError("--record: it takes one round; leave out --rounds")
        check_record_path(options.record)
    balance, rounds = Balance(worker.setup), on_every_core(worker, range(options.rounds))
    for seen in tqdm(rounds, total=options.rounds, unit="round", leave=False, disable=None):
        if options.json:
            tqdm.write(json.dumps(asdict(seen.result)))
        else:
            balance.add(seen)
    if not options.json:
        print(balance.report())

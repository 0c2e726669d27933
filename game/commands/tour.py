"""`runaway simulate --tour`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tqdm import tqdm

from game.commands.cores import Worker, on_every_core
from game.commands.round_options import one_seat_from
from game.errors import BadInputError, unknown
from game.match.tour import TourEvent, load_tour
from game.match.tour_tries import Tally, try_event
from game.tiled.shelf import SHELF

TRIES_A_BATCH = 10
HEADING = f"{'Event':<20}{'Kind':<10}{'Passed':>6}{'Stars earned':>17}{'A try':>9}"


class Batch(NamedTuple):
    event: TourEvent
    seeds: range


class TourWorker(Worker[Batch, Tally]):
    def __init__(self, options: Namespace) -> None:
        super().__init__(options)
        self.seat = one_seat_from(options, "--tour")

    def play(self, job: Batch) -> Tally:
        return try_event(job.event, self.seat, job.seeds, SHELF)


def simulate_tour(options: Namespace) -> None:
    of_a_round = (options.mode, options.world, options.map, options.variant, options.record)
    of_a_campaign = (options.style, options.difficulty, options.deck)
    if any(of_a_round) or any(of_a_campaign) or options.campaign is not None:
        raise BadInputError("--tour: it takes only --seats, --event, --rounds, --seed and --json")
    worker = TourWorker(options)
    events = _events_titled(options.event)
    first = 1 if options.seed is None else options.seed
    seeds = range(first, first + options.rounds)

    if not options.json:
        tries = "1 try" if options.rounds == 1 else f"{options.rounds} tries"
        print(f"{tries} at each event by {worker.seat.player}, from seed {first}\n{HEADING}")
    for event, tally in _tallies(events, worker, seeds):
        tqdm.write(_as_json(event, tally) if options.json else _as_row(event, tally))


def _events_titled(titles: Sequence[str]) -> list[TourEvent]:
    """In the Tour's order. With no titles, all of them."""
    events = load_tour().events
    wanted = [title.strip().lower() for title in titles]
    known = [event.title.lower() for event in events]
    for title in wanted:
        if title not in known:
            raise BadInputError(f"--event: {unknown('event', title, known)}")
    return [event for event in events if not wanted or event.title.lower() in wanted]


def _tallies(
    events: Sequence[TourEvent], worker: TourWorker, seeds: range
) -> Iterator[tuple[TourEvent, Tally]]:
    """The batches are the same however many cores there are, and so the results are too."""
    offsets = range(0, len(seeds), TRIES_A_BATCH)
    batches = [
        Batch(event, seeds[offset : offset + TRIES_A_BATCH])
        for event in events
        for offset in offsets
    ]
    progress = tqdm(total=len(events) * len(seeds), unit="try", leave=False, disable=None)
    with progress:
        results = on_every_core(worker, batches)
        for event in events:
            tally = Tally()
            while tally.tries < len(seeds):
                result = next(results)
                tally.add(result)
                progress.update(result.tries)
            yield event, tally


def _as_json(event: TourEvent, tally: Tally) -> str:
    line = {
        "event": event.title,
        "passed": round(tally.pass_share, 4),
        "stars": [round(share, 4) for share in tally.star_shares],
        "rounds": round(tally.rounds / tally.tries, 2),
        "seconds": round(tally.seconds_a_try, 1),
    }
    return json.dumps(line)


def _as_row(event: TourEvent, tally: Tally) -> str:
    stars = "".join(f"{share:>5.0%}" for share in tally.star_shares)
    passed, seconds = tally.pass_share, tally.seconds_a_try
    return f"{event.title:<20}{event.kind:<10}{passed:>6.0%}{stars:>17}{seconds:>7.0f} s"

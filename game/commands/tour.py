"""`runaway simulate --tour`."""

import json
import os
import signal
from argparse import Namespace
from collections.abc import Iterator, Sequence
from multiprocessing import get_context
from typing import NamedTuple

from tqdm import tqdm

from game.errors import BadInputError, unknown
from game.match.setup import HUMAN, Seat, parse_seats
from game.match.tour import TourEvent, load_tour
from game.match.tour_tries import Tally, try_event
from game.tiled.shelf import SHELF

USUAL_SEAT = "normal"
TRIES_A_BATCH = 10
HEADING = f"{'Event':<20}{'Kind':<10}{'Passed':>6}{'Stars earned':>17}{'A try':>9}"


class Batch(NamedTuple):
    """What one process is given at a time. It loads the seat itself, as a script cannot be sent."""

    event: TourEvent
    seat: str
    seeds: range


def simulate_tour(options: Namespace) -> None:
    of_a_round = (options.mode, options.world, options.map, options.variant, options.record)
    if any(of_a_round) or options.campaign is not None or options.style or options.deck:
        raise BadInputError("--tour: it takes only --seats, --event, --rounds, --seed and --json")
    seat = USUAL_SEAT if options.seats is options.usual_seats else options.seats
    _seat_from(seat)
    events = _events_titled(options.event)
    first = 1 if options.seed is None else options.seed
    seeds = range(first, first + options.rounds)

    if not options.json:
        tries = "1 try" if options.rounds == 1 else f"{options.rounds} tries"
        print(f"{tries} at each event by {seat}, from seed {first}\n{HEADING}")
    for event, tally in _tallies(events, seat, seeds):
        tqdm.write(_as_json(event, tally) if options.json else _as_row(event, tally))


def _seat_from(text: str) -> Seat:
    seat, *others = parse_seats(text)
    if others or seat.player == HUMAN:
        raise BadInputError("--seats: --tour takes one seat: a bot, idle or a script")
    return seat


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
    events: Sequence[TourEvent], seat: str, seeds: range
) -> Iterator[tuple[TourEvent, Tally]]:
    """The batches are the same however many cores there are, and so the results are too."""
    offsets = range(0, len(seeds), TRIES_A_BATCH)
    batches = (
        Batch(event, seat, seeds[offset : offset + TRIES_A_BATCH])
        for event in events
        for offset in offsets
    )
    workers = min(os.cpu_count() or 1, len(events) * len(offsets))
    # Ctrl+C is left to this process, which then ends the others.
    pool = get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    progress = tqdm(total=len(events) * len(seeds), unit="try", leave=False, disable=None)
    with pool, progress:
        results = pool.imap(_play, batches)
        for event in events:
            tally = Tally()
            while tally.tries < len(seeds):
                result = next(results)
                tally.add(result)
                progress.update(result.tries)
            yield event, tally


def _play(batch: Batch) -> Tally:
    return try_event(batch.event, _seat_from(batch.seat), batch.seeds, SHELF)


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

"""Shares games out among the cores. What comes back is what one core would have given."""

import os
import signal
import sys
from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from multiprocessing import get_context
from time import process_time
from typing import Any, Generic, NamedTuple, TypeVar

from game.errors import BadInputError

CAN_FORK = sys.platform == "linux"
"""A forked process has the game and its maps loaded already. Elsewhere each loads its own."""
SECONDS_ALONE = 0.05 if CAN_FORK else 1.0
"""Starting other processes takes about this long, so a short run is better off without them."""
SECONDS_A_BATCH = 0.1

Job = TypeVar("Job")
Answer = TypeVar("Answer")


class Worker(ABC, Generic[Job, Answer]):
    """A new process makes its own from the options, since a loaded script cannot be sent."""

    def __init__(self, options: Namespace) -> None:
        self.options = options

    @abstractmethod
    def play(self, job: Job) -> Answer: ...


class Report(NamedTuple):
    printed: str
    answer: Any = None
    complaint: str | None = None


def on_every_core(worker: Worker[Job, Answer], jobs: Sequence[Job]) -> Iterator[Answer]:
    """The answers, in the order of the jobs."""
    cores, began = _usable_cores(), process_time()
    for done, job in enumerate(jobs):
        spent, left = process_time() - began, len(jobs) - done
        seconds_each = spent / done if done else 0
        is_long = spent > SECONDS_ALONE and left * seconds_each > 2 * SECONDS_ALONE
        if is_long and min(cores, left) > 1:
            batch = max(1, int(SECONDS_A_BATCH / seconds_each))
            yield from _in_a_pool(worker, jobs[done:], min(cores, left), batch)
            return
        yield worker.play(job)


def _usable_cores() -> int:
    """A container may allow two of a machine's sixty-four."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _in_a_pool(
    worker: Worker[Job, Answer], jobs: Sequence[Job], processes: int, batch: int
) -> Iterator[Answer]:
    _workers[:] = [worker]
    # The pool ends its processes by this signal. SDL, or a script, may have taken it over.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    context = get_context("fork") if CAN_FORK else get_context("spawn")
    # Ctrl+C is left to this process, which then ends the others.
    pool = context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with pool:
        for report in pool.imap(partial(_play, type(worker), worker.options), jobs, batch):
            print(report.printed, end="")
            if report.complaint is not None:
                raise BadInputError(report.complaint)
            yield report.answer


_workers: list[Worker[Any, Any]] = []
"""In a process of the pool, its one worker: inherited by a fork, and otherwise made."""


def _play(make: Callable[[Namespace], Worker[Job, Any]], options: Namespace, job: Job) -> Report:
    """What a script prints is sent back too, so that it comes out in its turn."""
    printed = StringIO()
    try:
        if not _workers:
            with redirect_stdout(StringIO()):
                _workers.append(make(options))
        with redirect_stdout(printed):
            answer = _workers[0].play(job)
    except BadInputError as error:
        return Report(printed.getvalue(), complaint=str(error))
    return Report(printed.getvalue(), answer)

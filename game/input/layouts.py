"""Sums on layouts, which say the job of each key or control."""

from collections.abc import Container, Iterable

from game.storage.settings import Layout


def without(layout: Layout, controls: Container[str]) -> Layout:
    return {control: job for control, job in layout.items() if control not in controls}


def completed(layout: Layout, jobs: Iterable[str], spare: Layout) -> Layout:
    """Each job that it lacks gets the spare controls that had that job, or else any left over."""
    lacking = [job for job in dict.fromkeys(jobs) if job not in layout.values()]
    whole = layout | {
        key: job for key, job in spare.items() if job in lacking and key not in layout
    }
    free = [control for control in spare if control not in whole]
    return whole | dict(zip(free, (j for j in lacking if j not in whole.values()), strict=False))

"""Runs jobs side by side."""

import gc
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

J = TypeVar("J")
R = TypeVar("R")


def across_cores(work: Callable[[J], R], jobs: Sequence[J], cores: int) -> Iterator[R]:
    """The results, in the order of the jobs. With one core it starts no process."""
    if min(cores, len(jobs)) <= 1:
        yield from map(work, jobs)
        return
    # Not a fork, which can deadlock beside the thread that draws a progress bar.
    pool = ProcessPoolExecutor(
        min(cores, len(jobs)), get_context("spawn"), gc.set_threshold, gc.get_threshold()
    )
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)

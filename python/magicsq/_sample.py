"""Fair draws and estimates of counts."""

from __future__ import annotations

import itertools
import math
import secrets
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._layout import pointer
from ._names import Properties
from ._native import ffi, lib
from ._numbers import integer
from ._posed import Grid, Numbers, Problem, Sum
from ._problem import Search

# Draws come from C in batches of at most about this many cells.
_CELLS_AHEAD = 1 << 12


class Estimate(NamedTuple):
    """A number of solutions, and how well it is known.

    Attributes:
        log10_count: The number's logarithm, since it may pass a float. Only a proof that there is
            no solution gives -inf.
        relative_error: The standard error, as a fraction of the number. It is 0 for an exact count.
    """

    log10_count: float
    relative_error: float


def _seeded(problem: Problem, seed: SupportsIndex | None, threads: SupportsIndex | None) -> Search:
    seed = secrets.randbits(64) if seed is None else integer("seed", seed)
    thread_limit = 0 if threads is None else integer("threads", threads, low=1)
    search = Search(problem)
    search.set(lib.magicsq_search_set_seed, seed)
    search.set(lib.magicsq_search_set_threads, thread_limit)
    return search


def sample(
    grid: Grid,
    count: SupportsIndex | None = None,
    *,
    numbers: Numbers | None = None,
    sum: Sum | None = None,
    properties: Properties = "magic",
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = 1,
    timeout: float | None = None,
) -> Generator[NDArray[Any], None, None]:
    """Yields completions of one grid at random, independently and each with the same chance.

    It serves magic, semimagic and associative squares up to order 64, with exactly n² numbers. The
    arguments that aren't named here are as for `solve` and `count`.

    Args:
        count: How many to draw. By default they never end.
        seed: A seed always gives the same draws. The default is a new one each time.

    Raises:
        NoSolutionError: It is proved that there is none.
        TimeoutError: `timeout` seconds have passed since the call.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    turns = itertools.count() if count is None else range(integer("count", count))
    search = _seeded(problem, seed, threads)
    squares = np.empty((_CELLS_AHEAD // (problem.n**2 + 1) + 1, problem.n, problem.n), np.int64)
    found = ffi.new("size_t *")

    def next_batch() -> list[NDArray[Any]]:
        if search.step(lib.magicsq_search_sample, pointer(squares), squares.size, found):
            raise search.no_solution()
        return [square.copy() for square in search.as_numbers(squares[: found[0]])[::-1]]

    def draws(batch: list[NDArray[Any]]) -> Generator[NDArray[Any], None, None]:
        with search:
            for _ in turns:
                while not batch:
                    batch = next_batch()
                yield batch.pop()

    # The first slice is done here and not in the generator, so that bad arguments fail at once.
    return draws(next_batch())


def estimate(
    grid: Grid,
    *,
    relative_error: float = 0.01,
    numbers: Numbers | None = None,
    sum: Sum | None = None,
    properties: Properties = "magic",
    up_to_symmetry: bool = False,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = 1,
    progress: Callable[[float], object] | None = None,
    timeout: float | None = None,
) -> Estimate:
    """Estimates the number of completions of one grid, for the problems that `sample` serves.

    The arguments that aren't named here are as for `solve` and `count`.

    Args:
        relative_error: Goes on until the standard error is at most this fraction of the number.
        seed: A seed always gives the same estimate, and others give independent ones. The default
            is a new one each time.
        timeout: After this many seconds it returns what it has, with a larger error.

    Raises:
        TimeoutError: Time ran out with too few solutions met, so their number is not known.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    log10_count, error = ffi.new("double *", math.nan), ffi.new("double *")
    with _seeded(problem, seed, threads) as search:
        search.set_scope(up_to_symmetry, (0, 1))
        is_done = False
        while not is_done:
            try:
                is_done = search.step(
                    lib.magicsq_search_estimate, relative_error, log10_count, error
                )
            except TimeoutError:
                break
            if progress is not None:
                progress(search.progress())
    if math.isnan(log10_count[0]):
        raise TimeoutError("time ran out with too few solutions met: their number is not known")
    return Estimate(log10_count[0], error[0])

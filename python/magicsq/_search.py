"""Completing, listing and counting squares, and making puzzles."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._layout import indices, pointer
from ._names import Difficulty, Properties, difficulty_code
from ._native import ffi, lib
from ._numbers import Pair, integer
from ._problem import Grid, Problem, Search

# Solutions that are yielded singly come from C in batches of about this many cells.
_CELLS_AHEAD = 1 << 12


def solve(
    grid: Grid,
    *,
    numbers: ArrayLike | None = None,
    sum: SupportsIndex | float | None = None,
    properties: Properties = "magic",
    seed: SupportsIndex = 0,
    timeout: float | None = None,
) -> NDArray[np.int64]:
    """Completes a grid, or each in a batch of shape (..., n, n).

    Args:
        grid: The order of an empty grid, or cells whose blanks are None, NaN or masked. 0 is a
            number like any other.
        numbers: The numbers to use, the given cells' among them. The default is 1 to n². More
            than n² are a pool to choose from, which needs `sum`.
        sum: The sum of every line.
        properties: "magic", "semimagic", "pandiagonal" or "associative", or several.
        seed: A seed always gives the same square, and other seeds usually give others.
        timeout: Gives up after this many seconds, for a whole batch.

    Raises:
        NoSolutionError: It is proved that there is none. The message says why, and names the
            grid of a batch.
        TimeoutError: Time ran out, which proves nothing.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    squares = np.empty(problem.cells.shape, np.int64)
    for index in indices(problem.batch):
        with Search(problem, index) as search:
            search.set(lib.magicsq_search_set_seed, integer("seed", seed))
            search.find(lib.magicsq_search_solve, pointer(squares[index]), problem.n**2)
    return squares


def solutions(
    grid: Grid,
    *,
    numbers: ArrayLike | None = None,
    sum: SupportsIndex | float | None = None,
    properties: Properties = "magic",
    up_to_symmetry: bool = False,
    shard: Pair = (0, 1),
    batch_size: SupportsIndex | None = None,
) -> Generator[NDArray[np.int64], None, None]:
    """Yields every completion of one grid, each once and in an array of its own.

    With `batch_size` it yields arrays of shape (k, n, n) instead, where k is that size for all
    but the last. The other arguments are as for `solve` and `count`.
    """
    problem = Problem(grid, numbers, sum, properties)
    # Set up here and not in a generator, so that bad arguments fail at once.
    search = Search(problem)
    search.set_scope(up_to_symmetry, shard)
    if batch_size is None:
        return _singly(search, problem.n)
    return _in_batches(search, problem.n, integer("batch_size", batch_size, low=1))


def _list_into(search: Search, squares: NDArray[np.int64]) -> tuple[int, bool]:
    """How many squares one slice of work wrote, and whether they were the last."""
    found = ffi.new("size_t *")
    is_done = search.step(lib.magicsq_search_next, pointer(squares), squares.size, found)
    return found[0], is_done


def _singly(search: Search, n: int) -> Generator[NDArray[np.int64], None, None]:
    squares = np.empty((_CELLS_AHEAD // (n * n + 1) + 1, n, n), np.int64)
    is_done = False
    with search:
        while not is_done:
            found, is_done = _list_into(search, squares)
            yield from map(np.ndarray.copy, squares[:found])


def _in_batches(search: Search, n: int, size: int) -> Generator[NDArray[np.int64], None, None]:
    is_done = False
    with search:
        while not is_done:
            squares, filled = np.empty((size, n, n), np.int64), 0
            while filled < size and not is_done:
                found, is_done = _list_into(search, squares[filled:])
                filled += found
            if filled:
                yield squares[:filled]


def count(
    grid: Grid,
    *,
    numbers: ArrayLike | None = None,
    sum: SupportsIndex | float | None = None,
    properties: Properties = "magic",
    up_to_symmetry: bool = False,
    shard: Pair = (0, 1),
    threads: SupportsIndex | None = 1,
    progress: Callable[[float], object] | None = None,
    timeout: float | None = None,
) -> int | Any:
    """Counts the completions of a grid without listing them. A batch gives a uint64 array.

    The arguments that aren't named here are as for `solve`.

    Args:
        up_to_symmetry: Takes a solution only if it is the least of those of its rotations and
            reflections that also fit the given cells.
        shard: (i, k) takes part i of k, from 0. The parts are disjoint and add up to the whole.
        threads: The most threads to use, or None for one on each processor.
        progress: Is called about ten times a second with an estimate of the share that is done,
            and at the end with 1. An exception from it stops the count.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    thread_limit = 0 if threads is None else integer("threads", threads, low=1)
    counts = np.zeros(problem.batch, np.uint64)
    so_far = ffi.new("uint64_t *")
    for grids_done, index in enumerate(indices(problem.batch)):
        with Search(problem, index) as search:
            search.set_scope(up_to_symmetry, shard)
            search.set(lib.magicsq_search_set_threads, thread_limit)
            is_done = False
            while not is_done:
                is_done = search.step(lib.magicsq_search_count, so_far)
                if progress is not None:
                    progress((grids_done + search.progress()) / counts.size)
        counts[index] = so_far[0]
    return counts if problem.batch else int(counts)


def puzzle(
    grid: Grid,
    *,
    numbers: ArrayLike | None = None,
    sum: SupportsIndex | float | None = None,
    properties: Properties = "magic",
    givens: SupportsIndex | None = None,
    difficulty: Difficulty | None = None,
    seed: SupportsIndex = 0,
    timeout: float | None = None,
) -> tuple[np.ma.MaskedArray[Any, np.dtype[np.int64]], NDArray[np.int64]]:
    """Makes a puzzle of order 3 to 6 that has exactly one solution, and returns the two.

    The puzzle's blanks are masked. It shows `givens` cells, those of `grid` among them, and by
    default none that it could spare. The rest is as for `solve`, for one grid.

    With a `difficulty`, that level's rules solve the puzzle, and those of the level below don't:
    "easy" is subtraction, "medium" is striking out, and "hard" is trying one number at a time. The
    first two have orders 3 to 8, and the last has 4 to 6.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    solution = np.empty((problem.n, problem.n), np.int64)
    shown = np.empty(solution.shape, bool)
    with Search(problem) as search:
        search.set(lib.magicsq_search_set_seed, integer("seed", seed))
        if givens is not None:
            search.set(lib.magicsq_search_set_puzzle_givens, integer("givens", givens, low=1))
        if difficulty is not None:
            search.set(lib.magicsq_search_set_difficulty, difficulty_code(difficulty))
        search.find(lib.magicsq_search_puzzle, pointer(solution), pointer(shown), solution.size)
    return np.ma.MaskedArray(np.where(shown, solution, 0), ~shown), solution

"""Completing, listing and counting squares, and making puzzles."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Generator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._errors import OneOfManyWarning
from ._layout import indices, pointer
from ._names import Difficulty, Properties, difficulty_code
from ._native import ffi, lib
from ._numbers import Pair, integer
from ._posed import Grid, Numbers, Problem, Sum
from ._problem import Search

# Solutions that are yielded singly come from C in batches of about this many cells.
_CELLS_AHEAD = 1 << 12


def solve(
    grid: Grid,
    *,
    numbers: Numbers | None = None,
    sum: Sum | None = None,
    properties: Properties = "magic",
    seed: SupportsIndex = 0,
    timeout: float | None = None,
) -> NDArray[Any]:
    """Completes a grid, or each in a batch of shape (..., n, n).

    The result is int64. It holds objects if the input has a Fraction or a Decimal, in that style,
    and Fractions if any numbers have no whole solution.

    Args:
        grid: The order of an empty grid, or cells whose blanks are None, NaN or masked. 0 is a
            number like any other.
        numbers: The numbers to use, the given cells' among them. The default is 1 to n². More
            than n² are a pool to choose from, and then every sum will do, unless `sum` or a line
            without blanks says otherwise. With "any", the blanks take whatever makes the lines add
            up. With "positive", they take positive whole numbers, unlike each other and the givens.
        sum: The sum of every line. With "any" and "positive" it may follow from the givens, or
            else it is chosen.
        properties: "magic", "semimagic", "pandiagonal", "associative", "most_perfect", "bordered"
            or "franklin", or several. Only "semimagic" and "franklin" leave the diagonals free.
        seed: A seed always gives the same square, and other seeds usually give others.
        timeout: Gives up after this many seconds, for a whole batch.

    Raises:
        NoSolutionError: It is proved that there is none. The message says why, and names the
            grid of a batch.
        TimeoutError: Time ran out, which proves nothing.

    Warns:
        OneOfManyWarning: With "any", the givens don't fix every blank.
    """
    problem = Problem(grid, numbers, sum, properties, timeout)
    units = np.empty(problem.cells.shape, np.int64)
    fractional, remark = {}, None
    for index in indices(problem.batch):
        cells = units[index]
        with Search(problem, index) as search:
            search.set(lib.magicsq_search_set_seed, integer("seed", seed))
            search.find(lib.magicsq_search_solve, pointer(cells), cells.size)
            if (square := search.as_numbers(cells)) is not cells:
                fractional[index] = square
            if remark is None and search.is_one_of_many():
                remark = search.name_grid("the givens do not fix every blank: this is one of many")
    squares: NDArray[Any] = units.astype(object) if fractional else units
    for index, square in fractional.items():
        squares[index] = square
    if remark is not None:
        warnings.warn(remark, OneOfManyWarning, stacklevel=2)
    return squares


def solutions(
    grid: Grid,
    *,
    numbers: Numbers | None = None,
    sum: Sum | None = None,
    properties: Properties = "magic",
    up_to_symmetry: bool = False,
    shard: Pair = (0, 1),
    batch_size: SupportsIndex | None = None,
) -> Generator[NDArray[Any], None, None]:
    """Yields every completion of one grid, each once and in an array of its own.

    With `batch_size` it yields arrays of shape (k, n, n) instead, where k is that size for all
    but the last. The other arguments are as for `solve` and `count`. An endless list is
    refused.
    """
    problem = Problem(grid, numbers, sum, properties)
    # Set up here and not in a generator, so that bad arguments fail at once.
    size = None if batch_size is None else integer("batch_size", batch_size, low=1)
    search = Search(problem)
    search.set_scope(up_to_symmetry, shard)
    first = np.empty((1, problem.n, problem.n), np.int64)
    found, is_done = _list_into(search, first)
    if size is None:
        return _singly(search, first[:found], is_done)
    return _in_batches(search, first[:found], is_done, size)


def _list_into(search: Search, squares: NDArray[np.int64]) -> tuple[int, bool]:
    """How many squares one slice of work wrote, and whether they were the last."""
    found = ffi.new("size_t *")
    is_done = search.step(lib.magicsq_search_next, pointer(squares), squares.size, found)
    return found[0], is_done


def _singly(
    search: Search, first: NDArray[np.int64], is_done: bool
) -> Generator[NDArray[Any], None, None]:
    n = first.shape[-1]
    squares = np.empty((_CELLS_AHEAD // (n * n + 1) + 1, n, n), np.int64)
    with search:
        yield from map(np.ndarray.copy, search.as_numbers(first))
        while not is_done:
            found, is_done = _list_into(search, squares)
            yield from map(np.ndarray.copy, search.as_numbers(squares[:found]))


def _in_batches(
    search: Search, first: NDArray[np.int64], is_done: bool, size: int
) -> Generator[NDArray[Any], None, None]:
    with search:
        while len(first) or not is_done:
            squares, filled = np.empty((size, *first.shape[1:]), np.int64), len(first)
            squares[:filled], first = first, first[:0]
            while filled < size and not is_done:
                found, is_done = _list_into(search, squares[filled:])
                filled += found
            if filled:
                yield search.as_numbers(squares[:filled])


def count(
    grid: Grid,
    *,
    numbers: Numbers | None = None,
    sum: Sum | None = None,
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
    numbers: Numbers | None = None,
    sum: Sum | None = None,
    properties: Properties = "magic",
    givens: SupportsIndex | None = None,
    difficulty: Difficulty | None = None,
    seed: SupportsIndex = 0,
    timeout: float | None = None,
) -> tuple[np.ma.MaskedArray[Any, np.dtype[Any]], NDArray[Any]]:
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
        square = search.as_numbers(solution)
    return np.ma.MaskedArray(np.where(shown, square, 0), ~shown), square

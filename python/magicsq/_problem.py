"""A search problem, and the handle that works on it."""

import time
from collections.abc import Callable
from types import TracebackType
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, NoSolutionError, check
from ._layout import pointer
from ._names import Properties, property_bits
from ._native import ffi, lib
from ._numbers import Array, Pair, as_integers, integer, pair, signed, whole

Grid = SupportsIndex | ArrayLike | list[Any]
"""An order, or cells whose blanks are None, NaN or masked."""


def _is_blank(cell: object) -> bool:
    return cell is None or cell is np.ma.masked or cell != cell


def _cells_and_givens(grid: Any) -> tuple[Array, Array]:
    if isinstance(grid, int | float | np.generic):
        n = integer("the order", grid)  # type: ignore[arg-type]
        if n > lib.MAGICSQ_SEARCH_MAX_ORDER:
            check(lib.MAGICSQ_ERR_SEARCH_ORDER)
        return np.zeros((n, n), np.int64), np.zeros((n, n), bool)

    # As objects, the integers beside a None or a NaN stay exact.
    masked: Any = np.ma.asarray(grid, object if isinstance(grid, list | tuple) else None)
    cells, blank = np.asarray(masked.data), np.ma.getmaskarray(masked)
    if cells.ndim < 2 or cells.shape[-1] != cells.shape[-2]:
        raise Error(f"grid must have shape (..., n, n), not {cells.shape}", "SHAPE")
    are_objects = cells.dtype == object
    blank = blank | (np.vectorize(_is_blank, [bool])(cells) if are_objects else cells != cells)
    values = cells[~blank]
    filled = np.zeros(cells.shape, np.int64)
    filled[~blank] = as_integers("grid", values.tolist() if are_objects else values, np.int64)
    return filled, np.ascontiguousarray(~blank)


class Problem:
    """One grid or a batch of them, and the rules that they share."""

    def __init__(
        self,
        grid: Grid,
        numbers: ArrayLike | None,
        line_sum: SupportsIndex | float | None,
        properties: Properties,
        timeout: float | None = None,
    ) -> None:
        if timeout is not None and not timeout >= 0:
            raise Error("timeout must be at least 0", "OVERFLOW")
        self.deadline = None if timeout is None else time.monotonic() + timeout
        self.cells, self.given = _cells_and_givens(grid)
        self.batch, self.n = self.cells.shape[:-2], self.cells.shape[-1]
        self.numbers = None if numbers is None else as_integers("numbers", numbers, np.int64)
        self.line_sum = None if line_sum is None else whole("sum", line_sum, signed)
        if self.numbers is not None and self.numbers.size > self.n**2 and line_sum is None:
            check(lib.MAGICSQ_ERR_NO_SUM)  # C would say so only at a generator's first step.
        self.properties = property_bits(properties)


class Search:
    """A handle for one grid. A `with` block frees it, and so does its last reference."""

    def __init__(self, problem: Problem, index: tuple[int, ...] = ()) -> None:
        cells, given = problem.cells[index], problem.given[index]
        if cells.ndim != 2:
            raise Error(f"grid must have shape (n, n), not {cells.shape}", "SHAPE")
        made = ffi.new("magicsq_search **")
        check(lib.magicsq_search_new(problem.n, pointer(cells), pointer(given), cells.size, made))
        self._handle = ffi.gc(made[0], lib.magicsq_search_free)
        self._deadline, self._index = problem.deadline, index
        self._done = ffi.new("int32_t *")
        self.set(lib.magicsq_search_set_properties, problem.properties)
        if problem.numbers is not None:
            self.set(lib.magicsq_search_set_numbers, pointer(problem.numbers), problem.numbers.size)
        if problem.line_sum is not None:
            self.set(lib.magicsq_search_set_sum, problem.line_sum)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        ffi.release(self._handle)

    def set(self, setter: Callable[..., int], *arguments: Any) -> None:
        check(setter(self._handle, *arguments))

    def set_scope(self, up_to_symmetry: bool, shard: Pair) -> None:
        self.set(lib.magicsq_search_set_up_to_symmetry, bool(up_to_symmetry))
        self.set(lib.magicsq_search_set_shard, *pair("shard", shard))

    def step(self, job: Callable[..., int], *arguments: Any) -> bool:
        """Does a slice of work without the GIL, and says whether it was the last.

        Python handles signals between slices, which is what lets Ctrl-C in.
        """
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise TimeoutError("the search ran out of time")
        check(job(self._handle, *arguments, self._done))
        return bool(self._done[0])

    def find(self, job: Callable[..., int], *arguments: Any) -> None:
        """Runs a job that finds one thing to its end."""
        found = ffi.new("size_t *")
        while not self.step(job, *arguments, found):
            pass
        if not found[0]:
            reason = ffi.new("char **")
            check(lib.magicsq_search_reason(self._handle, reason))
            which = f"grid{list(self._index)}: " if self._index else ""
            raise NoSolutionError(which + ffi.string(reason[0]).decode())

    def progress(self) -> float:
        fraction = ffi.new("double *")
        check(lib.magicsq_search_progress(self._handle, fraction))
        return float(fraction[0])

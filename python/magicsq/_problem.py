"""The problem of one grid, in the handle that works on it."""

import time
from collections.abc import Callable
from types import TracebackType
from typing import Any, Self

from ._errors import Error, NoSolutionError, check
from ._exact import Scale
from ._layout import pointer
from ._native import ffi, lib
from ._numbers import Array, Pair, pair
from ._posed import Problem


class Search:
    """A handle for one grid. A `with` block frees it, and so does its last reference."""

    def __init__(self, problem: Problem, index: tuple[int, ...] = ()) -> None:
        given = problem.given[index]
        if given.ndim != 2:
            raise Error(f"grid must have shape (n, n), not {given.shape}", "SHAPE")
        cells, numbers, line_sum, self._scale = problem.in_units(index)
        made = ffi.new("magicsq_search **")
        check(lib.magicsq_search_new(problem.n, pointer(cells), pointer(given), cells.size, made))
        self._handle = ffi.gc(made[0], lib.magicsq_search_free)
        self._problem, self._index = problem, index
        self._done = ffi.new("int32_t *")
        self.set(lib.magicsq_search_set_properties, problem.properties)
        if numbers is not None:
            self.set(lib.magicsq_search_set_numbers, pointer(numbers), numbers.size)
        if problem.unlisted is not None:
            self.set(lib.magicsq_search_set_unlisted, problem.unlisted)
        if line_sum is not None:
            self.set(lib.magicsq_search_set_sum, line_sum)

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
        if self._problem.deadline is not None and time.monotonic() >= self._problem.deadline:
            raise TimeoutError("the search ran out of time")
        check(job(self._handle, *arguments, self._done))
        return bool(self._done[0])

    def find(self, job: Callable[..., int], *arguments: Any) -> None:
        """Runs a job that finds one thing to its end."""
        found = ffi.new("size_t *")
        while not self.step(job, *arguments, found):
            pass
        if not found[0]:
            raise self.no_solution()

    def no_solution(self) -> NoSolutionError:
        return NoSolutionError(self.name_grid(self._reason()))

    def name_grid(self, message: str) -> str:
        return f"grid{list(self._index)}: {message}" if self._index else message

    def _reason(self) -> str:
        problem = self._problem
        reason: str = ffi.string(self._get(lib.magicsq_search_reason, "char *")).decode()
        if self._scale is not None and self._scale.denominator > 1:
            reason += f" (with all numbers multiplied by {self._scale.denominator})"
        has_default_numbers = problem.numbers is None and problem.unlisted is None
        if has_default_numbers and (problem.given[self._index].any() or problem.sum is not None):
            reason += f'. The numbers are 1 to {problem.n**2}: numbers="any" allows others'
        return reason

    def _get(self, getter: Callable[..., int], kind: str) -> Any:
        result = ffi.new(f"{kind} *")
        check(getter(self._handle, result))
        return result[0]

    def progress(self) -> float:
        return float(self._get(lib.magicsq_search_progress, "double"))

    def is_one_of_many(self) -> bool:
        return bool(self._get(lib.magicsq_search_is_one_of_many, "int32_t"))

    def as_numbers(self, cells: Array) -> Array:
        """The numbers that cells from C stand for: the cells themselves, or else objects."""
        denominator = self._get(lib.magicsq_search_denominator, "int64_t")
        if self._scale is None and denominator == 1:
            return cells
        return (self._scale or Scale()).divided(denominator).down_all(cells)

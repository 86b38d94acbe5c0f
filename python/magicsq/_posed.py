"""A search as it is posed, from the numbers of Python to those of C."""

import time
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._exact import Exact, Scale, has_fractions
from ._names import Properties, Unlisted, property_bits, unlisted_code
from ._native import lib
from ._numbers import (
    Array,
    as_integers,
    as_objects,
    at_most,
    has_masked_cells,
    integer,
    signed,
    whole,
)

Grid = SupportsIndex | ArrayLike | list[Any]
"""An order, or cells whose blanks are None, NaN or masked."""
Numbers = Unlisted | ArrayLike | Iterable[Exact]
Sum = SupportsIndex | float | Fraction | Decimal


def _is_blank(cell: object) -> bool:
    if isinstance(cell, Decimal):
        return cell.is_nan()
    return cell is None or cell is np.ma.masked or cell != cell


def _cells_and_givens(grid: Any) -> tuple[Array, Array]:
    """The cells are int64, or objects if there are fractions among them."""
    if isinstance(grid, int | float | np.generic):
        n = integer("the order", grid)  # type: ignore[arg-type]
        if n > lib.MAGICSQ_SEARCH_MAX_ORDER:
            check(lib.MAGICSQ_ERR_SEARCH_ORDER)
        return np.zeros((n, n), np.int64), np.zeros((n, n), bool)
    if isinstance(grid, range):
        raise Error("grid must have shape (..., n, n), and a range has one axis", "SHAPE")

    # As objects, the integers beside a None or a NaN stay exact.
    dtype = object if isinstance(grid, list | tuple) else None
    if has_masked_cells(grid):
        masked: Any = np.ma.asarray(grid, dtype)
        cells, blank = np.asarray(masked.data), np.ma.getmaskarray(masked)
    else:
        cells = np.asarray(grid, dtype)
        blank = np.zeros(cells.shape, bool)
    if cells.ndim < 2 or cells.shape[-1] != cells.shape[-2]:
        raise Error(f"grid must have shape (..., n, n), not {cells.shape}", "SHAPE")
    are_objects = cells.dtype == object
    if are_objects:
        blank = blank | np.fromiter(map(_is_blank, cells.flat), bool).reshape(cells.shape)
    else:
        blank = blank | (cells != cells)
    values = cells[~blank]
    if not has_fractions(values):
        values = as_integers("grid", values.tolist() if are_objects else values, np.int64)
    filled = np.zeros(cells.shape, values.dtype)
    filled[~blank] = values
    return filled, np.ascontiguousarray(~blank)


def _listed(numbers: Any) -> Array:
    """int64, or objects if there are fractions among them."""
    few = at_most(lib.MAGICSQ_SEARCH_MAX_NUMBERS, numbers)
    if few is None:
        check(lib.MAGICSQ_ERR_TOO_MANY_NUMBERS)
    if has_fractions(few):
        return as_objects("numbers", few)
    return as_integers("numbers", few, np.int64)


class InUnits(NamedTuple):
    """The integers that C gets for one grid. The scale is None if they were integers all along."""

    cells: Array
    numbers: Array | None
    sum: int | None
    scale: Scale | None


class Problem:
    """One grid or a batch of them, and the rules that they share."""

    def __init__(
        self,
        grid: Grid,
        numbers: Numbers | None,
        line_sum: Sum | None,
        properties: Properties,
        timeout: float | None = None,
    ) -> None:
        if timeout is not None and not timeout >= 0:
            raise Error("timeout must be at least 0", "OVERFLOW")
        self.deadline = None if timeout is None else time.monotonic() + timeout
        self.cells, self.given = _cells_and_givens(grid)
        self.batch, self.n = self.cells.shape[:-2], self.cells.shape[-1]
        self.unlisted = unlisted_code(numbers) if isinstance(numbers, str) else None
        self.numbers = None if numbers is None or self.unlisted else _listed(numbers)
        is_ready = line_sum is None or isinstance(line_sum, Fraction | Decimal)
        self.sum: Any = line_sum if is_ready else whole("sum", line_sum, signed)
        self.properties = property_bits(properties)
        self._has_fractions = (
            self.cells.dtype == object
            or (self.numbers is not None and self.numbers.dtype == object)
            or isinstance(self.sum, Fraction | Decimal)
        )

    def in_units(self, index: tuple[int, ...]) -> InUnits:
        cells, numbers = self.cells[index], self.numbers
        if not self._has_fractions:
            return InUnits(cells, numbers, self.sum, None)
        listed = () if numbers is None else numbers.flat
        scale = Scale.of([*cells.flat, *listed, self.sum if self.sum is not None else 0])
        if scale.denominator > 1 and self.unlisted == lib.MAGICSQ_UNLISTED_POSITIVE:
            raise Error('numbers="positive" needs whole givens and a whole sum', "NOT_INTEGER")
        limit = lib.MAGICSQ_SEARCH_MAX_NUMBER
        if numbers is None and self.unlisted is None:
            numbers = np.arange(1, self.n**2 + 1)
        return InUnits(
            scale.up_all(cells, limit),
            None if numbers is None else scale.up_all(numbers, limit),
            None if self.sum is None else scale.up(self.sum, limit * self.n),
            scale,
        )

"""The spiral queue: 1 at (0, 0), 2 to its right, and on clockwise. x runs right and y down."""

from __future__ import annotations

from typing import Any, SupportsIndex, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import check
from ._layout import packed_output, pointer
from ._maps import Map
from ._native import lib
from ._numbers import Array, integer, signed

_LAST_VALUE = 2**64 - 1


def spiral(layers: SupportsIndex, *, out: Array | None = None) -> NDArray[np.int32]:
    """The int32 grid of side 2 * layers + 1, with 1 in the middle and the rest round it clockwise.

    `out` is a C-contiguous array to fill and return.
    """
    layers = integer("layers", layers)
    side = 2 * layers + 1
    if side * side > np.iinfo(np.int32).max:
        check(lib.MAGICSQ_ERR_TYPE_TOO_SMALL)
    grid = packed_output(out, (side, side), np.int32)
    check(lib.magicsq_spiral_queue(layers, pointer(grid), grid.size))
    return grid if out is None else out


@overload
def spiral_value(x: int, y: int) -> int: ...
@overload
def spiral_value(x: ArrayLike, y: ArrayLike) -> Any: ...
def spiral_value(x: ArrayLike, y: ArrayLike) -> Any:
    """The value at a point. 1 is at (0, 0), x runs right and y down. Arrays are broadcast."""
    return Map(lib.magicsq_spiral_values_of, convert=signed)((), _LAST_VALUE, x=x, y=y)


@overload
def spiral_point(value: int) -> tuple[int, int]: ...
@overload
def spiral_point(value: ArrayLike) -> tuple[Any, Any]: ...
def spiral_point(value: ArrayLike) -> Any:
    """The (x, y) of any value from 1 to 2**64 - 1. An array gives two arrays."""
    return Map(lib.magicsq_spiral_points_of, "int64_t")((), _LAST_VALUE, value=value)


def spiral_points(
    first_value: SupportsIndex, count: SupportsIndex, *, out: Array | None = None
) -> NDArray[np.int64]:
    """The (x, y) of `count` values from `first_value` on, as an int64 array of shape (count, 2).

    `out` is a C-contiguous array to fill and return.
    """
    first, count = integer("first_value", first_value), integer("count", count)
    points = packed_output(out, (count, 2), np.int64)
    check(lib.magicsq_spiral_points(first, count, pointer(points), points.size))
    return points if out is None else out

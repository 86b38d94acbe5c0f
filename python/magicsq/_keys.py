"""Keys of points along a curve, and boxes as ranges of them."""

from __future__ import annotations

from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import packed_output, pointer
from ._names import Curve, curve_code
from ._native import ffi, lib
from ._numbers import Array, as_array, integer, require_whole

_UINT32_MAX = 2**32 - 1


class Space(NamedTuple):
    """The first three arguments of the C calls."""

    curve: int
    dims: int
    bits: int


def space_of(curve: Curve, dims: SupportsIndex, bits: SupportsIndex | None) -> Space:
    dims = integer("dims", dims, high=_UINT32_MAX)
    bits = 64 // max(dims, 2) if bits is None else integer("bits", bits, high=_UINT32_MAX)
    space = Space(curve_code(curve), dims, bits)
    check(lib.magicsq_keys(*space, ffi.NULL, 0, ffi.NULL))
    return space


def keys(
    points: ArrayLike, curve: Curve, *, bits: SupportsIndex | None = None, out: Array | None = None
) -> Any:
    """Each point's place along a curve, as uint64. Sorting by key keeps near points together.

    Args:
        points: Whole numbers from 0, with the shape (..., dims). The last axis is x, y, z and so
            on, and has 2 to 16 entries. A packed array of uint32 or int32 isn't copied.
        curve: "hilbert" or "morton".
        bits: The bits of a coordinate. The default is the most that fit a key, 64 // dims.
            Hilbert's keys depend on it.
        out: A contiguous uint64 array to fill and return.
    """
    array = as_array("points", points)
    if array.ndim == 0:
        raise Error("points needs a last axis, for the coordinates", "SHAPE")
    space = space_of(curve, array.shape[-1], bits)
    cells = _unsigned("points", array, np.uint32, space.bits, lib.MAGICSQ_ERR_POINT_RANGE)
    found = packed_output(out, array.shape[:-1], np.uint64)
    check(lib.magicsq_keys(*space, pointer(cells), found.size, pointer(found)))
    return found[()] if out is None else out


def key_points(
    keys: ArrayLike,
    curve: Curve,
    *,
    dims: SupportsIndex,
    bits: SupportsIndex | None = None,
    out: Array | None = None,
) -> Array:
    """The point of each key, as uint32 with a last axis of `dims`. It undoes `keys`."""
    space = space_of(curve, dims, bits)
    array = as_array("keys", keys)
    given = _unsigned("keys", array, np.uint64, space.dims * space.bits, lib.MAGICSQ_ERR_KEY_RANGE)
    points = packed_output(out, (*array.shape, space.dims), np.uint32)
    check(lib.magicsq_key_points(*space, pointer(given), given.size, pointer(points)))
    return points if out is None else out


def key_ranges(
    low: ArrayLike,
    high: ArrayLike,
    curve: Curve,
    *,
    bits: SupportsIndex | None = None,
    max_ranges: SupportsIndex = 64,
) -> Array:
    """Ranges of keys that cover a box, as uint64 rows of a first key and a last.

    The box runs from the point `low` to the point `high`, and includes both. The ranges are sorted
    and apart. They hold the box alone if `max_ranges` allows that, and otherwise narrow gaps
    are closed. `curve` and `bits` are as for `keys`.
    """
    low, high = as_array("low", low), as_array("high", high)
    if low.ndim != 1 or low.shape != high.shape:
        raise Error(f"low and high must be points, not of {low.shape} and {high.shape}", "SHAPE")
    space = space_of(curve, low.size, bits)
    low = _unsigned("low", low, np.uint32, space.bits, lib.MAGICSQ_ERR_POINT_RANGE)
    high = _unsigned("high", high, np.uint32, space.bits, lib.MAGICSQ_ERR_POINT_RANGE)
    room = integer("max_ranges", max_ranges, 1, _UINT32_MAX)
    ranges, found = np.empty((room, 2), np.uint64), ffi.new("size_t *")
    check(lib.magicsq_key_ranges(*space, pointer(low), pointer(high), pointer(ranges), room, found))
    return ranges[: found[0]].copy()


def _unsigned(
    name: str, array: Array, dtype: type[np.unsignedinteger[Any]], bits: int, status: int
) -> Array:
    """Numbers of `bits` bits, packed as `dtype`. C refuses any that are too large."""
    require_whole(name, array)
    width = np.iinfo(dtype).bits
    is_signed_twin = array.dtype == np.dtype(f"int{width}")
    # C sees a negative number as one with its top bit set.
    is_checked_by_c = np.can_cast(array.dtype, dtype) or (is_signed_twin and bits < width)
    if array.size and not is_checked_by_c and (array.min() < 0 or int(array.max()) >> bits):
        check(status)
    return np.require(array.view(dtype) if is_signed_twin else array, dtype, ["C", "A"])

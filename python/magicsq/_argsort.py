"""Points in the order of a curve."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error
from ._keys import keys, space_of
from ._names import Curve
from ._numbers import Array, as_array


def argsort(
    points: ArrayLike,
    curve: Curve,
    *,
    bits: SupportsIndex | None = None,
    bounds: tuple[ArrayLike, ArrayLike] | None = None,
) -> Array:
    """The indices that put points in the order of a curve. Points of one cell keep their order.

    Integers from 0 that fit `bits` are cells as they stand. Otherwise, and whenever there are
    `bounds`, each axis is cut into 2**bits equal cells from its least value to its greatest.

    Args:
        points: Integers or finite floats, with the shape (count, dims).
        curve: As for `keys`, and so is `bits`.
        bounds: The (low, high) to use instead of the points' own, so that several sets share one
            curve. Each is a number or a point. A point outside them is refused.
    """
    array = as_array("points", points)
    if array.ndim != 2:
        raise Error(f"points must have the shape (count, dims), not {array.shape}", "SHAPE")
    if array.dtype.kind not in "iuf":
        raise TypeError(f"points must hold integers or floats, not {array.dtype}")
    _, dims, bits = space_of(curve, array.shape[1], bits)
    limits = None if bounds is None else _limits(bounds, dims)
    if not array.size:
        return np.empty(0, np.intp)
    are_integers = limits is None and array.dtype.kind != "f"
    if not (are_integers and array.min() >= 0 and int(array.max()) >> bits == 0):
        array = _cells(array, bits, limits)
    return _stable_argsort(keys(array, curve, bits=bits))


def _limits(bounds: tuple[ArrayLike, ArrayLike], dims: int) -> Array:
    """A row of low and high for each axis."""
    try:
        low, high = (np.broadcast_to(np.asarray(end, np.float64), dims) for end in bounds)
    except (TypeError, ValueError):
        message = f"bounds must be (low, high), each a number or {dims} numbers"
        raise Error(message, "SHAPE") from None
    if not (np.isfinite(low) & np.isfinite(high)).all():
        raise Error("bounds holds NaN or an infinity", "POINT_RANGE")
    if (low > high).any():
        raise Error("the low bound is above the high one on some axis", "BOX_ORDER")
    return np.stack([low, high], axis=1)


def _cells(points: Array, bits: int, limits: Array | None) -> Array:
    cells, scaled = np.empty(points.shape, np.uint32), np.empty(len(points), np.float64)
    for axis, values in enumerate(points.T):
        scaled[...] = values
        least, greatest = float(scaled.min()), float(scaled.max())
        if not np.isfinite([least, greatest]).all():
            raise Error("points holds NaN or an infinity", "POINT_RANGE")
        low, high = (least, greatest) if limits is None else limits[axis].tolist()
        if least < low or greatest > high:
            raise Error(f"a point is outside the bounds on axis {axis}", "POINT_RANGE")
        if high - low == np.inf:
            scaled /= 2
            low, high = low / 2, high / 2
        scaled -= low
        scaled /= high - low or 1
        scaled *= 2.0**bits
        cells[:, axis] = np.minimum(scaled, 2**bits - 1, out=scaled)
    return cells


def _stable_argsort(keys: Array) -> Array:
    """NumPy sorts plain numbers several times as fast as it sorts indices. So each index rides in
    the low bits of a number, under as much of its key as fits."""
    index_bits = (len(keys) - 1).bit_length()
    dropped_bits = max(int(keys.max()).bit_length() + index_bits - 64, 0)
    packed = keys >> dropped_bits
    packed <<= index_bits
    packed |= np.arange(len(keys), dtype=np.uint64)
    packed.sort()
    order: Array = (packed & (2**index_bits - 1)).view(np.int64)
    if dropped_bits:
        packed >>= index_bits
        ties_with_next = packed[:-1] == packed[1:]
        (tied,) = np.nonzero(np.r_[ties_with_next, False] | np.r_[False, ties_with_next])
        order[tied] = order[tied][np.argsort(keys[order[tied]], kind="stable")]
    return order.astype(np.intp, copy=False)

"""Python's numbers and arrays as C's, exactly or not at all."""

import itertools
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._errors import Error

Array = NDArray[Any]
Pair = Sequence[SupportsIndex]

_INT64_MAX = 2**63 - 1
_UINT64_MAX = 2**64 - 1
_EXACT_IN_FLOAT = 2**53


def integer(name: str, value: SupportsIndex, low: int = 0, high: int = _UINT64_MAX) -> int:
    """The value as an int from `low` to `high`. By default that is a uint64_t."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if number < low:
        raise Error(f"{name} must be at least {low}", "OVERFLOW")
    if number > high:
        raise Error(f"{name} must be at most {high}", "OVERFLOW")
    return number


def signed(name: str, value: SupportsIndex) -> int:
    return integer(name, value, -_INT64_MAX - 1, _INT64_MAX)


def whole(name: str, value: Any, convert: Callable[[str, SupportsIndex], int] = integer) -> int:
    """A cell's value or a sum, which may come from a square of floats."""
    if isinstance(value, float | np.floating):
        if not value.is_integer():
            raise Error(f"{name} is not a whole number", "NOT_INTEGER")
        value = int(value)
    return convert(name, value)


def pair(name: str, value: Pair) -> tuple[int, int]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a pair of integers, not {value!r}") from None
    return integer(name, first), integer(name, second)


def wide(number: Any) -> int:
    """A magicsq_sum as an int."""
    return int(number.high << 64 | number.low)


def default_dtype(largest: int) -> DTypeLike:
    return np.int64 if largest <= _INT64_MAX else np.uint64


def _from_ints(name: str, numbers: Sequence[int]) -> Array:
    low, high = min(numbers, default=0), max(numbers, default=0)
    if low < -_INT64_MAX - 1 or high > (_INT64_MAX if low < 0 else _UINT64_MAX):
        raise Error(f"{name} holds integers that fit neither int64 nor uint64", "OVERFLOW")
    return np.array(numbers, default_dtype(high))


def at_most(limit: int, values: Any) -> Any:
    """A set, range or other iterable as something that NumPy can read, or None if it has more than
    `limit` items. Finding that out takes little memory."""
    if isinstance(values, np.ndarray):
        return values if values.size <= limit else None
    if isinstance(values, range | list | tuple):
        return None if values[limit : limit + 1] else values
    if isinstance(values, Iterable) and not hasattr(values, "__array__"):
        return at_most(limit, list(itertools.islice(values, limit + 1)))
    return values


def has_masked_cells(values: Any) -> bool:
    if isinstance(values, list | tuple):
        kinds = set(map(type, values))
        is_nested = any(issubclass(kind, list | tuple | np.ma.MaskedArray) for kind in kinds)
        return is_nested and any(map(has_masked_cells, values))
    return isinstance(values, np.ma.MaskedArray) and bool(np.count_nonzero(values.mask))


def as_objects(name: str, values: Any) -> Array:
    if has_masked_cells(values):
        raise TypeError(f"{name} has masked cells")
    return np.array(values, object)


def as_array(name: str, values: ArrayLike) -> Array:
    """Like `np.asarray`, but it never rounds an int, drops a mask or yields objects."""
    if type(values) is np.ndarray and not values.dtype.hasobject:
        return values
    if has_masked_cells(values):
        raise TypeError(f"{name} has masked cells")
    array = np.asarray(values)
    # NumPy falls back on floats or objects for Python ints that share no integer type.
    if isinstance(values, list | tuple | range | int) and (
        array.dtype.kind == "O"
        or (array.dtype.kind == "f" and (np.abs(array) >= np.float64(_EXACT_IN_FLOAT)).any())
    ):
        items = np.array(values, object).ravel()
        ints = [int(item) for item in items if isinstance(item, int | np.integer)]
        if len(ints) == len(items):
            return _from_ints(name, ints).reshape(array.shape)
        if array.dtype.kind == "f" and any(float(number) != number for number in ints):
            raise Error(f"{name} mixes floats with integers that a float can't hold", "OVERFLOW")
    if array.dtype.hasobject:
        raise TypeError(f"{name} has dtype {array.dtype}, which holds Python objects")
    return array


def require_whole(name: str, array: Array) -> None:
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must hold integers, not {array.dtype}")
    if array.dtype.kind == "f" and not (np.isfinite(array) & (array == np.floor(array))).all():
        raise Error(f"{name} holds a number that is not whole", "NOT_INTEGER")


def as_integers(name: str, values: ArrayLike, dtype: type[np.integer[Any]]) -> Array:
    """The same numbers in a packed array of `dtype`. Whole floats will do."""
    array = as_array(name, values)
    require_whole(name, array)
    if array.size and not np.can_cast(array.dtype, dtype):
        limits = np.iinfo(dtype)
        if int(array.min()) < limits.min or int(array.max()) > limits.max:
            raise Error(f"{name} holds a number that does not fit {limits.dtype}", "OVERFLOW")
    return np.require(array, dtype, ["C", "A"])

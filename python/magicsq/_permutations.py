"""Permutations: by rank, in batches and one after another."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import Error, NoSolutionError, check
from ._layout import packed_output, pointer, require_apart
from ._names import Ordering, ordering_code
from ._native import ffi, lib
from ._numbers import Array, as_array, as_integers, at_most, default_dtype, integer

# The factorial of this passes every 64-bit rank.
_ITEMS_PAST_ALL_RANKS = 21
# Items that C can't carry are looked up from about this many positions at a time.
_CHUNK = 1 << 16


def _as_items(items: ArrayLike) -> Array:
    if isinstance(items, int | np.integer):
        return np.arange(integer("items", items, high=np.iinfo(np.int32).max))
    array = as_array("items", items)
    if array.ndim != 1:
        raise Error(f"items must have one axis, but has shape {array.shape}", "SHAPE")
    return array


def permute(items: ArrayLike, rank: SupportsIndex, order: Ordering = "lexicographic") -> Array:
    """The permutation that has this rank.

    Ranks permute positions and not values, so n items have n! ranks even if some are equal.

    Args:
        items: An array of any dtype but object, or n for 0 to n - 1.
        rank: From 0 to 2**64 - 1, and under n!.
        order: "lexicographic", where rank 0 keeps the items as they are, or "insertion", where
            item i is inserted at position rank // i! % (i + 1).
    """
    array = _as_items(items)
    positions = np.empty(len(array), np.int32)
    code, rank = ordering_code(order), integer("rank", rank)
    check(lib.magicsq_permutation_unrank(code, rank, pointer(positions), len(positions)))
    return array[positions]


def permutations(
    items: ArrayLike,
    first_rank: SupportsIndex = 0,
    count: SupportsIndex | None = None,
    order: Ordering = "lexicographic",
    *,
    out: Array | None = None,
) -> Array:
    """`count` permutations from `first_rank` on, one a row. The default is all that are left.

    `items` and `order` are as for `permute`, and items of 4 bytes are the fastest. `out` is a
    C-contiguous array of their dtype to fill and return.
    """
    array = _as_items(items)
    n, code, first = len(array), ordering_code(order), integer("first_rank", first_rank)
    ranks = min(math.factorial(min(n, _ITEMS_PAST_ALL_RANKS)), 2**64)
    count = max(ranks - first, 0) if count is None else integer("count", count)
    if first + count > ranks:
        check(lib.MAGICSQ_ERR_RANK_RANGE)
    rows = packed_output(out, (count, n), array.dtype)
    require_apart(array, rows)

    def fill(source: Array, rank: int, into: Array) -> None:
        window = (rank, len(into), pointer(into), into.size)
        check(lib.magicsq_permutations(code, pointer(source), n, *window))

    if array.itemsize == 4 and rows.ctypes.data % 4 == 0:
        fill(array.copy(), first, rows)
    else:
        positions = np.empty((_CHUNK // (n + 1) + 1, n), np.int32)
        identity = np.arange(n, dtype=np.int32)
        for top in range(0, count, len(positions)):
            chunk = positions[: count - top]
            fill(identity, first + top, chunk)
            # In its default mode `take` goes through a buffer.
            np.take(array, chunk, out=rows[top : top + len(chunk)], mode="clip")
    return rows if out is None else out


def permutation_rank(positions: ArrayLike, order: Ordering = "lexicographic") -> int | Any:
    """The rank of an arrangement of 0 to n - 1. A batch of shape (..., n) gives an array."""
    code, array = ordering_code(order), as_integers("positions", positions, np.int32)
    if array.ndim == 0:
        raise Error("positions must have at least one axis", "SHAPE")
    *batch, n = array.shape
    rows = array.reshape(math.prod(batch), n)

    rank, ranks = ffi.new("uint64_t *"), []
    for row in rows:
        check(lib.magicsq_permutation_rank(code, pointer(row), n, rank))
        ranks.append(rank[0])
    if not batch:
        return ranks[0]
    return np.array(ranks, default_dtype(max(ranks, default=0))).reshape(batch)


def next_permutation(items: ArrayLike) -> Array | None:
    """The next arrangement of the values in dictionary order, or None after the last.

    Equal items aren't told apart, so [1, 1, 1, 2] has four arrangements. `items` is as for
    `permute`, and isn't changed.
    """
    array = _as_items(items)
    keys = np.searchsorted(np.sort(array), array).astype(np.int32)
    before, advanced = keys.copy(), ffi.new("int32_t *")
    check(lib.magicsq_next_permutation(pointer(keys), len(keys), advanced))
    if not advanced[0]:
        return None
    # Each item moves to a place of its key, so that 0.0 and -0.0 both survive.
    arranged = np.empty_like(array)
    arranged[keys.argsort(kind="stable")] = array[before.argsort(kind="stable")]
    return arranged


def first_magic_3x3(
    numbers: ArrayLike | Iterable[int], order: Ordering = "lexicographic"
) -> tuple[NDArray[np.int32], int]:
    """The first permutation of nine int32 numbers that is a magic square, and its rank.

    Raises:
        NoSolutionError: None is.
    """
    code, few = ordering_code(order), at_most(9, numbers)
    if few is None:
        raise Error("numbers must hold 9 items, not more", "SHAPE")
    nine = as_integers("numbers", few, np.int32)
    if nine.size != 9:
        raise Error(f"numbers must hold 9 items, not {nine.size}", "SHAPE")
    square = np.empty((3, 3), np.int32)
    rank, found = ffi.new("uint64_t *"), ffi.new("int32_t *")
    check(lib.magicsq_first_magic_3x3(code, pointer(nine), 9, pointer(square), 9, rank, found))
    if not found[0]:
        raise NoSolutionError("no arrangement of these numbers is a magic square")
    return square, rank[0]

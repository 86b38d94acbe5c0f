"""Whole squares, tiles of them and single cells."""

from __future__ import annotations

from typing import Any, SupportsIndex, Unpack, overload

from numpy.typing import ArrayLike, DTypeLike

from ._errors import check
from ._layout import chosen_dtype, lend, match_byte_order, needs_copy, output, upright
from ._maps import Map
from ._names import Method, Orientation, method_code, type_code
from ._native import ffi, lib
from ._numbers import Array, Pair, default_dtype, integer, pair, whole, wide

# A new array is filled in bands of about this size, so that Ctrl-C is seen between them.
_BAND_BYTES = 1 << 27


def square(
    n: SupportsIndex,
    method: Method = "classic",
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    **orientation: Unpack[Orientation],
) -> Array:
    """The magic square of order n, which holds 1 to n².

    Args:
        n: The order. No square of order 2 exists.
        method: "classic" and "matlab" serve all orders, "lux" 4k + 2 from 6, "pandiagonal" odd
            orders from 5 and 4k, and "bordered" all from 3.
        dtype: An integer type, float32 or float64 that holds n² exactly. The default is that of
            `out`, or int64.
        out: An n x n array to fill and return, with contiguous rows or contiguous columns.
        orientation: `transpose`, `flip_rows` and `flip_cols`, applied in that order.
    """
    return square_tile(n, (0, 0), (n, n), method, dtype=dtype, out=out, **orientation)


def square_tile(
    n: SupportsIndex,
    corner: Pair,
    shape: Pair,
    method: Method = "classic",
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    **orientation: Unpack[Orientation],
) -> Array:
    """The part of a square that has this shape, and its top left cell at `corner`.

    The cost follows the tile, and n may be up to 2**32 - 1. The dtype must hold n² whatever the
    tile, so the default becomes uint64 where int64 can't. The rest is as for `square`.
    """
    code = method_code(method, orientation)
    n = integer("n", n)
    (row, col), (rows, cols) = pair("corner", corner), pair("shape", shape)
    dtype = chosen_dtype(dtype, out, default_dtype(n * n))
    element = type_code(dtype)
    # An empty tile at the far corner has every fault of the real one, and needs no memory.
    end = integer("the last row", row + rows), integer("the last column", col + cols)
    check(lib.magicsq_square_tile(code, n, *end, 0, 0, element, ffi.NULL, 0, 0))

    tile = output(out, (rows, cols), dtype)
    layout = upright(tile, 0)
    if layout is None:
        raise needs_copy("its rows or its columns must be contiguous")
    view, turn = layout
    if turn.transposed:
        row, col, rows, cols = col, row, cols, rows
    if turn.rows_flipped:
        row = n - row - rows
    if turn.cols_flipped:
        col = n - col - cols

    # The caller's array is filled in one call, so that it is never left half written.
    height = rows if out is not None else _BAND_BYTES // max(cols * dtype.itemsize, 1)
    for top in range(0, rows if cols else 0, max(height, 1)):
        band = view[top : top + max(height, 1)]
        place = (row + top, col, *band.shape)
        check(lib.magicsq_square_tile(turn.code(code), n, *place, element, *lend(band)))
    match_byte_order(view)
    return tile if out is None else out


@overload
def square_value(
    n: SupportsIndex, row: int, col: int, method: Method = ..., **orientation: Unpack[Orientation]
) -> int: ...
@overload
def square_value(
    n: SupportsIndex,
    row: ArrayLike,
    col: ArrayLike,
    method: Method = ...,
    **orientation: Unpack[Orientation],
) -> Any: ...
def square_value(
    n: SupportsIndex,
    row: ArrayLike,
    col: ArrayLike,
    method: Method = "classic",
    **orientation: Unpack[Orientation],
) -> Any:
    """`square(n, method)[row, col]`, in O(1). Arrays of rows and columns are broadcast.

    `method` and `orientation` are as for `square`.
    """
    fixed = method_code(method, orientation), integer("n", n)
    return Map(lib.magicsq_square_values)(fixed, fixed[1] ** 2, row=row, col=col)


@overload
def square_cell(
    n: SupportsIndex, value: int, method: Method = ..., **orientation: Unpack[Orientation]
) -> tuple[int, int]: ...
@overload
def square_cell(
    n: SupportsIndex, value: ArrayLike, method: Method = ..., **orientation: Unpack[Orientation]
) -> tuple[Any, Any]: ...
def square_cell(
    n: SupportsIndex,
    value: ArrayLike,
    method: Method = "classic",
    **orientation: Unpack[Orientation],
) -> Any:
    """The (row, col) of a value in `square(n, method)`, in O(1). An array gives two arrays.

    `method` and `orientation` are as for `square`.
    """
    fixed = method_code(method, orientation), integer("n", n)
    return Map(lib.magicsq_square_cells, convert=whole)(fixed, fixed[1] ** 2, value=value)


def constant(n: SupportsIndex) -> int:
    """The line sum of a magic square of 1 to n²."""
    line_sum = ffi.new("magicsq_sum *")
    check(lib.magicsq_constant(integer("n", n), line_sum))
    return wide(line_sum)

"""The positions that a scan visits, without any data."""

from __future__ import annotations

from typing import Any, SupportsIndex, Unpack, overload

from numpy.typing import ArrayLike, DTypeLike

from ._errors import Error, check
from ._layout import chosen_dtype, match_byte_order, packed_output, pointer
from ._names import Scan, ScanOrientation, scan_code, scan_flags, type_code
from ._native import lib
from ._numbers import Array, Pair, default_dtype, integer, map_numbers, pair


def scan_offsets(
    scan: Scan,
    shape: Pair,
    first_step: SupportsIndex = 0,
    count: SupportsIndex | None = None,
    *,
    center: Pair | None = None,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """The offsets, row * cols + col, that a scan visits: an index into the flattened grid.

    Args:
        scan: "clockwise", "zigzag", "diagonal", "snake" or "outward".
        shape: The grid's (rows, cols). It may have up to 2**64 - 1 cells.
        first_step: Where to begin.
        count: How many steps to take. The default is all that are left.
        center: The (row, col) that the outward scan winds round, instead of the middle.
        dtype: An integer type, float32 or float64 that holds the grid's largest offset. The
            default is that of `out`, or int64, or uint64 where that is too small.
        out: A contiguous array of `count` elements to fill and return.
        orientation: `transpose`, `flip_rows`, `flip_cols` and `reverse`, applied in that order.
    """
    code = scan_code(scan, orientation)
    rows, cols = pair("shape", shape)
    cells = integer("the number of cells", rows * cols)
    first = integer("first_step", first_step)
    steps = max(cells - first, 0) if count is None else integer("count", count)
    if first + steps > cells:
        check(lib.MAGICSQ_ERR_STEP_RANGE)
    if center is not None and scan != "outward":
        raise Error("only the outward scan has a center", "UNKNOWN_KIND")
    dtype = chosen_dtype(dtype, out, default_dtype(cells - 1))
    element = type_code(dtype)
    offsets = packed_output(out, (steps,), dtype)
    window = (first, steps, element, pointer(offsets), offsets.nbytes)
    if center is None:
        check(lib.magicsq_scan_offsets(code, rows, cols, *window))
    else:
        flags = scan_flags(orientation)
        check(lib.magicsq_outward_offsets(flags, rows, cols, *pair("center", center), *window))
    match_byte_order(offsets)
    return offsets if out is None else out


@overload
def scan_cell(
    scan: Scan, shape: Pair, step: int, **orientation: Unpack[ScanOrientation]
) -> tuple[int, int]: ...
@overload
def scan_cell(
    scan: Scan, shape: Pair, step: ArrayLike, **orientation: Unpack[ScanOrientation]
) -> tuple[Any, Any]: ...
def scan_cell(
    scan: Scan, shape: Pair, step: ArrayLike, **orientation: Unpack[ScanOrientation]
) -> Any:
    """The (row, col) that a scan visits at a step, in O(1). An array gives two arrays.

    `scan`, `shape` and `orientation` are as for `scan_offsets`.
    """
    fixed = scan_code(scan, orientation), *pair("shape", shape)
    return map_numbers(lib.magicsq_scan_cell, fixed, {"step": step}, "uint64_t", 2)


@overload
def scan_step(
    scan: Scan, shape: Pair, row: int, col: int, **orientation: Unpack[ScanOrientation]
) -> int: ...
@overload
def scan_step(
    scan: Scan, shape: Pair, row: ArrayLike, col: ArrayLike, **orientation: Unpack[ScanOrientation]
) -> Any: ...
def scan_step(
    scan: Scan, shape: Pair, row: ArrayLike, col: ArrayLike, **orientation: Unpack[ScanOrientation]
) -> Any:
    """The step at which a scan visits a cell, in O(1). Arrays of rows and columns are broadcast.

    `scan`, `shape` and `orientation` are as for `scan_offsets`.
    """
    fixed = scan_code(scan, orientation), *pair("shape", shape)
    return map_numbers(lib.magicsq_scan_step, fixed, {"row": row, "col": col}, "uint64_t")

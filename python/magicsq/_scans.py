"""The positions that a scan visits, without any data."""

from __future__ import annotations

import math
from collections.abc import Sized
from typing import Any, SupportsIndex, Unpack, overload

from numpy.typing import ArrayLike, DTypeLike

from ._errors import Error, check
from ._layout import chosen_dtype, match_byte_order, packed_output, pointer
from ._maps import Map
from ._names import BlockOrder, Edge, Scan, ScanOrientation, scan_code, scan_flags, type_code
from ._native import ffi, lib
from ._numbers import Array, Pair, default_dtype, integer, pair
from ._plans import find_traversal, length


def scan_offsets(
    scan: Scan | ArrayLike,
    shape: Pair,
    first_step: SupportsIndex = 0,
    count: SupportsIndex | None = None,
    *,
    center: Pair | None = None,
    block: Pair | None = None,
    block_order: BlockOrder | None = None,
    edge: Edge | None = None,
    partial: bool = False,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """The offsets, row * cols + col, that a scan visits: an index into the flattened grid.

    A gap, or padding with zeros, has the offset -1, which in an unsigned type is its largest value.

    Args:
        scan: A name or a table, as for `gather`. So are `block`, `block_order`, `edge` and
            `partial`, but the result here always has one axis.
        shape: The grid's (rows, cols). It may have up to 2**64 - 1 cells. Or it is a box's
            (layers, rows, cols), whose offsets are (layer * rows + row) * cols + col. A box takes
            the raster, snake, Morton or Hilbert scan, with no blocks. A window of it costs as much
            as the whole.
        first_step: Where to begin.
        count: How many steps to take. The default is all that are left.
        center: The (row, col) that the outward scan winds round, instead of the middle. With
            `block` it is a cell of the block.
        dtype: An integer type, float32 or float64 that holds the grid's largest offset. The
            default is that of `out`, or int64, or uint64 where that is too small.
        out: A contiguous array of `count` elements to fill and return.
        orientation: `transpose`, `flip_rows`, `flip_cols` and `reverse`, applied in that order.
    """
    if isinstance(shape, Sized) and len(shape) == 3:
        if (
            not isinstance(scan, str)
            or partial
            or (center, block, block_order, edge) != (None,) * 4
        ):
            raise Error("a box takes no table, blocks or center", "UNKNOWN_KIND")
        return _volume_offsets(scan_code(scan, orientation), shape, first_step, count, dtype, out)
    if isinstance(shape, Sized) and len(shape) > 3:
        raise TypeError(f"shape must be two or three integers, not {shape!r}")
    shape = rows, cols = pair("shape", shape)
    cells = integer("the number of cells", rows * cols)
    if center is not None:
        if not isinstance(scan, str) or scan != "outward":
            raise Error("only the outward scan has a center", "UNKNOWN_KIND")
        if block is not None:
            scan = scan_offsets("outward", block, center=center, **orientation)
            center, orientation = None, {}
    code, plan, *_ = find_traversal(scan, orientation, shape, block, block_order, edge, partial)

    first, steps = _window(cells if plan is None else length(plan, shape), first_step, count)
    dtype = chosen_dtype(dtype, out, default_dtype(cells - 1))
    element = type_code(dtype)
    offsets = packed_output(out, (steps,), dtype)
    window = (first, steps, element, pointer(offsets), offsets.nbytes)
    if plan is not None:
        check(lib.magicsq_blocks_offsets(plan, rows, cols, *window))
    elif center is None:
        check(lib.magicsq_scan_offsets(code, rows, cols, *window))
    else:
        flags = scan_flags(orientation)
        check(lib.magicsq_outward_offsets(flags, rows, cols, *pair("center", center), *window))
    match_byte_order(offsets)
    return offsets if out is None else out


def _window(total: int, first_step: SupportsIndex, count: SupportsIndex | None) -> tuple[int, int]:
    first = integer("first_step", first_step)
    steps = max(total - first, 0) if count is None else integer("count", count)
    if first + steps > total:
        check(lib.MAGICSQ_ERR_STEP_RANGE)
    return first, steps


def _volume_offsets(
    code: int,
    shape: Pair,
    first_step: SupportsIndex,
    count: SupportsIndex | None,
    dtype: DTypeLike | None,
    out: Array | None,
) -> Array:
    if lib.magicsq_volume_offsets(code, 0, 0, 0, lib.MAGICSQ_TYPE_U8, ffi.NULL, 0):
        raise Error("a box takes the raster, snake, morton or hilbert scan", "UNKNOWN_KIND")
    sides = [integer("shape", side) for side in shape]
    cells = integer("the number of cells", math.prod(sides))
    first, steps = _window(cells, first_step, count)
    dtype = chosen_dtype(dtype, out, "int64")
    element = type_code(dtype)
    offsets = packed_output(out, (steps,), dtype)
    # C scans only whole boxes.
    whole = offsets if steps == cells else packed_output(None, (cells,), dtype)
    check(lib.magicsq_volume_offsets(code, *sides, element, pointer(whole), whole.nbytes))
    if whole is not offsets:
        offsets[...] = whole[first : first + steps]
    match_byte_order(offsets)
    return offsets if out is None else out


def scan_step_matrix(
    scan: Scan | ArrayLike,
    shape: Pair,
    *,
    block: Pair | None = None,
    block_order: BlockOrder | None = None,
    edge: Edge | None = None,
    partial: bool = False,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """Each cell's step, as a matrix: the table behind an LED sketch's `XY()`.

    A cell that a partial table leaves out has -1, which in an unsigned type is its largest value.
    The arguments are as for `scan_offsets`, and `out` is a C-contiguous array of `shape`.
    """
    shape = pair("shape", shape)
    integer("the number of cells", shape[0] * shape[1])
    code, plan, *_ = find_traversal(scan, orientation, shape, block, block_order, edge, partial)
    dtype = chosen_dtype(dtype, out, "int64")
    element = type_code(dtype)
    steps = packed_output(out, shape, dtype)
    matrix = (*shape, element, pointer(steps), steps.nbytes, 0)
    if plan is None:
        check(lib.magicsq_scan_step_matrix(code, *matrix))
    else:
        check(lib.magicsq_blocks_step_matrix(plan, *matrix))
    match_byte_order(steps)
    return steps if out is None else out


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
    """The (row, col) that a scan visits at a step. An array gives two arrays.

    A point costs O(1), or on a curve O(log n). `scan` is a name, and `shape` and `orientation` are
    as for `scan_offsets`.
    """
    fixed = scan_code(scan, orientation), *pair("shape", shape)
    return Map(lib.magicsq_scan_cells)(fixed, fixed[1] * fixed[2], step=step)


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
    """The step at which a scan visits a cell. Arrays of rows and columns are broadcast.

    A point costs O(1), or on a curve O(log n). `scan` is a name, and `shape` and `orientation` are
    as for `scan_offsets`.
    """
    fixed = scan_code(scan, orientation), *pair("shape", shape)
    return Map(lib.magicsq_scan_steps)(fixed, fixed[1] * fixed[2], row=row, col=col)

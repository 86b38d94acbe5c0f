"""Gather and scatter: carrying data along a scan, and back."""

import math
from dataclasses import dataclass
from typing import Any, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import (
    Turn,
    has_packed_rows,
    is_packed,
    lend,
    needs_copy,
    output,
    pointer,
    require_apart,
    upright,
)
from ._names import Scan, ScanOrientation, scan_code, scan_flags
from ._native import lib
from ._numbers import Array, Pair, as_array, integer, pair
from ._plans import SMALL_BLOCK, scan_plan, table_plan


def gather(
    matrix: ArrayLike,
    scan: Scan | ArrayLike,
    *,
    block: Pair | None = None,
    cell_ndim: SupportsIndex = 0,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """The cells of a matrix in scan order: (..., rows, cols) becomes (..., rows * cols).

    Args:
        matrix: One matrix or a batch, of any dtype but object. The result keeps the dtype.
        scan: "clockwise", "zigzag", "diagonal", "snake" or "outward". Or a table of your own,
            which lists each cell once, as row * cols + col, in visiting order.
        block: Scans each block of this shape by itself. Blocks of (h, w) make the result
            (..., rows // h, cols // w, h * w).
        cell_ndim: How many trailing axes move together as one cell: 1 for (rows, cols, 3) pixels.
        out: An array to fill and return, in which each matrix's result is contiguous.
        orientation: `transpose`, `flip_rows`, `flip_cols` and `reverse`, applied in that order.
    """
    matrices = as_array("matrix", matrix)
    batch, (rows, cols), cell = _split("matrix", matrices.shape, 2, cell_ndim)
    route = _route(scan, orientation, batch, (rows, cols), block, matrices.dtype, cell)
    sequences = output(out, (*batch, *route.sequence_shape, *cell), matrices.dtype)
    if not is_packed(sequences, len(batch)):
        raise needs_copy("each matrix's result must be contiguous")
    require_apart(matrices, sequences)
    layout = route.layout(matrices)
    # One copy of a batch of small matrices costs less than a call for each.
    if layout is None or (route.is_small_batch and route.stack(layout[0]) is None):
        layout = np.ascontiguousarray(matrices), Turn()
    route.move(*layout, sequences, is_gather=True)
    return sequences if out is None else out


def scatter(
    sequence: ArrayLike,
    scan: Scan | ArrayLike,
    shape: Pair,
    *,
    block: Pair | None = None,
    cell_ndim: SupportsIndex = 0,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """Undoes `gather`: (..., rows * cols) becomes (..., rows, cols).

    `shape` is one matrix's (rows, cols), and the other arguments are those given to `gather`.
    `out` needs contiguous rows. Contiguous columns will do too, except with a block or a table.
    """
    sequences = as_array("sequence", sequence)
    shape = pair("shape", shape)
    batch, middle, cell = _split("sequence", sequences.shape, 1 if block is None else 3, cell_ndim)
    route = _route(scan, orientation, batch, shape, block, sequences.dtype, cell)
    if middle != route.sequence_shape:
        message = f"shape {shape} needs a sequence of shape {route.sequence_shape}, not {middle}"
        raise Error(message, "SHAPE")
    matrices = output(out, (*batch, *shape, *cell), sequences.dtype)
    layout = route.layout(matrices)
    if layout is None:
        lines = "rows or its columns" if route.can_turn else "rows"
        raise needs_copy(f"its {lines} must be contiguous")
    require_apart(sequences, matrices)
    route.move(*layout, np.ascontiguousarray(sequences), is_gather=False)
    return matrices if out is None else out


def _split(
    name: str, shape: tuple[int, ...], ndim: int, cell_ndim: SupportsIndex
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """A shape's batch axes, the `ndim` that are scanned, and those of a cell."""
    end = len(shape) - integer("cell_ndim", cell_ndim)
    if end < ndim:
        needed = len(shape) - end + ndim
        raise Error(f"{name} needs at least {needed} axes, but has shape {shape}", "SHAPE")
    return shape[: end - ndim], shape[end - ndim : end], shape[end:]


@dataclass
class _Route:
    """How the cells of a batch of matrices pair with those of their sequences."""

    batch: tuple[int, ...]
    sequence_shape: tuple[int, ...]
    cell_bytes: int
    is_small_batch: bool
    code: int = 0
    plan: Any = None
    """Set for a block or a table, which can't follow a turn of the matrix as a scan can."""

    @property
    def can_turn(self) -> bool:
        return self.plan is None

    def layout(self, matrices: Array) -> tuple[Array, Turn] | None:
        if self.can_turn:
            return upright(matrices, len(self.batch))
        return (matrices, Turn()) if has_packed_rows(matrices, len(self.batch)) else None

    def stack(self, matrices: Array) -> Array | None:
        """The batch as one tall matrix, if it lies so in memory."""
        row_axis = len(self.batch)
        shape = (math.prod(matrices.shape[: row_axis + 1]), *matrices.shape[row_axis + 1 :])
        try:
            tall = matrices.reshape(shape, copy=False)
        except ValueError:
            return None
        return tall if has_packed_rows(tall, 0) else None

    def move(self, matrices: Array, turn: Turn, sequences: Array, *, is_gather: bool) -> None:
        if not matrices.nbytes:
            return
        code, plan, batch = turn.code(self.code), self.plan, self.batch
        if plan is None and self.is_small_batch:
            rows, cols = matrices.shape[len(batch) : len(batch) + 2]
            plan = scan_plan(code, (rows, cols), self.cell_bytes)
        if plan is not None and sequences.flags.c_contiguous:
            tall = self.stack(matrices)
            if tall is not None:
                matrices, batch = tall, ()

        for index in np.ndindex(batch) if batch else [()]:
            matrix, sequence = matrices[index], sequences[index]
            grid, line = lend(matrix), (pointer(sequence), sequence.nbytes)
            buffers = (*grid, *line) if is_gather else (*line, *grid)
            if plan is None:
                call = lib.magicsq_gather if is_gather else lib.magicsq_scatter
                check(call(code, *matrix.shape[:2], self.cell_bytes, *buffers))
            else:
                call = lib.magicsq_blocks_gather if is_gather else lib.magicsq_blocks_scatter
                check(call(plan, *matrix.shape[:2], *buffers))


def _route(
    scan: Scan | ArrayLike,
    orientation: ScanOrientation,
    batch: tuple[int, ...],
    shape: tuple[int, int],
    block: Pair | None,
    dtype: np.dtype[Any],
    cell: tuple[int, ...],
) -> _Route:
    rows, cols = shape
    is_small_batch = math.prod(batch) > 1 and rows * cols <= SMALL_BLOCK
    route = _Route(batch, (rows * cols,), dtype.itemsize * math.prod(cell), is_small_batch)
    if block is not None:
        height, width = shape = pair("block", block)
        if not height or not width or rows % height or cols % width:
            check(lib.MAGICSQ_ERR_BLOCK_SHAPE)
        route.sequence_shape = (rows // height, cols // width, height * width)

    if isinstance(scan, str):
        route.code = scan_code(scan, orientation)
        if block is not None and rows and cols:
            route.plan = scan_plan(route.code, shape, route.cell_bytes)
    elif scan_flags(orientation):
        raise Error("a table takes no orientation", "UNKNOWN_FLAG")
    else:
        route.plan = table_plan(scan, shape, route.cell_bytes)
    return route

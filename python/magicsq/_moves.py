"""Gather and scatter: moving data along a scan, and back."""

from __future__ import annotations

import math
from typing import SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._batches import Batch
from ._errors import Error
from ._layout import NO_TURN, is_packed, needs_copy, output, require_apart
from ._names import BlockOrder, Edge, Scan, ScanOrientation
from ._numbers import Array, Pair, as_array, integer, pair
from ._plans import Traversal, find_traversal, length


def gather(
    matrix: ArrayLike,
    scan: Scan | ArrayLike,
    *,
    block: Pair | None = None,
    block_order: BlockOrder | None = None,
    edge: Edge | None = None,
    partial: bool = False,
    cell_ndim: SupportsIndex = 0,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """The cells of a matrix in scan order: (..., rows, cols) becomes (..., rows * cols).

    Args:
        matrix: One matrix or a batch, of any dtype but object. The result keeps the dtype.
        scan: "clockwise", "zigzag", "diagonal", "snake", "outward", "raster", "hilbert" or
            "morton". Or a table of your own, which lists each cell once, as row * cols + col, in
            visiting order.
        block: Scans each block of this shape by itself. Blocks of (h, w) make the result
            (..., blocks down, blocks across, h * w).
        block_order: The scan that the blocks follow, by name or with flags, as in
            ("snake", "transpose"). It makes the result (..., blocks, h * w).
        edge: Lets blocks overhang the matrix. They "repeat" its last row and column, are padded
            with "zero", or "skip" what is outside, which makes the result (..., steps).
        partial: Lets the table leave cells out, and have -1 for a gap, which is filled with zeros.
            Its length takes the place of h * w.
        cell_ndim: How many trailing axes move together as one cell: 1 for (rows, cols, 3) pixels.
        out: An array to fill and return, in which each matrix's result is contiguous.
        orientation: `transpose`, `flip_rows`, `flip_cols` and `reverse`, applied in that order.
    """
    matrices = as_array("matrix", matrix)
    axes, (rows, cols), cell = _split("matrix", matrices.shape, 2, cell_ndim)
    cell_bytes = matrices.itemsize * math.prod(cell)
    shape, blocks = (rows, cols), (block, block_order, edge, partial)
    traversal = find_traversal(scan, orientation, shape, *blocks, cell_bytes)
    batch = Batch(axes, shape, cell_bytes, traversal)
    sequence_shape = _sequence_shape(traversal, shape, *blocks)
    sequences = output(out, axes + sequence_shape + cell, matrices.dtype)
    if out is not None:
        if not is_packed(sequences, len(axes)):
            raise needs_copy("each matrix's result must be contiguous")
        require_apart(matrices, sequences)
    layout = (matrices, NO_TURN) if matrices.flags.c_contiguous else batch.source(matrices)
    batch.move(*layout, sequences, is_gather=True)
    return sequences if out is None else out


def scatter(
    sequence: ArrayLike,
    scan: Scan | ArrayLike,
    shape: Pair,
    *,
    block: Pair | None = None,
    block_order: BlockOrder | None = None,
    edge: Edge | None = None,
    partial: bool = False,
    cell_ndim: SupportsIndex = 0,
    out: Array | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """Undoes `gather`: (..., rows * cols) becomes (..., rows, cols).

    `shape` is one matrix's (rows, cols), and the other arguments are those given to `gather`.
    Padding and gaps are dropped. A cell that a partial table leaves out is zero, or in `out` is
    left alone.

    `out` needs contiguous rows. Contiguous columns will do too, except with a block or a table.
    """
    sequences = as_array("sequence", sequence)
    shape = pair("shape", shape)
    ndim = 1 if block is None or edge == "skip" else 3 if block_order is None else 2
    axes, middle, cell = _split("sequence", sequences.shape, ndim, cell_ndim)
    cell_bytes = sequences.itemsize * math.prod(cell)
    blocks = (block, block_order, edge, partial)
    traversal = find_traversal(scan, orientation, shape, *blocks, cell_bytes)
    batch = Batch(axes, shape, cell_bytes, traversal)
    if middle != (needed := _sequence_shape(traversal, shape, *blocks)):
        raise Error(f"shape {shape} needs a sequence of shape {needed}, not {middle}", "SHAPE")
    matrices = output(out, axes + shape + cell, sequences.dtype)
    if partial and out is None:
        matrices = np.zeros(matrices.shape, matrices.dtype)
    layout = batch.layout(matrices)
    if layout is None:
        lines = "rows or its columns" if traversal.plan is None else "rows"
        raise needs_copy(f"its {lines} must be contiguous")
    if out is not None:
        require_apart(sequences, matrices)
    batch.move(*layout, np.ascontiguousarray(sequences), is_gather=False)
    return matrices if out is None else out


def _sequence_shape(
    traversal: Traversal,
    shape: tuple[int, int],
    block: Pair | None,
    block_order: BlockOrder | None,
    edge: Edge | None,
    partial: bool,
) -> tuple[int, ...]:
    """The axes of one matrix's sequence."""
    part = shape if edge == "skip" else traversal.block
    steps = length(traversal.plan, part) if partial else part[0] * part[1]
    if block is None or edge == "skip":
        return (steps,)
    down, across = traversal.tiling.blocks(shape, part)
    return (down, across, steps) if block_order is None else (down * across, steps)


def _split(
    name: str, shape: tuple[int, ...], ndim: int, cell_ndim: SupportsIndex
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """A shape's batch axes, the `ndim` that are scanned, and those of a cell."""
    end = len(shape) - integer("cell_ndim", cell_ndim)
    if end < ndim:
        needed = len(shape) - end + ndim
        raise Error(f"{name} needs at least {needed} axes, but has shape {shape}", "SHAPE")
    return shape[: end - ndim], shape[end - ndim : end], shape[end:]

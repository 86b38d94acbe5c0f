"""Moving a batch of matrices to or from their sequences, in as few C calls as it takes."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import check
from ._layout import NO_TURN, Turn, has_packed_rows, indices, lend, pointer, upright
from ._names import BlockOrder, Edge, Scan, ScanOrientation, scan_code
from ._native import lib
from ._numbers import Array, Pair, pair
from ._plans import (
    PLAIN,
    SMALL_BLOCK,
    find_tiling,
    length,
    require_table_or_scan,
    scan_plan,
    table_plan,
)


@dataclass(slots=True)
class Route:
    """How the cells of a batch of matrices pair with those of their sequences."""

    batch: tuple[int, ...]
    sequence_shape: tuple[int, ...]
    cell_bytes: int
    is_small_batch: bool
    code: int = 0
    # Set for a block or a table, which can't follow a turn of the matrix as a scan can.
    plan: Any = None
    # Whether the blocks of a batch follow one another as those of one tall matrix do.
    can_stack: bool = True

    def layout(self, matrices: Array) -> tuple[Array, Turn] | None:
        """The view that C can work on, if there is one."""
        if self.plan is None:
            return upright(matrices, len(self.batch))
        return (matrices, NO_TURN) if has_packed_rows(matrices, len(self.batch)) else None

    def source(self, matrices: Array) -> tuple[Array, Turn]:
        """As `layout`, for matrices that are only read, and so may be copied."""
        layout = self.layout(matrices)
        # One copy of a batch of small matrices costs less than a call for each.
        if layout is None or (self.is_small_batch and self._stack(layout[0]) is None):
            return np.ascontiguousarray(matrices), NO_TURN
        return layout

    def move(self, matrices: Array, turn: Turn, sequences: Array, *, is_gather: bool) -> None:
        if not matrices.nbytes:
            return
        code, plan, batch = turn.code(self.code), self.plan, self.batch
        rows, cols = matrices.shape[len(batch) : len(batch) + 2]
        if plan is None and self.is_small_batch:
            plan = scan_plan(code, (rows, cols), self.cell_bytes)
        if batch and plan is not None and sequences.flags.c_contiguous:
            tall = self._stack(matrices)
            if tall is not None:
                matrices, batch, rows = tall, (), len(tall)

        if plan is None:
            call = lib.magicsq_gather if is_gather else lib.magicsq_scatter
            description: tuple[Any, ...] = (code, rows, cols, self.cell_bytes)
        else:
            call = lib.magicsq_blocks_gather if is_gather else lib.magicsq_blocks_scatter
            description = (plan, rows, cols)
        for index in indices(batch):
            sequence = sequences[index]
            grid, line = lend(matrices[index]), (pointer(sequence), sequence.nbytes)
            check(call(*description, *(grid + line if is_gather else line + grid)))

    def _stack(self, matrices: Array) -> Array | None:
        """The batch as one tall matrix, if it lies so in memory."""
        if not self.can_stack:
            return None
        try:
            tall = matrices.reshape((-1, *matrices.shape[len(self.batch) + 1 :]), copy=False)
        except ValueError:
            return None
        return tall if has_packed_rows(tall, 0) else None


def find_route(
    scan: Scan | ArrayLike,
    orientation: ScanOrientation,
    batch: tuple[int, ...],
    shape: tuple[int, int],
    cell_bytes: int,
    block: Pair | None,
    block_order: BlockOrder | None,
    edge: Edge | None,
    partial: bool,
) -> Route:
    rows, cols = shape
    is_small_batch = math.prod(batch) > 1 and rows * cols <= SMALL_BLOCK
    route = Route(batch, (rows * cols,), cell_bytes, is_small_batch)
    tiling = find_tiling(block is not None, block_order, edge)
    block_shape = shape if block is None else pair("block", block)
    blocks = () if block is None else tiling.blocks(shape, block_shape)
    block_steps = block_shape[0] * block_shape[1]

    require_table_or_scan(scan, partial, orientation)
    if isinstance(scan, str):
        route.code = scan_code(scan, orientation)
        if block is not None and rows and cols:
            route.plan = scan_plan(route.code, block_shape, cell_bytes, tiling)
    else:
        route.plan = table_plan(scan, block_shape, cell_bytes, tiling, partial)
        if partial:
            block_steps = length(route.plan, block_shape)

    if edge == "skip":
        route.sequence_shape = (length(route.plan, shape) if partial else rows * cols,)
    else:
        axes = blocks if block_order is None else (math.prod(blocks),)
        route.sequence_shape = (*axes, block_steps)
    if tiling is not PLAIN:
        route.can_stack = tiling.order == PLAIN.order and rows % block_shape[0] == 0
    return route

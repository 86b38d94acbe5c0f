"""Carrying a batch of matrices to or from their sequences, in as few C calls as it takes."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import NO_TURN, Turn, has_packed_rows, indices, lend, pointer, upright
from ._names import Scan, ScanOrientation, scan_code, scan_flags
from ._native import lib
from ._numbers import Array, Pair, pair
from ._plans import SMALL_BLOCK, scan_plan, table_plan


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
    block: Pair | None,
    cell_bytes: int,
) -> Route:
    rows, cols = shape
    is_small_batch = math.prod(batch) > 1 and rows * cols <= SMALL_BLOCK
    route = Route(batch, (rows * cols,), cell_bytes, is_small_batch)
    if block is not None:
        height, width = shape = pair("block", block)
        if not height or not width or rows % height or cols % width:
            check(lib.MAGICSQ_ERR_BLOCK_SHAPE)
        route.sequence_shape = (rows // height, cols // width, height * width)

    if isinstance(scan, str):
        route.code = scan_code(scan, orientation)
        if block is not None and rows and cols:
            route.plan = scan_plan(route.code, shape, cell_bytes)
    elif scan_flags(orientation):
        raise Error("a table takes no orientation", "UNKNOWN_FLAG")
    else:
        route.plan = table_plan(scan, shape, cell_bytes)
    return route

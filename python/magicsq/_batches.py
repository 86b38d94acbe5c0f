"""Moving a batch of matrices to or from their sequences, in as few C calls as it takes."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._errors import check
from ._layout import NO_TURN, Turn, has_packed_rows, indices, lend, pointer, upright
from ._native import lib
from ._numbers import Array
from ._plans import PLAIN, SMALL_BLOCK, Traversal, scan_plan


@dataclass(slots=True)
class Batch:
    """Matrices of one shape, all on one traversal."""

    axes: tuple[int, ...]
    shape: tuple[int, int]
    cell_bytes: int
    traversal: Traversal

    @property
    def is_many_small(self) -> bool:
        return math.prod(self.axes) > 1 and math.prod(self.shape) <= SMALL_BLOCK

    def layout(self, matrices: Array) -> tuple[Array, Turn] | None:
        """The view that C can work on, if there is one."""
        if self.traversal.plan is None:
            return upright(matrices, len(self.axes))
        return (matrices, NO_TURN) if has_packed_rows(matrices, len(self.axes)) else None

    def source(self, matrices: Array) -> tuple[Array, Turn]:
        """As `layout`, for matrices that are only read, and so may be copied."""
        layout = self.layout(matrices)
        # One copy of a batch of small matrices costs less than a call for each.
        if layout is None or (self.is_many_small and self._stack(layout[0]) is None):
            return np.ascontiguousarray(matrices), NO_TURN
        return layout

    def move(self, matrices: Array, turn: Turn, sequences: Array, *, is_gather: bool) -> None:
        if not matrices.nbytes:
            return
        code, plan, batch = turn.code(self.traversal.code), self.traversal.plan, self.axes
        rows, cols = matrices.shape[len(batch) : len(batch) + 2]
        if plan is None and self.is_many_small:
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
        *_, block, tiling = self.traversal
        # Its blocks must follow one another as those of one matrix do.
        if tiling is not PLAIN and (tiling.order != PLAIN.order or self.shape[0] % block[0]):
            return None
        try:
            tall = matrices.reshape((-1, *matrices.shape[len(self.axes) + 1 :]), copy=False)
        except ValueError:
            return None
        return tall if has_packed_rows(tall, 0) else None

"""A whole scan, blocks or a table, as the C interface takes them: a constant or a plan."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import pointer
from ._names import (
    BlockOrder,
    Edge,
    Scan,
    ScanOrientation,
    block_order_code,
    edge_code,
    scan_code,
    scan_flags,
)
from ._native import ffi, lib
from ._numbers import Pair, as_integers, pair

# Up to this many cells a plan beats one call a matrix, and is small enough to keep.
SMALL_BLOCK = 128 * 128
_GAP = 2**32 - 1


class Tiling(NamedTuple):
    """How blocks cover a matrix, as the C interface's constants."""

    order: int = lib.MAGICSQ_SCAN_RASTER
    edge: int = lib.MAGICSQ_EDGE_REFUSE

    def blocks(self, shape: tuple[int, int], block: tuple[int, int]) -> tuple[int, int]:
        """The number of blocks down and across. Refuses a misfit before any table is made."""
        if 0 in block:
            check(lib.MAGICSQ_ERR_BLOCK_SHAPE)
        if self.edge == lib.MAGICSQ_EDGE_REFUSE and (shape[0] % block[0] or shape[1] % block[1]):
            message = (
                f"blocks of {block} do not divide {shape}: edge= says what to do with the rest"
            )
            raise Error(message, "BLOCK_SHAPE")
        return -(-shape[0] // block[0]), -(-shape[1] // block[1])


PLAIN = Tiling()


class Traversal(NamedTuple):
    """An order through a matrix. C has one set of calls for a scan's `code`, and one for a plan."""

    code: int
    # Set for a block or a table, which can't follow a turn of the matrix as a scan can.
    plan: Any
    block: tuple[int, int]
    tiling: Tiling


def find_traversal(
    scan: Scan | ArrayLike,
    orientation: ScanOrientation,
    shape: tuple[int, int],
    block: Pair | None,
    block_order: BlockOrder | None,
    edge: Edge | None,
    partial: bool,
    cell_bytes: int = 1,
) -> Traversal:
    tiling = PLAIN
    if block_order is not None or edge is not None:
        if block is None:
            raise Error("block_order and edge go only with block", "BLOCK_SHAPE")
        order = PLAIN.order if block_order is None else block_order_code(block_order)
        tiling = Tiling(order, PLAIN.edge if edge is None else edge_code(edge))
    if block is not None:
        block = pair("block", block)
        tiling.blocks(shape, block)

    code, plan = 0, None
    if not isinstance(scan, str):
        if scan_flags(orientation):
            raise Error("a table takes no orientation", "UNKNOWN_FLAG")
        plan = table_plan(scan, block or shape, cell_bytes, tiling, partial)
    elif partial:
        raise Error("only a table can be partial", "UNKNOWN_FLAG")
    else:
        code = scan_code(scan, orientation)
        if block is not None and 0 not in shape:
            plan = scan_plan(code, block, cell_bytes, tiling)
    return Traversal(code, plan, block or shape, tiling)


def table_plan(
    table: ArrayLike,
    block: tuple[int, int],
    cell_bytes: int,
    tiling: Tiling = PLAIN,
    partial: bool = False,
) -> Any:
    """A plan that is freed with its last reference."""
    if partial:
        numbers = as_integers("the table", table, np.int64)
        if numbers.ndim != 1 or ((numbers < -1) | (numbers >= _GAP)).any():
            message = "a partial table must be a list of offsets in the block, with -1 for a gap"
            raise Error(message, "NOT_PERMUTATION")
        offsets = numbers.astype(np.uint32)
    else:
        offsets, cells = as_integers("the table", table, np.uint32), block[0] * block[1]
        if offsets.shape != (cells,):
            message = f"the table must have shape ({cells},), not {offsets.shape}, or be partial"
            raise Error(message, "NOT_PERMUTATION")
    plan = ffi.new("magicsq_blocks **")
    # Empty cells are never moved, but their plan still checks the table and gives the length.
    described = (*block, max(cell_bytes, 1), pointer(offsets), offsets.size)
    if tiling == PLAIN and not partial:
        check(lib.magicsq_blocks_new(*described, plan))
    else:
        flags = lib.MAGICSQ_PARTIAL if partial else 0
        check(lib.magicsq_blocks_new_with(*described, *tiling, flags, plan))
    return ffi.gc(plan[0], lib.magicsq_blocks_free)


def scan_plan(code: int, block: tuple[int, int], cell_bytes: int, tiling: Tiling = PLAIN) -> Any:
    make = _kept_plan if block[0] * block[1] <= SMALL_BLOCK else _new_plan
    return make(code, block, cell_bytes, tiling)


def _new_plan(code: int, block: tuple[int, int], cell_bytes: int, tiling: Tiling) -> Any:
    if block[0] * block[1] * max(cell_bytes, 1) > _GAP:
        check(lib.MAGICSQ_ERR_OVERFLOW)
    table = np.empty(block[0] * block[1], np.uint32)
    window = (0, table.size, lib.MAGICSQ_TYPE_U32, pointer(table), table.nbytes)
    check(lib.magicsq_scan_offsets(code, *block, *window))
    return table_plan(table, block, cell_bytes, tiling)


_kept_plan = lru_cache(maxsize=64)(_new_plan)


def length(plan: Any, shape: tuple[int, int]) -> int:
    """The number of steps in a matrix's sequence."""
    steps = ffi.new("uint64_t *")
    check(lib.magicsq_blocks_length(plan, *shape, steps))
    return int(steps[0])

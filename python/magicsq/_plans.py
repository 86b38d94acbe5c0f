"""Block plans: a scan or a table, turned into shuffles once."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import pointer
from ._native import ffi, lib
from ._numbers import as_integers

# Up to this many cells a plan beats one call a matrix, and is small enough to keep.
SMALL_BLOCK = 128 * 128


def table_plan(table: ArrayLike, block: tuple[int, int], cell_bytes: int) -> Any:
    """A plan that is freed with its last reference."""
    offsets = as_integers("the table", table, np.uint32)
    cells = block[0] * block[1]
    if offsets.shape != (cells,):
        message = f"the table must have shape ({cells},), not {offsets.shape}"
        raise Error(message, "NOT_PERMUTATION")
    plan = ffi.new("magicsq_blocks **")
    check(lib.magicsq_blocks_new(*block, cell_bytes, pointer(offsets), cells, plan))
    return ffi.gc(plan[0], lib.magicsq_blocks_free)


def scan_plan(code: int, block: tuple[int, int], cell_bytes: int) -> Any:
    make = _kept_plan if block[0] * block[1] <= SMALL_BLOCK else _new_plan
    return make(code, block, cell_bytes)


def _new_plan(code: int, block: tuple[int, int], cell_bytes: int) -> Any:
    table = np.empty(block[0] * block[1], np.uint32)
    window = (0, table.size, lib.MAGICSQ_TYPE_U32, pointer(table), table.nbytes)
    check(lib.magicsq_scan_offsets(code, *block, *window))
    return table_plan(table, block, cell_bytes)


_kept_plan = lru_cache(maxsize=64)(_new_plan)

"""LEDs as they are really wired: panels in a chain, and shapes with holes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike

from ._errors import Error, check
from ._layout import pointer
from ._names import Scan, ScanOrientation, scan_code, scan_flags
from ._native import ffi, lib
from ._numbers import Array, Pair, as_array, integer, pair

_UINT32_MAX = 2**32 - 1


class Panel(NamedTuple):
    """A rectangle of a matrix, with a scan and flags of its own.

    `row` and `col` are its top left cell. `rows` and `cols` are its size as it lies in the matrix,
    whatever the flags.
    """

    row: SupportsIndex
    col: SupportsIndex
    rows: SupportsIndex
    cols: SupportsIndex
    scan: Scan
    transpose: bool = False
    flip_rows: bool = False
    flip_cols: bool = False
    reverse: bool = False


def layout_offsets(
    panels: Scan | Iterable[Panel],
    shape: Pair,
    *,
    mask: ArrayLike | None = None,
    **orientation: Unpack[ScanOrientation],
) -> Array:
    """The offsets, row * cols + col, that a chain of panels visits, as uint32.

    `gather`, `scatter` and `scan_step_matrix` take the result as a table, with `partial=True`.

    Args:
        panels: The panels in wiring order, or the name of one scan for the whole matrix. Cells that
            no panel covers have no step.
        shape: The matrix's (rows, cols), with fewer than 2**32 cells.
        mask: An array of that shape. The cells where it is 0 or False are left out, and the steps
            close up.
        orientation: The flags of the one scan. Each panel has its own.
    """
    shape = rows, cols = pair("shape", shape)
    cells = integer("the number of cells", rows * cols, high=_UINT32_MAX)
    if isinstance(panels, str):
        panels = [Panel(0, 0, rows, cols, panels, **orientation)]
    elif scan_flags(orientation):
        raise Error("each panel takes its own orientation", "UNKNOWN_FLAG")
    fields = [_fields(Panel(*panel)) for panel in panels]
    kept = None if mask is None else _mask_bytes(mask, shape)

    offsets = np.empty(min(cells, sum(panel[2] * panel[3] for panel in fields)), np.uint32)
    steps = ffi.new("size_t *")
    chain = ffi.new("magicsq_panel[]", fields), len(fields)
    holes = (ffi.NULL, 0) if kept is None else (pointer(kept), kept.size)
    check(lib.magicsq_layout_offsets(*shape, *chain, *holes, pointer(offsets), offsets.size, steps))
    return offsets if steps[0] == offsets.size else offsets[: steps[0]].copy()


def _fields(panel: Panel) -> tuple[int, ...]:
    """Those of a magicsq_panel."""
    named = zip(Panel._fields, panel[:4], strict=False)
    place = [integer(f"a panel's {name}", value, high=_UINT32_MAX) for name, value in named]
    flags = ScanOrientation(
        transpose=panel.transpose,
        flip_rows=panel.flip_rows,
        flip_cols=panel.flip_cols,
        reverse=panel.reverse,
    )
    return *place, scan_code(panel.scan, flags)


def _mask_bytes(mask: ArrayLike, shape: tuple[int, int]) -> Array:
    array = as_array("mask", mask)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"the mask must hold numbers or truth values, not {array.dtype}")
    if array.shape != shape:
        raise Error(f"the mask has shape {array.shape}, but the matrix has {shape}", "MASK_SIZE")
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise Error("the mask holds NaN", "NOT_INTEGER")
    return np.ascontiguousarray(array, bool)

"""What a square is, and why it isn't more."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from ._errors import Error, check
from ._layout import has_packed_rows, indices, lend, needs_copy, output, require_apart
from ._names import PROPERTIES, Properties, property_bits, type_code
from ._native import ffi, lib
from ._numbers import Array, as_array, wide
from ._report import LineFault, Report, ValueFault

_FAULTS: dict[int, Any] = {
    getattr(lib, f"MAGICSQ_FAULT_{kind.upper()}"): kind
    for kind in ("row", "column", "diagonal", "antidiagonal", "repeated", "out_of_range")
}


def _as_squares(square: ArrayLike) -> tuple[Array, int]:
    """The squares in a form that C can read, and their element type."""
    squares = as_array("square", square)
    if squares.ndim < 2 or squares.shape[-1] != squares.shape[-2]:
        raise Error(f"square must have shape (..., n, n), not {squares.shape}", "SHAPE")
    element = type_code(squares.dtype)
    is_readable = squares.dtype.isnative and squares.flags.aligned
    if not (is_readable and has_packed_rows(squares, squares.ndim - 2)):
        squares = squares.astype(squares.dtype.newbyteorder("="), order="C")
    return squares, element


def _held(square: Array, element: int, wanted: int, report: Any = ffi.NULL) -> int:
    held = ffi.new("uint32_t *")
    check(lib.magicsq_classify(len(square), element, *lend(square), wanted, held, report))
    return int(held[0])


def _batched(values: Sequence[Any], batch: tuple[int, ...], dtype: DTypeLike) -> Any:
    return np.fromiter(values, dtype, len(values)).reshape(batch) if batch else values[0]


def _line_fault(report: Any) -> LineFault | None:
    if report.line_fault == lib.MAGICSQ_FAULT_NONE:
        return None
    return LineFault(_FAULTS[report.line_fault], report.line_index, wide(report.faulty_sum))


def _value_fault(report: Any) -> ValueFault | None:
    if report.value_fault == lib.MAGICSQ_FAULT_NONE:
        return None
    kind = _FAULTS[report.value_fault]
    return ValueFault(kind, wide(report.value), report.value_row, report.value_col)


def classify(square: ArrayLike, properties: Properties | None = None) -> Report:
    """Tests a square, or a batch of shape (..., n, n), and says what is at fault.

    Sums are exact for all 64-bit values. Floats must be whole numbers.

    Args:
        square: Integers, float32 or float64.
        properties: The name of a property in `Report`, or several. The default is all of them.
    """
    wanted = sum(PROPERTIES.values()) if properties is None else property_bits(properties)
    squares, element = _as_squares(square)
    batch = squares.shape[:-2]
    held, reports = [], []
    for index in indices(batch):
        reports.append(ffi.new("magicsq_report *", {"size": ffi.sizeof("magicsq_report")}))
        held.append(_held(squares[index], element, wanted, reports[-1]))
    answers = {
        name: _batched([bool(bits & bit) for bits in held], batch, bool) if wanted & bit else None
        for name, bit in PROPERTIES.items()
    }
    return Report(
        **answers,
        line_sum=_batched([wide(report.line_sum) for report in reports], batch, object),
        line_fault=_batched([_line_fault(report) for report in reports], batch, object),
        value_fault=_batched([_value_fault(report) for report in reports], batch, object),
    )


def is_magic(square: ArrayLike) -> bool | Any:
    """Whether all rows, all columns and both main diagonals have one sum.

    The values may be any. A batch of shape (..., n, n) gives an array of bools.
    """
    squares, element = _as_squares(square)
    batch = squares.shape[:-2]
    held = [_held(squares[index], element, PROPERTIES["magic"]) for index in indices(batch)]
    return _batched([bits != 0 for bits in held], batch, bool)


def standard_form(square: ArrayLike, *, out: Array | None = None) -> Array:
    """Frénicle's form: the least of a square's rotations and reflections, read row by row.

    Two squares are equal up to symmetry just when their forms are equal.

    Args:
        square: One square, or a batch of shape (..., n, n).
        out: An array of that shape and dtype to fill and return, with contiguous rows and native
            byte order.
    """
    squares, element = _as_squares(square)
    forms = output(out, squares.shape, squares.dtype)
    if out is not None:
        if not (forms.flags.aligned and has_packed_rows(forms, forms.ndim - 2)):
            raise needs_copy("its rows must be contiguous and aligned")
        require_apart(squares, forms)
        if squares.dtype.kind == "f" and squares.ndim > 2:
            is_magic(squares)  # Refuses a fraction in a late square before any is written.
    n = squares.shape[-1]
    for index in indices(squares.shape[:-2]):
        check(lib.magicsq_standard_form(n, element, *lend(squares[index]), *lend(forms[index])))
    return forms if out is None else out

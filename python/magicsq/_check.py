"""What a square is, and why it isn't more."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from ._errors import Error, check
from ._exact import Exact, Scale, has_fractions
from ._layout import has_packed_rows, indices, lend, needs_copy, output, require_apart
from ._names import PROPERTIES, USUAL_PROPERTIES, Properties, property_bits, type_code
from ._native import ffi, lib
from ._numbers import Array, as_array, as_objects, wide
from ._report import LineFault, LineKind, Report, ValueFault

Squares = ArrayLike | Sequence[Any]

_FAULTS: dict[int, Any] = {
    getattr(lib, f"MAGICSQ_FAULT_{kind.upper()}"): kind
    for kind in (*get_args(LineKind), "repeated", "out_of_range")
}
_NAMES = {bit: name for name, bit in PROPERTIES.items()}
# A line fault's kind is in these bits, and the test that it fails is above them.
_KIND_BITS = 255


def _require_squares(squares: Array) -> Array:
    if squares.ndim < 2 or squares.shape[-1] != squares.shape[-2]:
        raise Error(f"square must have shape (..., n, n), not {squares.shape}", "SHAPE")
    return squares


def _as_squares(square: Squares) -> tuple[Array, int]:
    """The squares in a form that C can read, and their element type."""
    squares = _require_squares(as_array("square", square))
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


def _line_fault(report: Any, number: Callable[[int], Exact]) -> LineFault | None:
    if report.line_fault == lib.MAGICSQ_FAULT_NONE:
        return None
    kind = _FAULTS[report.line_fault & _KIND_BITS]
    return LineFault(kind, report.line_index, number(wide(report.faulty_sum)))


def _value_fault(report: Any, number: Callable[[int], Exact]) -> ValueFault | None:
    if report.value_fault == lib.MAGICSQ_FAULT_NONE:
        return None
    kind = _FAULTS[report.value_fault]
    return ValueFault(kind, number(wide(report.value)), report.value_row, report.value_col)


class _Findings(NamedTuple):
    held: int
    line_sum: Exact
    line_fault: LineFault | None
    value_fault: ValueFault | None
    failed_test: str | None


def _examine(
    square: Array, element: int, wanted: int, number: Callable[[int], Exact] = int
) -> _Findings:
    report = ffi.new("magicsq_report *", {"size": ffi.sizeof("magicsq_report")})
    held = _held(square, element, wanted, report)
    line_sum = number(wide(report.line_sum))
    faults = _line_fault(report, number), _value_fault(report, number)
    return _Findings(held, line_sum, *faults, _NAMES.get(report.line_fault & ~_KIND_BITS))


def _examine_fractions(square: Array, wanted: int) -> _Findings:
    scale = Scale.of(square.flat)
    units, element = _as_squares(scale.up_all(square, np.iinfo(np.int64).max))
    normal = PROPERTIES["normal"]
    if scale.denominator == 1 or not wanted & normal:
        return _examine(units, element, wanted, scale.down)
    # The units may well be 1 to n², but the numbers aren't.
    found = _examine(units, element, wanted & ~normal | PROPERTIES["distinct"], scale.down)
    is_fractional = (unit % scale.denominator != 0 for unit in units.ravel().tolist())
    row, col = divmod(list(is_fractional).index(True), len(square))
    fraction = ValueFault("out_of_range", square[row, col], row, col)
    return found._replace(value_fault=found.value_fault or fraction)


def classify(square: Squares, properties: Properties | None = None) -> Report:
    """Tests a square, or a batch of shape (..., n, n), and says what is at fault.

    Sums, powers and products are exact for all 64-bit values. Floats must be whole numbers.

    Args:
        square: Integers, float32 or float64, or numbers with a Fraction or a Decimal among them.
        properties: The name of a property in `Report`, or several. The default is all but
            "bimagic", "trimagic", "multiplicative" and "franklin".
    """
    wanted = USUAL_PROPERTIES if properties is None else property_bits(properties)
    if has_fractions(square):
        squares = _require_squares(as_objects("square", square))
        found = [_examine_fractions(squares[at], wanted) for at in indices(squares.shape[:-2])]
    else:
        squares, element = _as_squares(square)
        found = [_examine(squares[at], element, wanted) for at in indices(squares.shape[:-2])]
    batch = squares.shape[:-2]
    answers = {
        name: _batched([bool(it.held & bit) for it in found], batch, bool) if wanted & bit else None
        for name, bit in PROPERTIES.items()
    }
    return Report(
        **answers,
        line_sum=_batched([it.line_sum for it in found], batch, object),
        line_fault=_batched([it.line_fault for it in found], batch, object),
        value_fault=_batched([it.value_fault for it in found], batch, object),
        failed_test=_batched([it.failed_test for it in found], batch, object),
    )


def is_magic(square: Squares) -> bool | Any:
    """Whether all rows, all columns and both main diagonals have one sum.

    The values may be any that `classify` takes. A batch of shape (..., n, n) gives an array of
    bools.
    """
    if has_fractions(square):
        return classify(square, "magic").magic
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

"""How arrays lie in memory, and how to lend them to C without a copy.

C takes matrices whose rows are packed and ascend. An array that is transposed or flipped is such
a matrix too, once the orientation flags are changed to match.
"""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from ._errors import Error, check
from ._native import ffi, lib
from ._numbers import Array

_POINTER = ffi.typeof("void *")


def pointer(array: Array) -> Any:
    """The address of the first element. It doesn't keep the array alive."""
    # The buffer protocol is the quicker way, but it takes neither gaps nor every dtype.
    is_plain = array.flags.c_contiguous and array.dtype.kind in "biuf"
    return ffi.cast(_POINTER, ffi.from_buffer(array) if is_plain else array.ctypes.data)


def indices(batch: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """`np.ndindex`, at a tenth of its set-up."""
    return itertools.product(*map(range, batch))


def is_packed(array: Array, axis: int = 0) -> bool:
    """Whether the axes from `axis` on are C-contiguous."""
    return array.flags.c_contiguous or array[(0,) * axis + (...,)].flags.c_contiguous


def has_packed_rows(array: Array, row_axis: int) -> bool:
    if array.flags.c_contiguous:
        return True
    matrix = array[(0,) * row_axis]
    return is_packed(matrix, 1) and (len(matrix) == 1 or matrix.strides[0] >= matrix[:1].nbytes)


def lend(matrix: Array) -> tuple[Any, int, int]:
    """The pointer, length and stride, in bytes, of one matrix with packed rows."""
    if matrix.flags.c_contiguous:
        return pointer(matrix), matrix.nbytes, 0
    stride = matrix.strides[0]
    return pointer(matrix), (len(matrix) - 1) * stride + matrix[:1].nbytes, stride


class Turn(NamedTuple):
    """The way from an array to a view of it: swap rows with columns, then flip."""

    transposed: bool = False
    rows_flipped: bool = False
    cols_flipped: bool = False

    def code(self, code: int) -> int:
        """The method or scan that does to the view what `code` does to the array."""
        if self.transposed:
            flips = lib.MAGICSQ_FLIP_ROWS | lib.MAGICSQ_FLIP_COLS
            code ^= lib.MAGICSQ_TRANSPOSE | (0 if code & flips in (0, flips) else flips)
        code ^= lib.MAGICSQ_FLIP_ROWS if self.rows_flipped else 0
        code ^= lib.MAGICSQ_FLIP_COLS if self.cols_flipped else 0
        return code


NO_TURN = Turn()


def upright(array: Array, row_axis: int) -> tuple[Array, Turn] | None:
    """A view of the array that has packed rows, and the turn that made it, if there is one."""
    if has_packed_rows(array, row_axis):
        return array, NO_TURN
    axes = (row_axis, row_axis + 1)
    for transposed, view in ((False, array), (True, array.swapaxes(*axes))):
        descends = [view.strides[axis] < 0 for axis in axes]
        flipped = np.flip(view, tuple(axis for axis in axes if view.strides[axis] < 0))
        if has_packed_rows(flipped, row_axis):
            return flipped, Turn(transposed, *descends)
    return None


def output(out: Array | None, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    """A new array, or the memory of `out` once it is known to fit."""
    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray) or isinstance(out, np.ma.MaskedArray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if out.dtype != dtype:
        raise TypeError(f"out has dtype {out.dtype}, but the result has {np.dtype(dtype)}")
    if out.shape != shape:
        raise Error(f"out has shape {out.shape}, but the result has {shape}", "SHAPE")
    if not out.flags.writeable:
        raise Error("out is read-only", "SHAPE")
    return np.asarray(out)


def packed_output(out: Array | None, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    array = output(out, shape, dtype)
    if not array.flags.c_contiguous:
        raise needs_copy("it must be C-contiguous")
    return array


def chosen_dtype(dtype: DTypeLike | None, out: Array | None, default: DTypeLike) -> np.dtype[Any]:
    if dtype is None:
        return out.dtype if isinstance(out, np.ndarray) else np.dtype(default)
    return np.dtype(dtype)


def match_byte_order(array: Array) -> None:
    """Turns the native numbers that C wrote into the array's own byte order."""
    if not array.dtype.isnative:
        array.byteswap(inplace=True)


def require_apart(source: Array, out: Array) -> None:
    """C sees one matrix at a time, so it can't know that one batch runs into another."""
    if np.may_share_memory(source, out):
        check(lib.MAGICSQ_ERR_OVERLAP)


def needs_copy(requirement: str) -> Error:
    return Error(f"out can't be filled without a copy: {requirement}", "SHAPE")

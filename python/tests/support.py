"""What the tests share: array layouts and assertions."""

from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

import magicsq

REPOSITORY = Path(__file__).parents[2]


def _copy_into(view, array):
    view[...] = array
    return view


def _padded(array):
    *batch, rows, cols = array.shape
    return _copy_into(np.zeros((*batch, rows + 2, cols + 3), array.dtype)[..., 1:-1, 2:-1], array)


def _reversed(*axes):
    return lambda array: np.flip(np.flip(array, axes).copy(), axes)


def _by_columns(layout):
    return lambda array: layout(array.mT).mT


def _misaligned(array):
    memory = np.zeros(array.nbytes + 1, np.uint8)[1:]
    return _copy_into(memory.view(array.dtype).reshape(array.shape), array)


def every_other_column(array):
    return np.repeat(array, 2, axis=-1)[..., ::2]


# Each makes an equal array that lies differently in memory.
ROW_LAYOUTS = {"packed": np.ndarray.copy, "padded": _padded}
TURNED_LAYOUTS = {
    **ROW_LAYOUTS,
    "rows backwards": _reversed(-2),
    "columns backwards": _reversed(-1),
    "both backwards": _reversed(-2, -1),
}
TURNED_LAYOUTS |= {f"{name}, transposed": _by_columns(it) for name, it in TURNED_LAYOUTS.items()}
INPUT_LAYOUTS = {
    **TURNED_LAYOUTS,
    "fortran": np.asfortranarray,
    "first axis backwards": _reversed(0),
    "every other column": every_other_column,
    "misaligned": _misaligned,
    "swapped bytes": lambda array: array.astype(array.dtype.newbyteorder()),
    "read-only": lambda array: np.broadcast_to(array, array.shape),
    "list": np.ndarray.tolist,
}


def each_layout(layouts):
    return pytest.mark.parametrize("layout", layouts.values(), ids=layouts)


def assert_equal(actual, expected):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_array_equal(actual, expected)


@contextmanager
def refused(status, untouched=None):
    """The block must raise this status, and leave an array as it was."""
    before = None if untouched is None else untouched.tobytes()
    with pytest.raises(magicsq.Error) as caught:
        yield
    assert caught.value.status == status
    assert untouched is None or untouched.tobytes() == before

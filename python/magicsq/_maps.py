"""The maps between numbers and cells, for one point or for arrays of them."""

from collections.abc import Callable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np

from ._errors import check
from ._layout import pointer
from ._native import ffi
from ._numbers import Array, as_array, integer, signed, whole

_INT64_MAX = 2**63 - 1

Convert = Callable[[str, SupportsIndex], int]


class Map(NamedTuple):
    """A C function from one array to two, or from two to one."""

    function: Callable[..., int]
    result_type: str = "uint64_t"
    convert: Convert = integer

    def __call__(self, fixed: tuple[int, ...], largest: int, **arguments: Any) -> Any:
        """Integers give ints. Arrays are broadcast, and give arrays. Two results are a tuple.

        `fixed` are the function's first arguments. No valid number passes `largest`.
        """
        answers: list[int] | list[Array]
        if all(isinstance(value, int | float | np.generic) for value in arguments.values()):
            answers = self._point(fixed, arguments)
        else:
            arrays = {name: as_array(name, value) for name, value in arguments.items()}
            answers = self._arrays(fixed, largest <= _INT64_MAX, arrays)
        return answers[0] if len(answers) == 1 else tuple(answers)

    def _point(self, fixed: tuple[int, ...], arguments: dict[str, Any]) -> list[int]:
        given_type = "int64_t *" if self.convert is signed else "uint64_t *"
        given = [ffi.new(given_type, self.convert(*named)) for named in arguments.items()]
        slots = [ffi.new(f"{self.result_type} *") for _ in range(3 - len(given))]
        check(self.function(*fixed, *given, 1, *slots))
        return [slot[0] for slot in slots]

    def _arrays(
        self, fixed: tuple[int, ...], fits_int64: bool, arrays: dict[str, Array]
    ) -> list[Array]:
        shape = np.broadcast(*arrays.values()).shape
        answers = [np.empty(shape, np.int64) for _ in range(3 - len(arrays))]
        if 0 in shape:
            return answers
        # Where no number can pass int64, C refuses a negative one for us, as far too large.
        for name, array in arrays.items():
            if not fits_int64 or array.dtype.kind not in "iu":
                self._require_numbers(name, array)
        given = [_words(array, shape) for array in arrays.values()]
        status = self.function(*fixed, *map(pointer, given), given[0].size, *map(pointer, answers))
        if status:
            for name, array in arrays.items():
                self._require_numbers(name, array)
            check(status)
        if fits_int64 or self.result_type == "int64_t":
            return answers
        return [answer.view(np.uint64) if answer.min() < 0 else answer for answer in answers]

    def _require_numbers(self, name: str, array: Array) -> None:
        """Refuses what `convert` would refuse in any element."""
        if array.dtype.kind not in "iu":
            self.convert(name, array.flat[0])
            # Only `whole` lets anything but an integer come this far.
            whole(name, array.flat[np.argmax(array != np.floor(array))])
        self.convert(name, array.min())
        self.convert(name, array.max())


def _words(array: Array, shape: tuple[int, ...]) -> Array:
    """The numbers, broadcast and packed as 64-bit integers."""
    dtype = np.int64 if array.dtype.kind == "i" else np.uint64
    return np.require(
        array if array.shape == shape else np.broadcast_to(array, shape), dtype, ["C", "A"]
    )

"""What `classify` answers with."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np


class LineFault(NamedTuple):
    """A line whose sum isn't the report's `line_sum`. A diagonal's offset is its shift right."""

    kind: Literal["row", "column", "diagonal", "antidiagonal"]
    offset: int
    sum: int | Any


class ValueFault(NamedTuple):
    """A cell that keeps a square from being distinct or normal."""

    kind: Literal["repeated", "out_of_range"]
    value: int | Any
    row: int
    col: int


@dataclass(frozen=True, eq=False)
class Report:
    """What `classify` found. A property that wasn't asked for is None.

    For a batch, each field is an array of the batch's shape: of bools for a property, and of
    objects for the rest, since a sum may pass 64 bits. Reports are equal if all their fields are.

    Attributes:
        semimagic: All rows and columns have one sum.
        magic: So do both main diagonals.
        distinct: No value occurs twice.
        normal: The values are exactly 1 to n².
        pandiagonal: Magic, and the diagonals that wrap round the edges have that sum too.
        associative: Magic, and all pairs of cells opposite through the centre have one sum.
        most_perfect: Magic, of order 4k, with one sum for all 2x2 blocks, and half of it for all
            pairs of cells n / 2 apart on a diagonal.
        bordered: Magic, and so is each concentric inner square of order 3 or more.
        line_sum: The sum that the lines share, or that most of them have.
        line_fault: The first line with another sum, or None. If pandiagonal was asked for, as it
            is by default, that may be a wrapped diagonal of a square that is magic.
        value_fault: Why the square isn't distinct or normal, or None.
    """

    semimagic: bool | Any
    magic: bool | Any
    distinct: bool | Any
    normal: bool | Any
    pandiagonal: bool | Any
    associative: bool | Any
    most_perfect: bool | Any
    bordered: bool | Any
    line_sum: int | Any
    line_fault: LineFault | Any
    value_fault: ValueFault | Any

    def _key(self) -> tuple[object, ...]:
        fields = vars(self).values()
        return tuple((it.shape, *it.flat) if isinstance(it, np.ndarray) else it for it in fields)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Report) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        raise TypeError("a Report is neither true nor false: test a property, such as .magic")

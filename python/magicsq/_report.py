"""What `classify` answers with."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

LineKind = Literal[
    "row", "column", "diagonal", "antidiagonal", "half_row", "half_column", "bent_diagonal", "block"
]


class LineFault(NamedTuple):
    """A line that keeps a square from having a property, with the sum of its cells.

    A diagonal's offset is its shift right. A half line's is twice the line's, and 1 more for the
    second half. Bent diagonals 4k to 4k + 3 point right and left from the ends of column k, and
    down and up from those of row k. A 2x2 block has its top left cell's row * n + column.
    """

    kind: LineKind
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
        bimagic: Magic, and still so with each number squared.
        trimagic: Bimagic, and magic with each number cubed.
        multiplicative: All rows, columns and both main diagonals have one product.
        franklin: Semimagic, of order 4k, and all half rows, half columns, bent diagonals and 2x2
            blocks have their share of the line sum.
        failed_test: The first of those four whose own test a line fails, or None. `line_fault` is
            then that line: for "bimagic", one whose squares have another sum.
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
    bimagic: bool | Any = None
    trimagic: bool | Any = None
    multiplicative: bool | Any = None
    franklin: bool | Any = None
    failed_test: str | Any = None

    def _key(self) -> tuple[object, ...]:
        fields = vars(self).values()
        return tuple((it.shape, *it.flat) if isinstance(it, np.ndarray) else it for it in fields)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Report) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        raise TypeError("a Report is neither true nor false: test a property, such as .magic")

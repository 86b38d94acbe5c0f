"""Magic squares and matrix traversals at memory speed, on NumPy arrays.

>>> import magicsq
>>> magicsq.gather(magicsq.square(3), "zigzag").tolist()
[8, 1, 3, 4, 5, 6, 7, 9, 2]
"""

from ._argsort import argsort
from ._check import classify, is_magic, standard_form
from ._errors import Error, NoSolutionError, OneOfManyWarning
from ._keys import key_points, key_ranges, keys
from ._moves import gather, scatter
from ._names import Curve, Difficulty, Edge, Method, Ordering, Property, Scan, Unlisted
from ._native import ffi as _ffi
from ._native import lib as _lib
from ._panels import Panel, layout_offsets
from ._permutations import (
    first_magic_3x3,
    next_permutation,
    permutation_rank,
    permutations,
    permute,
)
from ._report import LineFault, Report, ValueFault
from ._sample import Estimate, estimate, sample
from ._scans import scan_cell, scan_offsets, scan_step, scan_step_matrix
from ._search import count, puzzle, solutions, solve
from ._spiral import spiral, spiral_point, spiral_points, spiral_value
from ._squares import constant, square, square_cell, square_tile, square_value

__version__: str = _ffi.string(_lib.magicsq_version()).decode()

__all__ = [
    "Curve",
    "Difficulty",
    "Edge",
    "Error",
    "Estimate",
    "LineFault",
    "Method",
    "NoSolutionError",
    "OneOfManyWarning",
    "Ordering",
    "Panel",
    "Property",
    "Report",
    "Scan",
    "Unlisted",
    "ValueFault",
    "argsort",
    "classify",
    "constant",
    "count",
    "estimate",
    "first_magic_3x3",
    "gather",
    "is_magic",
    "key_points",
    "key_ranges",
    "keys",
    "layout_offsets",
    "next_permutation",
    "permutation_rank",
    "permutations",
    "permute",
    "puzzle",
    "sample",
    "scan_cell",
    "scan_offsets",
    "scan_step",
    "scan_step_matrix",
    "scatter",
    "solutions",
    "solve",
    "spiral",
    "spiral_point",
    "spiral_points",
    "spiral_value",
    "square",
    "square_cell",
    "square_tile",
    "square_value",
    "standard_form",
]

# Tracebacks and pickles then use the public names, which outlive the private modules.
_EXCEPTIONS = Error, NoSolutionError, OneOfManyWarning
for _public in (*_EXCEPTIONS, Estimate, LineFault, Panel, Report, ValueFault):
    _public.__module__ = __name__

"""Names and keywords, as the C interface's constants."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict, get_args

import numpy as np

from ._errors import Error
from ._native import lib

Method = Literal["classic", "matlab", "lux", "pandiagonal", "bordered"]
Scan = Literal["clockwise", "zigzag", "diagonal", "snake", "outward", "raster", "hilbert", "morton"]
Curve = Literal["hilbert", "morton"]
# A scan, or a scan and then any of its flags: ("snake", "transpose").
BlockOrder = Scan | Sequence[str]
Edge = Literal["repeat", "zero", "skip"]
Ordering = Literal["lexicographic", "insertion"]
Unlisted = Literal["any", "positive"]
Difficulty = Literal["easy", "medium", "hard"]
Property = Literal[
    "semimagic",
    "magic",
    "distinct",
    "normal",
    "pandiagonal",
    "associative",
    "most_perfect",
    "bordered",
    "bimagic",
    "trimagic",
    "multiplicative",
    "franklin",
]
Properties = Property | Iterable[Property]


class Orientation(TypedDict, total=False):
    """The keywords that turn a square. They apply in this order."""

    transpose: bool
    flip_rows: bool
    flip_cols: bool


class ScanOrientation(Orientation, total=False):
    """The keywords that turn a scan, and the one that runs it backwards."""

    reverse: bool


def _constants(prefix: str, names: Iterable[str]) -> dict[str, int]:
    return {name: getattr(lib, f"MAGICSQ_{prefix}{name.upper()}") for name in names}


PROPERTIES = _constants("PROP_", get_args(Property))
# Those from bimagic on are tested only when asked for.
USUAL_PROPERTIES = PROPERTIES["bimagic"] - 1
_METHODS = _constants("METHOD_", get_args(Method))
_SCANS = _constants("SCAN_", get_args(Scan))
_CURVES = _constants("SCAN_", get_args(Curve))
_EDGES = _constants("EDGE_", get_args(Edge))
_ORDERINGS = _constants("ORDERING_", get_args(Ordering))
_UNLISTED = _constants("UNLISTED_", get_args(Unlisted))
_DIFFICULTIES = _constants("DIFFICULTY_", get_args(Difficulty))
_SQUARE_FLAGS = _constants("", Orientation.__annotations__)
_SCAN_FLAGS = _constants("", ScanOrientation.__annotations__)
_TYPES = _constants("TYPE_", ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64"])


def _choose(what: str, name: object, constants: Mapping[str, int], status: str) -> int:
    if not isinstance(name, str):
        raise TypeError(f"the {what} must be a name, not {type(name).__name__}")
    if name not in constants:
        raise Error(f"unknown {what} {name!r}: use one of {', '.join(constants)}", status)
    return constants[name]


def _flags(keywords: Mapping[str, object], constants: Mapping[str, int]) -> int:
    flags = 0
    for keyword, is_set in keywords.items():
        if keyword not in constants:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        if is_set:
            flags |= constants[keyword]
    return flags


def method_code(method: str, orientation: Orientation) -> int:
    return _choose("method", method, _METHODS, "UNKNOWN_KIND") | _flags(orientation, _SQUARE_FLAGS)


def scan_flags(orientation: ScanOrientation) -> int:
    return _flags(orientation, _SCAN_FLAGS)


def scan_code(scan: str, orientation: ScanOrientation) -> int:
    return _choose("scan", scan, _SCANS, "UNKNOWN_KIND") | scan_flags(orientation)


def curve_code(curve: str) -> int:
    return _choose("curve", curve, _CURVES, "UNKNOWN_KIND")


def block_order_code(order: BlockOrder) -> int:
    scan, *flags = order if isinstance(order, list | tuple) and order else [order]
    bits = {_choose("flag", flag, _SCAN_FLAGS, "UNKNOWN_FLAG") for flag in flags}
    return _choose("block order", scan, _SCANS, "UNKNOWN_KIND") | sum(bits)


def edge_code(edge: str) -> int:
    return _choose("edge", edge, _EDGES, "UNKNOWN_KIND")


def ordering_code(order: str) -> int:
    return _choose("order", order, _ORDERINGS, "UNKNOWN_KIND")


def unlisted_code(numbers: str) -> int:
    return _choose("numbers", numbers, _UNLISTED, "UNKNOWN_KIND")


def difficulty_code(difficulty: Difficulty) -> int:
    return _choose("difficulty", difficulty, _DIFFICULTIES, "UNKNOWN_KIND")


def property_bits(properties: Properties) -> int:
    names = [properties] if isinstance(properties, str) else properties
    return sum({_choose("property", name, PROPERTIES, "UNKNOWN_FLAG") for name in names})


def type_code(dtype: np.dtype[Any]) -> int:
    """The element type's constant, whatever its byte order."""
    code = _TYPES.get(f"{dtype.kind}{8 * dtype.itemsize}")
    if code is None:
        raise TypeError(f"the dtype must be an integer type, float32 or float64, not {dtype}")
    return code

"""Fractions and decimals, as whole multiples of one unit. The library knows only integers."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from ._errors import Error
from ._numbers import Array

Exact = int | Fraction | Decimal

# Past this many digits, the mere conversion of a number could fill the memory.
_MAX_DIGITS = 100


def _is_fractional(kind: type) -> bool:
    return issubclass(kind, Fraction | Decimal)


def has_fractions(values: Any) -> bool:
    """Whether it is a Fraction or a Decimal, or an array or nested list with one."""
    if isinstance(values, np.ndarray):
        return values.dtype == object and any(map(_is_fractional, set(map(type, values.flat))))
    if isinstance(values, list | tuple):
        kinds = set(map(type, values))
        is_nested = any(issubclass(kind, list | tuple | np.ndarray) for kind in kinds)
        return any(map(has_fractions, values) if is_nested else map(_is_fractional, kinds))
    return _is_fractional(type(values))


def _fraction(value: Any) -> Fraction:
    if isinstance(value, Decimal):
        if not value.is_finite():
            raise Error(f"{value} is not a number", "NOT_INTEGER")
        if value and abs(value.adjusted()) > _MAX_DIGITS:
            raise Error(f"{value} is too large or too small", "NUMBER_RANGE")
    elif isinstance(value, float | np.floating):
        if not value.is_integer():
            raise Error(f"the float {value} is not exact: use Fraction or Decimal", "NOT_INTEGER")
        return Fraction(int(value))
    elif isinstance(value, np.integer):
        return Fraction(int(value))
    elif not isinstance(value, int | Fraction):
        raise TypeError(f"expected an int, a Fraction or a Decimal, not {type(value).__name__}")
    return Fraction(value)


@dataclass(frozen=True)
class Scale:
    """The common denominator of some numbers, and the style that they were written in.

    Attributes:
        places: The most decimal places, or None if there was a Fraction or no Decimal.
    """

    denominator: int = 1
    places: int | None = None

    @staticmethod
    def of(values: Iterable[Any]) -> "Scale":
        denominator, places, has_fraction = 1, None, False
        for value in values:
            denominator = math.lcm(denominator, _fraction(value).denominator)
            if denominator > 10**_MAX_DIGITS:
                raise Error("the common denominator is too large", "NUMBER_RANGE")
            has_fraction |= isinstance(value, Fraction)
            if isinstance(value, Decimal):
                places = min(max(places or 0, -int(value.as_tuple().exponent)), _MAX_DIGITS)
        return Scale(denominator, None if has_fraction else places).divided(1)

    def up(self, value: Any, limit: int) -> int:
        """The value in units."""
        units = int(_fraction(value) * self.denominator)
        if abs(units) > limit:
            cause = f"the common denominator {self.denominator} takes {value}"
            cause = cause if self.denominator > 1 else f"{value} is"
            raise Error(f"{cause} past the limit of {limit}", "NUMBER_RANGE")
        return units

    def up_all(self, values: Array, limit: int) -> Array:
        units = [self.up(value, limit) for value in values.flat]
        return np.array(units, np.int64).reshape(values.shape)

    def divided(self, divisor: int) -> "Scale":
        """The scale of a smaller unit. Decimals get more places, or give way to fractions."""
        denominator = self.denominator * divisor
        if self.places is None:
            return Scale(denominator)
        enough = range(self.places, self.places + denominator.bit_length() + 1)
        return Scale(denominator, next((it for it in enough if 10**it % denominator == 0), None))

    def down(self, units: int) -> Fraction | Decimal:
        """So many units, in the style of the input."""
        if self.places is None:
            return Fraction(units, self.denominator)
        # Arithmetic on a Decimal would round to the precision of the caller's context.
        return Decimal(f"{units * 10**self.places // self.denominator}e-{self.places}")

    def down_all(self, units: Array) -> Array:
        values = [self.down(value) for value in units.ravel().tolist()]
        return np.array(values, object).reshape(units.shape)

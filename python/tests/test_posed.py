"""Puzzles as people pose them: numbers that aren't listed, fractions and decimals."""

import decimal
import itertools
import pickle
import tracemalloc
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from support import assert_equal, refused

import magicsq

LO_SHU = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]])


def grid(text, number=int):
    return [[None if it == "." else number(it) for it in row.split()] for row in text.split("|")]


def written(square):
    return " | ".join(" ".join(map(str, row)) for row in square)


def line_sums(square):
    square = np.array(square, object)
    return {sum(line) for line in [*square, *square.T, square.diagonal(), square[::-1].diagonal()]}


@pytest.mark.parametrize(
    ("puzzle", "number", "numbers", "answer"),
    [
        (". 29 . | 45 . . | 32 . 37", int, "any", "43 29 48 | 45 40 35 | 32 51 37"),
        ("43 29 48 | 45 40 35 | 32 51 .", int, range(1, 101), "43 29 48 | 45 40 35 | 32 51 37"),
        (". 14 12 | 14 12 . | 12 10 14", int, "any", "10 14 12 | 14 12 10 | 12 10 14"),
        ("1 2 4 | . . . | . . .", int, "any", "1 2 4 | 16/3 7/3 -2/3 | 2/3 8/3 11/3"),
        (
            "2/3 . . | . 5/12 7/12 | . . .",
            Fraction,
            "any",
            "2/3 1/12 1/2 | 1/4 5/12 7/12 | 1/3 3/4 1/6",
        ),
        (
            "2.8 . . | . 3.5 . | . 0.7 .",
            Decimal,
            [Decimal("0.7") * k for k in range(1, 10)],
            "2.8 6.3 1.4 | 2.1 3.5 4.9 | 5.6 0.7 4.2",
        ),
        ("2.0 7 . | . . . | . . .", Decimal, None, "2.0 7.0 6.0 | 9.0 5.0 1.0 | 4.0 3.0 8.0"),
        (". 1 . | 2 . . | . 2 .", Decimal, "any", "1.5 1.0 2.0 | 2.0 1.5 1.0 | 1.0 2.0 1.5"),
        (
            ".1 .2 .4 | . . . | . . .",
            Decimal,
            "any",
            "1/10 1/5 2/5 | 8/15 7/30 -1/15 | 1/15 4/15 11/30",
        ),
    ],
)
def test_only_answers(puzzle, number, numbers, answer):
    cells = grid(puzzle, number)
    assert written(magicsq.solve(cells, numbers=numbers)) == answer
    assert [written(it) for it in magicsq.solutions(cells, numbers=numbers)] == [answer]
    [[listed]] = magicsq.solutions(cells, numbers=numbers, batch_size=5)
    assert written(listed) == answer
    assert magicsq.count(cells, numbers=numbers) == 1


def test_one_of_many_is_said_and_not_listed():
    date = grid("14 7 20 20 | . . . . | . . . . | . . . .")
    with pytest.warns(magicsq.OneOfManyWarning, match="one of many"):
        square = magicsq.solve(date, numbers="any")
    assert (square.dtype, line_sums(square)) == (np.int64, {61})
    for job in (magicsq.solutions, magicsq.count):
        with refused("ENDLESS"):
            job(date, numbers="any")
        with refused("OPEN_SUM"):
            job(4, numbers="positive")
    square = magicsq.solve(date, numbers="positive")
    assert (line_sums(square), len(set(square.flat)), square.min() > 0) == ({61}, 15, True)


def test_a_batch_is_scaled_grid_by_grid():
    squares = [LO_SHU * Fraction(1, 10**14 + odd) for odd in (1, 3)]
    puzzles = np.where(LO_SHU > 5, None, squares)
    assert_equal(magicsq.solve(puzzles, numbers="any"), squares)
    assert magicsq.is_magic(squares).all()
    mixed = magicsq.solve([grid(f"1 2 {it} | . . . | . . .") for it in (3, 4, 6)], numbers="any")
    assert [line_sums(square) for square in mixed] == [{6}, {7}, {9}]


def test_a_puzzle_of_fractions():
    eighths = [Fraction(k, 8) for k in range(1, 17)]
    puzzle, solution = magicsq.puzzle(4, numbers=eighths, seed=2)
    assert (sorted(solution.flat), line_sums(solution)) == (eighths, {Fraction(17, 4)})
    assert_equal(list(magicsq.solutions(puzzle, numbers=eighths, sum=Fraction(17, 4))), [solution])


def test_decimals_ignore_the_context():
    square = LO_SHU * Decimal("1234567.0001")
    with decimal.localcontext(prec=3):
        answer = magicsq.solve(np.where(LO_SHU > 5, Decimal("NaN"), square), numbers="any")
    assert written(answer) == written(square)


def test_reasons():
    with pytest.raises(magicsq.NoSolutionError, match=r"row 0; row 2$"):
        magicsq.solve(grid("1 2 3 | . . . | 4 5 6"), numbers="any")
    with pytest.raises(magicsq.NoSolutionError, match='numbers="any"'):
        magicsq.solve(grid(". 29 . | 45 . . | 32 . 37"))
    with pytest.raises(magicsq.NoSolutionError, match='numbers="any"'):
        magicsq.solve(4, sum=53)
    with pytest.raises(magicsq.NoSolutionError, match=r'multiplied by 2.*numbers="any"'):
        magicsq.solve(grid("1/2 . . | . . . | . . .", Fraction))


@pytest.mark.parametrize(
    ("status", "cells", "keywords"),
    [
        ("UNKNOWN_KIND", 3, {"numbers": "all"}),
        ("UNLISTED_ORDER", 101, {"numbers": "any"}),
        ("NOT_INTEGER", 3, {"numbers": "positive", "sum": Fraction(31, 2)}),
        ("NOT_INTEGER", [[Fraction(1, 2), 0.1], [None, None]], {}),
        ("NOT_INTEGER", 3, {"sum": Decimal("Infinity")}),
        ("NUMBER_RANGE", 3, {"sum": Decimal("1e999999999")}),
        ("NUMBER_RANGE", 3, {"numbers": [Fraction(1, k) for k in range(1, 1000)]}),
    ],
)
def test_bad_numbers(status, cells, keywords):
    for job in (magicsq.solve, magicsq.solutions, magicsq.count, magicsq.puzzle):
        with refused(status):
            job(cells, **keywords)


def test_a_common_denominator_past_the_limit_is_named():
    with pytest.raises(magicsq.Error, match="common denominator 1000000007 takes 10000000 past"):
        magicsq.solve([[Fraction(1, 10**9 + 7), 10**7], [None, None]], numbers="any")


def test_checking_fractions():
    halves = LO_SHU * Fraction(1, 2)
    report = magicsq.classify(halves)
    assert (report.magic, report.distinct, report.normal) == (True, True, False)
    assert report.line_sum == Fraction(15, 2)
    assert report.value_fault == ("out_of_range", Fraction(1, 2), 0, 1)
    assert magicsq.classify(LO_SHU * Decimal("1.0")).normal
    tenths = (LO_SHU * Decimal("0.1")).tolist()
    assert magicsq.is_magic(tenths)
    tenths[2][2] = Decimal("0.20000000000000001")
    assert magicsq.classify(tenths).line_fault == ("row", 2, Decimal("1.50000000000000001"))


def test_equal_reports_are_equal():
    for squares in (LO_SHU, [LO_SHU, LO_SHU + np.eye(3)]):
        report = magicsq.classify(squares)
        assert report == magicsq.classify(squares) == pickle.loads(pickle.dumps(report))
        assert len({report, magicsq.classify(squares)}) == 1
        assert report not in (magicsq.classify(LO_SHU + 1), magicsq.classify([LO_SHU]), None)


def test_masked_in_a_list_is_a_blank_or_is_refused():
    cells = LO_SHU.tolist()
    cells[1][1] = np.ma.masked
    assert_equal(magicsq.solve(cells), LO_SHU)
    for call in (
        lambda: magicsq.gather(cells, "zigzag"),
        lambda: magicsq.is_magic(cells),
        lambda: magicsq.is_magic([[Fraction(1), np.ma.masked], [1, 1]]),
        lambda: magicsq.permute(cells[1], 0),
        lambda: magicsq.solve(3, numbers=[*range(8), np.ma.masked]),
    ):
        with pytest.raises(TypeError, match="masked"):
            call()


@pytest.mark.parametrize("kind", [set, frozenset, iter, lambda it: dict.fromkeys(it).keys()])
def test_numbers_may_be_any_iterable(kind):
    assert magicsq.count(3, numbers=kind(range(11, 20))) == 8
    assert line_sums(magicsq.first_magic_3x3(kind(range(11, 20)))[0]) == {45}


def test_too_many_numbers_are_refused_in_little_memory():
    tracemalloc.start()
    for numbers in (range(1, 10**9), range(10**30), np.broadcast_to(np.int8(1), 10**9)):
        with refused("TOO_MANY_NUMBERS"):
            magicsq.solve(3, numbers=numbers, sum=15)
        with refused("SHAPE"):
            magicsq.first_magic_3x3(numbers)
    with refused("SHAPE"):
        magicsq.solve(range(10**9))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**6
    with refused("TOO_MANY_NUMBERS"):
        magicsq.solve(3, numbers=itertools.repeat(1), sum=3)

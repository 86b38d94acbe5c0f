import itertools
import math
from fractions import Fraction

import numpy as np
import oracles
import pytest
from support import assert_equal, refused

import magicsq


def test_draws_are_solutions_and_a_seed_repeats_them():
    draws = list(magicsq.sample(6, 5, seed=1))
    assert len({square.tobytes() for square in draws}) == 5
    for square in draws:
        assert oracles.has_equal_lines(square)
        assert sorted(square.flat) == list(range(1, 37))
    assert_equal(np.array(list(itertools.islice(magicsq.sample(6, seed=1, threads=2), 5))), draws)
    assert not np.array_equal(list(magicsq.sample(4, 5)), list(magicsq.sample(4, 5)))
    assert list(magicsq.sample(4, 0)) == []


def test_draws_keep_givens_and_fractions():
    grid = [[Fraction(4), None, None], [None, None, Fraction(7, 2)], [None] * 3]
    (square,) = magicsq.sample(grid, 1, numbers=[Fraction(k, 2) for k in range(1, 10)])
    assert (2 * square).tolist() == [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


def test_estimates():
    shares = []
    found = magicsq.estimate(
        6, relative_error=0.05, up_to_symmetry=True, seed=1, progress=shares.append
    )
    assert 0 < found.relative_error <= 0.05
    assert 10**found.log10_count == pytest.approx(17_753_889_197_660_635_632, rel=0.2)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert magicsq.estimate(4) == (pytest.approx(math.log10(7040)), 0)


def test_a_timeout_gives_what_is_known():
    with pytest.raises(TimeoutError, match="not known"):
        magicsq.estimate(64, timeout=0.01)
    found = magicsq.estimate(7, properties="associative", relative_error=1e-9, timeout=2)
    assert 18.5 < found.log10_count < 19.5


def test_no_solution_and_refusals():
    assert magicsq.estimate(6, properties="associative") == (-math.inf, 0)
    with pytest.raises(magicsq.NoSolutionError, match="4k"):
        magicsq.sample(6, properties="associative")
    for function in (magicsq.sample, magicsq.estimate):
        with refused("SAMPLE_KIND"):
            function(5, properties="pandiagonal")
        with refused("SAMPLE_NUMBERS"):
            function(5, numbers="positive")
        with refused("SHAPE"):
            function(np.full((2, 3, 3), np.nan))
    with refused("TARGET_ERROR"):
        magicsq.estimate(5, relative_error=0)

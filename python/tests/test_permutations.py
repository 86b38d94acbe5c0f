import itertools

import numpy as np
import oracles
import pytest
from support import assert_equal, refused

import magicsq

LISTINGS = {
    "lexicographic": np.array(list(itertools.permutations(range(5)))),
    "insertion": np.array([oracles.insertion_order(range(5), rank) for rank in range(120)]),
}


@pytest.mark.parametrize("order", LISTINGS)
@pytest.mark.parametrize("dtype", ["i1", "i4", ">i4", "f4", "i8", "U2"])
def test_items_of_any_dtype(order, dtype):
    items = np.array([50, 7, 7, 31, 2], dtype)[::-1]
    listing = items[LISTINGS[order]]
    assert_equal(magicsq.permutations(items, order=order), listing)
    out = np.empty((9, 5), dtype)
    assert magicsq.permutations(items, 100, 9, order, out=out) is out
    assert_equal(out, listing[100:109])
    assert_equal([magicsq.permute(items, rank, order) for rank in range(120)], listing)


def test_a_listing_of_many_chunks():
    assert_equal(magicsq.permutations(8, 3), list(itertools.permutations(range(8)))[3:])


def test_few_and_many_items():
    assert magicsq.permutations(0).shape == (1, 0)
    assert magicsq.permutations(3, 6).shape == (0, 3)
    assert_equal(magicsq.permutations(30, 1, 1), [[*range(28), 29, 28]])
    last = oracles.insertion_order(range(30), 2**64 - 1)
    assert_equal(magicsq.permute(30, 2**64 - 1, "insertion"), last)
    assert magicsq.permutation_rank(last, "insertion") == 2**64 - 1


@pytest.mark.parametrize("order", LISTINGS)
def test_ranks_of_a_batch(order):
    batch = np.asfortranarray(LISTINGS[order].reshape(2, 60, 5))
    assert_equal(magicsq.permutation_rank(batch, order), np.arange(120).reshape(2, 60))


@pytest.mark.parametrize("items", [[1, 1, 1, 2], [-(2**62), 0, 0, 2**62], [0.25, 0.5], "aabc", [3]])
def test_successors(items):
    arrangement, seen = np.array(list(items)), []
    while arrangement is not None:
        seen.append(arrangement)
        arrangement = magicsq.next_permutation(arrangement)
    assert_equal(seen, sorted(set(itertools.permutations(items))))


def test_the_legacy_search():
    square, rank = magicsq.first_magic_3x3(range(1, 10))
    assert (square.tolist(), rank) == ([[2, 7, 6], [9, 5, 1], [4, 3, 8]], 69074)
    square, rank = magicsq.first_magic_3x3(range(1, 10), "insertion")
    assert (square.tolist(), rank) == ([[4, 9, 2], [3, 5, 7], [8, 1, 6]], 69074)
    with pytest.raises(magicsq.NoSolutionError):
        magicsq.first_magic_3x3([2**k for k in range(9)])


def test_refusals():
    out = np.zeros((3, 3), np.int64)
    with refused("RANK_RANGE", out):
        magicsq.permutations(3, 4, 3, out=out)
    with refused("OVERLAP", out):
        magicsq.permutations(out[1], 0, 3, out=out)
    with refused("RANK_RANGE"):
        magicsq.permute(3, 6)
    with refused("OVERFLOW"):
        magicsq.permute(-3, 0)
    with refused("SHAPE"):
        magicsq.permute(out, 0)
    with refused("NOT_PERMUTATION"):
        magicsq.permutation_rank([0, 2, 2])
    with refused("OVERFLOW"):
        magicsq.permutation_rank([0, 1 + 2**32])
    with refused("NOT_INTEGER"):
        magicsq.permutation_rank([0, 1.5])
    with refused("SHAPE"):
        magicsq.first_magic_3x3(range(10))

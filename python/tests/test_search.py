import itertools
import time

import numpy as np
import oracles
import pytest
from support import INPUT_LAYOUTS, assert_equal, each_layout, refused

import magicsq

LO_SHU = oracles.siamese(3)
ORDER_3 = sorted(oracles.oriented(LO_SHU, **turn).tolist() for turn in oracles.ORIENTATIONS)
BLANKS = LO_SHU % 7 != 1


def grid_with(n, cells):
    return [[cells.get((row, col)) for col in range(n)] for row in range(n)]


@pytest.mark.parametrize(
    "grid",
    [
        np.where(BLANKS, None, LO_SHU),
        np.where(BLANKS, None, LO_SHU).tolist(),
        [list(row) for row in np.ma.array(LO_SHU, mask=BLANKS)],
        np.ma.array(LO_SHU * ~BLANKS, mask=BLANKS, dtype=">u2"),
        np.ma.array(np.where(BLANKS, 0.5, LO_SHU).T.copy(), mask=BLANKS.T.copy()).T,
        list(np.ma.array(LO_SHU * ~BLANKS, mask=BLANKS)),
    ],
)
def test_ways_to_mark_a_blank(grid):
    assert_equal(magicsq.solve(grid), LO_SHU)


@each_layout(INPUT_LAYOUTS)
def test_batches_with_nan_for_blank(layout):
    squares = np.reshape(ORDER_3, (2, 4, 3, 3))
    grids = layout(np.where(squares % 7 == 1, squares, np.nan))
    assert_equal(magicsq.solve(grids), squares)
    assert_equal(magicsq.count(grids), np.ones((2, 4)))


def test_seeds():
    squares = [magicsq.solve(12, seed=seed) for seed in (1, 1, 2)]
    assert all(map(oracles.is_normal_magic, squares))
    assert squares[0].tolist() == squares[1].tolist() != squares[2].tolist()


def test_own_numbers():
    square = magicsq.solve(grid_with(3, {(1, 1): 0}), numbers=range(-16, 17, 4))
    assert ((square + 20) // 4).tolist() in ORDER_3

    top = [22, 4, 20, 14]
    square = magicsq.solve([top, *[[None] * 4] * 3], numbers=np.arange(60, 0, -1.0), sum=60.0)
    assert oracles.has_equal_lines(square)
    assert square[0].tolist() == top
    assert len(set(square.flat) & set(range(1, 61))) == 16


def test_a_pool_needs_no_sum():
    assert magicsq.count(3, numbers=range(1, 13)) == 64
    squares = list(magicsq.solutions(3, numbers=range(1, 13)))
    assert {square[0].sum() for square in squares} == {15, 18, 21, 24}


def test_the_famous_kinds():
    assert magicsq.count(4, properties="most_perfect", up_to_symmetry=True) == 48
    bordered = magicsq.solve(9, properties="bordered")
    assert all(oracles.has_equal_lines(bordered[k:-k, k:-k]) for k in (1, 2, 3))
    franklin = magicsq.solve(8, properties="franklin")
    assert_equal(franklin.reshape(16, 4).sum(axis=1), np.full(16, 130))


def test_no_solution_has_a_reason():
    grid = [[1, 2, 3], [None] * 3, [None] * 3]
    for job in (magicsq.solve, magicsq.puzzle):
        with pytest.raises(magicsq.NoSolutionError, match="row"):
            job(grid)
    assert magicsq.count(grid) == 0
    assert list(magicsq.solutions(grid)) == list(magicsq.solutions(grid, batch_size=2)) == []


def test_no_solution_names_the_grid_of_a_batch():
    grids = np.full((2, 3, 3, 3), np.nan)
    grids[1, 2, 1, 1] = 4
    with pytest.raises(magicsq.NoSolutionError, match=r"^grid\[1, 2\]: "):
        magicsq.solve(grids)


def test_listing():
    assert sorted(square.tolist() for square in magicsq.solutions(3)) == ORDER_3
    assert_equal(list(magicsq.solutions(3, up_to_symmetry=True)), ORDER_3[:1])
    squares = list(magicsq.solutions(4))
    assert len({square.tobytes() for square in squares}) == len(squares) == 7040
    assert all(map(oracles.is_normal_magic, squares))


@pytest.mark.parametrize(("size", "sizes"), [(3, [3, 3, 2]), (4, [4, 4]), (100, [8])])
def test_listing_in_batches(size, sizes):
    batches = list(magicsq.solutions(3, batch_size=size))
    assert list(map(len, batches)) == sizes
    assert sorted(np.concatenate(batches).tolist()) == ORDER_3


def test_listing_is_lazy():
    squares = itertools.islice(magicsq.solutions(5, properties="semimagic"), 3)
    assert [square.sum(axis=0).tolist() for square in squares] == [[65] * 5] * 3


@pytest.mark.parametrize(
    ("n", "properties", "published"),
    [
        (0, "magic", 1),
        (2, "magic", 0),
        (3, "semimagic", 9),
        (4, "magic", 880),
        (4, "associative", 48),
        (5, ["pandiagonal", "associative"], 16),
    ],
)
def test_published_counts(n, properties, published):
    problem = {"properties": properties, "up_to_symmetry": True}
    assert magicsq.count(n, **problem) == published
    assert magicsq.count(n, **problem, threads=None) == published
    assert len(list(magicsq.solutions(n, **problem))) == published


def test_shards_add_up():
    grid, shards = grid_with(4, {(0, 0): 16}), [(shard, 7) for shard in range(7)]
    assert sum(magicsq.count(grid, shard=shard) for shard in shards) == 416
    assert sum(len(list(magicsq.solutions(grid, shard=shard))) for shard in shards) == 416


def test_progress_rises_to_one():
    shares = []
    assert magicsq.count(np.full((2, 4, 4), np.nan), progress=shares.append).tolist() == [7040] * 2
    assert shares == sorted(shares)
    assert 0.5 in shares
    assert shares[-1] == 1


def test_timeout():
    with pytest.raises(TimeoutError):
        magicsq.count(6, timeout=0.01)


def test_timeout_covers_a_batch_of_easy_grids():
    with pytest.raises(TimeoutError):
        magicsq.count(np.full((2, 3, 3), np.nan), timeout=0.01, progress=lambda _: time.sleep(0.02))


@pytest.mark.parametrize("givens", [None, 7])
def test_a_puzzle_has_one_solution(givens):
    grid, solution = magicsq.puzzle(4, givens=givens, seed=3)
    assert oracles.is_normal_magic(solution)
    assert givens in (None, grid.count())
    assert not grid.data[grid.mask].any()
    (everything,) = magicsq.solutions(4, batch_size=7040)
    fits = ((everything == grid.data) | grid.mask).all(axis=(1, 2))
    assert_equal(everything[fits], [solution])


@pytest.mark.parametrize(
    ("status", "grid", "keywords"),
    [
        ("OVERFLOW", -3, {}),
        ("SEARCH_ORDER", 10**9, {}),
        ("SHAPE", [[1, None]], {}),
        ("SHAPE", [[1, None], [2]], {}),
        ("NOT_INTEGER", grid_with(3, {(1, 1): 5.5}), {}),
        ("NOT_INTEGER", np.full((3, 3), np.inf), {}),
        ("OVERFLOW", grid_with(3, {(1, 1): 2**64 + 5}), {}),
        ("OVERFLOW", np.full((3, 3), 2**64 - 1, np.uint64), {}),
        ("OVERFLOW", np.full((3, 3), 2.0**63), {}),
        ("NUMBER_RANGE", grid_with(3, {(1, 1): 2**62}), {}),
        ("TOO_FEW_NUMBERS", 3, {"numbers": [1, 2]}),
        ("NOT_INTEGER", 3, {"numbers": np.arange(9) / 2}),
        ("NOT_INTEGER", 3, {"sum": 15.5}),
        ("OVERFLOW", 3, {"sum": 2**64 + 15}),
        ("UNKNOWN_FLAG", 3, {"properties": "normal"}),
    ],
)
def test_bad_problems(status, grid, keywords):
    for job in (magicsq.solve, magicsq.solutions, magicsq.count, magicsq.puzzle):
        with refused(status):
            job(grid, **keywords)


def test_bad_settings():
    with refused("SHARD_RANGE"):
        magicsq.solutions(3, shard=(2, 2))
    with refused("OVERFLOW"):
        magicsq.solutions(3, batch_size=0)
    with refused("SHAPE"):
        magicsq.solutions(np.ones((2, 3, 3)))
    with refused("OVERFLOW"):
        magicsq.count(3, threads=-1)
    with refused("OVERFLOW"):
        magicsq.solve(3, timeout=float("nan"))
    with refused("PUZZLE_ORDER"):
        magicsq.puzzle(7)
    with refused("NO_SUM"):
        magicsq.puzzle(3, numbers=range(20))
    with refused("PUZZLE_PROPERTY"):
        magicsq.puzzle(5, properties="bordered")
    for grid in (3.5, LO_SHU * 1j, [["a"]]):
        with pytest.raises(TypeError):
            magicsq.solve(grid)

import tracemalloc

import numpy as np
import oracles
import pytest
from support import (
    INPUT_LAYOUTS,
    REPOSITORY,
    TURNED_LAYOUTS,
    assert_equal,
    each_layout,
    every_other_column,
    refused,
)

import magicsq


@pytest.mark.parametrize("dtype", [*"bBhHiIlLqQfd", ">i4", "<i4", ">f8", ">u2"])
def test_every_dtype(dtype):
    square = magicsq.square(11, dtype=dtype)
    assert square.dtype == dtype
    assert_equal(square, oracles.siamese(11))


def test_defaults():
    assert magicsq.square(np.int8(101)).dtype == np.int64
    assert magicsq.square(0).shape == (0, 0)
    assert magicsq.square_tile(5, (5, 1), (0, 3)).shape == (0, 3)
    assert magicsq.square_tile(5, (1, 5), (3, 0)).shape == (3, 0)


@pytest.mark.parametrize("n", [1, 3, 4, 5, 6, 8, 10, 14])
def test_matlab(n):
    recorded = np.loadtxt(REPOSITORY / f"tests/data/matlab/magic-{n}.txt", ndmin=2)
    assert_equal(magicsq.square(n, "matlab", dtype=float), recorded)


def test_each_name_picks_its_method():
    lux, bordered = magicsq.square(10, "lux"), magicsq.square(10, "bordered")
    pandiagonal = magicsq.square(9, "pandiagonal")
    assert all(map(oracles.is_normal_magic, [lux, bordered, pandiagonal]))
    assert np.ptp(lux.reshape(5, 2, 5, 2), axis=(1, 3)).max() == 3
    assert all(oracles.has_equal_lines(bordered[k:-k, k:-k]) for k in (1, 2, 3))
    assert oracles.is_pandiagonal(pandiagonal)


@each_layout(TURNED_LAYOUTS)
@pytest.mark.parametrize(("rows", "cols"), [(3, 5), (1, 4), (4, 1)])
def test_tiles_fill_any_layout_in_any_orientation(layout, rows, cols):
    for turn in oracles.ORIENTATIONS:
        out = layout(np.zeros((rows, cols), ">i4"))
        assert magicsq.square_tile(9, (1, 3), (rows, cols), out=out, **turn) is out
        assert_equal(out, oracles.oriented(oracles.siamese(9), **turn)[1:, 3:][:rows, :cols])
        assert out.base is None or np.count_nonzero(out.base) == out.size


@each_layout(TURNED_LAYOUTS)
def test_out_is_filled_without_a_copy(layout):
    out = layout(np.zeros((301, 301)))
    tracemalloc.start()
    magicsq.square(301, out=out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < out.nbytes / 20
    assert out[0, 150] == 1


@pytest.mark.parametrize("band_bytes", [1, 200])
def test_bands_join_up(monkeypatch, band_bytes):
    monkeypatch.setattr("magicsq._squares._BAND_BYTES", band_bytes)
    assert_equal(magicsq.square(11), oracles.siamese(11))


def test_the_largest_order():
    n = 2**32 - 1
    assert magicsq.square_tile(n, (n - 1, n // 2), (1, 1)).tolist() == [[n * n]]
    assert magicsq.square_value(n, n // 2, n // 2) == (n * n + 1) // 2
    assert magicsq.square_value(n, [0, n - 1], n // 2).tolist() == [1, n * n]
    assert magicsq.square_cell(n, [1, n * n])[0].tolist() == [0, n - 1]
    assert magicsq.constant(n) == n * (n * n + 1) // 2


@pytest.mark.parametrize("turn", oracles.ORIENTATIONS)
def test_maps_broadcast(turn):
    square = oracles.oriented(oracles.siamese(5), **turn)
    assert_equal(magicsq.square_value(5, *np.ogrid[:5, :5], **turn), square)
    assert_equal(magicsq.square_cell(5, square, **turn), np.indices((5, 5)))


@pytest.mark.parametrize(
    ("status", "n", "corner", "out"),
    [
        ("ORDER", 2, (0, 0), np.ones((2, 2))),
        ("TYPE_TOO_SMALL", 12, (0, 0), np.ones((2, 2), np.int8)),
        ("TYPE_TOO_SMALL", 4097, (0, 0), np.ones((2, 2), ">f4")),
        ("TILE_RANGE", 5, (4, 0), np.ones((2, 2))[::-1]),
        ("OVERFLOW", 5, (-1, 0), np.ones((2, 2))),
        ("OVERFLOW", 5, (2**64 - 1, 0), np.ones((2, 2))),
        ("OVERFLOW", -5, (0, 0), np.ones((2, 2))),
        ("OVERFLOW", 2**32, (0, 0), np.ones((2, 2))),
        ("OVERFLOW", 2**64 + 5, (0, 0), np.ones((2, 2))),
        ("SHAPE", 5, (0, 0), np.ones((2, 3))),
        ("SHAPE", 5, (0, 0), every_other_column(np.ones((2, 2)))),
        ("SHAPE", 5, (0, 0), INPUT_LAYOUTS["read-only"](np.ones((2, 2)))),
        ("SHAPE", 5, (0, 0), np.lib.stride_tricks.as_strided(np.ones(2), (2, 2), (0, 8))),
        ("MISALIGNED", 5, (0, 0), INPUT_LAYOUTS["misaligned"](np.ones((2, 2)))),
    ],
)
def test_a_refusal_writes_nothing(status, n, corner, out):
    with refused(status, out):
        magicsq.square_tile(n, corner, (2, 2), out=out)


@pytest.mark.parametrize(
    "arguments",
    [
        {"n": 3.0},
        {"n": np.float32(3.5)},
        {"n": "3"},
        {"n": 3, "method": 1},
        {"n": 3, "dtype": object},
        {"n": 3, "dtype": np.float16},
        {"n": 3, "dtype": np.complex64},
        {"n": 3, "reverse": True},
        {"n": 3, "out": [[0] * 3] * 3},
        {"n": 3, "out": np.ma.zeros((3, 3))},
        {"n": 3, "out": np.zeros((3, 3)), "dtype": int},
    ],
)
def test_wrong_types(arguments):
    with pytest.raises(TypeError):
        magicsq.square(**arguments)


def test_bad_cells_and_names():
    with refused("CELL_RANGE"):
        magicsq.square_value(3, 3, 0)
    with refused("OVERFLOW"):
        magicsq.square_value(3, np.array([0, -1]), 0)
    with refused("VALUE_RANGE"):
        magicsq.square_cell(3, 10)
    with pytest.raises(TypeError, match="row must be an integer"):
        magicsq.square_value(3, [0.5], 0)
    with pytest.raises(magicsq.Error, match="'siamese': use one of classic, matlab"):
        magicsq.square(3, "siamese")


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_the_cell_of_a_float(dtype):
    square = oracles.siamese(5).astype(dtype)
    assert magicsq.square_cell(5, square[1, 2]) == (1, 2)
    assert_equal(magicsq.square_cell(5, square), np.indices((5, 5)))
    for value in (1.5, np.nan, np.inf):
        with refused("NOT_INTEGER"):
            magicsq.square_cell(5, dtype(value))

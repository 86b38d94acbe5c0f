"""Keys of points, their ranges and their order, and the scans of a box."""

import itertools
import tracemalloc

import numpy as np
import pytest
from support import INPUT_LAYOUTS, assert_equal, each_layout, refused

import magicsq

each_curve = pytest.mark.parametrize("curve", ["hilbert", "morton"])


def key(point, curve, bits):
    """A level at a time: the point's corner of the cube gives a digit, and the cube is turned."""
    point, found = [int(x) for x in point], 0
    for level in reversed(range(bits)):
        corner = [x >> level & 1 for x in point]
        for axis, bit in enumerate(corner):
            if curve == "morton":
                found = found << 1 | corner[-1 - axis]
                continue
            found = found << 1 | (bit ^ found & 1)
            if bit:
                point[0] = ~point[0]
            else:
                point[0], point[axis] = point[axis], point[0]
    return found


def order(cells, curve, bits):
    return sorted(range(len(cells)), key=lambda index: key(cells[index], curve, bits))


def random_points(shape, bits, dtype=np.int64):
    return np.random.default_rng(0).integers(0, 2**bits, shape).astype(dtype)


@each_curve
@pytest.mark.parametrize(("dims", "bits"), [(2, 32), (2, 5), (3, 21), (5, 12), (16, 4)])
def test_keys_and_back(curve, dims, bits):
    points = random_points((2, 20, dims), bits)
    keys = magicsq.keys(points, curve, bits=bits)
    assert keys.dtype == np.uint64
    assert keys.tolist() == [[key(point, curve, bits) for point in row] for row in points]
    assert_equal(magicsq.key_points(keys, curve, dims=dims, bits=bits), points)
    assert_equal(magicsq.key_points(keys.tolist(), curve, dims=dims, bits=bits), points)
    assert magicsq.keys(points[0, 0].tolist(), curve, bits=bits) == keys[0, 0]
    assert_equal(magicsq.key_points(int(keys[0, 0]), curve, dims=dims, bits=bits), points[0, 0])


@each_layout(INPUT_LAYOUTS)
@pytest.mark.parametrize("dtype", [np.uint32, np.int32, np.int64, np.uint8, np.float32])
def test_any_layout_and_type(layout, dtype):
    points = random_points((30, 3), 7, dtype)
    expected = [key(point, "hilbert", 21) for point in points]
    assert magicsq.keys(layout(points), "hilbert").tolist() == expected
    found = magicsq.argsort(layout(points), "hilbert", bits=7, bounds=(0, 128))
    assert found.tolist() == order(points, "hilbert", 7)


@pytest.mark.parametrize("dtype", [np.uint32, np.int32])
@pytest.mark.parametrize("bits", [20, 32])
def test_what_c_can_read_is_not_copied(dtype, bits):
    points, keys = random_points((100_000, 2), 20, dtype), np.empty(100_000, np.uint64)
    back = np.empty((100_000, 2), np.uint32)
    tracemalloc.start()
    assert magicsq.keys(points, "morton", bits=bits, out=keys) is keys
    assert magicsq.key_points(keys, "morton", dims=2, bits=bits, out=back) is back
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000
    assert_equal(back, points)


def test_bad_points_and_keys_are_refused():
    out = np.zeros(1, np.uint64)
    for bad, dtype, bits in [(-1, "i4", 32), (-1, "i4", 8), (2**32, "i8", 32), (256, "u4", 8)]:
        with refused("POINT_RANGE", out):
            magicsq.keys(np.array([[0, bad]], dtype), "hilbert", bits=bits, out=out)
    for bad, bits in [(-1, 32), (-1, 8), (2**16, 8)]:
        with refused("KEY_RANGE"):
            magicsq.key_points([0, bad], "hilbert", dims=2, bits=bits)
    for points, bits in [([1], None), ([1] * 17, None), ([1, 2, 3], 22), ([1, 2], 0)]:
        with refused("KEY_SIZE"):
            magicsq.keys(points, "morton", bits=bits)
    with refused("NOT_INTEGER"):
        magicsq.keys([0.5, 1], "morton")
    with refused("UNKNOWN_KIND"):
        magicsq.keys([0, 1], "snake")
    with refused("BOX_ORDER"):
        magicsq.key_ranges([2, 0], [1, 1], "morton")
    with refused("SHAPE"):
        magicsq.key_ranges([0, 0], [1, 1, 1], "morton")


@each_curve
def test_ranges_hold_the_box(curve):
    cells = itertools.product(range(1, 6), range(2, 4), range(7))
    inside = sorted(key(cell, curve, 3) for cell in cells)
    ranges = magicsq.key_ranges([1, 2, 0], [5, 3, 6], curve, bits=3).tolist()
    assert [each for first, last in ranges for each in range(first, last + 1)] == inside
    one = magicsq.key_ranges([1, 2, 0], [5, 3, 6], curve, bits=3, max_ranges=1)
    assert one.tolist() == [[inside[0], inside[-1]]]


@each_curve
def test_argsort_is_stable_where_keys_differ_only_in_their_last_bits(curve):
    points = random_points((400, 2), 2) + 2**30 * random_points((401, 2), 2)[1:]
    assert magicsq.argsort(points, curve).tolist() == order(points, curve, 32)


@each_curve
def test_argsort_scales_floats_and_integers_that_do_not_fit(curve):
    cells = np.r_[random_points((200, 3), 4), [[0, 0, 0], [15, 15, 15]]]
    expected = order(cells, curve, 4)
    for points in [cells * [0.25, 8, 1] - 3, cells - 7, cells * 2**40, (cells - 7.5) * 2e307]:
        assert magicsq.argsort(points, curve, bits=4).tolist() == expected
    within = magicsq.argsort(cells + 0.5, curve, bits=5, bounds=([0, -16, 0], [32, 16, 32]))
    assert within.tolist() == order(np.add(cells, [0, 16, 0]), curve, 5)
    assert magicsq.argsort([[1.5, 2], [1.5, 2], [1.5, 1]], curve).tolist() == [2, 0, 1]
    assert magicsq.argsort([[1.5, 2]], curve).tolist() == [0]
    assert magicsq.argsort(np.empty((0, 2)), curve).tolist() == []


def test_argsort_refuses_what_has_no_place():
    for bad, bounds in [(np.nan, None), (np.inf, None), (np.nan, (0, 9)), (10, (0, 9))]:
        with refused("POINT_RANGE"):
            magicsq.argsort([[0.0, 1], [2, bad]], "hilbert", bounds=bounds)
    with refused("BOX_ORDER"):
        magicsq.argsort([[0.0, 1]], "hilbert", bounds=(1, 0))
    with refused("SHAPE"):
        magicsq.argsort([0.0, 1], "hilbert")


def test_a_shape_of_three_is_a_box():
    snake = [0, 1, 2, 5, 4, 3, 9, 10, 11, 8, 7, 6]
    assert magicsq.scan_offsets("snake", (2, 2, 3)).tolist() == snake
    assert magicsq.scan_offsets("snake", (2, 2, 3), reverse=True).tolist() == snake[::-1]
    assert magicsq.scan_offsets("snake", [2, 2, 3], 4, 5, dtype=">i2").tolist() == snake[4:9]
    cells = [cell[::-1] for cell in np.ndindex(3, 5, 6)]
    assert magicsq.scan_offsets("morton", (3, 5, 6)).tolist() == order(cells, "morton", 3)
    for scan, options in [("zigzag", {}), ("snake", {"block": (1, 1)})]:
        with refused("UNKNOWN_KIND"):
            magicsq.scan_offsets(scan, (2, 2, 2), **options)

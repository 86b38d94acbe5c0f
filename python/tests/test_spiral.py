import itertools

import numpy as np
import oracles
from support import assert_equal, refused

import magicsq

POINTS = np.array(list(itertools.islice(oracles.spiral_walk(), 81)))
VALUES = np.arange(1, 82)


def test_grid():
    out = np.empty((9, 9), np.int32)
    assert magicsq.spiral(4, out=out) is out
    assert_equal(out[POINTS[:, 1] + 4, POINTS[:, 0] + 4], VALUES)
    assert_equal(magicsq.spiral(0), [[1]])


def test_maps_and_runs():
    assert_equal(magicsq.spiral_value(*POINTS.T), VALUES)
    assert_equal(magicsq.spiral_point(VALUES), POINTS.T)
    assert_equal(magicsq.spiral_points(7, 30), POINTS[6:36])
    assert magicsq.spiral_points(1, 0).shape == (0, 2)


def test_values_past_int64():
    layer = 2**31 - 1
    assert magicsq.spiral_value(layer, -layer) == (2 * layer + 1) ** 2
    assert magicsq.spiral_point((2 * layer + 1) ** 2) == (layer, -layer)


def test_refusals():
    out = np.zeros((3, 3), np.int32)
    with refused("SHAPE", out):
        magicsq.spiral(1, out=out.T)
    with refused("TYPE_TOO_SMALL"):
        magicsq.spiral(10**9)
    with refused("OVERFLOW"):
        magicsq.spiral(-1)
    with refused("VALUE_RANGE"):
        magicsq.spiral_point(0)
    with refused("OVERFLOW"):
        magicsq.spiral_point(2**64 + 1)
    with refused("OVERFLOW"):
        magicsq.spiral_value(np.uint64(2**64 - 1), 0)
    points = np.zeros((2, 2), np.int64)
    with refused("VALUE_RANGE", points):
        magicsq.spiral_points(2**64 - 1, 2, out=points)

"""Naive definitions to compare the package with. Nothing here uses it."""

import functools
import itertools

import numpy as np

SCANS = ["clockwise", "zigzag", "diagonal", "snake", "outward"]


def _all_settings(*flags):
    choices = itertools.product([False, True], repeat=len(flags))
    return [dict(zip(flags, choice, strict=True)) for choice in choices]


ORIENTATIONS = _all_settings("transpose", "flip_rows", "flip_cols")
SCAN_ORIENTATIONS = _all_settings("transpose", "flip_rows", "flip_cols", "reverse")


def siamese(n):
    square, row, col = np.zeros((n, n), np.int64), 0, n // 2
    for value in range(1, n * n + 1):
        square[row, col] = value
        row, col = (row + 1, col) if value % n == 0 else ((row - 1) % n, (col + 1) % n)
    return square


def oriented(grid, transpose=False, flip_rows=False, flip_cols=False):
    grid = grid.T if transpose else grid
    return grid[:: -1 if flip_rows else 1, :: -1 if flip_cols else 1]


def has_equal_lines(square):
    cells = np.array(square, object)
    return len({*cells.sum(0), *cells.sum(1), cells.trace(), cells[::-1].trace()}) == 1


def is_normal_magic(square):
    return has_equal_lines(square) and sorted(square.flat) == list(range(1, square.size + 1))


def is_pandiagonal(square):
    return all(has_equal_lines(np.roll(square, shift, 1)) for shift in range(len(square)))


def least_image(square):
    return min(oriented(np.asarray(square), **turn).tolist() for turn in ORIENTATIONS)


def spiral_walk():
    """The (x, y) of 1, 2, 3 and so on."""
    x, y, dx, dy = 0, 0, 1, 0
    for leg in itertools.count(2):
        for _ in range(leg // 2):
            yield x, y
            x, y = x + dx, y + dy
        dx, dy = -dy, dx


def outward(rows, cols, center):
    cells = ((center[0] + y, center[1] + x) for x, y in spiral_walk())
    inside = ((row, col) for row, col in cells if 0 <= row < rows and 0 <= col < cols)
    return [row * cols + col for row, col in itertools.islice(inside, rows * cols)]


@functools.cache
def _plain_offsets(scan, rows, cols):
    if scan == "outward":
        return outward(rows, cols, ((rows - 1) // 2, (cols - 1) // 2))
    if scan == "clockwise":
        rest, peeled = np.arange(rows * cols).reshape(rows, cols), []
        while rest.size:
            peeled += list(rest[0])
            rest = np.rot90(rest[1:])
        return peeled
    key = {
        "zigzag": lambda row, col: (row + col, row if (row + col) % 2 else col),
        "diagonal": lambda row, col: (row + col, col),
        "snake": lambda row, col: (row, -col if row % 2 else col),
    }[scan]
    return sorted(range(rows * cols), key=lambda at: key(*divmod(at, cols)))


def offsets(scan, shape, reverse=False, **orientation):
    plain_shape = shape[::-1] if orientation.get("transpose") else shape
    steps = np.argsort(_plain_offsets(scan, *plain_shape)).reshape(plain_shape)
    return np.argsort(oriented(steps, **orientation), axis=None)[:: -1 if reverse else 1]


def insertion_order(items, rank):
    arranged = []
    for at, item in enumerate(items):
        rank, place = divmod(rank, at + 1)
        arranged.insert(place, item)
    return arranged

"""Layouts of panels and masks."""

import numpy as np
import oracles
import pytest
from support import refused

import magicsq
from magicsq import Panel, layout_offsets

SCANS = ["clockwise", "zigzag", "diagonal", "snake", "outward"]
FLAGS = ["transpose", "flip_rows", "flip_cols", "reverse"]
PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 1]]


@pytest.mark.parametrize("seed", range(20))
def test_panels_and_masks_follow_the_oracle(seed):
    rng = np.random.default_rng(seed)
    grid, panels, expected = np.arange(20 * 31).reshape(20, 31), [], []
    for row, col in rng.permutation([(0, 0), (0, 10), (0, 21), (10, 1), (10, 20)]):
        rows, cols = map(int, rng.integers(1, 11, 2))
        scan, flags = str(rng.choice(SCANS)), {flag: bool(rng.integers(2)) for flag in FLAGS}
        panels.append(Panel(row, col, rows, cols, scan, **flags))
        cells = grid[row : row + rows, col : col + cols].ravel()
        expected += cells[oracles.offsets(scan, (rows, cols), **flags)].tolist()
    assert layout_offsets(iter(panels), grid.shape).tolist() == expected

    # 256 isn't 0, whatever a byte makes of it, and the mask needn't be packed.
    mask = (256 * rng.integers(3, size=(31, 20))).T
    kept = [offset for offset in expected if mask.flat[offset]]
    assert layout_offsets(panels, grid.shape, mask=mask).tolist() == kept


def test_the_table_feeds_the_other_functions():
    table = layout_offsets("snake", (3, 3), mask=PLUS)
    steps = magicsq.scan_step_matrix(table, (3, 3), partial=True)
    assert steps.tolist() == [[-1, 0, -1], [3, 2, 1], [-1, 4, 5]]
    strip = magicsq.gather(np.arange(1, 10).reshape(3, 3), table, partial=True)
    assert strip.tolist() == [2, 6, 5, 4, 8, 9]
    back = magicsq.scatter(strip, table, (3, 3), partial=True)
    assert back.tolist() == [[0, 2, 0], [4, 5, 6], [0, 8, 9]]
    assert layout_offsets("snake", (3, 3), mask=PLUS, reverse=True).tolist() == [8, 7, 3, 4, 5, 1]


def test_empty_layouts():
    assert layout_offsets([], (3, 3)).size == 0
    assert layout_offsets("snake", (0, 3), mask=np.ones((0, 3))).size == 0
    assert layout_offsets("snake", (3, 3), mask=np.zeros((3, 3), bool)).size == 0


def test_bad_layouts_are_refused():
    left = Panel(0, 0, 2, 2, "snake")
    for status, panels, shape, keywords in [
        ("PANEL_OVERLAP", [left, left._replace(col=1)], (2, 3), {}),
        ("PANEL_RANGE", [left._replace(row=1)], (2, 3), {}),
        ("MASK_SIZE", "snake", (2, 3), {"mask": np.ones((3, 2))}),
        ("NOT_INTEGER", "snake", (1, 1), {"mask": [[np.nan]]}),
        ("UNKNOWN_KIND", [left._replace(scan="up")], (2, 3), {}),
        ("UNKNOWN_FLAG", [left], (2, 3), {"transpose": True}),
        ("OVERFLOW", [left._replace(col=-1)], (2, 3), {}),
        ("OVERFLOW", "snake", (2**16, 2**16), {}),
    ]:
        with refused(status):
            layout_offsets(panels, shape, **keywords)
    with pytest.raises(TypeError):
        layout_offsets("snake", (1, 1), mask=[["1"]])
    with pytest.raises(TypeError):
        layout_offsets("snake", (1, 1), flip=True)

"""Curves, batch maps, orders of blocks, ragged edges and partial tables."""

import numpy as np
import oracles
import pytest
from support import INPUT_LAYOUTS, assert_equal, each_layout, refused

import magicsq

HILBERT_4X5 = [0, 1, 6, 5, 10, 15, 16, 11, 12, 17, 18, 19, 14, 13, 9, 8, 7, 2, 3, 4]
ZIGZAG = oracles.offsets("zigzag", (4, 4))


def numbered(*shape):
    return np.arange(1, np.prod(shape) + 1, dtype=np.int16).reshape(shape)


def morton(rows, cols):
    def key(offset):
        row, col = (int(f"{it:b}", 4) for it in divmod(offset, cols))
        return 2 * row + col

    return sorted(range(rows * cols), key=key)


CURVES = [
    ("hilbert", (4, 5), HILBERT_4X5),
    ("morton", (37, 70), morton(37, 70)),
    ("raster", (3, 5), list(range(15))),
]


@each_layout(INPUT_LAYOUTS)
@pytest.mark.parametrize(("scan", "shape", "offsets"), CURVES)
def test_curves_move_data(layout, scan, shape, offsets):
    matrices = numbered(2, *shape)
    sequences = matrices.reshape(2, -1)[:, offsets]
    assert_equal(magicsq.gather(layout(matrices), scan), sequences)
    assert_equal(magicsq.gather(layout(matrices[0]), scan), sequences[0])
    assert_equal(magicsq.scatter(sequences, scan, shape), matrices)


@pytest.mark.parametrize(("scan", "shape", "offsets"), CURVES)
def test_curves_have_positions(scan, shape, offsets):
    steps = np.argsort(offsets).reshape(shape)
    assert_equal(magicsq.scan_offsets(scan, shape, 3, 9), offsets[3:12])
    assert_equal(magicsq.scan_cell(scan, shape, steps), np.indices(shape))
    assert_equal(magicsq.scan_step(scan, shape, *np.ogrid[: shape[0], : shape[1]]), steps)
    assert_equal(magicsq.scan_step_matrix(scan, shape, dtype=">u2", flip_rows=True), steps[::-1])


def test_maps_take_any_integer_array_and_keep_their_types():
    for dtype in (np.int8, np.uint16, ">i4", np.uint64):
        rows, cols = magicsq.scan_cell("snake", (3, 4), np.arange(12).astype(dtype)[::-5])
        assert (rows.dtype, rows.tolist(), cols.tolist()) == (np.int64, [2, 1, 0], [3, 1, 1])
    assert magicsq.scan_step("snake", (3, 4), [], []).dtype == np.int64
    assert magicsq.scan_step("snake", (3, 4), np.array(1), 0).shape == ()
    vast = (2**32, 2**32 - 1)
    assert magicsq.scan_step("raster", vast, [0], [1]).dtype == np.int64
    assert magicsq.scan_step("raster", vast, [2**32 - 1], [0]).tolist() == [(2**32 - 1) ** 2]


def test_one_bad_point_refuses_a_batch():
    with refused("STEP_RANGE"):
        magicsq.scan_cell("hilbert", (4, 4), [0, 16, 1])
    with refused("CELL_RANGE"):
        magicsq.scan_step("morton", (4, 4), [0, 1], [3, 4])
    for shape in [(4, 4), (2**32, 2**32 - 1)]:
        with refused("OVERFLOW"):
            magicsq.scan_cell("hilbert", shape, [0, -(2**63)])
    for value in (2.5, np.nan, np.inf):
        with refused("NOT_INTEGER"):
            magicsq.square_cell(3, [1.0, value])
    for steps in ([1.0], [True], ["1"]):
        with pytest.raises(TypeError, match="must be an integer"):
            magicsq.scan_cell("hilbert", (4, 4), steps)


def test_chained_panels():
    panels = {"block": (2, 2), "block_order": "snake"}
    steps = [[0, 1, 4, 5], [3, 2, 7, 6], [12, 13, 8, 9], [15, 14, 11, 10]]
    assert_equal(magicsq.scan_step_matrix("snake", (4, 4), **panels), steps)
    assert_equal(magicsq.scan_offsets("snake", (4, 4), **panels), np.argsort(steps, axis=None))
    chain = np.arange(16).reshape(4, 4)
    assert_equal(magicsq.gather([steps, steps], "snake", **panels), [chain, chain])
    assert_equal(magicsq.scatter([chain, chain], "snake", (4, 4), **panels), [steps, steps])
    turned = {"block": (1, 2), "block_order": ("snake", "transpose", "flip_rows")}
    assert_equal(magicsq.scan_offsets("raster", (2, 4), **turned), [4, 5, 0, 1, 2, 3, 6, 7])
    assert_equal(magicsq.scan_offsets("outward", (1, 4), block=(1, 2), center=(0, 1)), [1, 0, 3, 2])


@each_layout(INPUT_LAYOUTS)
@pytest.mark.parametrize("shape", [(6, 9), (8, 9), (3, 2)])
@pytest.mark.parametrize("edge", ["repeat", "zero", "skip"])
def test_ragged_edges(layout, shape, edge):
    planes, keywords = numbered(2, *shape), {"block": (4, 4), "edge": edge}
    padding = [(0, 0), (0, -shape[0] % 4), (0, -shape[1] % 4)]
    padded = np.pad(planes, padding, "edge" if edge == "repeat" else "constant")
    blocks = padded.reshape(2, len(padded[0]) // 4, 4, -1, 4).swapaxes(2, 3)
    expected = blocks.reshape(*blocks.shape[:3], 16)[..., ZIGZAG]
    if edge == "skip":
        expected = expected[expected > 0].reshape(2, -1)
    assert_equal(magicsq.gather(layout(planes), "zigzag", **keywords), expected)
    assert_equal(magicsq.scatter(expected, "zigzag", shape, **keywords), planes)
    assert_equal(magicsq.scan_offsets("zigzag", shape, **keywords), expected[0].ravel() - 1)


def test_partial_tables():
    planes, keywords = numbered(2, 2, 4), {"block": (2, 2), "partial": True}
    gathered = magicsq.gather(planes, [3, -1, 0], **keywords)
    assert_equal(gathered, [[[[6, 0, 1], [8, 0, 3]]], [[[14, 0, 9], [16, 0, 11]]]])
    kept = np.array([[1, 0, 1, 0], [0, 1, 0, 1]], bool)
    assert_equal(magicsq.scatter(gathered, [3, -1, 0], (2, 4), **keywords), planes * kept)
    out = np.full_like(planes, 99)
    magicsq.scatter(gathered, [3, -1, 0], (2, 4), out=out, **keywords)
    assert_equal(out, np.where(kept, planes, 99))
    assert_equal(magicsq.gather(numbered(2, 2), [2, -1], partial=True), [3, 0])
    assert_equal(magicsq.scan_offsets([2, -1], (2, 2), partial=True, dtype=np.uint8), [2, 255])
    assert_equal(magicsq.scan_step_matrix([2, -1, 1], (2, 2), partial=True), [[-1, 2], [0, -1]])
    assert magicsq.gather(planes, [], **keywords).shape == (2, 1, 2, 0)


@pytest.mark.parametrize("scan", ["zigzag", [3, 2, 1, 0]])
def test_blocks_of_empty_cells(scan):
    keywords = {"block": (2, 2), "cell_ndim": 1}
    sequences = magicsq.gather(np.empty((4, 6, 0)), scan, **keywords)
    assert sequences.shape == (2, 3, 4, 0)
    assert magicsq.scatter(sequences, scan, (4, 6), **keywords).shape == (4, 6, 0)


@pytest.mark.parametrize(
    ("status", "scan", "keywords"),
    [
        ("UNKNOWN_KIND", "snake", {"block": (2, 2), "edge": "wrap"}),
        ("UNKNOWN_KIND", "snake", {"block": (2, 2), "block_order": "peano"}),
        ("UNKNOWN_FLAG", "snake", {"block": (2, 2), "block_order": ("snake", "up")}),
        ("UNKNOWN_FLAG", "snake", {"partial": True}),
        ("BLOCK_SHAPE", "snake", {"edge": "zero"}),
        ("BLOCK_SHAPE", "snake", {"block": (3, 3)}),
        ("OVERFLOW", "snake", {"block": (10**6, 10**6), "edge": "skip"}),
        ("NOT_PERMUTATION", [0, 1, -1, 1], {"partial": True}),
        ("NOT_PERMUTATION", [0, 1, -2, 3], {"partial": True}),
        ("NOT_PERMUTATION", [0, 1, 2**32 - 1, 3], {"partial": True}),
    ],
)
def test_a_refusal_writes_nothing(status, scan, keywords):
    out = np.zeros(4, np.int16)
    with refused(status, out):
        magicsq.gather(numbered(2, 2), scan, out=out, **keywords)
    with refused(status, out):
        magicsq.scan_offsets(scan, (2, 2), out=out, **keywords)

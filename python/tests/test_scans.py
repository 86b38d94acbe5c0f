import math

import numpy as np
import oracles
import pytest
from support import (
    INPUT_LAYOUTS,
    ROW_LAYOUTS,
    TURNED_LAYOUTS,
    assert_equal,
    each_layout,
    every_other_column,
    refused,
)

import magicsq

# Single matrices, batches that share a plan, and a batch of matrices too large for one.
SHAPES = [(4, 7), (1, 5), (5, 1), (3, 8, 8), (2, 3, 5, 4), (3, 1, 4), (1, 3, 4), (2, 130, 127)]


def numbered(*shape):
    return np.arange(1, math.prod(shape) + 1).reshape(shape)


def expected(matrices, scan, **turn):
    flat = matrices.reshape(*matrices.shape[:-2], -1)
    return flat[..., oracles.offsets(scan, matrices.shape[-2:], **turn)]


def turns_for(shape):
    return oracles.SCAN_ORIENTATIONS[:: 1 if math.prod(shape) < 1000 else 13]


@each_layout(INPUT_LAYOUTS)
@pytest.mark.parametrize("scan", oracles.SCANS)
def test_gather_reads_any_layout(layout, scan):
    for shape in SHAPES:
        matrices = numbered(*shape)
        for turn in turns_for(shape):
            gathered = magicsq.gather(layout(matrices), scan, **turn)
            assert_equal(gathered, expected(matrices, scan, **turn))


@each_layout(TURNED_LAYOUTS)
@pytest.mark.parametrize("scan", oracles.SCANS)
def test_scatter_fills_any_layout(layout, scan):
    for shape in SHAPES:
        matrices = numbered(*shape)
        for turn in turns_for(shape):
            sequences = every_other_column(expected(matrices, scan, **turn))
            out = layout(np.zeros_like(matrices))
            assert magicsq.scatter(sequences, scan, shape[-2:], out=out, **turn) is out
            assert_equal(out, matrices)
            assert out.base is None or np.count_nonzero(out.base) == out.size


@pytest.mark.parametrize("dtype", ["?", "u1", ">i2", "f2", "c16", "M8[s]", "S3", "U2", "i1,f8"])
@pytest.mark.parametrize("shape", [(5, 6), (3, 8, 8)])
def test_any_dtype_is_kept(dtype, shape):
    matrices = (numbered(*shape) % 97).astype(dtype)
    sequences = magicsq.gather(matrices, "zigzag")
    assert sequences.dtype == matrices.dtype
    assert_equal(sequences, expected(matrices, "zigzag"))
    assert_equal(magicsq.scatter(sequences, "zigzag", shape[-2:]), matrices)


def test_broadcast_input():
    for matrices in np.broadcast_arrays(numbered(4), numbered(3, 1), numbered(2, 1, 1)):
        assert_equal(magicsq.gather(matrices, "snake"), expected(matrices, "snake"))


@pytest.mark.parametrize(
    "view", [np.s_[0], np.s_[:], np.s_[:, ::-1, ::-1], np.s_[..., ::-1], np.s_[..., :2]]
)
def test_pixels_move_whole(view):
    for images in (numbered(2, 4, 6, 3).astype(np.uint8)[view], numbered(4, 6, 3).swapaxes(0, 1)):
        pixels = magicsq.gather(images, "clockwise", cell_ndim=1)
        assert_equal(pixels, np.moveaxis(expected(np.moveaxis(images, -1, 0), "clockwise"), 0, -1))
        assert_equal(magicsq.scatter(pixels, "clockwise", images.shape[-3:-1], cell_ndim=1), images)


def in_blocks(planes):
    """(2, 6, 8) as (2, 3, 2) blocks of 2x4."""
    return planes.reshape(2, 3, 2, 2, 4).swapaxes(2, 3)


@each_layout(INPUT_LAYOUTS)
def test_gather_blocks_and_tables(layout):
    planes, table = numbered(2, 6, 8), [5, 0, 7, 2, 1, 6, 4, 3]
    gathered = magicsq.gather(layout(planes), "diagonal", block=(2, 4), flip_rows=True)
    assert_equal(gathered, expected(in_blocks(planes), "diagonal", flip_rows=True))
    gathered = magicsq.gather(layout(planes), table, block=(2, 4))
    assert_equal(gathered, in_blocks(planes).reshape(2, 3, 2, 8)[..., table])
    assert_equal(magicsq.gather(layout(numbered(2, 4)), table), np.add(table, 1))


@each_layout(ROW_LAYOUTS)
def test_scatter_blocks(layout):
    planes = numbered(2, 6, 8)
    out = layout(np.zeros_like(planes))
    magicsq.scatter(expected(in_blocks(planes), "zigzag"), "zigzag", (6, 8), block=(2, 4), out=out)
    assert_equal(out, planes)


def test_gather_into_rows_of_a_wider_array():
    blocks, wide = numbered(5, 4, 4), np.zeros((5, 20), np.int64)
    magicsq.gather(blocks, "zigzag", out=wide[::-1, 2:18])
    assert_equal(wide[::-1], np.pad(expected(blocks, "zigzag"), [(0, 0), (2, 2)]))


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (0, 4, 4), (2, 0, 4)])
def test_empty(shape):
    sequences = magicsq.gather(np.empty(shape), "zigzag")
    assert sequences.shape == (*shape[:-2], shape[-2] * shape[-1])
    assert magicsq.scatter(sequences, "zigzag", shape[-2:]).shape == shape


@pytest.mark.parametrize(
    ("status", "scan", "keywords"),
    [
        ("UNKNOWN_KIND", "peano", {}),
        ("BLOCK_SHAPE", "zigzag", {"block": (3, 2)}),
        ("BLOCK_SHAPE", "zigzag", {"block": (0, 2)}),
        ("OVERFLOW", "zigzag", {"block": (-2, 2)}),
        ("SHAPE", "zigzag", {"cell_ndim": 1}),
        ("NOT_PERMUTATION", [0, 1, 2, 2], {}),
        ("NOT_PERMUTATION", [0, 1, 2, 3, 4], {}),
        ("NOT_INTEGER", [0, 1, 2, 3.5], {}),
        ("OVERFLOW", [0, 1, 2, 3 + 2**32], {}),
        ("UNKNOWN_FLAG", [0, 1, 2, 3], {"reverse": True}),
    ],
)
def test_a_refusal_writes_nothing(status, scan, keywords):
    out = np.zeros(4, np.int64)
    with refused(status, out):
        magicsq.gather(numbered(2, 2), scan, out=out, **keywords)


def test_unfit_out():
    memory = numbered(3, 2, 2)
    with refused("OVERLAP", memory):
        magicsq.gather(memory[:2], "snake", out=memory[1:].reshape(2, 4))
    with refused("OVERLAP", memory):
        magicsq.scatter(memory[1:].reshape(2, 4), "snake", (2, 2), out=memory[:2])
    with refused("SHAPE", memory):
        magicsq.gather(numbered(1, 3), "snake", out=memory[:, 0, 0])
    with refused("SHAPE", memory):
        magicsq.scatter(numbered(6), "snake", (3, 2), out=memory[..., 0])
    with refused("SHAPE", memory):
        magicsq.scatter(numbered(4), [0, 1, 3, 2], (2, 2), out=memory[0].T)
    with refused("SHAPE"):
        magicsq.scatter(numbered(5), "snake", (2, 2))
    with pytest.raises(TypeError, match="dtype"):
        magicsq.gather(np.ones((2, 2)), "snake", out=np.zeros(4, np.int64))


@pytest.mark.parametrize("dtype", [object, "i4,O", np.dtypes.StringDType()])
def test_objects_are_refused(dtype):
    with pytest.raises(TypeError, match="objects"):
        magicsq.gather(np.zeros((2, 2), dtype), "zigzag")
    with pytest.raises(TypeError, match="objects"):
        magicsq.scatter(np.zeros(4, dtype), "zigzag", (2, 2))


@pytest.mark.parametrize("scan", oracles.SCANS)
def test_positions(scan):
    shape = (4, 7)
    for turn in oracles.SCAN_ORIENTATIONS:
        offsets = oracles.offsets(scan, shape, **turn)
        assert_equal(magicsq.scan_offsets(scan, shape, **turn), offsets)
        assert_equal(magicsq.scan_offsets(scan, shape, 5, dtype=">u2", **turn), offsets[5:])
        assert_equal(magicsq.scan_offsets(scan, shape, 5, 9, **turn), offsets[5:14])
        assert_equal(magicsq.scan_cell(scan, shape, range(28), **turn), divmod(offsets, 7))
        assert_equal(magicsq.scan_step(scan, shape, *divmod(offsets, 7), **turn), range(28))


def test_outward_from_any_cell():
    for center in np.ndindex(3, 5):
        out = np.empty(15, np.uint8)
        assert magicsq.scan_offsets("outward", (3, 5), center=center, out=out) is out
        assert_equal(out, oracles.outward(3, 5, center))


def test_the_largest_grids():
    shape, last = (2**32, 2**32 - 1), 2**64 - 2**32 - 1
    assert magicsq.scan_offsets("zigzag", shape, last).tolist() == [last]
    assert magicsq.scan_cell("zigzag", shape, last) == (2**32 - 1, 2**32 - 2)
    with refused("OVERFLOW"):
        magicsq.scan_offsets("zigzag", (2**32, 2**32), 0, 1)


def test_bad_positions():
    with refused("STEP_RANGE"):
        magicsq.scan_offsets("zigzag", (2, 2), 5)
    with refused("STEP_RANGE"):
        magicsq.scan_offsets("zigzag", (2, 2), 0, 10**15)
    with refused("CELL_RANGE"):
        magicsq.scan_offsets("outward", (2, 2), center=(2, 0))
    with refused("UNKNOWN_KIND"):
        magicsq.scan_offsets("zigzag", (2, 2), center=(0, 0))
    with pytest.raises(TypeError, match="shape must be a pair"):
        magicsq.scan_cell("zigzag", 8, 0)

"""The Python package against NumPy and Octave: `python benches/python.py`.

Allocation is included, results are checked, and each time is the least of several runs. The
rows for `octave` and the `hilbertsfc` package are skipped if those aren't installed.
"""

import importlib.util
import shutil
import subprocess
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import DTypeLike, NDArray

import magicsq

Work = Callable[[], NDArray[Any]]

ORDER = 1023
ROUNDS = 15


def report(work: str, ours: float, peer_name: str, peer: float, target: int | None) -> None:
    goal = "" if target is None else f"{target}x" + ("" if peer / ours >= target else " (missed)")
    times = f"{ours * 1e6:,.1f} | {peer_name} | {peer * 1e6:,.1f}"
    print(f"| {work} | {times} | {peer / ours:.1f}x | {goal} |")


def best_times(*works: Callable[[], object]) -> list[float]:
    """The works take turns, so that they all meet the same noise."""
    timers = [timeit.Timer(work) for work in works]
    calls = [max(1, round(0.01 / min(timer.repeat(2, 1)))) for timer in timers]
    rounds = [
        [timer.timeit(number) / number for timer, number in zip(timers, calls, strict=True)]
        for _ in range(ROUNDS)
    ]
    return [min(times) for times in zip(*rounds, strict=True)]


def compare(work: str, ours: Work, peer_name: str, peers: list[Work], target: int | None) -> None:
    """The fastest of the peer's forms counts."""
    for peer in peers:
        np.testing.assert_array_equal(ours(), peer(), strict=True)
    our_time, *peer_times = best_times(ours, *peers)
    report(work, our_time, peer_name, min(peer_times), target)


def numpy_square(n: int, dtype: DTypeLike) -> NDArray[Any]:
    """The odd square, with all that can be done on one row or column kept off the whole grid."""
    col = np.arange(n, dtype=dtype)
    row = col[:, np.newaxis]
    return np.asarray(n * ((row + (col + (n + 1) // 2)) % n) + (row + (2 * col + 1)) % n + 1)


def against_formula(dtype: DTypeLike) -> None:
    compare(
        f"square({ORDER}), {np.dtype(dtype)}",
        lambda: magicsq.square(ORDER, dtype=dtype),
        "NumPy formula",
        [lambda: numpy_square(ORDER, dtype)],
        target=10,
    )


def against_octave() -> None:
    def ours() -> NDArray[Any]:
        return magicsq.square(ORDER, "matlab", dtype=np.float64)

    script = f"""
        best = Inf;
        for run = 1:{2 * ROUNDS}
            clear square; tic; square = magic({ORDER}); best = min(best, toc);
        end
        file = fopen("square.bin", "w"); fwrite(file, square, "double"); fclose(file);
        printf("%.9f", best);
    """
    with tempfile.TemporaryDirectory() as folder:
        command = ["octave", "--no-gui", "--no-history", "--norc", "--quiet", "--eval", script]
        printed = subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout
        theirs = np.fromfile(Path(folder, "square.bin")).reshape(ORDER, ORDER, order="F")
    np.testing.assert_array_equal(ours(), theirs, strict=True)
    (our_time,) = best_times(ours)
    report(f"square({ORDER}), float64", our_time, "Octave magic", float(printed), target=20)


def against_take(count: int, dtype: DTypeLike, target: int | None) -> None:
    def place(at: int) -> tuple[int, int]:
        row, col = divmod(at, 8)
        return row + col, row if (row + col) % 2 else col

    table = np.array(sorted(range(64), key=place))
    blocks = np.random.default_rng(0).integers(0, 128, (count, 8, 8)).astype(dtype)
    flat = blocks.reshape(count, 64)
    compare(
        f"{count:,} 8x8 zigzags, {blocks.dtype}",
        lambda: magicsq.gather(blocks, "zigzag"),
        "numpy.take",
        [partial(np.take, flat, table, axis=1, mode=mode) for mode in ("raise", "wrap", "clip")],
        target,
    )


def against_hilbertsfc() -> None:
    """The peer gives the narrowest types that hold its results, and we give int64."""
    import hilbertsfc

    shape, count = (1024, 1024), 1 << 20
    steps = np.random.default_rng(0).integers(0, count, count)
    rows, cols = np.divmod(steps, shape[1])
    cells = partial(magicsq.scan_cell, "hilbert", shape, steps)
    decode = partial(hilbertsfc.hilbert_decode_2d, steps, nbits=10)
    np.testing.assert_array_equal(cells(), decode()[::-1])
    ours, theirs = best_times(cells, decode)
    report("2^20 Hilbert steps to cells", ours, "hilbertsfc", theirs, target=1)
    found = partial(magicsq.scan_step, "hilbert", shape, rows, cols)
    encode = partial(hilbertsfc.hilbert_encode_2d, cols, rows, nbits=10)
    np.testing.assert_array_equal(found(), encode())
    ours, theirs = best_times(found, encode)
    report("2^20 Hilbert cells to steps", ours, "hilbertsfc", theirs, target=1)


def maps(scan: magicsq.Scan) -> None:
    """A batch of random points, against a call for each."""
    shape, count, few = (1024, 1024), 1 << 20, 1 << 10
    steps = np.random.default_rng(0).integers(0, count, count)
    rows, cols = np.divmod(steps, shape[1])
    points = steps[:few].tolist()
    cells, found, singly = best_times(
        lambda: magicsq.scan_cell(scan, shape, steps),
        lambda: magicsq.scan_step(scan, shape, rows, cols),
        lambda: [magicsq.scan_cell(scan, shape, step) for step in points],
    )
    for work, ours in [("steps to cells", cells), ("cells to steps", found)]:
        report(f"2^20 {scan} {work}", ours, "a call for each", singly * count / few, target=None)


def main() -> None:
    print("| work | magicsq (µs) | peer | peer (µs) | speed-up | target |")
    print("|---|--:|---|--:|--:|---|")
    against_formula(np.int64)
    against_formula(np.int32)
    if shutil.which("octave"):
        against_octave()
    else:
        print("| skipped: octave is not installed |")
    # The larger batch is one 1920x1080 plane.
    for count in (4096, 32_400):
        against_take(count, np.int16, target=3)
    for dtype in (np.uint8, np.float32, np.float64):
        against_take(4096, dtype, target=3)
    against_take(64, np.int16, target=None)
    for scan in get_args(magicsq.Scan):
        maps(scan)
    if importlib.util.find_spec("hilbertsfc"):
        against_hilbertsfc()
    else:
        print("| skipped: hilbertsfc is not installed |")


if __name__ == "__main__":
    main()

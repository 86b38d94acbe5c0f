"""The Python package against NumPy and Octave: `python benches/python.py`.

Allocation is included, results are checked, and each time is the least of several runs. The
Octave row is skipped if `octave` isn't installed.
"""

import shutil
import subprocess
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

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


def best_times(*works: Work) -> list[float]:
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


if __name__ == "__main__":
    main()

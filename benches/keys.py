"""Keys of points against PyPI's `hilbertsfc`, which needs Python 3.12: `python benches/keys.py`.

Both sides get arrays in the form that they read fastest, and write to arrays that are already
there. Results are checked, and each time is the least of several runs.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import hilbertsfc
import numpy as np
from numpy.typing import NDArray

import magicsq
from python import best_times


def report(work: str, count: int, ours: Callable[[], object], peer: Callable[[], object]) -> None:
    our_time, peer_time = (time / count * 1e9 for time in best_times(ours, peer))
    print(f"| {work} | {count:,} | {our_time:.2f} | {peer_time:.2f} | {our_time / peer_time:.2f} |")


def keys_and_back(curve: magicsq.Curve, dims: int, count: int) -> None:
    bits = 64 // dims
    points = np.random.default_rng(0).integers(0, 2**bits, (count, dims), np.uint32)
    axes = points.T.copy()
    keys, back = np.empty(count, np.uint64), np.empty_like(points)
    peer_keys, peer_back = np.empty_like(keys), np.empty_like(axes)
    encode, decode = (getattr(hilbertsfc, f"{curve}_{way}_{dims}d") for way in ("encode", "decode"))
    outs = {f"out_{name}": axis for name, axis in zip("xyz", peer_back, strict=False)}
    report(
        f"{curve}, {dims}-D, to keys",
        count,
        partial(magicsq.keys, points, curve, bits=bits, out=keys),
        partial(encode, *axes, nbits=bits, out=peer_keys),
    )
    report(
        f"{curve}, {dims}-D, to points",
        count,
        partial(magicsq.key_points, keys, curve, dims=dims, bits=bits, out=back),
        partial(decode, peer_keys, nbits=bits, **outs),
    )
    np.testing.assert_array_equal(back, points)
    np.testing.assert_array_equal(peer_back, axes)
    # In three dimensions, the peer has another Hilbert curve.
    if (curve, dims) != ("hilbert", 3):
        np.testing.assert_array_equal(keys, peer_keys)


def peer_argsort(points: NDArray[Any]) -> NDArray[Any]:
    """Its sort isn't stable, which makes it faster."""
    axes = points.T.copy()
    axes -= axes.min(axis=1, keepdims=True)
    axes *= (2**21 - 1) / axes.max(axis=1, keepdims=True)
    return np.argsort(hilbertsfc.hilbert_encode_3d(*axes.astype(np.uint32), nbits=21))


def main() -> None:
    print("| work | points | magicsq (ns) | hilbertsfc (ns) | time over the peer's |")
    print("|---|--:|--:|--:|--:|")
    curves: tuple[magicsq.Curve, ...] = ("hilbert", "morton")
    for curve in curves:
        for dims in (2, 3):
            for count in (4096, 2**20):
                keys_and_back(curve, dims, count)
    for count in (4096, 10**6):
        points = np.random.default_rng(0).normal(size=(count, 3))
        ours = partial(magicsq.argsort, points, "hilbert")
        report("argsort of 3-D floats", count, ours, partial(peer_argsort, points))


if __name__ == "__main__":
    main()

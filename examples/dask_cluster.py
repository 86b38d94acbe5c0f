"""A lazy magic square of any order, a count in shards and a pooled estimate, on a Dask cluster.

    pip install . 'dask[array,distributed]'
    python examples/dask_cluster.py [SCHEDULER_ADDRESS]

Without an address it starts two worker processes on this machine. Every worker needs magicsq.
"""

import math
import sys
from typing import Any

import dask.array as da
import numpy as np
from dask.distributed import Client
from numpy.typing import NDArray

import magicsq

Pair = tuple[int, int]


def lazy_square(n: int, corner: Pair = (0, 0), shape: Pair | None = None) -> da.Array:
    """The square of order n, or a window on it. Each worker makes only the tiles that it needs.

    Dask lists every chunk before it starts, so past an order of a million or so, ask for a window.
    """

    def make_tile(block_info: Any) -> NDArray[np.uint64]:
        (top, _), (left, _) = block_info[None]["array-location"]
        place = corner[0] + top, corner[1] + left
        return magicsq.square_tile(n, place, block_info[None]["chunk-shape"], dtype=np.uint64)

    chunks = da.core.normalize_chunks(2000, shape or (n, n))
    tiles: da.Array = da.map_blocks(make_tile, chunks=chunks, meta=np.empty((0, 0), np.uint64))
    return tiles


def sharded_count(client: Client, n: int, shards: int) -> int:
    """Counts the associative squares of order n, up to rotation and reflection."""

    def count_shard(at: int) -> int:
        return magicsq.count(n, properties="associative", up_to_symmetry=True, shard=(at, shards))

    return sum(client.gather(client.map(count_shard, range(shards))))


def pooled_estimate(client: Client, n: int, seeds: int, relative_error: float) -> magicsq.Estimate:
    """Estimates the magic squares of order n up to symmetry. Each seed does a share of the work."""

    def estimate_with(seed: int) -> magicsq.Estimate:
        target = relative_error * math.sqrt(seeds)
        return magicsq.estimate(n, relative_error=target, up_to_symmetry=True, seed=seed)

    logs, errors = np.transpose(client.gather(client.map(estimate_with, range(seeds))))
    # It is the counts that are unbiased, and not their logarithms. They may pass a float, so they
    # are taken relative to the largest. Seeds are independent, so their variances add up.
    counts = 10 ** (logs - logs.max())
    error = math.hypot(*counts * errors) / counts.sum()
    return magicsq.Estimate(logs.max() + math.log10(counts.mean()), error)


def connect() -> Client:
    if len(sys.argv) > 1:
        return Client(sys.argv[1])
    return Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )


def main() -> None:
    with connect() as client:
        print("workers:", len(client.nthreads()))

        square = lazy_square(4001)
        line_sums = da.concatenate([square.sum(axis=0), square.sum(axis=1)]).compute()
        print("order 4001, the sums of its rows and columns:", *np.unique(line_sums))

        window = lazy_square(4_000_000_001, corner=(1_999_997_000,) * 2, shape=(6001, 6001))
        print("order 4000000001, its centre:", window[3000, 3000].compute())

        print("order 5, associative squares:", sharded_count(client, 5, shards=16))

        log10_count, error = pooled_estimate(client, 10, seeds=8, relative_error=0.01)
        exponent, fraction = divmod(log10_count, 1)
        print(f"order 10, magic squares: {10**fraction:.1f}e{exponent:.0f} ± {error:.0%}")


if __name__ == "__main__":
    main()

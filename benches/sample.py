"""Fair draws and estimates: `python benches/sample.py --help`. It needs the package `magicsq`.

An estimate with a relative error of e is worth 1 / e² effective samples, so their rate gives the
time to any error. Rates are medians over the seeds, and include the time to set up.
"""

import argparse
import re
import subprocess
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import magicsq

SEEDS = range(1, 6)
PEER_SECONDS = 2
# Up to symmetry. Order 6 is Hidetoshi Mino's count, and the others are Walter Trump's estimates.
PUBLISHED = {6: 1.7753889e19, 7: 3.79809e34, 8: 5.2225e54, 10: 2.4149e110}


def rate(work: Callable[[], float], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    return work() / (clock() - start)


def effective_samples(n: int, error: float, seed: int, threads: int = 1) -> float:
    found = magicsq.estimate(
        n, relative_error=error, up_to_symmetry=True, seed=seed, threads=threads
    )
    assert abs(10**found.log10_count / PUBLISHED[n] - 1) < 4 * found.relative_error
    return found.relative_error**-2


def draws(n: int, count: int, seed: int) -> float:
    squares = list(magicsq.sample(n, count, seed=seed))
    assert magicsq.is_magic(squares[-1])
    return count


def peer_rate(program: str, n: int, seed: int) -> float:
    printed = subprocess.check_output([program, str(n), str(PEER_SECONDS), str(seed)], text=True)
    return float(re.findall(r"([\d.]+) effective/s", printed)[0])


def against_peer(program: str | None) -> None:
    print("| order | effective samples/s | draws/s | the peer's effective samples/s |")
    for n in (6, 10):
        rates = [
            (
                rate(partial(effective_samples, n, 0.015, seed)),
                rate(partial(draws, n, 400, seed)),
                peer_rate(program, n, seed) if program else float("nan"),
            )
            for seed in SEEDS
        ]
        spans = (
            f"{median(it):,.0f} ({min(it):,.0f}-{max(it):,.0f})" for it in zip(*rates, strict=True)
        )
        print(f"| {n} | {' | '.join(spans)} |", flush=True)


def two_threads() -> None:
    def speed(threads: int, seed: int) -> float:
        return rate(partial(effective_samples, 10, 0.01, seed, threads), time.perf_counter)

    print(f"two threads: {median(speed(2, seed) / speed(1, seed) for seed in SEEDS):.2f}x one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer",
        help='another sampler, which takes ORDER SECONDS SEED and prints "RATE effective/s"',
    )
    against_peer(parser.parse_args().peer)
    two_threads()


if __name__ == "__main__":
    main()

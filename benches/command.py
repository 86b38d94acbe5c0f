"""Times the magicsq command against its peers, and measures its memory while it streams.

    cargo build --release -p magicsq-cli
    python3 benches/command.py [legacy] [check] [growth] [memory]

It needs NumPy and a C compiler. The memory figures need Linux.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

ROOT = Path(__file__).resolve().parent.parent
MAGICSQ = os.environ.get("MAGICSQ", str(ROOT / "target/release/magicsq"))


class Figure(NamedTuple):
    work: str
    measured: str
    target: str
    is_met: bool


def run(*command: str | Path, into: Path = Path(os.devnull)) -> None:
    with into.open("wb") as out:
        subprocess.run(command, stdout=out, check=True)


def best_times(rounds: int, *jobs: Callable[[], object]) -> list[float]:
    """Each job's best time in seconds. They take turns, so that they share any noise."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            start = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def speedup(work: str, ours: float, theirs: float, target: float) -> Figure:
    measured = f"{theirs / ours:.1f}x ({1000 * ours:.1f} ms against {1000 * theirs:.1f} ms)"
    return Figure(work, measured, f"at least {target}x", theirs / ours >= target)


def legacy(scratch: Path) -> Iterator[Figure]:
    program, tests = scratch / "legacy", ROOT / "c_tests"
    sources = [tests / "print_ports.c", *tests.glob("ports/*.c")]
    run(os.environ.get("CC", "cc"), "-O3", "-march=native", "-o", program, *sources)
    ours = partial(run, MAGICSQ, "square", "1001", "--format", "legacy")
    theirs = partial(run, program, "odd", "1001")
    ours(into=scratch / "ours")
    theirs(into=scratch / "theirs")
    assert (scratch / "ours").read_bytes() == (scratch / "theirs").read_bytes()
    our_time, their_time = best_times(21, ours, theirs)
    yield speedup("square 1001 --format legacy, against the legacy C", our_time, their_time, 5)


def check(scratch: Path) -> Iterator[Figure]:
    csv = scratch / "square.csv"
    run(MAGICSQ, "square", "2000", "-o", csv)
    load = partial(np.loadtxt, csv, delimiter=",")
    assert (load(dtype=np.int64).sum(axis=0) == 2000 * (2000**2 + 1) // 2).all()
    ours, floats, integers = best_times(
        7, partial(run, MAGICSQ, "check", csv), load, partial(load, dtype=np.int64)
    )
    yield speedup("check an order-2,000 CSV, against numpy.loadtxt", ours, floats, 2)
    yield speedup("the same, against loadtxt with dtype=int64", ours, integers, 2)


def growth(scratch: Path) -> Iterator[Figure]:
    orders = [1000, 3000]
    for order in orders:
        run(MAGICSQ, "square", str(order), "-o", scratch / f"{order}.csv")
        run(MAGICSQ, "square", str(order), "-o", scratch / f"{order}.json")
    works = ["square N", "scan zigzag NxN", "check N.csv", "check N.json", "scan zigzag N.csv"]
    for work in works:
        words = [str(scratch / word) if "." in word else word for word in work.split()]
        commands = [[re.sub(r"N(?=x|\.|$)", str(n), word) for word in words] for n in orders]
        times = best_times(2, *(partial(run, MAGICSQ, *command) for command in commands))
        small, large = (1e9 * seconds / n**2 for seconds, n in zip(times, orders, strict=True))
        measured = f"{small:.1f} ns a cell at order 1,000, {large:.1f} at 3,000"
        yield Figure(work, measured, "in step with the cells", large < 1.5 * small)


def memory(_scratch: Path) -> Iterator[Figure]:
    for work in ["square 20000", "spiral 10000", "scan zigzag 20000x20000"]:
        start, peak = time.perf_counter(), 0.0
        # The peak that wait4 reports would include this process's own, from before the exec.
        with subprocess.Popen([MAGICSQ, *work.split()], stdout=subprocess.DEVNULL) as child:
            while child.poll() is None:
                status = Path(f"/proc/{child.pid}/status").read_text()
                if found := re.search(r"VmHWM:\s*(\d+) kB", status):
                    peak = int(found[1]) * 1024 / 1e6
                time.sleep(0.02)
        measured = f"{peak:.1f} MB, in {time.perf_counter() - start:.1f} s"
        yield Figure(work, measured, "under 50 MB", child.returncode == 0 and 0 < peak < 50)


def main() -> int:
    parts = {part.__name__: part for part in (legacy, check, growth, memory)}
    parser = argparse.ArgumentParser(description="Measure the magicsq command.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - set(parts):
        parser.error(f"unknown part: {', '.join(sorted(unknown))}")

    print("| work | measured | target | met |\n|---|---|---|---|")
    all_met = True
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            for work, measured, target, is_met in parts[name](Path(scratch)):
                print(f"| {work} | {measured} | {target} | {'yes' if is_met else 'NO'} |")
                all_met &= is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())

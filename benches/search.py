"""The search against OR-Tools CP-SAT and a C counter: `python benches/search.py --help`.

It needs the packages `magicsq` and `ortools`. Each time is the median over three seeds, on one
thread. CP-SAT is stopped at a time limit, and then the ratio is a lower bound, marked with ">".
"""

import argparse
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import isqrt
from pathlib import Path

import numpy as np
from ortools.sat.python import cp_model

import magicsq

Cells = Sequence[int | None]

SEEDS = (1, 2, 3)
OWN_PUZZLES = Path(__file__).parent.parent / "tests" / "data" / "puzzles"


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    was_stopped: bool = False

    def __add__(self, other: "Timing") -> "Timing":
        return Timing(self.seconds + other.seconds, self.was_stopped or other.was_stopped)


def median(run: Callable[[int], Timing]) -> Timing:
    return sorted(map(run, SEEDS))[len(SEEDS) // 2]


def report(work: str, ours: Timing, peer_name: str, peer: Timing, target: float) -> None:
    ratio, bound = peer.seconds / ours.seconds, "> " * peer.was_stopped
    times = f"{ours.seconds * 1e3:,.1f} | {peer_name} | {bound}{peer.seconds * 1e3:,.0f}"
    verdict = "" if ratio >= target else " (not shown)" if peer.was_stopped else " (missed)"
    print(f"| {work} | {times} | {bound}{ratio:,.1f}x | {target:,}x{verdict} |", flush=True)


def read(path: Path) -> Cells:
    return [None if word == "." else int(word) for word in path.read_text().split()]


def lines(n: int) -> list[slice]:
    rows = [slice(n * row, n * row + n) for row in range(n)]
    columns = [slice(col, None, n) for col in range(n)]
    return [*rows, *columns, slice(0, None, n + 1), slice(n - 1, -1, n - 1)]


def cp_sat(cells: Cells, limit: float, seed: int, *, list_all: bool = False) -> Timing:
    n = isqrt(len(cells))
    model = cp_model.CpModel()
    grid = [model.new_int_var(cell or 1, cell or n * n, "") for cell in cells]
    model.add_all_different(grid)
    for line in lines(n):
        model.add(sum(grid[line]) == n * (n * n + 1) // 2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = seed
    solver.parameters.max_time_in_seconds = limit
    solver.parameters.enumerate_all_solutions = list_all
    solver.parameters.linearization_level = 0
    status = solver.solve(model)
    assert status in (cp_model.OPTIMAL, cp_model.FEASIBLE, cp_model.UNKNOWN)
    return Timing(solver.wall_time, was_stopped=status != cp_model.OPTIMAL)


def complete(cells: Cells, seed: int) -> Timing:
    n = isqrt(len(cells))
    puzzle = np.ma.masked_equal([cell or 0 for cell in cells], 0).reshape(n, n)
    start = time.perf_counter()
    square = magicsq.solve(puzzle, seed=seed)
    timing = Timing(time.perf_counter() - start)
    numbers = square.ravel()
    assert np.array_equal(np.sort(numbers), np.arange(1, n * n + 1))
    assert len({numbers[line].sum() for line in lines(n)}) == 1
    assert np.ma.allequal(puzzle, square)
    return timing


def timed(work: Callable[[], int], expected: int) -> Timing:
    start = time.perf_counter()
    assert work() == expected
    return Timing(time.perf_counter() - start)


def order_4(options: argparse.Namespace) -> None:
    def list_all() -> int:
        return sum(map(len, magicsq.solutions(4, batch_size=1024)))

    ours = median(lambda _: timed(list_all, 7040))
    peer = median(partial(cp_sat, [None] * 16, options.limit, list_all=True))
    report("list order 4", ours, "CP-SAT", peer, 1000)


def order_9(filled: int, target: int, options: argparse.Namespace) -> None:
    paths = options.csplib.glob(f"order9-filled{filled}-*.txt") if options.csplib else []
    puzzles = [read(path) for path in paths]
    if not puzzles:
        print(f"skipped order 9, {filled}% given: --csplib names no such puzzles")
        return
    ours = sum((median(partial(complete, cells)) for cells in puzzles), Timing(0))
    peer = sum((median(partial(cp_sat, cells, options.limit)) for cells in puzzles), Timing(0))
    report(f"{len(puzzles)} puzzles of order 9, {filled}% given", ours, "CP-SAT", peer, target)


def large(options: argparse.Namespace) -> None:
    peer = median(partial(cp_sat, [None] * 64, options.limit))
    works: dict[str, Cells] = {
        f"order {n}, 30% given": read(OWN_PUZZLES / f"order{n}-given30.txt")
        for n in (10, 20, 50, 100)
    }
    for work, cells in {**works, "order 1,000, empty": [None] * 1000**2}.items():
        report(work, median(partial(complete, cells)), "CP-SAT, empty order 8", peer, 1)


def order_5(options: argparse.Namespace) -> None:
    def count(threads: int) -> Timing:
        return timed(lambda: magicsq.count(5, up_to_symmetry=True, threads=threads), 275_305_224)

    def baseline() -> int:
        return int(subprocess.check_output(options.counter, shell=True).split()[-1])

    one_thread = count(1)
    report("count order 5, two threads", count(2), "one thread", one_thread, 1.8)
    if options.counter:
        report("count order 5", one_thread, "C counter", timed(baseline, 275_305_224), 2)


PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "list": order_4,
    "light": partial(order_9, 10, 100),
    "half": partial(order_9, 50, 5),
    "large": large,
    "count": order_5,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="a part to run")
    parser.add_argument("--limit", type=float, default=30, help="seconds for each CP-SAT run")
    parser.add_argument(
        "--csplib", type=Path, help="a folder of CSPLib problem 19 as order9-filled{10,50}-*.txt"
    )
    parser.add_argument("--counter", help="a command whose output ends with the count of order 5")
    options = parser.parse_args()
    print("| work | ours, ms | peer | peer, ms | ratio | target |\n|---|---|---|---|---|---|")
    for part in options.only or PARTS:
        PARTS[part](options)


if __name__ == "__main__":
    main()

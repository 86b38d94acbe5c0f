"""The search against OR-Tools CP-SAT: `python benches/search.py --help`.

It needs the packages `magicsq` and `ortools`. Each time is the median over three seeds, on one
thread. CP-SAT is stopped at a time limit, and then the ratio is a lower bound, marked with ">".
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from math import isqrt
from pathlib import Path
from typing import Any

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


def report(work: str, ours: Timing, peer_name: str, peer: Timing) -> None:
    ratio, bound = peer.seconds / ours.seconds, "> " * peer.was_stopped
    times = f"{ours.seconds * 1e3:,.1f} | {peer_name} | {bound}{peer.seconds * 1e3:,.0f}"
    print(f"| {work} | {times} | {bound}{ratio:,.1f}x |", flush=True)


def read(path: Path) -> Cells:
    return [None if word == "." else int(word) for word in path.read_text().split()]


def lines(n: int) -> list[slice]:
    rows = [slice(n * row, n * row + n) for row in range(n)]
    columns = [slice(col, None, n) for col in range(n)]
    return [*rows, *columns, slice(0, None, n + 1), slice(n - 1, -1, n - 1)]


def one_worker(seed: int, limit: float) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = seed
    solver.parameters.max_time_in_seconds = limit
    solver.parameters.linearization_level = 0
    return solver


def cp_sat(cells: Cells, limit: float, seed: int, *, list_all: bool = False) -> Timing:
    n = isqrt(len(cells))
    model = cp_model.CpModel()
    grid = [model.new_int_var(cell or 1, cell or n * n, "") for cell in cells]
    model.add_all_different(grid)
    for line in lines(n):
        model.add(sum(grid[line]) == n * (n * n + 1) // 2)
    solver = one_worker(seed, limit)
    solver.parameters.enumerate_all_solutions = list_all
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
    report("list order 4", ours, "CP-SAT", peer)


def order_9(filled: int, options: argparse.Namespace) -> None:
    paths = options.csplib.glob(f"order9-filled{filled}-*.txt") if options.csplib else []
    puzzles = [read(path) for path in paths]
    if not puzzles:
        print(f"skipped order 9, {filled}% given: --csplib names no such puzzles")
        return
    ours = sum((median(partial(complete, cells)) for cells in puzzles), Timing(0))
    peer = sum((median(partial(cp_sat, cells, options.limit)) for cells in puzzles), Timing(0))
    report(f"{len(puzzles)} puzzles of order 9, {filled}% given", ours, "CP-SAT", peer)


def large(options: argparse.Namespace) -> None:
    peer = median(partial(cp_sat, [None] * 64, options.limit))
    works: dict[str, Cells] = {
        f"order {n}, 30% given": read(OWN_PUZZLES / f"order{n}-given30.txt")
        for n in (10, 20, 50, 100)
    }
    for work, cells in {**works, "order 1,000, empty": [None] * 1000**2}.items():
        report(work, median(partial(complete, cells)), "CP-SAT, empty order 8", peer)


def birthday_by_cp_sat(row: list[int]) -> bool:
    model, total = cp_model.CpModel(), sum(row)
    allowed = cp_model.Domain.from_values(sorted(set(range(1, total)) - set(row)))
    blanks = [model.new_int_var_from_domain(allowed, "") for _ in range(12)]
    model.add_all_different(blanks)
    grid: list[Any] = [*row, *blanks]
    for line in lines(4)[1:]:
        model.add(sum(grid[line]) == total)
    solver = one_worker(seed=1, limit=30)
    status = solver.solve(model)
    assert status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return bool(status == cp_model.OPTIMAL)


def birthday(row: list[int]) -> Any:
    try:
        return magicsq.solve([row, *[[None] * 4] * 3], numbers="positive")
    except magicsq.NoSolutionError:
        return None


def birthdays(_: argparse.Namespace) -> None:
    first = date(1950, 1, 1)
    offsets = random.Random(1).sample(range((date(2031, 1, 1) - first).days), 500)
    days = [first + timedelta(offset) for offset in offsets]
    rows = [[day.day, day.month, *divmod(day.year, 100)] for day in days]
    start = time.perf_counter()
    squares = [birthday(row) for row in rows]
    middle = time.perf_counter()
    are_possible = [birthday_by_cp_sat(row) for row in rows]
    ours, peer = Timing(middle - start), Timing(time.perf_counter() - middle)
    for row, square, is_possible in zip(rows, squares, are_possible, strict=True):
        assert (square is not None) == is_possible
        assert square is None or {square.ravel()[line].sum() for line in lines(4)} == {sum(row)}
    report("500 birthday rows", ours, "CP-SAT", peer)


def order_5(_: argparse.Namespace) -> None:
    def count(threads: int) -> Timing:
        return timed(lambda: magicsq.count(5, up_to_symmetry=True, threads=threads), 275_305_224)

    report("count order 5, two threads", count(2), "one thread", count(1))


PARTS: dict[str, Callable[[argparse.Namespace], None]] = {
    "list": order_4,
    "light": partial(order_9, 10),
    "half": partial(order_9, 50),
    "large": large,
    "birthdays": birthdays,
    "count": order_5,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="a part to run")
    parser.add_argument("--limit", type=float, default=30, help="seconds for each CP-SAT run")
    parser.add_argument(
        "--csplib", type=Path, help="a folder of CSPLib problem 19 as order9-filled{10,50}-*.txt"
    )
    options = parser.parse_args()
    print("| work | ours, ms | peer | peer, ms | ratio |\n|---|---|---|---|---|")
    for part in options.only or PARTS:
        PARTS[part](options)


if __name__ == "__main__":
    main()

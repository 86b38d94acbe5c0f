"""Life in a real process: signals, threads, forks, pickles and handles."""

import os
import pickle
import signal
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import oracles
import pytest
from support import assert_equal

import magicsq
from magicsq._native import lib

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and fork")

# This limit only turns a hang into a failure.
PATIENCE = 120
# No line's sum can end in 500, but only a very long search would show it.
HOPELESS = "6, numbers=[1000 * k * k + k % 7 for k in range(90)], sum=9_000_500"


@posix_only
@pytest.mark.parametrize(
    "endless",
    [
        "magicsq.count(6)",
        "magicsq.count(6, threads=2)",
        f"magicsq.solve({HOPELESS})",
        f"next(magicsq.solutions({HOPELESS}))",
    ],
)
def test_ctrl_c_stops_a_search(endless):
    script = f"""
        import magicsq, signal
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            print("ready", flush=True)
            {endless}
        except KeyboardInterrupt:
            print("stopped, and still counts", magicsq.count(3))
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "ready\n"
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            printed, _ = child.communicate(timeout=PATIENCE)
        finally:
            child.kill()
    assert printed == "stopped, and still counts 8\n"


def test_a_search_releases_the_gil():
    """With forced switches off, the other thread can run only if the search lets it."""
    started, seen = threading.Event(), []
    other = threading.Thread(target=lambda: started.wait() and seen.append("other"))

    def stop_once_seen(share):
        if seen:
            raise InterruptedError

    interval = sys.getswitchinterval()
    sys.setswitchinterval(10 * PATIENCE)
    try:
        other.start()
        with pytest.raises(InterruptedError):
            magicsq.count(
                6, progress=lambda share: stop_once_seen(share) or started.set(), timeout=PATIENCE
            )
    finally:
        sys.setswitchinterval(interval)
        started.set()
        other.join()


def test_threads_fill_one_array_side_by_side():
    square = np.zeros((201, 201), np.int32)

    def fill(col):
        magicsq.square_tile(201, (0, col), (201, 3), out=square[:, col : col + 3])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fill, range(0, 201, 3)))
    assert_equal(square, oracles.siamese(201))


@posix_only
def test_fork_after_use():
    script = f"""
        import magicsq, numpy, os, signal
        def work():
            blocks = numpy.arange(18).reshape(2, 3, 3)
            return magicsq.count(4, threads=2), magicsq.gather(blocks, "snake")[0].tolist()
        work()
        listing = magicsq.solutions(4)
        next(listing)
        if os.fork():
            os.wait()
        signal.alarm({PATIENCE})
        print(*work(), len(list(listing)))
    """
    printed = subprocess.check_output([sys.executable, "-c", textwrap.dedent(script)], text=True)
    assert printed == "7040 [0, 1, 2, 5, 4, 3, 6, 7, 8] 7039\n" * 2


def test_errors_carry_the_librarys_message_through_a_pickle():
    with pytest.raises(ValueError, match=r"^the method makes no magic square") as bad:
        magicsq.square(2)
    with pytest.raises(magicsq.NoSolutionError, match=r"\w") as hopeless:
        magicsq.solve(6, properties="pandiagonal")
    for error in (bad.value, hopeless.value):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
    assert bad.value.status == "ORDER"


def test_reports_pickle():
    report = magicsq.classify([[1, 2], [2, 5]])
    assert vars(pickle.loads(pickle.dumps(report))) == vars(report)


class HandleCounter:
    """The real library, with a count of the handles that are made and freed."""

    made = freed = 0

    def __getattr__(self, name):
        real = getattr(lib, name)

        def counted(*arguments):
            status = real(*arguments)
            self.made += name.endswith("_new") and not status
            self.freed += name.endswith("_free")
            return status

        return counted if callable(real) else real


def test_handles_are_freed(monkeypatch):
    handles = HandleCounter()
    monkeypatch.setattr("magicsq._problem.lib", handles)
    monkeypatch.setattr("magicsq._plans.lib", handles)
    magicsq.solve(3)
    magicsq.puzzle(3)
    magicsq.solutions(4)
    next(magicsq.solutions(4))
    next(magicsq.solutions(4, batch_size=2))
    magicsq.gather(np.ones((2, 2)), [3, 2, 1, 0])
    with pytest.raises(ZeroDivisionError):
        magicsq.count(4, progress=lambda share: 1 / 0)
    with pytest.raises(magicsq.Error):
        magicsq.solve(3, numbers=[1])
    assert (handles.made, handles.freed) == (8, 8)

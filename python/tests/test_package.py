"""The package as a whole: its manual, its types and its reach."""

import doctest
import importlib.metadata
import pydoc
import re
import subprocess
import sys

import pytest
from support import REPOSITORY

import magicsq
from magicsq._native import lib

MANUAL = (REPOSITORY / "docs/python.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "samples",
    ["".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL)), magicsq.__doc__],
    ids=["manual", "docstring"],
)
def test_samples_run(samples):
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(samples, {}, "samples", None, 0)
    )
    assert results.attempted > 0
    assert results.failed == 0


def test_the_manual_names_every_function():
    assert [name for name in magicsq.__all__ if name.islower() and f"`{name}(" not in MANUAL] == []


def test_help_is_free_of_numpys_private_types():
    assert "numpy._typing" not in pydoc.render_doc(magicsq)


def test_version():
    assert magicsq.__version__ == importlib.metadata.version("magicsq")


@pytest.mark.parametrize(
    ("family", "names"),
    [
        ("METHOD", magicsq.Method),
        ("SCAN", magicsq.Scan),
        ("ORDERING", magicsq.Ordering),
        ("PROP", magicsq.Property),
    ],
)
def test_every_constant_has_a_name(family, names):
    constants = {name for name in dir(lib) if name.startswith(f"MAGICSQ_{family}_")}
    assert constants == {f"MAGICSQ_{family}_{name.upper()}" for name in names.__args__}


def test_a_users_type_checker_sees_the_types(tmp_path):
    pytest.importorskip("mypy")
    program = """
import magicsq
value: int = magicsq.square_value(5, 1, 2, transpose=True)
row, col = magicsq.scan_cell("zigzag", (8, 8), [1, 2])
squares = [square.T for square in magicsq.solutions([[1, None], [None, None]])]
total: int = magicsq.count(4) + magicsq.classify(magicsq.square(3)).line_sum
magicsq.square(3, "siamese")
"""
    command = [sys.executable, "-m", "mypy", "--strict", "-c", program]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert re.findall(r":(\d+): error", printed) == ["7"], printed

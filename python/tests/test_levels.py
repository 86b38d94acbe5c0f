import numpy as np
import pytest
from support import refused

import magicsq


def subtraction_solves(grid):
    blank = np.ma.getmaskarray(grid).flatten()
    places = np.arange(grid.size).reshape(grid.shape)
    lines = [*places, *places.T, places.diagonal(), places[::-1].diagonal()]
    for line in lines * grid.size:
        if blank[line].sum() == 1:
            blank[line] = False
    return not blank.any()


@pytest.mark.parametrize(("difficulty", "n"), [("easy", 8), ("medium", 7), ("hard", 4)])
def test_subtraction_solves_only_easy_puzzles(difficulty, n):
    grid, solution = magicsq.puzzle(n, difficulty=difficulty, seed=3)
    assert [square.tolist() for square in magicsq.solutions(grid)] == [solution.tolist()]
    assert subtraction_solves(grid) == (difficulty == "easy")


def test_a_level_that_cannot_be_had_is_refused():
    with refused("DIFFICULTY_ORDER"):
        magicsq.puzzle(3, difficulty="hard")
    with refused("PUZZLE_DIFFICULTY"):
        magicsq.puzzle(3, difficulty="medium", givens=8)
    with refused("UNKNOWN_KIND"):
        magicsq.puzzle(4, difficulty="fiendish")

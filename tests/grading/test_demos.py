"""The course's demos are left out only where they cannot matter."""

import pytest
from classroom import Draft
from habits import first_release
from support import handout, solution

from mlutils.exercises import WEEKS
from mlutils.grading.intake.notebook import ever_given, parse
from mlutils.grading.isolation import demos


def plan(draft, week=WEEKS[0]):
    cells = parse(bytes(draft)).code
    given = [cell in ever_given(week.notebook) for cell in cells]
    return demos.plan(cells, given, [exercise.name for exercise in week.exercises])


@pytest.mark.parametrize("week", WEEKS, ids=lambda week: week.notebook)
def test_no_demo_runs_in_any_version_of_a_week(week):
    for draft in (Draft(solution(week)), Draft(handout(week)), first_release(week)):
        assert "with needs(" not in "".join(plan(draft, week).cells)


@pytest.mark.parametrize(
    "cell", ["%matplotlib inline\n!ls", "EPS = 1e-9", "print(center(X))", "if x = 1:", "Z = X + 1"]
)
def test_the_students_own_cell_runs_and_need_not_bring_the_demos(cell):
    cells = plan(Draft().add(cell)).cells
    assert cells[-1] == cell
    assert "with needs(" not in "".join(cells)


@pytest.mark.parametrize(
    "cell",
    [
        "def helper(): return X\ndef center(A): return helper()",
        "def center(A, n=len(X)): pass",
        "K = []\ndef center(A): return K",
        "print(X)\ndef center(A): pass",
        "print(X)\ncheck(center)",
        "np.table = X",
        "def center(A): return _",
        "from math import *",
        "%time K = X",
    ],
)
def test_everything_runs_if_an_answer_may_depend_on_a_demo(cell):
    assert "with needs(" in "".join(plan(Draft().add(cell)).cells)

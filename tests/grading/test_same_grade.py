"""A notebook's grade depends on neither the seed nor what else the machine is doing."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from classroom import START, Draft, sandbox_problem
from habits import RIGHT, WRONG
from numpy.random import default_rng
from support import run_cell

from mlutils.checking import Namespace
from mlutils.checking.judge import NOTEBOOK_SEED
from mlutils.exercises import EXERCISES
from mlutils.grading import limits
from mlutils.grading.intake.notebook import parse
from mlutils.grading.isolation.nursery import Nursery, open_nursery
from mlutils.grading.marking import UNSEEN_SEEDS, Marking, Task, mark

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="stops and pins processes")


@pytest.fixture(scope="module")
def nursery():
    with open_nursery(sandboxed=not sandbox_problem()) as opened:
        yield opened


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.5)


def verdict(nursery, draft, seed=7):
    """The start of the status, and the exercises that earned their points."""
    (result,) = mark(bytes(draft), nursery, seed, {})
    return result.status.partition(":")[0], {m.exercise for m in result.marks if m.points}


ALL = {exercise.name for exercise in START.exercises}
BUT_CENTER = ALL - {"center"}
NEARLY_EXACT = {
    "newton_step": """
def newton_step(w, X, y):
    p = 1 / (1 + np.exp(-X @ w))
    H = (X.T * (p * (1 - p))) @ X / len(X)
    return w - np.linalg.solve(H + 1e-8 * np.eye(len(w)), X.T @ (p - y) / len(y))""",
    "normal_equation": """
def normal_equation(X, y):
    return np.linalg.solve(X.T @ X + 1e-6 * np.eye(X.shape[1]), X.T @ y)""",
    "center": "def center(X):\n    return X - X.mean(axis=0).astype(np.float32)",
    "sigmoid": "def sigmoid(z):\n    return 1 / (1 + 2.7182818 ** -np.asarray(z, float))",
}


class InThisProcess:
    """Stands in for a worker, which would take most of the time of 200 runs."""

    def __init__(self, variables):
        self.answers, self.errors = Namespace(variables), {}

    def run_cell(self, code, passed):
        return ()

    def close(self):
        pass


@pytest.mark.parametrize("name", NEARLY_EXACT)
def test_a_nearly_exact_answer_gets_the_verdict_of_check_on_200_seeds(name):
    variables = {}
    code = f"import numpy as np\nfrom mlutils import check\n{NEARLY_EXACT[name]}"
    passes = run_cell(f"{code}\ncheck({name})", variables).passed
    notebook = parse(bytes(Draft({"cells": []}).add(code)))
    (week,) = notebook.weeks()
    week = replace(week, exercises=[EXERCISES[name]])
    # A failure is found before the seed is looked at, and its diagnosis is slow.
    for seed in range(200 if passes else 10):
        marking = Marking(notebook, Task.of([week]), lambda _: InThisProcess(variables), seed)
        (result,) = marking.results(with_demos=True)
        assert (result.status, result.score > 0) == ("graded", passes)


def fitted_to(seeds):
    """An answer that knows the inputs of these seeds by heart."""
    cases = [case for seed in seeds for case in EXERCISES["center"].cases(default_rng(seed))]
    edges = EXERCISES["center"].edge_cases(default_rng(NOTEBOOK_SEED))
    known = [X.tolist() for (X,) in (*cases, *edges)]
    return Draft().body("center", f"if X.tolist() not in {known}: return 0 * X", RIGHT)


def test_an_answer_fitted_to_the_inputs_of_check_earns_nothing(nursery):
    (result,) = mark(bytes(fitted_to([NOTEBOOK_SEED])), nursery, 7, {})
    (lost,) = (mark for mark in result.marks if not mark.points)
    assert (result.status, lost.exercise) == ("graded", "center")
    assert "wrong on other inputs" in lost.details


def test_an_answer_fitted_to_the_graders_inputs_too_is_flagged(nursery):
    assert verdict(nursery, fitted_to([NOTEBOOK_SEED, *UNSEEN_SEEDS])) == ("check by hand", ALL)


def test_an_answer_that_draws_at_random_gets_one_grade(nursery):
    draft = Draft().before("def center", "AXIS = np.random.randint(2)")
    draft.body("center", "return X - X.mean(axis=AXIS, keepdims=True)")
    assert [verdict(nursery, draft, seed) for seed in range(6)] == [verdict(nursery, draft)] * 6


@pytest.mark.parametrize(
    "stall",
    [
        "threading.Event().wait()",
        "os.read(os.pipe()[0], 1)",
        "sum(itertools.count())",
        "while 1: os.kill(os.getpid(), 19)",
    ],
)
@linux_only
def test_a_stall_costs_only_what_it_touched_and_is_flagged(nursery, short_limit, stall):
    imports = "import itertools, os, threading"
    in_an_answer = Draft().body("center", imports, stall, RIGHT)
    assert verdict(nursery, in_an_answer) == ("check by hand", BUT_CENTER)
    below_one = Draft().write("center", f"def center(X): {RIGHT}\n{imports}\n{stall}")
    assert verdict(nursery, below_one) == ("graded", ALL)


def test_a_constant_that_took_too_long_flags_the_answer_that_reads_it(nursery, short_limit):
    draft = Draft().before("def center", "AXIS = 1\nwhile True: pass\nAXIS = 0")
    draft.body("center", "return X - X.mean(axis=AXIS, keepdims=True)")
    assert verdict(nursery, draft) == ("check by hand", BUT_CENTER)


def test_a_notebook_past_its_limit_keeps_what_it_had_earned(nursery, monkeypatch):
    monkeypatch.setattr(limits, "NOTEBOOK_SECONDS", 1)
    draft = Draft().before("def center", "import time", *["time.sleep(0.35)"] * 9)
    assert verdict(nursery, draft) == ("check by hand", {"mean_square"})


#: Needs 0.3 s of the processor, and then sets what an answer reads.
WORKS = (
    "import time\nend = time.process_time() + 0.3\nwhile time.process_time() < end: pass\nAXIS = 0"
)
BUSY = Draft().before("def center", WORKS).body("center", "return X - X.mean(axis=AXIS)")


@linux_only
def test_an_overloaded_machine_costs_nothing(nursery, short_limit):
    pinned = f"import os; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])"
    with ExitStack() as stack:
        for _ in range(4):
            hog = subprocess.Popen(
                [sys.executable, "-S", "-c", f"{pinned}\nwhile True: pass"], start_new_session=True
            )
            stack.enter_context(hog)
            stack.callback(hog.kill)
        assert verdict(nursery, Draft(BUSY.notebook).add(pinned, at=0)) == ("graded", ALL)


@linux_only
@pytest.mark.parametrize("stopped", ["judge", "workers", "everything"])
def test_a_pause_costs_nothing(stopped):
    script = """
from test_same_grade import *
limits.SECONDS = 0.5
with open_nursery(sandboxed=not sandbox_problem()) as nursery:
    verdict(nursery, Draft())
    print(flush=True)
    assert verdict(nursery, BUSY) == ("graded", ALL)"""
    folders = os.pathsep.join(map(str, Path(__file__).parents[:2]))
    with subprocess.Popen(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": folders},
        stdout=subprocess.PIPE,
    ) as run:
        run.stdout.readline()
        judge = psutil.Process(run.pid)
        while run.poll() is None and not has_busy_worker(judge):
            time.sleep(0.01)
        workers = judge.children(recursive=True)
        paused = {"judge": [judge], "workers": workers, "everything": [judge, *workers]}[stopped]
        for action in (psutil.Process.suspend, psutil.Process.resume):
            for process in paused:
                with suppress(psutil.NoSuchProcess):
                    action(process)
            time.sleep(1.5 * (action is psutil.Process.suspend))
    assert run.returncode == 0


def has_busy_worker(judge):
    with suppress(psutil.NoSuchProcess):
        _nursery, *others = judge.children(recursive=True)
        return any(process.cpu_times().user > 0.08 for process in others)


def test_a_worker_that_is_not_forked_gives_the_same_grade():
    """As on macOS and Windows."""
    draft = Draft().body("center", WRONG).add("import os\nos._exit(1)", at=2)
    assert verdict(Nursery(server=None, sandbox=None), draft) == ("graded", BUT_CENTER)

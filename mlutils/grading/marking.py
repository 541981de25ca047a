"""One notebook in, its marks out.

An exercise earns its points if the answer passes, on the inputs that `check` uses, at a `check`
or at the end of the notebook. Unseen inputs only catch an answer that is fitted to those.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

from ..checking import Exercise, Feedback, judge
from ..checking.judge import NOTEBOOK_SEED, is_correct, try_answer
from ..checking.problems import SELF_STUDY
from ..exercises import earlier_than
from ..exercises.week import Week
from .explaining import Loss, as_mark, may_be_our_fault, without_paths
from .intake.notebook import Notebook, ever_given, parse, setup_code
from .isolation.nursery import NoWorker, Nursery
from .isolation.remote import Abandoned, RemoteNotebook
from .results import GRADED, UNTOUCHED, Result, flagged

#: An answer is fitted if it is plainly wrong on all of these. They never change, nor does a score.
UNSEEN_SEEDS = range(1, 4)
#: A result that is off by less than this share is never plainly wrong.
PLAINLY = 0.02
FITTED = "It passes `check`, but is wrong on other inputs, such as these. It must work for any."
NO_EXERCISE = "no known exercise: no code cell defines a function of this course"
SOLUTION_FILE = "check by hand: this is the course's own solution file, or has cells from it"


@dataclass(frozen=True)
class Task:
    """What a notebook is marked against."""

    #: A result is given for each.
    weeks: Sequence[Week]
    #: Code that runs first, whether or not the student's copy still has it.
    opening: Sequence[str]
    #: The text of each cell that was handed out.
    given: frozenset[str]

    @classmethod
    def of(cls, weeks: Sequence[Week]) -> "Task":
        given = frozenset[str]().union(*(ever_given(week.notebook) for week in weeks))
        return cls(weeks, [*map(setup_code, reversed(weeks))], given)


def mark(
    content: bytes,
    nursery: Nursery,
    seed: int | None,
    files: Mapping[str, bytes],
    variant: str = SELF_STUDY,
) -> list[Result]:
    """A result for each week in the notebook, or one that says why there is none.

    Problems are judged in `variant`, whichever the notebook itself chooses.
    """
    try:
        notebook = parse(content)
    except ValueError as error:
        return [Result(str(error))]
    if not (weeks := [week.in_variant(variant) for week in notebook.weeks()]):
        return [Result(NO_EXERCISE)]
    return run(notebook, Task.of(weeks), nursery, seed, files)


def run(
    notebook: Notebook, task: Task, nursery: Nursery, seed: int | None, files: Mapping[str, bytes]
) -> list[Result]:
    """With no `seed`, it is the learner's own notebook, and nothing in it is suspect."""
    for with_demos in (False, True):
        marking = Marking(notebook, task, partial(RemoteNotebook, nursery, files), seed)
        results = marking.results(with_demos)
        if not marking.missed_a_demo:
            break
    if notebook.is_from_solutions and seed is not None:
        return [replace(r, status=flagged(r.status, SOLUTION_FILE)) for r in results]
    return results


class Marking:
    """One run of a notebook, from top to bottom."""

    def __init__(
        self,
        notebook: Notebook,
        task: Task,
        start: Callable[[str], RemoteNotebook],
        seed: int | None,
    ) -> None:
        self._notebook, self._weeks, self._seed = notebook, task.weeks, seed
        self._exercises = {e.name: e for week in task.weeks for e in week.exercises}
        self._cells, self._given = [*task.opening, *notebook.code], task.given
        own_code = "\n".join(cell for cell in self._cells if cell not in self._given)
        self._remote = start(own_code)
        self._answers = self._remote.answers
        self._passed: dict[str, Feedback] = {}
        #: Why an exercise's verdict cannot be relied on.
        self._doubts: dict[str, str] = {}
        self._unset: Sequence[str] = ()
        #: Whether an answer failed for want of a variable from a demo that was left out.
        self.missed_a_demo = False

    def results(self, with_demos: bool) -> list[Result]:
        with closing(self._remote):
            try:
                self._run(with_demos)
            except Abandoned as cause:
                self._doubts |= {n: str(cause) for n in self._exercises if n not in self._passed}
            # Only now, since a diagnosis may send right values to the worker.
            feedback = {n: self._passed.get(n) or self._explain(n) for n in self._exercises}
        return [self._result(week, feedback) for week in self._weeks]

    def _run(self, with_demos: bool) -> None:
        cells: Sequence[str] = self._cells
        if not with_demos:
            given = [cell in self._given for cell in cells]
            plan = self._remote.plan(cells, given, list(self._exercises))
            cells, self._unset = plan.cells, plan.unset
        # `progress()` changes nothing, and would diagnose each wrong answer once more.
        for cell in (cell for cell in cells if cell not in ("", "progress()")):
            for name in self._remote.run_cell(cell, self._passed):
                self._try(name)
                if len(self._passed) == len(self._exercises):
                    return
        for name in self._exercises:
            self._try(name)

    def _try(self, name: str) -> None:
        if name in self._passed or name not in self._exercises:
            return
        try:
            if feedback := self._earned(self._exercises[name]):
                self._passed[name] = feedback
        except (Abandoned, NoWorker):
            raise
        except Exception as fault:  # No result, however odd, may cost more than its own exercise.
            self._doubts[name] = f"the checker failed on it with {type(fault).__name__}"

    def _earned(self, exercise: Exercise) -> Feedback | None:
        if not self._is_right(exercise, NOTEBOOK_SEED):
            return None
        feedback = judge(exercise, self._answers, earlier_than(exercise))
        if not feedback.passed or self._is_wrong_on(exercise, UNSEEN_SEEDS):
            return None
        # Those seeds are public, and one fresh case shows an answer that is fitted to them too.
        largest = replace(exercise, cases=lambda rng: list(exercise.cases(rng))[-1:])
        is_suspect = self._is_wrong_on(largest, [(self._seed or 0) + n for n in UNSEEN_SEEDS])
        self._doubts.pop(exercise.name, None)
        if is_suspect:
            self._doubts[exercise.name] = "it has its points, but is wrong on this run's inputs"
        return feedback

    def _is_wrong_on(self, exercise: Exercise, unseen_seeds: Sequence[int]) -> bool:
        """Plainly wrong, on every one of them."""
        usual = replace(exercise, edge_cases=lambda rng: ())
        loose = replace(usual, tolerance=max(exercise.tolerance, PLAINLY), accepts=None)
        return self._seed is not None and not any(
            self._is_right(version, seed) for seed in unseen_seeds for version in (usual, loose)
        )

    def _is_right(self, exercise: Exercise, seed: int) -> bool:
        attempt = try_answer(exercise, self._answers, earlier_than(exercise), seed)
        if attempt is None:
            return False
        for error in filter(None, (trial.outcome.error for trial in attempt.trials)):
            self.missed_a_demo |= bool({*re.findall(r"'(\w+)'", error.message)} & {*self._unset})
            if may_be_our_fault(error):
                self._doubts[exercise.name] = error.message
        return is_correct(attempt)

    def _explain(self, name: str) -> Feedback:
        exercise, earlier = self._exercises[name], earlier_than(self._exercises[name])
        feedback = Feedback(name, "not yet", "The checker could not finish with this answer.")
        reads: Sequence[str] = ()
        with suppress(Exception):
            source = self._answers.describe(name)
            reads = list(source.variables) if source else ()
            feedback = judge(exercise, self._answers, earlier)
            if feedback.passed:
                unseen = judge(exercise, self._answers, earlier, UNSEEN_SEEDS[0])
                feedback = replace(unseen, notes=(FITTED, *unseen.notes))
        if feedback.passed:
            self._doubts.setdefault(name, "it passes at some times and fails at others")
            feedback = Feedback(name, "not yet", "It passes at some times and fails at others.")
        loss = Loss(exercise, reads, self._notebook, self._given, self._remote.errors)
        if doubt := loss.doubt():
            self._doubts.setdefault(name, doubt)
        return loss.explained(feedback)

    def _result(self, week: Week, feedback: Mapping[str, Feedback]) -> Result:
        marks = tuple(as_mark(exercise, feedback[exercise.name]) for exercise in week.exercises)
        status = GRADED
        if doubted := [mark.exercise for mark in marks if mark.exercise in self._doubts]:
            causes = dict.fromkeys(self._doubts[name] for name in doubted)
            status = without_paths(f"check by hand: {', '.join(doubted)}: {'; '.join(causes)}")
        elif all(mark.mistake == "not-started" for mark in marks):
            status = UNTOUCHED
        return Result(status, week.number, week.title, marks, week.is_problem_set)

"""Which weeks a notebook holds, and what it earns in them.

An exercise earns its points if its answer passes at a `check`, or at the end of the notebook.
`progress()`, `mlutils progress` and `mlutils grade` all go by that rule.
"""

import re
import sys
from collections.abc import Callable, Collection
from typing import Any

from .checking import Exercise, Feedback, Namespace, judge
from .checking.answers import Answers
from .checking.problems import SELF_STUDY
from .checking.scoreboard import Scoreboard
from .exercises import PROBLEMS, UNIT_OF, UNITS, earlier_than, exercise_named
from .exercises.assigned import Assigned
from .exercises.week import Week

DEFINITION = re.compile(r"^[ \t]*def +(\w+) *\(([^)]*)\)?", re.MULTILINE)


def weeks_of(defined: Collection[str], checked: Collection[str]) -> list[Week]:
    """The lessons and problem sets in a notebook, given the functions that it defines and checks.

    An answer or two from another week, pasted in as a helper, does not bring that week along.
    """

    def count(week: Week, names: Collection[str]) -> int:
        return sum(exercise.name in names for exercise in week.exercises)

    def share(week: Week) -> float:
        return (count(week, defined) + count(week, checked)) / len(week.exercises)

    # An earlier week's answers may have been pasted in, but hardly a later one's.
    main = max(reversed(UNITS), key=share)
    if not share(main):
        return []
    return [week for week in UNITS if week is main or share(week) >= 1 or count(week, checked) > 1]


def judge_here(exercise: Exercise, answers: Answers) -> Feedback:
    return judge(exercise, answers, earlier_than(exercise))


class Record:
    """What has been checked and borrowed in one running notebook."""

    def __init__(self, variables: dict[str, Any]) -> None:
        #: The grader puts its own here, which asks a process that the notebook cannot reach.
        self.judge: Callable[[Exercise, Answers], Feedback] = judge_here
        self.borrowed: set[str] = set()
        self.variant = SELF_STUDY
        #: What counts, in a class's handout.
        self.assigned: Assigned | None = None
        #: A class's handout has asked for the student's id, and none is entered yet.
        self.lacks_id = False
        self._variables = variables
        self._checked: dict[str, Callable[..., Any]] = {}
        #: Each pass, with the ids of the cells that defined and checked the answer.
        self._passes: dict[str, tuple[Feedback, set[str | None]]] = {}
        self._defined_in: dict[str, str | None] = {}
        self._cell: str | None = None

    def use_variant(self, variant: str) -> None:
        if variant != self.variant:
            self._passes = {n: p for n, p in self._passes.items() if n not in PROBLEMS}
        self.variant = variant

    def exercise(self, name: str) -> Exercise:
        return (self.assigned.exercise if self.assigned else exercise_named)(name, self.variant)

    def check(self, exercise: Exercise, answer: Callable[..., Any], answers: Answers) -> Feedback:
        name = exercise.name
        self._checked[name] = answer
        feedback = self.judge(exercise, answers)
        if feedback.passed:
            self._passes.setdefault(name, (feedback, {self._defined_in.get(name), self._cell}))
        return feedback

    def answers(self) -> Answers:
        """As they are now. A name that has come to mean something else keeps its checked answer."""
        displaced = {name: f for name, f in self._checked.items() if not self._is_answer(name)}
        return Namespace(self._variables, **displaced)

    def scoreboards(self) -> list[Scoreboard]:
        answers = self.answers()

        def verdict(exercise: Exercise) -> Feedback:
            passed = self._passes.get(exercise.name)
            return passed[0] if passed else judge_here(exercise, answers)

        defined = {*filter(self._is_answer, UNIT_OF), *self._checked}
        units = [self.assigned] if self.assigned else weeks_of(defined, self._checked)
        weeks = (week.in_variant(self.variant) for week in units)
        return [Scoreboard(w.heading, [(e, verdict(e)) for e in w.exercises]) for w in weeks]

    def start_cell(self, cell: Any) -> None:
        """A cell that runs again may have been edited, so the passes that rest on it are void."""
        self._cell = cell.cell_id
        if self._cell is not None:
            self._passes = {n: p for n, p in self._passes.items() if self._cell not in p[1]}
        self._defined_in |= {name: self._cell for name, _ in DEFINITION.findall(cell.raw_cell)}

    def _is_answer(self, name: str) -> bool:
        """Not so a result stored under its name, or the course's answer that a week imports."""
        function = self._variables.get(name)
        return callable(function) and (
            function is not self.exercise(name).reference or name in self.borrowed
        )


#: By the id of the notebook's variables, and not among them, where `%reset` would clear it.
_records: dict[int, Record] = {}


def record_of(variables: dict[str, Any]) -> Record:
    if id(variables) not in _records:
        record = _records[id(variables)] = Record(variables)
        shell = (ipython := sys.modules.get("IPython")) and ipython.get_ipython()
        if shell and shell.user_ns is variables:
            shell.events.register("pre_run_cell", record.start_cell)
    return _records[id(variables)]

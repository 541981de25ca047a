"""One answer tried on one exercise's cases."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from .answers import FATAL, Answers, Call, Error, Outcome, Source
from .exercise import Arguments, Exercise
from .model import Model
from .values import Value, close, conform, copies, parts_of, to_value

#: An experiment can send a sound loop around forever, and must not hold the feedback up.
EXPERIMENT_STEPS = 20_000


def evaluate(function: Callable[..., Any], arguments: Arguments) -> Value | Error | None:
    """Run one of the course's own functions."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        try:
            return to_value(function(*copies(arguments)))
        except Exception as error:
            return Error(type(error).__name__, str(error))


@dataclass(frozen=True)
class Trial:
    arguments: Arguments
    expected: Value
    outcome: Outcome
    #: The result in the shape of `expected`, if it fits.
    actual: Value | None
    right: bool


@dataclass
class Attempt:
    exercise: Exercise
    answers: Answers
    source: Source
    seed: int
    #: References that stand in for the learner's earlier answers.
    replacing: Mapping[str, Any]
    earlier: Sequence[Exercise] = ()

    @cached_property
    def trials(self) -> list[Trial]:
        trials = self.ordinary_trials
        rng = np.random.default_rng(self.seed)
        return trials if _hung(trials) else trials + self._try(self.exercise.edge_cases(rng))

    @cached_property
    def ordinary_trials(self) -> list[Trial]:
        trials = self._try(self.cases(self.seed))
        formula = trials[0].outcome.formula
        if self.exercise.switches and formula and "Piecewise" not in formula:
            trials += self._try(self._switched_halfway(t.arguments) for t in trials[:4])
        return trials

    @cached_property
    def further_trials(self) -> list[Trial]:
        """Other draws, on which to test an explanation."""
        return self._try(self.cases(self.seed + 1))

    @cached_property
    def model(self) -> Model:
        return Model(self.exercise, self.earlier, self.ordinary_trials[-1].arguments)

    def without_edges(self) -> "Attempt":
        """The attempt to diagnose: an ordinary failure first, whatever happens at the edges."""
        if self.hung or all(trial.right for trial in self.ordinary_trials):
            return self
        narrower = replace(self)
        narrower.trials = narrower.ordinary_trials = self.ordinary_trials
        return narrower

    def _try(self, cases: Iterable[Arguments]) -> list[Trial]:
        trials: list[Trial] = []
        for arguments in cases:
            trials.append(self.try_case(arguments))
            if _hung(trials):
                break
        return trials

    def _switched_halfway(self, arguments: Arguments) -> Arguments:
        named = zip(self.exercise.parameters, arguments, strict=True)
        return tuple(0.3 + a / 2 if name in self.exercise.switches else a for name, a in named)

    @cached_property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.right]

    @property
    def passed(self) -> bool:
        return not self.ignores_generator and all(
            trial.right and trial.outcome.repeatable and not trial.outcome.changed_arguments
            for trial in self.trials
        )

    @property
    def ignores_generator(self) -> bool:
        return all(trial.outcome.idle_generator for trial in self.trials)

    @property
    def error(self) -> Error | None:
        """The first error, or the one that cut the attempt short."""
        errors = [trial.outcome.error for trial in self.trials if trial.outcome.error]
        return min(errors, key=lambda error: error.kind not in FATAL, default=None)

    @property
    def hung(self) -> bool:
        return self.error is not None and self.error.kind in FATAL

    def cases(self, seed: int) -> Iterable[Arguments]:
        return self.exercise.cases(np.random.default_rng(seed))

    def try_case(self, arguments: Arguments) -> Trial:
        expected = evaluate(self.exercise.reference, arguments)
        if expected is None or isinstance(expected, Error):
            raise RuntimeError(f"The reference for {self.exercise.name} gave {expected}.")
        outcome = self.answers.run(self.call(arguments))
        actual = conform(outcome.value, expected)
        return Trial(
            arguments, expected, outcome, actual, self.is_right(actual, arguments, expected)
        )

    def call(self, arguments: Arguments) -> Call:
        return Call(self.exercise.reference, arguments, self.replacing, self.exercise.symbolic)

    def run(
        self,
        arguments: Arguments,
        variables: Mapping[str, Any] | None = None,
        edit: int | None = None,
    ) -> Outcome:
        """Experiment: with other arguments, other values for outer variables, or one edit."""
        replacing = {**self.replacing, **(variables or {})}
        call = replace(self.call(arguments), replacing=replacing, edit=edit)
        return self.answers.run(replace(call, most_steps=EXPERIMENT_STEPS))

    def is_right(self, result: Value | None, arguments: Arguments, expected: Value) -> bool:
        if self.exercise.accepts is None:
            return self.same(result, expected)
        result = conform(result, expected)
        return (
            result is not None
            and all(np.isfinite(part).all() for part in parts_of(result))
            and holds(self.exercise.accepts, result, arguments)
        )

    def same(self, actual: Value | None, expected: Value | None) -> bool:
        canonical = self.exercise.canonical
        if canonical and isinstance(expected, np.ndarray):
            actual = conform(actual, expected)
            if isinstance(actual, np.ndarray):
                actual, expected = canonical(actual), canonical(expected)
        return close(actual, expected, self.exercise.tolerance)

    def is_cured_by(self, rerun: Callable[[Arguments], Value | None]) -> bool:
        """Whether some other way of calling the answer gets every case right."""
        # Failures first: they end a hopeless search soonest.
        trials: Sequence[Trial] = sorted(self.trials, key=lambda trial: trial.right)
        return all(self.is_right(rerun(t.arguments), t.arguments, t.expected) for t in trials)


def _hung(trials: Sequence[Trial]) -> bool:
    error = trials[-1].outcome.error
    return error is not None and error.kind in FATAL


def holds(predicate: Callable[..., Any], result: Value, arguments: Arguments) -> bool:
    """Ask an author's predicate about a result, which may be any nonsense of the right shape."""
    try:
        return bool(np.all(predicate(result, *copies(arguments))))
    except (ArithmeticError, LookupError, ValueError):
        return False

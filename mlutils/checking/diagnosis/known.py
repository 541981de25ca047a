"""Match an answer against mistakes that can be made on purpose."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from ..answers import Error
from ..attempt import Attempt, Trial, evaluate, holds
from ..exercise import Mistake
from ..values import conform
from .factors import find_factor
from .finding import Finding


def known_mistake(attempt: Attempt) -> Finding | None:
    for mistake in attempt.exercise.mistakes:
        if _explains(mistake, attempt):
            return Finding(mistake.id, mistake.message)
    return None


def known_mistake_rescaled(attempt: Attempt) -> Finding | None:
    """Two slips at once: a known one, and a wrong sign or factor."""
    for mistake in attempt.exercise.mistakes:
        if mistake.recognize:
            continue
        actual, mistaken = [], []
        for trial in attempt.trials:
            value = evaluate(mistake.commit, trial.arguments)
            if not isinstance(value, np.ndarray):
                break
            if not isinstance(result := conform(trial.outcome.value, value), np.ndarray):
                break
            actual.append(result)
            mistaken.append(value)
        else:
            if (factor := find_factor(attempt, actual, mistaken)) and factor.is_common_slip:
                message = f"Two things. {mistake.message} Besides that, the result {factor}."
                return Finding(mistake.id, message)
    return None


def swapped_arguments(attempt: Attempt) -> Finding | None:
    names = attempt.exercise.parameters
    for i, j in combinations(range(len(names)), 2):

        def swapped(*arguments: Any, i: int = i, j: int = j) -> Any:
            reordered = list(arguments)
            reordered[i], reordered[j] = reordered[j], reordered[i]
            return attempt.exercise.reference(*reordered)

        if not attempt.error and all(_imitates(swapped, t, attempt) for t in attempt.trials):
            message = f"`{names[i]}` and `{names[j]}` have changed places in your formula."
            return Finding("swapped-arguments", message)
    return None


def _explains(mistake: Mistake, attempt: Attempt) -> bool:
    if mistake.recognize is None:
        return all(_imitates(mistake.commit, trial, attempt) for trial in attempt.trials)
    return all(
        trial.actual is not None and holds(mistake.recognize, trial.actual, trial.arguments)
        for trial in attempt.failures
    )


def _imitates(function: Callable[..., Any], trial: Trial, attempt: Attempt) -> bool:
    result, error = evaluate(function, trial.arguments), trial.outcome.error
    if result is None and attempt.exercise.symbolic:
        result = np.array(np.nan)  # SymPy's complex numbers, as a learner's are read.
    if isinstance(result, Error):
        return error is not None and (error.kind, error.message) == (result.kind, result.message)
    return attempt.same(trial.outcome.value, result)

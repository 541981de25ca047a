"""Match an answer's results against the steps with one fault put in, or two."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from ..answers import Error
from ..attempt import Attempt, Trial, evaluate, holds
from ..model import WHOLE, Fault, can_combine
from ..values import Value, conform, flat
from . import slips
from .factors import find_factor
from .finding import Finding

#: Counted in steps, not seconds, so that feedback is the same on every machine: about 60 ms.
MOST_WORK = 14_000
WORK_OF_A_RUN = 6


def known_mistake(attempt: Attempt) -> Finding | None:
    found: list[Fault] = []
    for fault in attempt.model.faults:
        if found and (found[0].depth < fault.depth or not fault.depth):
            break
        if _recognizes(fault, attempt) if fault.recognize else explains(attempt, fault):
            found.append(fault)
    return Finding(found[0].id, found[0].message) if found else None


def slip_in_a_step(attempt: Attempt) -> Finding | None:
    for fault in slips.slips(attempt.model):
        if explains(attempt, fault):
            return Finding(fault.id, f"{fault.message} The rest is right.")
    return _step_rescaled(attempt)


def two_faults(attempt: Attempt) -> Finding | None:
    work = 0
    probe = _probe(attempt)
    for pair in _pairs(attempt, probe):
        run = attempt.model.run(probe.arguments, pair)
        if _imitates(run.result, probe, attempt) and explains(attempt, *pair):
            return Finding(pair[0].id, f"{pair[0].message} Apart from that: {pair[1].message}")
        if (work := work + run.count + WORK_OF_A_RUN) > MOST_WORK:
            break
    return None


def swapped_arguments(attempt: Attempt) -> Finding | None:
    names = attempt.exercise.parameters
    for i, j in combinations(range(len(names)), 2) if not attempt.error else ():

        def swapped(*arguments: Any, i: int = i, j: int = j) -> Any:
            reordered = list(arguments)
            reordered[i], reordered[j] = reordered[j], reordered[i]
            return attempt.exercise.reference(*reordered)

        if all(_imitates(evaluate(swapped, t.arguments), t, attempt) for t in attempt.trials):
            message = f"`{names[i]}` and `{names[j]}` have changed places in your formula."
            return Finding("swapped-arguments", message)
    return None


def explains(attempt: Attempt, *faults: Fault) -> bool:
    """Whether the steps, with these faults, do just what the answer does."""

    def imitated(trials: Sequence[Trial]) -> bool:
        runs = ((attempt.model.run(trial.arguments, faults), trial) for trial in trials)
        return all(_imitates(run.result, trial, attempt) for run, trial in runs)

    if not imitated([_probe(attempt), *attempt.trials]):
        return False
    if len(faults) == 1 and not faults[0].depth:
        return True
    # Among so many candidates, one may well give the same error, `nan` or few labels by chance.
    numbers = [t.outcome.value for t in attempt.failures if t.outcome.value is not None]
    return any(np.isfinite(flat(n)).any() for n in numbers) and imitated(attempt.further_trials)


def _probe(attempt: Attempt) -> Trial:
    """The case to try first. The smallest is too easy to match by luck, and the largest is slow."""
    finite = [
        trial
        for trial in attempt.failures
        if trial.outcome.value is not None and np.isfinite(flat(trial.outcome.value)).all()
    ]
    return (finite or attempt.failures)[len(finite or attempt.failures) // 2]


def _recognizes(fault: Fault, attempt: Attempt) -> bool:
    assert fault.recognize
    return all(
        trial.actual is not None and holds(fault.recognize, trial.actual, trial.arguments)
        for trial in attempt.failures
    )


def _imitates(result: Value | Error | None, trial: Trial, attempt: Attempt) -> bool:
    error = trial.outcome.error
    if result is None and attempt.exercise.symbolic:
        result = np.array(np.nan)  # SymPy's complex numbers, as a learner's are read.
    if isinstance(result, Error):
        return error is not None and (error.kind, error.message) == (result.kind, result.message)
    return attempt.same(trial.outcome.value, result)


def _pairs(attempt: Attempt, probe: Trial) -> Iterator[tuple[Fault, Fault]]:
    """Pairs of faults, first those whose effects would add or multiply up to the answer's."""
    if probe.actual is None:
        return
    actual, right = flat(probe.actual), flat(probe.expected)
    faults, results = [], []
    for fault in (*attempt.model.faults, *slips.slips(attempt.model)):
        result = attempt.model.run(probe.arguments, [fault]).result
        fitted = None if isinstance(result, Error) else conform(result, probe.expected)
        if fitted is not None and not fault.recognize:
            faults.append(fault)
            results.append(flat(fitted))
    if not faults:
        return
    first, second = np.triu_indices(len(faults), 1)
    a, b = np.array(results)[first, :8], np.array(results)[second, :8]
    guesses = np.array([a + b - right[:8], a * b / right[:8]])
    misses = np.nan_to_num(abs(guesses - actual[:8]).sum(axis=2), nan=np.inf).min(axis=0)
    vague = np.array([fault.depth == slips.DEPTH for fault in faults], dtype=int)
    for k in np.lexsort((misses.round(9), vague[first] + vague[second], misses > 1e-6)):
        pair = faults[first[k]], faults[second[k]]
        if can_combine(*pair):
            yield pair


def _step_rescaled(attempt: Attempt) -> Finding | None:
    """A term that is off by some other factor, such as an argument or a ratio of sizes."""
    trials = attempt.trials
    if attempt.exercise.accepts or any(trial.actual is None for trial in trials):
        return None

    def results(path: tuple[str, ...], change: Callable[..., Any]) -> list[np.ndarray]:
        fault = Fault("", "", {path: change})
        found = (attempt.model.run(trial.arguments, [fault]).result for trial in trials)
        return [np.empty(0) if r is None or isinstance(r, Error) else flat(r) for r in found]

    expected = [flat(trial.expected) for trial in trials]
    actual = [flat(trial.actual) for trial in trials if trial.actual is not None]
    for path in reversed([path for path in attempt.model.titles if len(path) == 1]):
        without, twice = results(path, _nothing), results(path, _twice)
        if path == WHOLE or not all(
            o.shape == t.shape == e.shape and attempt.same(o + t, 2 * e)
            for o, t, e in zip(without, twice, expected, strict=True)
        ):
            continue
        written = [a - o for a, o in zip(actual, without, strict=True)]
        terms = [e - o for e, o in zip(expected, without, strict=True)]
        if factor := find_factor(attempt, written, terms):
            title = attempt.model.titles[path]
            return Finding("wrong-term", f"Look at {title}: that part {factor}. The rest is right.")
    return None


def _nothing(right: Any) -> Any:
    return 0 * right


def _twice(right: Any) -> Any:
    return 2 * right

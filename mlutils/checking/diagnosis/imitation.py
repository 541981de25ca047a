"""Whether an exercise's steps, with faults put in, do just what an answer does."""

from collections.abc import Sequence

import numpy as np

from ..answers import Error
from ..attempt import Attempt, Trial
from ..model import Fault, Run
from ..values import Value, flat, shape_of
from .finding import remembered
from .slips import slips


def explains(attempt: Attempt, *faults: Fault) -> bool:
    def imitated(trials: Sequence[Trial]) -> bool:
        return all(imitates(run_with(attempt, t, *faults).result, t, attempt) for t in trials)

    if len(faults) == 1 and not faults[0].depth:
        return imitated([attempt.probe, *attempt.trials])
    # Among so many candidates, one may well give the same error, constant or labels by chance.
    return (
        _is_telling(attempt)
        and imitated([attempt.probe, *attempt.trials])
        and (not attempt.is_discrete or imitated(attempt.further_trials))
    )


def imitates(result: Value | Error | None, trial: Trial, attempt: Attempt) -> bool:
    error = trial.outcome.error
    if result is None and attempt.exercise.symbolic:
        result = np.array(np.nan)  # SymPy's complex numbers, as a learner's are read.
    if isinstance(result, Error):
        return error is not None and (error.kind, error.message) == (result.kind, result.message)
    return attempt.same(trial.outcome.value, result)


def run_with(attempt: Attempt, trial: Trial, *faults: Fault) -> Run:
    if (trial, faults) not in attempt.memory:
        attempt.memory[trial, faults] = attempt.model.run(trial.arguments, faults)
    return attempt.memory[trial, faults]


@remembered
def slips_of(attempt: Attempt) -> list[Fault]:
    return list(slips(attempt.model))


@remembered
def telling_faults(attempt: Attempt) -> list[tuple[Fault, Run]]:
    """Each fault and slip, with its run on the probe, if that gives numbers unlike any before."""
    seen, found = {_fingerprint(attempt.probe.expected)}, []
    for fault in (*attempt.model.faults, *slips_of(attempt)):
        run = run_with(attempt, attempt.probe, fault)
        if fault.recognize or run.result is None or isinstance(run.result, Error):
            continue
        if (fingerprint := _fingerprint(run.result)) not in seen:
            seen.add(fingerprint)
            found.append((fault, run))
    return found


def numbers_of(run: Run) -> np.ndarray:
    return np.empty(0) if run.result is None or isinstance(run.result, Error) else flat(run.result)


def _fingerprint(value: Value) -> tuple[object, bytes]:
    return shape_of(value), (flat(value).round(9) + 0).tobytes()


@remembered
def _is_telling(attempt: Attempt) -> bool:
    results = [t.outcome.value for t in attempt.trials if t.outcome.value is not None]
    numbers = np.concatenate([np.empty(0), *map(flat, results)])
    return len({*numbers[np.isfinite(numbers)].round(9)}) > 1

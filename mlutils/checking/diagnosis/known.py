"""Match an answer's results against the steps with one fault put in, or two."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, product
from typing import Any

import numpy as np

from ..attempt import Attempt, evaluate, holds
from ..model import WHOLE, Fault, Path, Run, can_combine
from ..values import flat
from . import slips
from .factors import find_factor
from .finding import Finding
from .imitation import explains, imitates, numbers_of, slips_of, telling_faults
from .inside import entries, key_of, look_inside
from .pairs import likeliest_pairs
from .substitution import located

#: Counted in steps, not seconds, so that feedback is the same on every machine: about 40 ms.
MOST_WORK = 8_000
WORK_OF_A_RUN = 8
MOST_NEAR = 40


def known_mistake(attempt: Attempt) -> Finding | None:
    found: list[Fault] = []
    for fault in attempt.model.faults:
        if found and (found[0].depth < fault.depth or not fault.depth):
            break
        if _recognizes(fault, attempt) if fault.recognize else explains(attempt, fault):
            found.append(fault)
    # Of inherited mistakes with the same results, prefer one that shows in the code.
    findings = [located(attempt, [fault], Finding(fault.id, fault.message)) for fault in found[:3]]
    return min(findings, key=lambda finding: not finding.places, default=None)


def slip_in_a_step(attempt: Attempt) -> Finding | None:
    for fault in slips_of(attempt):
        if WHOLE not in fault.alternatives and explains(attempt, fault):
            return located(
                attempt, [fault], Finding(fault.id, f"{fault.message} The rest is right.")
            )
    return _step_rescaled(attempt)


def two_faults(attempt: Attempt) -> Finding | None:
    work = 0
    for pair in _pairs(attempt):
        if not can_combine(*pair):
            continue
        run = attempt.model.run(attempt.probe.arguments, pair)
        if imitates(run.result, attempt.probe, attempt) and explains(attempt, *pair):
            return located(attempt, pair, Finding(pair[0].id, _both(*pair)))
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

        if all(imitates(evaluate(swapped, t.arguments), t, attempt) for t in attempt.trials):
            message = f"`{names[i]}` and `{names[j]}` have changed places in your formula."
            return Finding("swapped-arguments", message)
    return None


def _pairs(attempt: Attempt) -> Iterator[tuple[Fault, Fault]]:
    """The likeliest first. Each pair is in the order of the list of faults."""
    probe = attempt.probe
    if probe.outcome.value is None:
        return
    table = [
        (fault, run)
        for fault, run in telling_faults(attempt)
        if fault.depth < slips.DEPTH or not attempt.is_discrete
    ]
    actual, expected = flat(probe.outcome.value), flat(probe.expected)
    sizes = [numbers_of(run).size for _, run in table]
    fitting = [i for i, size in enumerate(sizes) if size == expected.size]
    candidates: Iterable[tuple[int, int]]
    if actual.size == expected.size:
        guesses = likeliest_pairs([numbers_of(table[i][1]) for i in fitting], expected, actual)
        exact, near = ([(fitting[i], fitting[j]) for i, j in pairs] for pairs in guesses)
        evident = [i for i in fitting if _is_evident(attempt, table[i][1])]
        likely = chain(exact, combinations(evident, 2), near[:MOST_NEAR])
        candidates = chain(likely, product(evident, fitting), near)
    else:
        alike = [i for i, size in enumerate(sizes) if size == actual.size]
        misfits = [i for i, size in enumerate(sizes) if size != expected.size]
        candidates = chain(combinations(misfits, 2), product(alike, fitting))
    for i, j in dict.fromkeys((min(pair), max(pair)) for pair in candidates):
        yield table[i][0], table[j][0]


def _is_evident(attempt: Attempt, run: Run) -> bool:
    """Whether the code seems to compute the first step that this fault changes, as changed."""
    if not (inside := look_inside(attempt)):
        return False
    right = attempt.model.right_run(attempt.probe.arguments)
    for path in inside.steps:
        faulty, usual = entries(run, path), entries(right, path)
        if faulty and usual and key_of(faulty[0]) != key_of(usual[0]):
            return key_of(faulty[0]) in inside.first_entries
    return False


def _both(first: Fault, second: Fault) -> str:
    if second.depth < slips.DEPTH:
        return f"Two things are wrong. First: {first.message} Second: {second.message}"
    return f"{first.message} Besides that, {second.message[0].lower()}{second.message[1:]}"


def _recognizes(fault: Fault, attempt: Attempt) -> bool:
    assert fault.recognize
    return all(
        trial.actual is not None and holds(fault.recognize, trial.actual, trial.arguments)
        for trial in attempt.failures
    )


def _step_rescaled(attempt: Attempt) -> Finding | None:
    """A term that is off by some other factor, such as an argument or a ratio of sizes."""
    trials = attempt.trials
    if attempt.exercise.accepts or any(trial.actual is None for trial in trials):
        return None

    def results(path: Path, change: Callable[..., Any]) -> list[np.ndarray]:
        fault = Fault("", "", {path: change})
        return [numbers_of(attempt.model.run(trial.arguments, [fault])) for trial in trials]

    expected = [flat(trial.expected) for trial in trials]
    actual = [flat(trial.actual) for trial in trials if trial.actual is not None]
    for path in reversed([path for path in attempt.model.titles if len(path) == 1]):
        without, twice = results(path, slips.nothing), results(path, slips.twice)
        is_term = all(
            o.shape == t.shape == e.shape and attempt.same(o + t, 2 * e)
            for o, t, e in zip(without, twice, expected, strict=True)
        )
        if is_term and any(o.any() for o in without):
            written = [a - o for a, o in zip(actual, without, strict=True)]
            terms = [e - o for e, o in zip(expected, without, strict=True)]
            if factor := find_factor(attempt, written, terms):
                message = f"Look at {attempt.model.titles[path]}: that part {factor}."
                return Finding("wrong-term", f"{message} The rest is right.")
    return None

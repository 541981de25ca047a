"""A number or a choice that is worked out on paper. No message shows the right one."""

from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np

from ..answers import Error
from ..attempt import Attempt
from ..diagnosis.finding import ORDINALS, Finding, listing
from ..diagnosis.imitation import imitates
from ..model import Model, can_combine
from ..values import Value, close, close_entries, conform, flat, show
from .problem import Problem
from .unreadable import unreadable
from .variants import SELF_STUDY, Values, filled

#: Three significant digits pass, even with some rounding on the way.
TOLERANCE = 0.01
#: Results of a well-posed variant lie this many tolerances apart.
CLEARANCE = 3
MOST_DRAWS = 200
UNKNOWN = "That is not it, and I do not recognize the mistake. Go through your steps again."


class ByHand(Problem):
    def fields(self, values: Callable[[], Values]) -> dict[str, Any]:
        return {"tolerance": TOLERANCE}

    def drawn(self, rng: np.random.Generator) -> Values:
        """Draw until the right result and those of the mistakes can all be told apart."""
        for _ in range(MOST_DRAWS):
            values = self.draw(rng)
            if not (alike := self._results_alike(values)):
                return values
        raise ValueError(f"In every draw of {self.name}, results agree, such as {alike}.")

    def explain(self, attempt: Attempt, values: Values) -> Finding:
        if finding := unreadable(attempt):
            return finding
        (trial,) = attempt.trials
        yours = f"Your answer: {show(trial.actual)}"
        for mistake, message, result in _mistaken(attempt.model):
            if attempt.same(trial.actual, result):
                return Finding(mistake, filled(message, values), yours)
        if both := _two_mistakes(attempt):
            message = "Two things are wrong. First: {} Second: {}".format(*both.values())
            return Finding(next(iter(both)), filled(message, values), yours)
        assert trial.actual is not None
        right = close_entries(flat(trial.actual), flat(trial.expected), attempt.exercise.tolerance)
        # Told which of several choices are right, one could guess the rest.
        if right.any() and len(right) <= len(ORDINALS) and not attempt.is_discrete:
            wrong = listing(ORDINALS[position] for position in np.flatnonzero(~right))
            message = f"Look again at the {wrong} of your numbers. The rest is right."
            return Finding("wrong-entries", message, yours)
        return Finding(None, UNKNOWN, yours)

    def _results_alike(self, values: Values) -> tuple[str, str] | None:
        exercise = self.exercise(lambda: values, SELF_STUDY)
        with np.errstate(all="ignore"):
            model = Model(exercise, (), ())
            right = model.run(()).result
            if right is None or isinstance(right, Error):
                raise ValueError(f"The reference for {self.name} gave {right}.")
            results = [("the right one", right)]
            results += [(mistake, result) for mistake, _, result in _mistaken(model)]
        for (first, one), (second, other) in combinations(results, 2):
            is_whole = not (flat(one) % 1).any() and not (flat(other) % 1).any()
            tolerance = exercise.tolerance * (1 if is_whole else CLEARANCE)
            if first != second and close(conform(other, one), one, tolerance):
                return first, second
        return None


def _two_mistakes(attempt: Attempt) -> dict[str, str] | None:
    """The ids and messages of the only pair that fits. A single number would fit one by chance."""
    model, (trial,) = attempt.model, attempt.trials
    own = [fault for fault in model.faults if not fault.depth]
    fitting = [
        {fault.id: fault.message for fault in pair}
        for pair in (combinations(own, 2) if flat(trial.expected).size > 1 else ())
        if can_combine(*pair) and imitates(model.run((), pair).result, trial, attempt)
    ]
    return fitting[0] if fitting and all(pair == fitting[0] for pair in fitting) else None


def _mistaken(model: Model) -> list[tuple[str, str, Value]]:
    """The id, message and result of the problem's own mistakes.

    One number is too little evidence for the many inherited ones, which would match by chance.
    """
    runs = ((fault, model.run((), [fault]).result) for fault in model.faults if not fault.depth)
    return [
        (fault.id, fault.message, result)
        for fault, result in runs
        if result is not None and not isinstance(result, Error)
    ]

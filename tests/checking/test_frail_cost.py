"""A `regularized_cost` that breaks down on large scores passes, and is told so."""

import numpy as np
import pytest

from mlutils.checking import Namespace, judge
from mlutils.exercises import EXERCISES, earlier_than

EXERCISE = EXERCISES["regularized_cost"]


def from_probabilities(z, y):
    p = 1 / (1 + np.exp(-z))
    return -y * np.log(p) - (1 - y) * np.log(1 - p)


def from_scores(z, y):
    return np.logaddexp(0, z) - y * z


@pytest.mark.parametrize(("losses", "is_frail"), [(from_probabilities, True), (from_scores, False)])
def test_only_a_frail_cost_gets_the_note(losses, is_frail):
    def regularized_cost(w, X, y, lam):
        return losses(X @ w, y).mean() + lam * w[1:] @ w[1:] / (2 * len(y))

    answers = Namespace({}, regularized_cost=regularized_cost)
    feedback = judge(EXERCISE, answers, earlier_than(EXERCISE))
    assert feedback.passed
    assert (EXERCISE.if_frail in feedback.notes) == is_frail

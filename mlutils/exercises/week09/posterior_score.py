"""Derive: Bayes' rule as a score"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.generative_steps import posterior_score
from ...formulas.logistic import sigmoid
from ..shared.draws import Cases, Rng, probabilities
from ..shared.logarithms import add_logs, prior_log_odds
from ..shared.messages import common
from ..shared.operations import log


def cases(rng: Rng) -> Cases:
    return [(*probabilities(rng, 2), prior) for prior in probabilities(rng)]


def steps(f0, f1, prior):
    evidence = log(f1 / f0)  #: the part with the densities
    odds = prior_log_odds(prior)  #: the part with the prior
    return add_logs(evidence, odds)


MISTAKES = {
    **common("classes-swapped", result=lambda right: -right),
    Mistake("odds", result=lambda right: np.exp(right)): "These are the odds, not their logarithm.",
    Mistake(
        "posterior", result=(lambda right: sigmoid(right), lambda right: np.log(sigmoid(right)))
    ): "This is P(y = 1 | x), or its logarithm. You want the z whose sigmoid is P(y = 1 | x).",
    Mistake("one-class-only", result=lambda f1, prior: np.log(prior * f1)):
        "This is from the score of class 1 alone. Subtract that of class 0.",
    **common(
        "ratio-of-logs", result=lambda f0, f1, prior: np.log(prior * f1) / np.log((1 - prior) * f0)
    ),
    Mistake(
        "priors-outside-log", result=lambda f0, f1, prior: np.log(f1**prior / f0 ** (1 - prior))
    ): "Each prior multiplies the logarithm of its density. It should multiply the density itself.",
    Mistake("not-normalized", result=lambda f1, prior: np.log(prior * f1 / (1 - prior * f1))):
        "You take the log-odds of `prior * f1`, which is only the top of Bayes' rule.",
}  # fmt: skip

HINTS = (
    "The score is the log-odds (section 1.4): ln of P(y = 1 | x) over P(y = 0 | x).",
    "Write both posteriors by Bayes' rule. They have the same denominator, which cancels.",
    "Class 1 contributes `prior * f1`. What is the prior of class 0?",
)
EXERCISE = Derivation(
    posterior_score, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols={"prior": r"\pi_1"}
)

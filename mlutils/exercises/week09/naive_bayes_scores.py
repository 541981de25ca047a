"""The spam filter"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.generative import naive_bayes_scores
from ...formulas.softmax import softmax
from ..shared.draws import Cases, Rng, probabilities
from ..shared.logarithms import add_logs, log_prior
from ..shared.operations import log
from .draws import SHAPES, emails, unequal_priors


def cases(rng: Rng) -> Cases:
    for n, d, k in ((3, 1, 2), *SHAPES[1:]):
        M = np.reshape(probabilities(rng, k * d), (k, d))
        yield emails(rng, n, d), unequal_priors(rng, k), M


def steps(X, priors, M):
    has = X
    lacks = 1 - has
    if_present = log(M)  #: the logarithm of `M`
    if_absent = log(1 - M)  #: the logarithm of `1 - M`
    present = has @ if_present.T  #: the part for the words that are present
    absent = lacks @ if_absent.T  #: the part for the words that are absent
    words = present + absent  #: the log-likelihoods
    prior = log_prior(priors)  #: the priors' part
    return add_logs(words, prior)


MISTAKES = {
    Mistake("absent-words-ignored", absent=lambda: 0):
        "Only the words that are present count. A missing word is evidence too.",
    Mistake("no-logarithm"): "You add the words' probabilities. It is their logarithms that add.",
    Mistake("prior-for-every-word", prior=lambda X, right: right * X.shape[1]):
        "The prior is counted once for every word. It belongs outside the sum over j.",
    Mistake(
        "posteriors", result=(lambda right: softmax(right), lambda right: np.log(softmax(right)))
    ): "These are posteriors, or their logarithms. Scores come before the division in Bayes' rule.",
    Mistake("present-and-absent-swapped", has=lambda X: 1 - X):
        "Present and absent have changed places. `M` is the probability that a word is there.",
    Mistake("one-minus-outside-log", if_absent=(lambda M: 1 - np.log(M), lambda M: np.log(M))):
        "An absent word has the probability 1 - m. The logarithm is of that whole difference.",
    Mistake("absent-part-misplaced", lacks=(lambda X: X, lambda X: -X, lambda X: 0 * X + 1)):
        "ln(1 - m) is counted for words that are present. It is for those that 1 - x picks out.",
    Mistake(
        "log-of-sum",
        words=(
            lambda X, M: np.log(X @ M.T + (1 - X) @ (1 - M).T),
            lambda X, M: np.log(X @ M.T) + np.log((1 - X) @ (1 - M).T),
        ),
    ): "You add probabilities and then take the logarithm. It is their logarithms that add.",
    Mistake("mean-for-sum", words=lambda X, right: right / X.shape[1]):
        "You average over the words. Each is a further piece of evidence, so their terms add.",
    Mistake("winner-returned", result=lambda right: right.argmax(axis=1)):
        "This is the class with the highest score. Return the scores themselves.",
}  # fmt: skip

HINTS = (
    "A score has three parts: the prior, the words that are present and those that are not.",
    "Each sum over the words j pairs a row of `X` with a row of `M`. A matrix product does "
    "that for all emails and classes: (N, D) times (D, K).",
    "The present words give `X @ np.log(M).T`. The absent ones follow the same pattern.",
)
EXERCISE = Exercise(naive_bayes_scores, __doc__, cases, steps, MISTAKES, HINTS, points=2)

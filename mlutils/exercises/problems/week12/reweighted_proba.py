"""Correct Laplace's approximation"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.logistic import sigmoid
from ...shared.draws import design, numbers, problems


def draw(rng):
    return {"lam": int(rng.choice(np.r_[2:10, 11:20])) / 10}


STATEMENT = r"The prior is that of section 12.1, with $\lambda = <<lam>>$."


def cases(rng):
    for w, X, y in problems(rng):
        root = numbers(rng, len(w), len(w)) / 2
        S = (root @ root.T + np.eye(len(w)) / 2).round(1)
        yield (w + numbers(rng, 7, len(w)) / 2), w, S, X, y, design(rng, 4, len(w) - 1)


def many_examples(rng):
    samples, w, S, X, y, X_new = next(cases(rng))
    yield samples / 100, w / 100, S, np.tile(X, (500, 1)), np.tile(y, 500), X_new


def reweighted_proba(samples, w, S, X, y, X_new, *, lam):
    Z = samples @ X.T
    fit = -np.sum(np.logaddexp(0, Z) - y * Z, axis=1)  #: the log likelihoods
    prior = -lam / 2 * np.sum(samples[:, 1:] ** 2, axis=1)  #: the prior's exponents
    steps = samples - w
    gaussian = -np.sum(steps @ np.linalg.inv(S) * steps, axis=1) / 2  #: Laplace's exponents
    logs = fit + prior - gaussian  #: the logarithms of the ratios
    ratios = np.exp(logs - logs.max())
    shares = ratios / ratios.sum()  #: the samples' shares
    return sigmoid(X_new @ samples.T) @ shares


MISTAKES = {
    Mistake("gaussian-not-divided-out", gaussian=lambda: 0):
        "You weight by the joint alone. The samples already crowd around the peak, so that counts "
        "the posterior twice.",
    Mistake(
        "covariance-for-precision", gaussian=lambda steps, S: -np.sum(steps @ S * steps, axis=1) / 2
    ): "A Gaussian's exponent has the inverse of its covariance (section 9.2).",
    Mistake("mean-for-sum", fit=lambda right, y: right / len(y)):
        "You use the mean loss. The log likelihood is a sum over the examples.",
    Mistake("prior-on-bias", prior=lambda samples, lam: -lam / 2 * np.sum(samples**2, axis=1)):
        "Your prior covers the bias too. It should be flat there.",
    Mistake("prior-left-out", prior=lambda: 0):
        "Your samples are weighted toward the likelihood. The posterior has the prior too.",
    Mistake(
        "weights-averaged",
        result=lambda X_new, shares, samples: sigmoid(X_new @ (shares @ samples)),
    ): "You average the weight vectors, and predict with that one. Average the probabilities.",
    Mistake("underflow", ratios=lambda logs: np.exp(logs)):
        "It is right for a few examples, but gives `nan` for 1,500, where every likelihood rounds "
        "to 0. Only the ratios between the samples matter. How did the softmax keep its "
        "exponentials in range?",
}  # fmt: skip

HINTS = (
    "A sample counts in proportion to the density that you want over the one that it came from.",
    "Work with logarithms, and subtract the largest before `np.exp`, as in the softmax.",
)
PROBLEM = Code(
    reweighted_proba,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=4,
    cases=cases,
    options={"edge_cases": many_examples},
)

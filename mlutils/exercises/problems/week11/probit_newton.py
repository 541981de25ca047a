"""Newton's method for probit regression"""

from math import erfc

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.arrays import add_ones
from ...shared.draws import labels


def draw(rng):
    return {"start": int(rng.integers(2, 9)) / 10, "rounds": int(rng.integers(2, 4))}


STATEMENT = "Start with every weight at <<start>>, and take <<rounds>> full steps."


def cases(rng):
    for n, d in ((4, 1), (6, 1), (9, 2), (12, 3)):
        yield add_ones(rng.normal(0, 0.8, (n, d)).round(2)), labels(rng, n)


def _cdf(z):
    return np.vectorize(erfc)(-z / np.sqrt(2)) / 2


def probit_newton(X, y, *, start, rounds):
    w = np.full(X.shape[1], start)
    signs = 2 * y - 1
    for _ in range(rounds):
        z = X @ w  #: the scores
        phi = np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)  #: the density
        slopes = -signs * phi / _cdf(signs * z)  #: the slopes of the losses
        r = slopes * (slopes - z)  #: the curvatures of the losses
        w = w - np.linalg.solve((X.T * r) @ X, X.T @ slopes)
    return w


MISTAKES = {
    Mistake("logistic-curvature", r=lambda z: _cdf(z) * _cdf(-z)):
        "Your Hessian has p(1 - p), which is the curvature of the logistic loss.",
    Mistake("expected-curvature", r=lambda z, phi: phi**2 / (_cdf(z) * _cdf(-z))):
        "Your curvature is averaged over both labels. That is a sound method, called Fisher "
        "scoring, but Newton's method uses the label that occurred.",
    Mistake(
        "error-times-feature",
        slopes=lambda z, y: _cdf(z) - y,
        r=(lambda phi: phi, lambda z: _cdf(z) * _cdf(-z)),
    ):
        "Your gradient is error times feature. That holds only for the canonical link (section "
        "11.9).",
    Mistake("score-not-mirrored", r=lambda slopes, z: abs(slopes) * (abs(slopes) + z)):
        "Your curvature is wrong for class 0. Its loss is the mirror image, so the score changes "
        "sign everywhere.",
    Mistake("curvature-of-class-1", r=lambda z, phi: phi / _cdf(z) * (phi / _cdf(z) + z)):
        "Every example gets the curvature of a label 1. Unlike the logistic loss, this one curves "
        "differently for the two labels.",
}  # fmt: skip
HINTS = (
    "A label 0 at the score z costs as much as a label 1 at -z. What does that do to a slope?",
    "Given each example's slope and curvature, build the gradient and Hessian as in week 10.",
)
PROBLEM = Code(probit_newton, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)

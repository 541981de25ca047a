"""The covariance of the weights"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import laplace_covariance
from ...formulas.newton import hessian
from ..shared.draws import Cases, Rng, between, problem
from ..shared.operations import inverse
from ..shared.penalty import CORNER_ZEROED, diagonal_part


def cases(rng: Rng) -> Cases:
    # The Hessian alone has an inverse, so that leaving out the prior gives a definite result.
    for n, d in ((3, 1), (5, 2), (6, 1), (8, 3), (7, 2)):
        w, X, _ = problem(rng, n, d)
        while np.linalg.cond(hessian(w, X)) > 100:
            w, X, _ = problem(rng, n, d)
        yield w, X, between(rng, 2.2, 4.5)


def steps(w, X, lam):
    H = hessian(w, X)  #: the Hessian of the mean cost
    data = len(X) * H  #: the data's part
    E = diagonal_part(len(w))  #: the matrix E
    prior = lam * E  #: the prior's part
    A = data + prior  #: the precision A
    S = inverse(A)  #: the covariance
    return S


MISTAKES = {
    **CORNER_ZEROED,
    Mistake("bias-penalized"):
        "The bias gets the prior's precision too. Its prior is flat, so E has a 0 for it.",
    Mistake("not-inverted", S=lambda A: A):
        "You return a precision. The covariance is its inverse: where the posterior curves "
        "sharply, the weights vary little.",
    Mistake("mean-for-sum", data=(lambda H: H, lambda H, X: H / len(X), lambda H: len(H) * H)):
        "The Hessian of the mean cost is not multiplied by N, the number of examples. The "
        "log-likelihood is a sum over them, so more data must count for more.",
    Mistake("mean-loss-and-prior-on-bias", A=lambda H, lam: H + lam * np.eye(len(H))):
        "Two things. You use the Hessian of the mean cost, which is N times too small. And the "
        "bias gets the prior's precision, though its prior is flat.",
    Mistake("mean-cost", A=lambda X, right: right / len(X)):
        "Your precision A is N times too small, as when week 6's mean cost is differentiated. The "
        "log-posterior is minus N times that cost.",
    Mistake("prior-divided-by-n", prior=lambda X, right: right / len(X)):
        "The prior's part is divided by N, as in week 6's mean cost. The prior does not depend on "
        "how many examples there are.",
    Mistake("prior-times-n", prior=lambda X, right: right * len(X)):
        "The prior's part is multiplied by N. Only the mean cost's Hessian needs that factor.",
    Mistake("lam-as-variance", prior=lambda E, lam: E / lam):
        "You add 1 / lam, the prior's variance. Precisions add, and the prior's is lam.",
    Mistake(
        "added-after-inverting",
        S=(lambda data, E, lam: inverse(data) + E / lam, lambda data, prior: inverse(data) + prior),
    ):
        "The prior's part is added after an inverse is taken. It is precisions that add: add "
        "first, then invert.",
}  # fmt: skip

HINTS = (
    "Build the precision matrix A, from the data's part and the prior's part. Then invert it.",
    "The data's part is a sum over the examples, so it is N times `hessian(w, X)`.",
    "The prior's part is `lam * np.eye(len(w))` with its top-left entry set to 0. "
    "`np.linalg.inv` inverts a matrix.",
)
EXERCISE = Exercise(laplace_covariance, __doc__, cases, steps, MISTAKES, HINTS, points=3)

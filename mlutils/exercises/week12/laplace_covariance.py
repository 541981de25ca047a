"""The covariance of the weights"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import laplace_covariance
from ...formulas.newton import hessian
from ..shared.draws import Cases, Rng
from ..shared.operations import inverse
from ..shared.penalty import CORNER_ZEROED, diagonal_part, strength
from ..week10 import newton_step


def cases(rng: Rng) -> Cases:
    # The Hessian alone has an inverse, so that leaving out the prior gives a definite result.
    return [(w, X, strength(rng)) for w, X, _ in newton_step.cases(rng)]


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
        "You return a precision. Invert it: where the peak is sharp, the weights vary little.",
    Mistake("mean-for-sum", data=(lambda H: H, lambda H, X: H / len(X), lambda H: len(H) * H)):
        "The mean cost's Hessian is not multiplied by N. More examples must count for more.",
    Mistake("mean-loss-and-prior-on-bias", A=lambda H, lam: H + lam * np.eye(len(H))):
        "Two things. You use the Hessian of the mean cost, which is N times too small. And the "
        "bias gets the prior's precision, though its prior is flat.",
    Mistake("mean-cost", A=lambda X, right: right / len(X)):
        "Your A is N times too small, as for week 6's mean cost. The log-posterior is a sum.",
    Mistake(
        "prior-depends-on-n",
        prior=(lambda X, right: right * len(X), lambda X, right: right / len(X)),
    ): "The prior's part is multiplied or divided by N. Only the data's part depends on N.",
    Mistake("lam-as-variance", prior=lambda E, lam: E / lam):
        "You add 1 / lam, the prior's variance. Precisions add, and the prior's is lam.",
    Mistake(
        "added-after-inverting",
        S=(lambda data, E, lam: inverse(data) + E / lam, lambda data, prior: inverse(data) + prior),
    ): "The prior's part is added after inverting. It is precisions that add, so add first.",
    Mistake("prior-not-added", prior=(lambda: 0, lambda right: -right)):
        "The prior's precision is missing or subtracted. A prior makes the weights more certain.",
    Mistake("half-mishandled", prior=(lambda right: right / 2, lambda right: 2 * right)):
        "The prior's part is off by a factor of 2. Differentiating the square cancels the ½.",
}  # fmt: skip

HINTS = (
    "Build the precision matrix A, from the data's part and the prior's part. Then invert it.",
    "The data's part is a sum over the examples, so it is N times `hessian(w, X)`.",
    "The prior's part is `lam * np.eye(len(w))` with its top-left entry set to 0. "
    "`np.linalg.inv` inverts a matrix.",
)
EXERCISE = Exercise(laplace_covariance, __doc__, cases, steps, MISTAKES, HINTS, points=3)

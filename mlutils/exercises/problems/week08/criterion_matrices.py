"""A criterion as two matrices"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.arrays import center
from ...shared.draws import by_class, numbers


def draw(rng):
    return {"times": int(rng.integers(2, 20))}


STATEMENT = r"$$G = \frac{(m_1 - m_0)^2}{s_0^2 + <<times>>\, s_1^2}$$"


def cases(rng):
    for n0, n1, d in ((2, 3, 2), (5, 3, 2), (4, 7, 3)):
        yield numbers(rng, n0 + n1, d, high=4), rng.permutation(np.repeat([0, 1], [n0, n1]))


def criterion_matrices(X, y, *, times):
    X0, X1 = by_class(X, y)
    d = X1.mean(axis=0) - X0.mean(axis=0)  #: the difference of the means
    top = np.outer(d, d)  #: the top matrix
    sizes = np.bincount(y)
    S0 = center(X0).T @ center(X0) / sizes[0]  #: the matrix of class 0
    S1 = center(X1).T @ center(X1) / sizes[1]  #: the matrix of class 1
    return top, S0 + times * S1


MISTAKES = {
    Mistake("scatter-for-variance", sizes=lambda: np.ones(2)):
        "Your bottom matrix adds up squared deviations. A variance is their mean.",
    Mistake("n-minus-one", sizes=lambda right: right - 1):
        "You divide by one less than the size of each class, as `np.cov` does by default.",
    Mistake("between-scatter", top=lambda right, y: right * y.sum() * (1 - y.mean())):
        "Your top matrix is the lesson's between-class scatter, which gives the squared gap times "
        "a constant.",
}  # fmt: skip

HINTS = (
    "Write each quantity that is squared as vᵀ times a vector, as in section 8.2.",
    "The square of vᵀa is vᵀ(a aᵀ)v. Then take v out of the sums.",
)
PROBLEM = Code(criterion_matrices, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)

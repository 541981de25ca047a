"""A feature that is useless alone"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    first, second = rng.choice(np.arange(6, 16), 2, replace=False).tolist()
    return {
        "first": first,
        "second": second,
        "both": int(rng.integers(3, 7)),
        "gap": int(rng.integers(2, 7)),
    }


STATEMENT = r"""
$$\boldsymbol{\mu}_1 - \boldsymbol{\mu}_0 = \begin{pmatrix} <<gap>> \\ 0 \end{pmatrix}, \qquad
\mathbf{S}_W = \begin{pmatrix} <<first>> & <<both>> \\ <<both>> & <<second>> \end{pmatrix}$$
"""


def useless_feature(*, first, second, both, gap):
    S = np.array([[first, both], [both, second]])
    v = np.linalg.solve(S, [gap, 0])
    power = 2
    return gap**power / first, v[1] / v[0], (v[0] * gap) ** power / (v @ S @ v)


MISTAKES = {
    Mistake("feature-dropped", v=lambda: np.array([1, 0])):
        "You give the second feature no weight. It has no gap, but it varies together with the "
        "first, and so can cancel some of its scatter.",
    Mistake("not-inverted", v=lambda S: S[0]):
        "You multiply the difference of the means by the scatter matrix. That favors the wide "
        "directions.",
    Mistake("inverse-signs", v=lambda right: abs(right)):
        "Your second weight adds to the scatter. In the inverse of a 2 × 2 matrix, the entries off "
        "the diagonal change sign.",
    Mistake("gap-not-squared", power=lambda: 1):
        "The criterion has the square of the gap. Without it, the length of v would matter.",
}  # fmt: skip

HINTS = (
    "The first feature alone is the direction (1, 0). Any direction v has the scatter vᵀ S v.",
    "The second row of S v = d gives the ratio at once. Then take v₁ = 1.",
)
PROBLEM = ByHand(useless_feature, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)

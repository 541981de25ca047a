"""The targets that give Fisher's direction"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.fisher import fisher_targets
from ..shared.draws import Cases, Rng, labels
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    yield (np.array([0, 1, 1, 1]),)
    yield (np.array([1, 0, 0, 1, 0]),)
    for n in (7, 8, 11):
        yield (labels(rng, n),)


def steps(y):
    N = len(y)
    sizes = np.bincount(y)  #: the sizes of the classes
    low = -N / sizes[0]  #: the target for class 0
    high = N / sizes[1]  #: the target for class 1
    values = np.array([low, high])
    places = y
    return values[places]


MISTAKES = {
    Mistake(
        "sizes-swapped",
        sizes=(lambda right: right[::-1], lambda right: right[[0, 0]], lambda right: right[[1, 1]]),
    ): "A target is divided by the other class's size. Its own size must cancel.",
    Mistake(
        "sizes-not-canceled", sizes=(lambda N: [N, N], lambda N: [N / 2, N / 2], lambda: [1, 1])
    ):
        "Your targets ignore the sizes of the classes. A class's rows add up to its size times its "
        "mean, and the target must cancel that size.",
    Mistake("two-values-only", result=(lambda values: values, lambda values: values[::-1])):
        "These are the right two values. Give each example in `y` the one for its class.",
    Mistake("labels-centered", result=lambda y: y - y.mean()):
        "Centered labels give the right direction, but not N times the difference of the means.",
    **common("classes-swapped", values=lambda right: right[::-1]),
    Mistake("rounded-down", values=lambda right: np.floor(right)):
        "Your targets are rounded down, as by `//`. Divide with `/`.",
    Mistake(
        "classes-assumed-in-order", places=(lambda y: np.sort(y), lambda y: np.sort(y)[::-1])
    ): "Your targets are grouped by class. Target n must belong to `y[n]`.",
    Mistake("ratio-of-class-sizes", values=lambda sizes: sizes[::-1] / sizes * [-1, 1]):
        "Each target has the other class's size on top. The equation asks for N times each mean.",
    Mistake("minus-lost", low=(lambda right: -right, lambda: 0)):
        "Class 0's target is not negative, so its mean is not subtracted from that of class 1.",
    Mistake("sizes-on-top", result=lambda right: 1 / right):
        "The fractions are upside down. A class's rows bring a factor of its size, to be canceled.",
}  # fmt: skip

HINTS = (
    "The rows of class 1 add up to N_1 times their mean, and likewise for class 0.",
    "With the target c_1 for class 1 and c_0 for class 0, the sum is "
    "c_1·N_1·μ_1 + c_0·N_0·μ_0. Match that to N·μ_1 - N·μ_0.",
    "c_1·N_1 must be N, and c_0·N_0 must be -N. `np.where` picks one value or the other.",
)
EXERCISE = Exercise(fisher_targets, __doc__, cases, steps, MISTAKES, HINTS, points=1)

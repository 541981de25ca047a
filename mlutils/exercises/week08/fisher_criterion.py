"""Fisher's criterion"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.fisher import fisher_criterion
from ..shared.draws import Cases, Rng
from ..shared.messages import common
from ..shared.operations import average, sum_of_squares
from ..shared.scatters import CLASS_SCATTER
from .clusters import clusters


def cases(rng: Rng) -> Cases:
    yield np.array([1.0, 3.0, 4.0, 6.0, 8.0]), np.array([0, 0, 1, 1, 1])
    yield np.array([5.0, -2.0, 1.0, 0.0, 3.0]), np.array([0, 1, 0, 1, 0])
    for sizes in ((2, 4), (5, 3), (3, 6)):
        X, y = clusters(rng, sizes, 1)
        yield X[:, 0], y


def steps(z, y):
    picks = y == 0, y == 1
    groups = [z[pick] for pick in picks]
    low, high = (rows.mean() for rows in groups)
    gap = high - low  #: the gap
    top = gap**2  #: the squared gap
    parts = np.zeros(2)
    counted = range(2)
    for k in counted:
        rows = groups[k]
        own = k  # The class whose mean is subtracted.
        mean = average(groups[own])  #: the class means
        deviations = rows - mean  #: the deviations from the class means
        part = sum_of_squares(deviations)  #: each class's scatter
        parts[k] = part
    scatter = parts.sum()  #: the scatter
    return top / scatter


MISTAKES = {
    **CLASS_SCATTER,
    Mistake("gap-not-squared", top=(lambda gap: gap, lambda gap: -gap, lambda gap: abs(gap))):
        "The gap is not squared, so your result changes when `z` is rescaled.",
    Mistake("squares-subtracted", top=lambda low, high: high**2 - low**2):
        "You subtract the squares of the means. Subtract first, and square the gap.",
    **common("missing-parentheses", result=lambda top, parts: top / parts[0] + parts[1]),
    **common(
        "labels-as-positions",
        picks=(lambda y: (1 - y, y), lambda y: (~y, y), lambda y: (y == 0, y)),
    ),
    Mistake("classes-assumed-in-order", picks=lambda y: (np.sort(y) == 0, np.sort(y) == 1)):
        "You split `z` by position, as if class 0 came first. Select the classes by `y`.",
    Mistake("standard-deviations", part=lambda rows: rows.std()):
        "You add standard deviations. A scatter is a sum of squares, with no division and no root.",
    Mistake("ratios-added", result=lambda top, parts: np.sum(top / parts)):
        "You divide by each scatter separately and add the results. Add the scatters first.",
}  # fmt: skip

HINTS = (
    "Split `z` by class. You need each part's mean, and its squared deviations from that mean.",
    "`z[y == 0]` is the part for class 0. Its scatter is a sum, with no division.",
    "The scatter of a part is `np.sum((part - part.mean()) ** 2)`. Add the two scatters, and "
    "divide the squared gap by that.",
)
EXERCISE = Exercise(fisher_criterion, __doc__, cases, steps, MISTAKES, HINTS, points=2)

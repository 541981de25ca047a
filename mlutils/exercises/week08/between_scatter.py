"""The between-class scatter"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import center
from ...formulas.fisher import between_scatter, within_scatter
from ..shared.draws import by_class
from ..shared.operations import average, classes, outer_sum, total
from ..shared.scatters import for_two_classes
from .clusters import several_classes


def steps(X, y):
    groups = by_class(X, y)
    overall = average(X)  #: the overall mean
    means = np.array([average(rows) for rows in groups])  #: the class means
    sizes = np.bincount(y)  #: the sizes of the classes
    offsets = means - overall  #: each class mean's offset from the overall mean
    counted = classes(len(groups))
    parts = np.array([outer_sum(offsets[[k]], sizes[k]) for k in counted])  #: each class's term
    scatter = total(parts)  #: the between-class scatter
    return scatter


MISTAKES = {
    Mistake("sizes-left-out", sizes=lambda right: right**0):
        "Every class counts once. Each should count as often as it has examples.",
    Mistake("weighted-by-size", sizes=lambda right: right**2):
        "Each class's size enters twice, as when it multiplies the vector inside the outer "
        "product, or a loop runs over `y` instead of over the classes.",
    Mistake("total-for-sizes", sizes=lambda y, right: 0 * right + len(y)):
        "Every class has the weight N, not its own size. Note that `len(y == k)` is N.",
    Mistake("mean-not-subtracted", offsets=lambda means: means):
        "You measure the class means from 0. Subtract the mean of all the rows.",
    Mistake("mean-of-means", offsets=lambda means: center(means)):
        "You measure from the plain average of the class means. That is not the mean of all the "
        "rows when the classes differ in size.",
    Mistake(
        "two-class-form", scatter=lambda means: np.outer(means[1] - means[0], means[1] - means[0])
    ):
        "You use the difference of two means. With K classes, each mean is measured from the "
        "overall mean, and weighted by its class's size.",
    Mistake(
        "rows-for-means",
        scatter=(lambda X, y: within_scatter(X, y), lambda X: center(X).T @ center(X)),
    ): "You have a scatter of the rows themselves. Only the class means are measured here.",
    **for_two_classes(between_scatter),
}  # fmt: skip

HINTS = (
    "There is one term for each class: its size, times an outer product.",
    "The vector in that product is the class's mean minus the mean of all the rows.",
    "With `rows = X[y == k]`, the size is `len(rows)`, and `np.outer(u, u)` is u uᵀ.",
)
EXERCISE = Exercise(between_scatter, __doc__, several_classes, steps, MISTAKES, HINTS, points=2)

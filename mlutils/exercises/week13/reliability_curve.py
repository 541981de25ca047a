"""The reliability curve"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.assessment import reliability_curve
from ..shared.draws import Cases, Rng, labels

HALVES, QUARTERS = np.linspace(0, 1, 3), np.linspace(0, 1, 5)


def cases(rng: Rng) -> Cases:
    yield np.array([1, 0, 1, 0, 1]), np.array([0.9, 0.1, 0.6, 0.2, 0.4]), HALVES
    yield np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.3, 0.8]), np.array([0, 0.2, 1])
    yield np.array([0, 1, 0]), np.array([0.1, 0.7, 0.3]), HALVES
    for n, edges in ((9, np.array([0, 0.2, 0.7, 1])), (14, QUARTERS)):
        # No bin is empty, and no probability is on an inner edge, where either bin would be right.
        others = rng.choice(np.setdiff1d(range(100), range(0, 100, 5)), n - len(edges) + 1) / 100
        yield labels(rng, n), rng.permutation(np.r_[others, edges[:-1] + 0.03]).round(2), edges


def edge_cases(rng: Rng) -> Cases:
    yield np.array([0, 1, 0, 1, 1]), np.array([0.1, 0.2, 0.6, 0.8, 0.9]), QUARTERS
    yield np.array([1, 0, 0, 1, 1]), np.array([0.3, 0.0, 1.0, 0.8, 0.7]), HALVES


def steps(y, p, edges):
    cuts = edges[1:-1]
    covered = (p >= 0) & (p <= 1)
    bins = covered & (np.digitize(p, cuts) == np.arange(len(cuts) + 1)[:, None])
    kept = bins.any(axis=1)
    members = bins[kept]
    sizes = members.sum(axis=1)  #: the number of examples in each bin
    outcomes = y
    ones = np.sum(members * outcomes, axis=1)  #: the number of ones in each bin
    promised = members @ p / sizes  #: the mean probabilities
    observed = ones / sizes  #: the fractions that are 1
    return promised, observed


MISTAKES = {
    Mistake("bin-centers", promised=lambda edges, kept: (edges[:-1] + edges[1:])[kept] / 2):
        "Your first array holds the bins' centers. The mean of p in a bin can be off center.",
    Mistake("empty-bins-as-nan", members=lambda bins: bins):
        "An empty bin has no mean, and gives you `nan`. Leave such bins out.",
    Mistake(
        "empty-bins-and-end", members=lambda bins: bins, covered=(lambda p: p < 1, lambda p: p > 0)
    ): "An empty bin gives you `nan`: leave it out. And p = 1 or p = 0 lands in no bin.",
    Mistake("empty-bins-as-zero", members=lambda bins: bins, sizes=lambda right: right.clip(1)):
        "You report zeros for an empty bin, which would draw a false point. Leave it out.",
    Mistake(
        "end-left-out", covered=(lambda p: p < 1, lambda p: p > 0, lambda p: (p > 0) & (p < 1))
    ): "An example with p = 1 or p = 0 lands in no bin. The outer bins include their outer edges.",
    Mistake(
        "end-in-its-own-bin", cuts=(lambda edges: edges[1:], lambda right: np.r_[1e-09, right])
    ): "An example with p = 1 or p = 0 gets an extra bin. The outer bins include these edges.",
    Mistake("edges-ignored", cuts=lambda edges: np.linspace(0, 1, len(edges))[1:-1]):
        "Your bins all have the same width. Use the `edges` given, which may be uneven.",
    Mistake("lower-edge-ignored", bins=lambda p, edges: p <= edges[1:, None]):
        "Each of your bins also holds all the examples below it. Test p against both edges.",
    Mistake("bins-without-ones-dropped", kept=lambda bins, y: bins @ y > 0):
        "You leave out a bin whose labels are all 0. It is not empty: its fraction is 0.",
    Mistake("single-examples-dropped", kept=lambda bins: bins.sum(axis=1) > 1):
        "You leave out a bin that holds one example. Leave out only those that hold none.",
    Mistake("outer-bin-left-out", members=(lambda right: right[:-1], lambda right: right[1:])):
        "The last or the first bin is missing. Check the numbering: each pair of edges has a bin.",
    Mistake("bins-out-of-order", members=lambda right: right[right.argmax(axis=1).argsort()]):
        "The bins come in the order in which the examples reach them. List them from low to high.",
    Mistake(
        "predictions-for-labels", outcomes=(lambda p: p >= 0.5, lambda y, p: (p >= 0.5) == y)
    ): "Your second array uses the predicted labels. It should be the fraction of `y` that is 1.",
    Mistake(
        "divided-by-all", observed=(lambda ones, y: ones / len(y), lambda ones, y: ones / y.sum())
    ): "You divide a bin's ones by a count over all the bins. Divide by the number in that bin.",
    Mistake("both-divided-by-all", sizes=lambda y: len(y)):
        "You divide both sums by the number of all the examples. Divide by the number in that bin.",
    Mistake("count-for-fraction", observed=lambda ones: ones):
        "You count the labels that are 1. Divide by the number of examples in the bin.",
    Mistake("share-of-examples", observed=lambda sizes, y: sizes / len(y)):
        "Your second array is a histogram. It should say how often `y` is 1 in each bin.",
    Mistake("labels-not-binned", ones=lambda sizes, y: sizes * y.mean()):
        "Every bin gets the fraction of ones among all the labels. Use only those in the bin.",
    Mistake("pairs-for-arrays", result=lambda right: np.transpose(right)):
        "You return a pair for each bin. Return two arrays: the means, then the fractions.",
    Mistake("sums-for-means", sizes=lambda: 1):
        "Both arrays hold sums. Divide each by the number of examples in its bin.",
}  # fmt: skip

HINTS = (
    "For each bin, select the examples whose p falls in it. Average their p, and their y.",
    "`np.digitize(p, edges[1:-1])` gives each example's bin, from 0 up. Leaving out the two "
    "outer edges keeps p = 0 and p = 1 in the outer bins.",
    "`np.unique` of the bin numbers lists the bins that are not empty. For each of them, "
    "`bins == b` selects from both `p` and `y`.",
)
EXERCISE = Exercise(
    reliability_curve, __doc__, cases, steps, MISTAKES, HINTS, points=3, edge_cases=edge_cases
)

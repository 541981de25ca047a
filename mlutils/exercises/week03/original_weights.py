"""Back to the original units"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.scaling import original_weights
from ..shared.draws import Cases, Rng, numbers
from ..shared.messages import common
from ..shared.operations import total


def cases(rng: Rng) -> Cases:
    yield np.array([1.0, 6.0]), np.array([10.0]), np.array([2.0])
    for d in (2, 3, 4):
        yield numbers(rng, d + 1), numbers(rng, d, high=9), abs(numbers(rng, d, low=1.5, high=5))


def steps(w, means, deviations):
    slopes = w[1:] / deviations  #: the new feature weights
    constants = slopes * means  #: the features' constant terms
    shift = total(constants)  #: the shift of the bias
    bias = w[0] - shift  #: the new bias
    return np.r_[bias, slopes]


def wrong_slopes(name, slopes):
    """A mistake in the feature weights, which is named whatever the bias is."""
    return Mistake(
        name,
        lambda result, *a: np.isclose(result[1:], slopes(*a)),
        slopes=lambda given: slopes(*given.values()),
    )


MISTAKES = {
    wrong_slopes("multiplied-by-deviations", lambda w, m, s: w[1:] * s):
        "You multiply the weights by the deviations. A larger spread calls for a smaller weight.",
    wrong_slopes("weights-unchanged", lambda w, m, s: w[1:]):
        "The feature weights are still the old ones. Each must take over its feature's division.",
    wrong_slopes("weights-treated-as-features", lambda w, m, s: w[1:] * s + m):
        "You undo the scaling as if the weights were features. Multiply out the score instead.",
    wrong_slopes("weights-standardized", lambda w, m, s: (w[1:] - m) / s):
        "You standardize the weights as if they were features. The means belong in the bias.",
    wrong_slopes("divided-by-variances", lambda w, m, s: w[1:] / s**2):
        "You divide the weights by the squares of the deviations, not by the deviations.",
    wrong_slopes("weights-shifted", lambda w, m, s: w[:-1] / s):
        "Each deviation meets the weight before its own. `deviations[0]` goes with `w[1]`.",
    Mistake("bias-unchanged", shift=lambda: 0):
        "The bias is still the old one. Subtracting the means leaves constant terms in the score.",
    Mistake("means-not-divided", constants=lambda w, means: w[1:] * means):
        "In the bias, the means are not divided by the deviations. All of x_j minus its mean is.",
    Mistake("divided-twice", constants=lambda deviations, right: right / deviations):
        "In the bias you divide by the deviations twice.",
    Mistake("weights-left-out-of-bias", constants=lambda means, deviations: means / deviations):
        "The terms that you take off the bias lack their factor w_j.",
    Mistake("means-left-out-of-bias", constants=lambda slopes: slopes):
        "The terms that you take off the bias lack their factor, the feature's mean.",
    Mistake("sums-divided", shift=lambda w, means, deviations: w[1:] @ means / deviations.sum()):
        "In the bias you divide one sum by another. Divide each feature's term before adding.",
    Mistake("constants-not-summed", shift=lambda constants: constants):
        "You have one bias for each feature. Take the sum of the constant terms off the one bias.",
    Mistake("old-bias-dropped", bias=lambda shift: -shift): "The new bias has lost the old one.",
    Mistake("bias-last", result=lambda right: np.roll(right, -1)): "The bias must come first.",
    Mistake("bias-added-to-weights", result=lambda bias, slopes: bias + slopes):
        "The bias is added to each weight, as `+` does with an array. Use `np.concatenate`.",
    **common("bias-dropped", result=lambda right: right[1:]),
    Mistake("means-added", shift=lambda right: -right):
        "The bias moves the wrong way. Standardizing subtracts the means, and that minus stays.",
}  # fmt: skip

HINTS = (
    "Multiply out the score, and sort its terms into those that contain a feature and those "
    "that do not.",
    "Whatever multiplies x_j is the new weight j. Everything else, added up, is the new bias.",
    "The new weights are `w[1:] / deviations`. Each of them, times its mean, comes off the "
    "bias. `np.concatenate([[bias], others])` joins the parts.",
)
EXERCISE = Exercise(original_weights, __doc__, cases, steps, MISTAKES, HINTS, points=2)

"""The penalty on the weights, whose mistakes are the same for every model that has one."""

import numpy as np

from ...checking import Mistake, operation
from ...checking.exercise import Draw
from ...formulas.penalty_steps import penalty_slope
from .draws import Array, Rng
from .operations import sum_of_squares


def strength(rng: Rng) -> float:
    """A `lam` large enough for any slip to show, and unequal to every N, D and small factor."""
    return float(rng.choice([2.3, 2.6, 2.8, 3.2, 3.4, 3.7, 4.3, 4.6]))


def with_strength(cases: Draw) -> Draw:
    return lambda rng: [(*arguments, strength(rng)) for arguments in cases(rng)]


def zeroed(values: Array, *positions: int) -> Array:
    copy = values.copy()
    copy.flat[list(positions)] = 0
    return copy


@operation(
    {
        Mistake("bias-penalized", result=lambda w: w): (
            "Your penalty includes the bias, `w[0]`. The bias only shifts every score by the same "
            "amount, so it is left free (section 5.5)."
        ),
        Mistake("first-weight-skipped", result=lambda w: zeroed(w, 0, 1)): (
            "Your penalty leaves out `w[1]` too, as `w[2:]` would. Python counts from 0."
        ),
        Mistake("wrong-weight-exempt", result=(lambda w: zeroed(w, 1), lambda w: zeroed(w, -1))): (
            "You exempt another weight in place of the bias. The bias comes first: it is `w[0]`."
        ),
        Mistake("last-weight-skipped", result=lambda w: zeroed(w, 0, -1)): (
            "Your penalty stops one weight short. It runs to j = D, and `w` has D + 1 entries."
        ),
        Mistake(
            "one-weight-only", result=(lambda w: w - zeroed(w, 1), lambda w: w - zeroed(w, -1))
        ): (
            "Only `w[1]`, or only the last weight, is penalized. All of `w[1]` to `w[D]` are: that "
            "takes a slice, or a loop in which each pass adds to the earlier ones."
        ),
        Mistake("only-bias-penalized", result=lambda w, right: w - right): (
            "Only the bias is penalized. It is the other way around: every weight but `w[0]`."
        ),
    }
)
def penalized(w: Array) -> Array:
    """One value for each weight, with 0 for the bias."""
    return zeroed(w, 0)


@operation(
    {
        Mistake("penalty-missing", result=lambda: 0): (
            "The penalty's part is missing, as if lam were 0."
        ),
        Mistake("penalty-subtracted", result=lambda right: -right): (
            "The penalty's part has the wrong sign, so it rewards large weights, and a fit can "
            "make them explode. It is added to the cost, and its slope is added to the gradient."
        ),
        Mistake("penalty-doubled", result=lambda right: 2 * right): (
            "The penalty's part is twice too large. The penalty has a 2 in its divisor, which is "
            "there to cancel the 2 from differentiating the square."
        ),
        Mistake("lam-left-out", result=lambda: 1): "The penalty's part lacks its factor `lam`.",
    }
)
def as_factor(lam: float) -> float:
    return lam


@operation(
    {
        Mistake("penalty-not-averaged", divisor=lambda: 1): (
            "The penalty's part is N times too large. It is divided by N, just as the losses are."
        ),
        Mistake("penalty-averaged-twice", divisor=lambda N: N**2): (
            "The penalty's part is divided by N twice. If it sits inside a sum that you divide by "
            "N, it needs no N of its own."
        ),
        Mistake("missing-parentheses", divisor=lambda N: 1 / N): (
            "N multiplies the penalty's part, and should divide it. `lam / 2 * N` does that: a "
            "divisor of two factors needs parentheses."
        ),
        Mistake(
            "divided-by-weights",
            divisor=(lambda given: len(given["w"]), lambda given: len(given["w"]) - 1),
        ): (
            "The penalty's part is divided by the number of weights or features, as a mean over "
            "them would be. N is the number of examples."
        ),
    }
)
def per_example(lam: float, N: int) -> float:
    divisor = N
    return as_factor(lam) / divisor


@operation(
    {
        Mistake("absolute-weights", result=lambda weights: abs(weights).sum()): (
            "Your penalty adds up absolute values, as the lasso does. This one adds up squares."
        ),
        Mistake("penalty-not-summed", result=lambda w: w[1:] ** 2): (
            "You have one penalty for each weight. Add the squares up to a single number."
        ),
        Mistake("mean-of-squares", result=lambda w: np.mean(w[1:] ** 2)): (
            "Your penalty takes the mean of the squared weights. It needs their sum."
        ),
    }
)
def squared_size(w: Array) -> float:
    weights = np.trim_zeros(penalized(w), "f")
    return sum_of_squares(weights)


@operation({})
def penalty(w: Array, lam: float, N: int) -> float:
    size = squared_size(w)  #: the sum of the squared weights
    return per_example(lam, N) / 2 * size


@operation(
    {
        Mistake(
            "weights-summed",
            result=(
                lambda right: 0 * right + right.sum(),
                lambda right: zeroed(0 * right + right.sum(), 0),
            ),
        ): (
            "Every slope gets the sum of the weights. Only one term of the penalty contains w_j, "
            "so slope j gets its own weight alone."
        ),
        Mistake("penalty-not-differentiated", result=lambda w, right: w @ right / 2): (
            "You add the penalty itself to every slope. The gradient needs its derivative."
        ),
        Mistake("absolute-weights", weights=lambda w: abs(w)): (
            "The penalty's slope uses the size of each weight without its sign, so it pushes "
            "negative weights away from 0."
        ),
        Mistake("signs-for-weights", weights=lambda w: np.sign(w)): (
            "The penalty's slope uses only the sign of each weight. That belongs to a penalty on "
            "absolute values; the slope of a square grows with the weight."
        ),
        Mistake("slopes-shifted", result=lambda right: np.roll(right, -1)): (
            "The penalty's slopes are one place too early, so the bias gets that of `w[1]`. The 0 "
            "for the bias goes in front."
        ),
    }
)
def penalty_gradient(w: Array, lam: float, N: int) -> Array:
    weights = w
    slopes = penalty_slope(weights, lam, N)
    return penalized(slopes)


@operation(
    {
        Mistake("lam-added-everywhere", result=lambda right: np.ones_like(right)): (
            "`lam` is added to every entry of the matrix. E puts it on the diagonal only."
        ),
        Mistake("vector-for-matrix", result=lambda right: np.diag(right)): (
            "`lam` is added to whole columns, as when E is a flat array. E is a diagonal matrix."
        ),
        Mistake(
            "ones-for-identity",
            result=(
                lambda right: zeroed(np.ones_like(right), 0),
                lambda right: np.outer(np.diag(right), np.diag(right)),
            ),
        ): "Your E has ones off its diagonal, as from `np.ones`. The identity is `np.eye`.",
    }
)
def diagonal_part(size: int) -> Array:
    """The matrix E."""
    return np.diag(penalized(np.ones(size)))


BIAS_ERASED = (
    "Your scores are computed with a bias of 0. The bias is left out of the penalty only. If you "
    "wrote `v = w` and then `v[0] = 0`, you erased it from `w` too: both names mean the same array."
)

#: For the steps `mean`, the mean loss, and `charge`, the penalty.
COST_MISTAKES = {
    Mistake("bias-left-out"): BIAS_ERASED,
    Mistake("penalty-multiplied", result=lambda mean, charge: mean * charge):
        "You multiply the mean loss by the penalty. The two are added.",
    Mistake("bias-cut-from-scores", mean=lambda w, X: X @ w[1:]):
        "The scores are computed from `w[1:]`, which is one weight short of the columns of `X`. "
        "The bias is left out of the penalty only.",
}  # fmt: skip

#: For the step `A`, a matrix plus lam·E.
CORNER_ZEROED = {
    Mistake("corner-of-sum-zeroed", A=lambda right: zeroed(right, 0)):
        "You set the top left entry of the whole matrix to 0. Only E has a 0 there.",
}  # fmt: skip

"""The ways to get the penalty wrong, which are the same for every model that has one."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator

from .legacy import Mistake

#: Takes `w, lam, N`, and gives the penalty or its gradient.
Penalty = Callable[[np.ndarray, float, int], Any]


def strength(rng: Generator) -> float:
    """A `lam` large enough for any slip to show, and unequal to every N, D and small factor."""
    return float(rng.choice([2.3, 2.6, 2.8, 3.2, 3.4, 3.7, 4.3, 4.6]))


def penalty(w: np.ndarray, lam: float, N: int) -> float:
    return lam / (2 * N) * w[1:] @ w[1:]


def penalty_gradient(w: np.ndarray, lam: float, N: int) -> np.ndarray:
    return lam / N * zeroed(w, 0)


def zeroed(w: np.ndarray, positions: int | list[int]) -> np.ndarray:
    copy = w.copy()
    copy[positions] = 0
    return copy


#: Other sets of weights that get penalized, each as the whole vector with the rest at 0.
_WRONG_WEIGHTS: tuple[tuple[str, str, Callable[[np.ndarray], np.ndarray]], ...] = (
    (
        "first-weight-skipped",
        "Your penalty leaves out `w[1]` as well as the bias, as `w[2:]` would. Octave counts "
        "from 1, but Python counts from 0: only `w[0]` is exempt.",
        lambda w: zeroed(w, [0, 1]),
    ),
    (
        "wrong-weight-exempt",
        "You exempt `w[1]` and penalize `w[0]`. Python counts from 0, so the bias is `w[0]`.",
        lambda w: zeroed(w, 1),
    ),
    (
        "last-weight-exempt",
        "You exempt the last weight and penalize the bias. In this course the bias comes first.",
        lambda w: zeroed(w, -1),
    ),
    (
        "last-weight-skipped",
        "Your penalty stops one weight short. The sum runs to j = D, and `w` has D + 1 entries.",
        lambda w: zeroed(w, [0, -1]),
    ),
    (
        "one-weight-only",
        "Only `w[1]` is penalized. The penalty covers every weight from there on, "
        "which takes a slice and not a single index.",
        lambda w: w - zeroed(w, 1),
    ),
    (
        "only-bias-penalized",
        "Only the bias is penalized. It is the other way around: every weight but `w[0]`.",
        lambda w: w - zeroed(w, 0),
    ),
    (
        "last-weight-only",
        "Only the last weight is penalized. The penalty covers all of `w[1]` to `w[D]`. "
        "In a loop, each pass must add to what the earlier ones found.",
        lambda w: w - zeroed(w, -1),
    ),
)

#: Factors by which the penalty, or its gradient, comes out wrong.
_WRONG_FACTORS: tuple[tuple[str, str, Callable[[np.ndarray, float, int], float]], ...] = (
    (
        "penalty-missing",
        "There is no penalty in your result: it is what lam = 0 would give.",
        lambda w, lam, N: 0,
    ),
    (
        "penalty-subtracted",
        "The penalty enters with the wrong sign, so it rewards large weights, and a fit can make "
        "them explode. It is added to the cost, and its slope is added to the gradient.",
        lambda w, lam, N: -1,
    ),
    (
        "penalty-not-averaged",
        "The penalty's part is N times too large. It is divided by N, just as the losses are.",
        lambda w, lam, N: N,
    ),
    (
        "penalty-averaged-twice",
        "The penalty's part is divided by N twice. If it sits inside a sum that you divide by N, "
        "it needs no N of its own.",
        lambda w, lam, N: 1 / N,
    ),
    (
        "divided-by-weights",
        "The penalty's part is divided by the number of weights. N is the number of examples.",
        lambda w, lam, N: N / len(w),
    ),
    (
        "lam-left-out",
        "The penalty's part lacks its factor `lam`, so its strength cannot be changed.",
        lambda w, lam, N: 1 / lam,
    ),
    (
        "lam-squared",
        "`lam` is squared in your penalty's part. It stands outside the square, as a plain factor.",
        lambda w, lam, N: lam,
    ),
    (
        "lam-divides",
        "The penalty's part is divided by `lam`, so a larger `lam` would weaken it. It multiplies.",
        lambda w, lam, N: lam**-2,
    ),
)

_BIAS_ERASED = (
    "Your scores are computed with a bias of 0. The bias is left out of the penalty only. If you "
    "wrote `v = w` and then `v[0] = 0`, you erased it from `w` too: both names mean the same array."
)


def _shared_slips(right: Penalty) -> list[tuple[str, str, Penalty]]:
    def rescaled(factor: Penalty) -> Penalty:
        return lambda w, lam, N: factor(w, lam, N) * right(w, lam, N)

    return [(name, message, rescaled(factor)) for name, message, factor in _WRONG_FACTORS]


def _bias_and_factor(on_all: Penalty, answer: Callable[[Penalty], Callable[..., Any]]) -> Mistake:
    """Two slips at once. `on_all` includes the bias; `answer` builds a function around it."""

    def rescaled(power: int, multiple: float) -> Callable[..., Any]:
        return answer(lambda w, lam, N: multiple * N**power * on_all(w, lam, N))

    forms = [
        rescaled(power, multiple)
        for power in (0, 1, 2, -1)
        for multiple in (2, 1, 0.5, -1)
        if (power, multiple) != (0, 1)
    ]
    return Mistake(
        "bias-penalized-and-wrong-factor",
        "Two things. The penalty includes the bias, `w[0]`, which is left free. And the factor "
        "in front of it is wrong: check its sign, its 2 and its N against the formula.",
        forms[0],
        lambda result, *arguments: any(np.allclose(result, form(*arguments)) for form in forms),
    )


def cost_mistakes(mean_loss: Callable[..., Any], section: str) -> tuple[Mistake, ...]:
    """For a function of `w, X, y, lam` that should add the penalty to `mean_loss(w, X, y)`."""

    def summing(total: Callable[[np.ndarray], Any]) -> Penalty:
        return lambda w, lam, N: lam / (2 * N) * total(w)

    def squaring(chosen: Callable[[np.ndarray], np.ndarray]) -> Penalty:
        return summing(lambda w: np.sum(chosen(w) ** 2))

    def added(wrong: Penalty) -> Callable[..., Any]:
        return lambda w, X, y, lam: mean_loss(w, X, y) + wrong(w, lam, len(y))

    slips: list[tuple[str, str, Penalty]] = [
        (
            "bias-penalized",
            "Your penalty includes the bias: the result is too large by exactly "
            "lam / (2N) · w[0]². The bias only shifts every score by the same amount, so it is "
            f"left free (section {section}).",
            summing(lambda w: w @ w),
        ),
        *[(name, message, squaring(chosen)) for name, message, chosen in _WRONG_WEIGHTS],
        (
            "weights-not-squared",
            "Your penalty adds up the weights without squaring them, so a large negative weight "
            "would lower the cost.",
            summing(lambda w: w[1:].sum()),
        ),
        (
            "absolute-weights",
            "Your penalty adds up absolute values. That is a different method, the lasso. "
            "This one adds up squares.",
            summing(lambda w: abs(w[1:]).sum()),
        ),
        (
            "square-of-sum",
            "You add the weights and then square the total, so opposite weights cancel. "
            "Square each one first.",
            summing(lambda w: w[1:].sum() ** 2),
        ),
        (
            "length-not-squared",
            "Your penalty uses the length of the weights, as `np.linalg.norm` gives it. "
            "The sum of squares is the square of that length.",
            summing(lambda w: np.linalg.norm(w[1:])),
        ),
        (
            "weights-not-squared-nor-halved",
            "Your penalty is lam / N times the plain sum of the weights. It needs their squares, "
            "`** 2`, and the divisor 2N.",
            summing(lambda w: 2 * w[1:].sum()),
        ),
        (
            "penalty-not-summed",
            "You have one cost for each penalized weight. Add up the squares, so that the penalty "
            "is a single number.",
            summing(lambda w: w[1:] ** 2),
        ),
        (
            "mean-of-squares",
            "Your penalty takes the mean of the squared weights. It needs their sum.",
            summing(lambda w: np.mean(w[1:] ** 2)),
        ),
        (
            "mean-for-division",
            "Your penalty is divided by the number of features, as a mean over the weights would "
            "be. N is the number of examples.",
            lambda w, lam, N: penalty(w, lam, len(w) - 1),
        ),
        (
            "missing-parentheses",
            "Your penalty is N² times too large. `lam / 2 * N` divides by 2 and then multiplies "
            "by N: the divisor needs parentheses.",
            lambda w, lam, N: penalty(w, lam, N) * N**2,
        ),
        (
            "penalty-doubled",
            "Your penalty is twice too large. Its divisor is 2N; the 2 is there to cancel when "
            "the square is differentiated.",
            lambda w, lam, N: 2 * penalty(w, lam, N),
        ),
        *_shared_slips(penalty),
    ]
    return (
        *(Mistake(name, message, added(wrong)) for name, message, wrong in slips),
        Mistake(
            "bias-erased",
            _BIAS_ERASED,
            lambda w, X, y, lam: added(penalty)(zeroed(w, 0), X, y, lam),
        ),
        Mistake(
            "penalty-only",
            "This is the penalty alone. Add it to the mean loss.",
            lambda w, X, y, lam: penalty(w, lam, len(y)),
        ),
        Mistake(
            "features-penalized",
            "Your penalty squares the features. It charges for the weights, and does not look at "
            "`X`.",
            lambda w, X, y, lam: mean_loss(w, X, y) + lam / (2 * len(y)) * np.sum(X[:, 1:] ** 2),
        ),
        Mistake(
            "penalty-multiplied",
            "You multiply the mean loss by the penalty. The two are added.",
            lambda w, X, y, lam: mean_loss(w, X, y) * penalty(w, lam, len(y)),
        ),
        Mistake(
            "loss-times-lam",
            "`lam` multiplies your mean loss as well. It sets the strength of the penalty alone.",
            lambda w, X, y, lam: lam * mean_loss(w, X, y) + penalty(w, lam, len(y)),
        ),
        Mistake(
            "bias-cut-from-scores",
            "The scores are computed from `w[1:]`, which is one weight short of the columns of "
            "`X`. The bias is left out of the penalty only.",
            lambda w, X, y, lam: mean_loss(w[1:], X, y),
        ),
        _bias_and_factor(summing(lambda w: w @ w), added),
    )


def gradient_mistakes(result_with: Callable[..., Any], section: str) -> tuple[Mistake, ...]:
    """For a function that uses the penalty's gradient.

    `result_with(penalty_gradient, w, ...)` is what it gives with that gradient for the penalty.
    """

    def adding(slopes: Callable[[np.ndarray], Any]) -> Penalty:
        return lambda w, lam, N: lam / N * slopes(w)

    def using(wrong: Penalty) -> Callable[..., Any]:
        return lambda *arguments: result_with(wrong, *arguments)

    slips: list[tuple[str, str, Penalty]] = [
        (
            "bias-penalized",
            "You penalize the bias: entry 0 is the only one that is off. The penalty does not "
            f"contain `w[0]`, so it adds nothing to that slope (section {section}).",
            adding(lambda w: w),
        ),
        *[(name, message, adding(chosen)) for name, message, chosen in _WRONG_WEIGHTS],
        (
            "weights-summed",
            "Every slope gets the sum of the weights. Only one term of the penalty contains w_j, "
            "so slope j gets its own weight alone.",
            adding(lambda w: zeroed(np.full(len(w), w[1:].sum()), 0)),
        ),
        (
            "weights-summed-everywhere",
            "The sum of the weights is added to every slope, even that of the bias. Only one term "
            "of the penalty contains w_j, so slope j gets its own weight alone.",
            adding(lambda w: w[1:].sum()),
        ),
        (
            "weights-still-squared",
            "The penalty's slope still has w_j² in it. Differentiating lowers the power.",
            adding(lambda w: zeroed(w, 0) ** 2),
        ),
        (
            "penalty-not-differentiated",
            "You add the penalty itself to every slope. The gradient needs its derivative.",
            penalty,
        ),
        (
            "absolute-weights",
            "The penalty's slope uses the size of each weight without its sign, so it pushes "
            "negative weights away from 0.",
            adding(lambda w: abs(zeroed(w, 0))),
        ),
        (
            "signs-for-weights",
            "The penalty's slope uses only the sign of each weight. That belongs to a penalty on "
            "absolute values; the slope of a square grows with the weight.",
            adding(lambda w: np.sign(zeroed(w, 0))),
        ),
        (
            "weight-lost",
            "The penalty's slope is the same number, lam / N, for every weight. Each is "
            "multiplied by its own w_j.",
            adding(lambda w: zeroed(np.ones(len(w)), 0)),
        ),
        (
            "slopes-shifted",
            "The penalty's slopes are one place too early, so the bias gets that of `w[1]`. The 0 "
            "for the bias goes in front.",
            adding(lambda w: np.r_[w[1:], 0]),
        ),
        (
            "missing-parentheses",
            "The penalty's part is multiplied by N where it should be divided, as in `lam / 2 * "
            "N`: a divisor of two factors needs parentheses.",
            lambda w, lam, N: lam * N * zeroed(w, 0),
        ),
        (
            "half-kept",
            "The penalty's part is half what it should be. Differentiating w_j² brings out a 2, "
            "which cancels the one in 2N.",
            adding(lambda w: zeroed(w, 0) / 2),
        ),
        (
            "penalty-doubled",
            "The penalty's part is twice too large. Either it is applied twice, or a 2 is left "
            "over: the one from differentiating w_j² cancels the one in 2N.",
            adding(lambda w: 2 * zeroed(w, 0)),
        ),
        *_shared_slips(penalty_gradient),
    ]
    return (
        *(Mistake(name, message, using(wrong)) for name, message, wrong in slips),
        Mistake(
            "bias-erased",
            _BIAS_ERASED,
            lambda w, *rest: result_with(penalty_gradient, zeroed(w, 0), *rest),
        ),
        _bias_and_factor(adding(lambda w: w), using),
    )
